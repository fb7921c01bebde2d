package numeron

import (
	"cmp"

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
		return &refusal{reason: textTooLong, value: size}
	}
	return nil
}

func checkClueCount(count int) error {
	if count > MaxClues {
		return &refusal{reason: tooManyClues}
	}
	return nil
}

// ParseClues reads clues, one a line. Positions count from 0.
//
//	123 0E1B      # a Call; also 123 0H1B, 123 0A1B, 123 0 bulls 1 cow, 123 0イート1バイト and 123,0,1
//	double 1 7    # position 1 shows a 7
//	target 7 1    # the 7 is at position 1
//	target 7 no   # there is no 7
//	highlow HLH
//	slash 7
//	shuffle
//	change 0 low  # or high
//
// Letter case and width do not matter, and the items may go by their Japanese names.
// Spaces, tabs, commas, semicolons or colons part the fields. Blank lines, # comments,
// a byte-order mark and any line ending are fine. So are a title and a row of column names above the clues,
// unless they could be a mistyped clue. The page docs/clues.md lists every form.
//
// The clues must fit the standard game, or the [Rules] that lines above them state: "digits 4", "cards 123456",
// "no leading zero" and "repeats". A title that says "4 digits" gives the length too.
//
// The bare questions "highlow ?" and "slash ?" are read too, though a Calculator cannot apply them.
// A line that is not a clue, or is one that no secret could give, is a [*LineError].
func ParseClues(text string) ([]Clue, error) {
	s, err := parseScript(text, false, statedRules)
	return s.clues(), err
}

// ParseClues reads clues as the function [ParseClues] does, and refuses those that these rules do not allow.
// Any rule that the text states must be one of them.
func (r Rules) ParseClues(text string) ([]Clue, error) {
	game, err := r.space()
	if err != nil {
		return nil, err
	}
	s, err := parseScript(text, r.Repeats, func(stated Rules, clue Clue) error {
		if clue != nil {
			return game.checkWritten(clue)
		}
		both := game.rules()
		both = Rules{cmp.Or(stated.Digits, both.Digits), cmp.Or(stated.Cards, both.Cards), stated.NoLeadingZero || both.NoLeadingZero, stated.Repeats || both.Repeats}
		if theirs, err := both.space(); err != nil || theirs != game {
			return cmp.Or(err, error(&refusal{reason: otherRules}))
		}
		return nil
	})
	return s.clues(), err
}

// script is a text of clues.
type script struct {
	stated Rules // with Digits 0 unless a line states them
	lines  []scriptLine
}

type scriptLine struct {
	number int
	text   string
	clue   Clue
}

func (s script) clues() (clues []Clue) {
	for _, line := range s.lines {
		clues = append(clues, line.clue)
	}
	return clues
}

// lineCheck refuses a clue, or with a nil clue the rules that have been stated so far.
type lineCheck func(stated Rules, clue Clue) error

// parseScript reads a text. With repeats, a line that starts with a year such as 2026 may be a call.
func parseScript(text string, repeats bool, check lineCheck) (script, error) {
	if err := checkTextSize(len(text)); err != nil {
		return script{}, err
	}
	var s script
	for line := range cluetext.Read(text, repeats) {
		if err := s.add(line, check); err != nil {
			return script{}, &LineError{Line: line.Number, Text: line.Text, Err: err}
		}
	}
	return s, nil
}

func (s *script) add(line cluetext.Line, check lineCheck) error {
	if line.Problem != 0 {
		return &refusal{reason: unreadableLine, problem: line.Problem}
	}
	s.stated = Rules(line.Settings)
	clue := clueOf(line.Clue)
	if clue == Slash(0) && !line.Clue.Bare { // "slash 0" must not pass for the bare question
		return &refusal{reason: impossibleSlash, digits: cmp.Or(s.stated.Digits, codespace.MinLen)}
	}
	if err := check(s.stated, clue); err != nil || clue == nil {
		return err
	}
	s.lines = append(s.lines, scriptLine{line.Number, line.Text, clue})
	return checkClueCount(len(s.lines))
}

// clueOf returns nil for a line that holds no clue.
func clueOf(c cluetext.Clue) Clue {
	switch c.Kind {
	case cluetext.Call:
		return Call{Number(c.Number), c.Eat, c.Bite}
	case cluetext.Double:
		return Double{c.Position, c.Digit}
	case cluetext.Target:
		return Target{c.Digit, c.Found, c.Position}
	case cluetext.HighLow:
		return HighLow(c.Halves)
	case cluetext.Slash:
		return Slash(c.Digit)
	case cluetext.Shuffle:
		return Shuffle{}
	case cluetext.Change:
		return Change{c.Position, c.Halves == "H"}
	}
	return nil
}

// statedRules is the lineCheck that holds a text to its own rules. Unless it states a length, any that fits will do.
func statedRules(stated Rules, clue Clue) error {
	if stated.Digits == 0 {
		stated.Digits = roomiestDigits(clue, stated.Cards)
	}
	if clue == nil {
		stated.Repeats = true // a later line may say so, and then a few cards are enough
	}
	s, err := stated.space()
	if err != nil || clue == nil {
		return err
	}
	return s.checkWritten(clue)
}

// roomiestDigits returns the length of the secret that a clue is likeliest to fit.
func roomiestDigits(clue Clue, cards string) int {
	switch clue.(type) {
	case Double, Target, Change:
		if cards == "" {
			return codespace.MaxLen // has the most positions
		}
		return min(max(len(cards)-1, codespace.MinLen), codespace.MaxLen) // and leaves a card to miss or to change to
	}
	return min(max(impliedDigits(clue), codespace.MinLen), codespace.MaxLen)
}

// impliedDigits returns the length of the secret that a clue spells out, or 0.
func impliedDigits(clue Clue) int {
	switch clue := clue.(type) {
	case Call:
		return len(clue.Number)
	case HighLow:
		return len(clue)
	}
	return 0
}

// checkWritten returns an error unless clue is a bare question, or one that some secret gives.
func (s space) checkWritten(clue Clue) (err error) {
	if clue == HighLow("") || clue == Slash(0) {
		_, err = s.ask(clue)
	} else {
		_, err = s.effect(clue)
	}
	return err
}
