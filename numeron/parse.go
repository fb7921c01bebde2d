package numeron

import (
	"cmp"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/cluetext"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Limits on input, far above any real game. Passing one is an [ErrInvalid].
const (
	MaxClues     = 1000    // in one game, or one text
	MaxTextBytes = 1 << 20 // in a text to parse
)

func checkTextSize(size int) error {
	if size > MaxTextBytes {
		return refuse(ErrInvalid, textTooLong, facts{"size": phrase.Int(size), "most": phrase.Int(MaxTextBytes)})
	}
	return nil
}

func checkClueCount(count int) error {
	if count > MaxClues {
		return refuse(ErrInvalid, tooManyClues, facts{"most": phrase.Int(MaxClues)})
	}
	return nil
}

// ParseLog reads one player's game as a person wrote it down, or as another program printed it.
//
//	1回目 1234 1H2B
//	2. 5678 → 1 bull, 0 cows
//	ターゲット 7 2枚目
//
// A line holds one move and its answer, and the rest of it is a label. A call is the line's first number of
// 3 to 5 digits, and its counts follow it, with their names or Eat first. An item is its name and then its facts,
// and cards count from 1. Above the moves may stand titles, a row of column names, and rules such as "no leading zero".
// Unless a rule states it, the first call or HighLow gives the length. The page docs/clues.md has the details.
//
// No line that could be a move is passed over. One that cannot be read, has another player's name,
// or contradicts the lines before it is a [*LineError].
func ParseLog(text string) (Calculator, error) { return parseGame(text, cluetext.Notes, space{}) }

// ParseLog reads a game as the function [ParseLog] does, under these rules. Any rule that the text states must be one of them.
func (r Rules) ParseLog(text string) (Calculator, error) {
	s, err := r.space()
	if err != nil {
		return Calculator{}, err
	}
	return parseGame(text, cluetext.Notes, s)
}

// ParseClues reads clues, one a line, by the grammar of [ParseLog]. But it is for the notation that this package
// writes, in which positions count from 0:
//
//	123 0E1B
//	double 1 7    # position 1 shows a 7
//	target 7 1    # the 7 is at position 1
//	target 7 no   # there is no 7
//	highlow HLH
//	slash 7
//	shuffle
//	change 0 low  # or high
//
// The clues must fit the standard game, or the [Rules] that lines above them state: "digits 4", "cards 123456",
// "no leading zero" and "repeats". The bare questions "highlow ?" and "slash ?" are read too,
// though a Calculator cannot apply them. A line that is not a clue, or that no secret could give, is a [*LineError].
func ParseClues(text string) ([]Clue, error) {
	return parseClues(text, cluetext.Clues, space{}, space.checkWritten)
}

// ParseClues reads clues as the function [ParseClues] does, and refuses those that these rules do not allow.
// Any rule that the text states must be one of them.
func (r Rules) ParseClues(text string) ([]Clue, error) {
	s, err := r.space()
	if err != nil {
		return nil, err
	}
	return parseClues(text, cluetext.Clues, s, space.checkWritten)
}

// script is the clues of a text, and the rules that it is read under. Those have no Length unless one was stated.
type script struct {
	space
	lines []cluetext.Line
}

// readLines reads a text under the given rules or, with the zero space, under those that it states.
func readLines(text string, n cluetext.Notation, given space) (script, error) {
	if err := checkTextSize(len(text)); err != nil {
		return script{}, err
	}
	rules, lines := cluetext.Read(text, n, given.Rules, MaxClues)
	return script{space{rules}, lines}, nil
}

// each hands the clues to use in order, and returns the first error with its line.
func (s script) each(use func(Clue) error) error {
	for i, line := range s.lines {
		clue, err := clueOf(line.Clue), checkClueCount(i+1)
		switch {
		case line.Problem != nil:
			err = invalid(line.Problem)
		case clue == Slash(0) && !line.Clue.Bare: // "slash 0" must not pass for the bare question
			_, err = clue.reply(cmp.Or(s.Length, codespace.MinLen))
		case err == nil:
			err = use(clue)
		}
		if err != nil {
			return &LineError{Line: line.Number, Text: line.Text, Err: err}
		}
	}
	return nil
}

func parseGame(text string, n cluetext.Notation, given space) (Calculator, error) {
	s, err := readLines(text, n, given)
	if err != nil {
		return Calculator{}, err
	}
	for _, line := range s.lines {
		s.Length = cmp.Or(s.Length, impliedLength(clueOf(line.Clue)))
	}
	game, err := s.rules().NewCalculator()
	if err == nil {
		err = s.each(func(clue Clue) (err error) { game, err = game.Apply(clue); return err })
	}
	if err != nil {
		return Calculator{}, err
	}
	return game, nil
}

func parseClues(text string, n cluetext.Notation, given space, check func(space, Clue) error) (clues []Clue, err error) {
	s, err := readLines(text, n, given)
	if err == nil {
		err = s.each(func(clue Clue) error { clues = append(clues, clue); return check(s.space, clue) })
	}
	if err != nil {
		return nil, err
	}
	return clues, nil
}

// clueOf is the one crossing from the packed form of an item, or of a call, to the public one.
func clueOf(c cluetext.Clue) Clue {
	switch c.Item {
	case codespace.Double:
		return Double{c.Position, c.Digit}
	case codespace.Target:
		return Target{c.Digit, c.Found, c.Position}
	case codespace.HighLow:
		return HighLow(c.Halves)
	case codespace.Slash:
		return Slash(c.Digit)
	case codespace.Shuffle:
		return Shuffle{}
	case codespace.Change:
		return Change{c.Position, c.Halves == "H"}
	}
	return Call{Number(c.Number), c.Eat, c.Bite}
}

// impliedLength returns the legal length that is nearest to what a clue spells out, or 0 if it spells out none.
func impliedLength(clue Clue) (length int) {
	switch clue := clue.(type) {
	case Call:
		length = len(clue.Number)
	case HighLow:
		length = len(clue)
	}
	if length == 0 {
		return 0
	}
	return min(max(length, codespace.MinLen), codespace.MaxLen)
}

// checkWritten returns an error unless clue is a bare question, or one that some secret gives.
// With no Length, s takes the one that the clue is likeliest to fit.
func (s space) checkWritten(clue Clue) error {
	if s.Length == 0 && itemOf(clue)&(codespace.Double|codespace.Target|codespace.Change) != 0 {
		// The most positions that leave a card to miss, or to change to.
		s.Length = min(max(s.CardCount()-1, codespace.MinLen), codespace.MaxLen)
	}
	s.Length = cmp.Or(s.Length, impliedLength(clue), codespace.MinLen)
	_, err := s.rules().space()
	switch {
	case err != nil:
	case clue == HighLow("") || clue == Slash(0):
		_, err = s.ask(clue)
	default:
		_, err = s.effect(clue)
	}
	return err
}
