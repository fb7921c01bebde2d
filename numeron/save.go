package numeron

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// String returns the game as text: a line such as "digits 3", a line for each rule that is not standard,
// and then its clues, one a line.
func (c Calculator) String() string {
	r := c.Rules()
	text := fmt.Appendln(nil, "digits", r.Digits)
	if r.Cards != "" {
		text = fmt.Appendln(text, "cards", r.Cards)
	}
	if r.NoLeadingZero {
		text = fmt.Appendln(text, "no leading zero")
	}
	if r.Repeats {
		text = fmt.Appendln(text, "repeats")
	}
	for _, clue := range c.History() {
		text = fmt.Appendln(text, clue)
	}
	return string(text)
}

// MarshalText saves the game, as the text of [Calculator.String].
func (c Calculator) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText replaces the game with a saved one, in the notation of [ParseClues]. For a person's notes, use [ParseLog].
// Unless the text states it, the first call or HighLow gives the number of digits, and failing that it is 3.
// An empty text is a new game. On an error the game stays as it was.
func (c *Calculator) UnmarshalText(text []byte) error {
	if c == nil {
		return invalid(nilTarget)
	}
	game, err := parseGame(string(text), cluetext.Stored, space{})
	if err == nil {
		*c = game
	}
	return err
}

// UnmarshalJSON reads a string of the game's text. It refuses an empty one, since even a new game is saved with its length.
func (c *Calculator) UnmarshalJSON(data []byte) error {
	if string(data) == `""` {
		return invalid(emptyGame)
	}
	return openText(data, c)
}

// savedMatch is a Match in JSON. Each move has its answer, so that an altered secret or move shows.
type savedMatch[M any] struct {
	Rules         wholeRules
	First, Second Hand // as dealt
	Moves         []M
	Resigned      *Player `json:",omitzero"`
}

// wholeRules are Rules from which no field may be missing.
type wholeRules Rules

// MarshalJSON saves the match at any stage: its rules, both hands as they were dealt, every move, and who resigned.
// The zero Match is null.
func (m Match) MarshalJSON() ([]byte, error) {
	if m.state == nil {
		return []byte("null"), nil
	}
	s := m.now()
	saved := savedMatch[Move]{Rules: wholeRules(s.about[First].Rules()), First: s.dealt[First], Second: s.dealt[Second], Moves: []Move{}}
	for played := s.last; played != nil; played = played.previous {
		saved.Moves = append(saved.Moves, played.move)
	}
	slices.Reverse(saved.Moves)
	if s.resigned {
		saved.Resigned = new(s.attacker.Other())
	}
	return json.Marshal(saved)
}

// UnmarshalJSON resumes a saved match by playing its moves again, so it refuses one that breaks the rules,
// has a false answer, or has a field too many or too few. On an error the match stays as it was.
func (m *Match) UnmarshalJSON(data []byte) error {
	if m == nil {
		return invalid(nilTarget)
	}
	if err := checkTextSize(len(data)); err != nil {
		return err
	}
	if string(data) == "null" {
		*m = Match{}
		return nil
	}
	match, move, err := replay(data)
	if err == nil {
		*m = match
		return nil
	}
	entry := damagedMove
	if move == 0 {
		entry = damagedMatch
	}
	return refuse(err, entry, facts{"move": phrase.Int(move), "cause": causeOf(err)})
}

// replay plays a saved match. An error comes with the number of its move, from 1, or with 0.
func replay(data []byte) (m Match, at int, err error) {
	var saved savedMatch[json.RawMessage]
	if err := openRecord(data, &saved); err != nil {
		return m, 0, err
	}
	if saved.Moves == nil { // a match that has lost them must not start again
		return m, 0, invalid(noMoves)
	}
	if m, err = NewMatch(Rules(saved.Rules), saved.First, saved.Second); err != nil {
		return m, 0, err
	}
	for i, data := range saved.Moves {
		var move Move
		var clue Clue
		if err = move.UnmarshalJSON(data); err == nil {
			m, clue, err = m.Play(move)
		}
		if clue != nil && clue != move.Question {
			err = invalid(falseAnswer)
		}
		if err != nil {
			return m, i + 1, err
		}
	}
	if saved.Resigned == nil {
		return m, 0, nil
	}
	if m.Stage() == Over {
		return m, 0, invalid(lateResigner)
	}
	return m.Resign(*saved.Resigned), 0, nil
}

// UnmarshalJSON refuses a Move that has lost a field.
func (m *Move) UnmarshalJSON(data []byte) error {
	type fields struct {
		Question *anyClue
		Secret   Number
		Resign   bool `json:",omitzero"`
	}
	return openAs(data, m, func(f fields) Move { return Move{orZero(f.Question).clue, f.Secret, f.Resign} })
}

// UnmarshalJSON refuses a View that has lost a field.
func (v *View) UnmarshalJSON(data []byte) error {
	type fields View
	return openRecord(data, (*fields)(v))
}

// UnmarshalJSON refuses a Hand that has lost a field.
func (h *Hand) UnmarshalJSON(data []byte) error {
	type fields Hand
	return openRecord(data, (*fields)(h))
}

// UnmarshalJSON refuses Items that have lost a field.
func (items *Items) UnmarshalJSON(data []byte) error {
	type fields Items
	return openRecord(data, (*fields)(items))
}

// UnmarshalJSON refuses a Result that has lost a field.
func (r *Result) UnmarshalJSON(data []byte) error {
	type fields Result
	return openRecord(data, (*fields)(r))
}

// UnmarshalJSON refuses an unknown field. One that is left out keeps its value.
func (r *Rules) UnmarshalJSON(data []byte) error { return openSettings(data, (*wholeRules)(r)) }

// UnmarshalJSON refuses a CPU that has lost a field. The Seed is a string, or a whole number.
func (c *CPU) UnmarshalJSON(data []byte) error {
	type fields CPU
	return openRecord(data, (*fields)(c))
}

// UnmarshalJSON refuses a Part that has lost a field.
func (p *Part) UnmarshalJSON(data []byte) error {
	type fields struct {
		Answer *anyClue
		Count  int
	}
	return openAs(data, p, func(f fields) Part { return Part{orZero(f.Answer).clue, f.Count} })
}

// UnmarshalJSON refuses an ItemAdvice that has lost a field.
func (a *ItemAdvice) UnmarshalJSON(data []byte) error {
	type fields struct {
		Question      *anyClue
		ExpectedCount float64
	}
	return openAs(data, a, func(f fields) ItemAdvice { return ItemAdvice{orZero(f.Question).clue, f.ExpectedCount} })
}
