package numeron

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// String returns the game as text: a line such as "digits 3", a line for each rule that is not standard,
// and then its clues, one a line.
func (c Calculator) String() string {
	text := []byte(cluetext.Settings(c.Rules()).String())
	for _, clue := range c.History() {
		text = fmt.Appendln(text, clue)
	}
	return string(text)
}

// MarshalText saves the game, as the text of [Calculator.String].
func (c Calculator) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText replaces the game with a saved one, written in any form that [ParseClues] reads.
// Unless the text states it, the first call or HighLow gives the number of digits, and failing that it is 3.
// An empty text is a new game. On an error the game stays as it was.
func (c *Calculator) UnmarshalText(text []byte) error {
	if c == nil {
		return nilTarget(c)
	}
	if err := checkTextSize(len(text)); err != nil {
		return err
	}
	s, err := parseScript(string(text), false, statedRules)
	if err != nil {
		return err
	}
	for _, line := range s.lines {
		s.stated.Digits = cmp.Or(s.stated.Digits, impliedDigits(line.clue))
	}
	game, err := s.stated.NewCalculator()
	if err != nil {
		return err
	}
	for _, line := range s.lines {
		if game, err = game.apply(line.clue); err != nil {
			return &LineError{Line: line.number, Text: line.text, Err: err}
		}
	}
	*c = game
	return nil
}

// savedMatch is a Match in JSON. Each move has its answer, so that an altered secret or move shows.
type savedMatch struct {
	Rules         Rules
	First, Second Hand // as dealt
	Moves         []Move
}

// MarshalJSON saves the match at any stage: its rules, both hands as they were dealt, and every move.
// The zero Match is null.
func (m Match) MarshalJSON() ([]byte, error) {
	if !m.started() {
		return []byte("null"), nil
	}
	saved := savedMatch{m.about[First].Rules(), m.dealt[First], m.dealt[Second], []Move{}}
	for played := m.last; played != nil; played = played.previous {
		saved.Moves = append(saved.Moves, played.move)
	}
	slices.Reverse(saved.Moves)
	return json.Marshal(saved)
}

// UnmarshalJSON resumes a saved match by playing its moves again, so it refuses one that breaks the rules,
// or has a false answer or an unknown field. On an error the match stays as it was.
func (m *Match) UnmarshalJSON(data []byte) error {
	if m == nil {
		return nilTarget(m)
	}
	if err := checkTextSize(len(data)); err != nil || string(data) == "null" {
		return err
	}
	var saved savedMatch
	if err := decodeExactJSON(data, &saved); err != nil {
		return &savedMatchError{err: err}
	}
	match, err := NewMatch(saved.Rules, saved.First, saved.Second)
	if err != nil {
		return &savedMatchError{err: err}
	}
	if saved.Moves == nil { // a match that has lost them must not start again
		return &savedMatchError{err: &refusal{reason: badJSON, text: string(data), detail: "there is no list of Moves"}}
	}
	for i, move := range saved.Moves {
		var clue Clue
		if match, clue, err = match.Play(move); err == nil && clue != nil && clue != move.Question {
			err = &refusal{reason: falseAnswer, text: move.Question.String()}
		}
		if err != nil {
			return &savedMatchError{i + 1, err}
		}
	}
	*m = match
	return nil
}

// savedMatchError says why a saved [Match] cannot be resumed.
type savedMatchError struct {
	move int // from 1, or 0 if the fault is not in a move
	err  error
}

func (e *savedMatchError) Error() string {
	if e.move == 0 {
		return errorPrefix + "the saved match: " + cause(e.err)
	}
	return fmt.Sprintf("%smove %d of the saved match: %s", errorPrefix, e.move, cause(e.err))
}

func (e *savedMatchError) Unwrap() error { return e.err }
