package numeron

import (
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Limits on input, far above any real game. Passing one is an [ErrInvalid].
const (
	MaxClues     = 1000    // in one game, or one text
	MaxTextBytes = 1 << 20 // in a text to parse
)

func checkTextSize(size int) error {
	if size > MaxTextBytes {
		return faultf(ErrInvalid, "the text has %d bytes, and the limit is %d", size, MaxTextBytes)
	}
	return nil
}

func checkClueCount(count int) error {
	if count > MaxClues {
		return faultf(ErrInvalid, "a game has at most %d clues", MaxClues)
	}
	return nil
}

// ParseClues reads clues, one a line. Positions count from 0.
//
//	123 0E1B      # a Call; also 123 0e 1b, 123 0EAT 1BITE, 123,0,1 and 123 0-1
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
// unless they could be a mistyped clue. A line such as "digits 4", or a title that says "4 digits",
// gives the length of the secret, which the clues must then fit.
//
// The bare questions "highlow ?" and "slash ?" are read too, though a Calculator cannot apply them.
// A line that is not a clue, or is one that no secret could give, is a [*LineError].
func ParseClues(text string) ([]Clue, error) {
	s, err := parseScript(text)
	if err != nil {
		return nil, err
	}
	var clues []Clue
	for _, line := range s.lines {
		clues = append(clues, line.clue)
	}
	return clues, nil
}

// script is a text of clues.
type script struct {
	digits int // 0 unless a line states it
	lines  []scriptLine
}

type scriptLine struct {
	number int
	text   string
	clue   Clue
}

// mostHeadings allows a title and a row of column names.
const mostHeadings = 2

func parseScript(text string) (script, error) {
	if err := checkTextSize(len(text)); err != nil {
		return script{}, err
	}
	var s script
	var headings []error // why each is not a clue, in case no clue follows
	for number, line := range typed.Lines(text) {
		f := splitFields(line)
		err := s.add(number, line, f)
		if err == nil {
			continue
		}
		err = &LineError{Line: number, Text: line, Err: err}
		title, digits := f.cutDigits()
		if len(s.lines) > 0 || len(headings) == mostHeadings || len(title) > 0 && !title.isHeading() {
			return script{}, err
		}
		if digits != 0 {
			if err := s.setDigits(digits); err != nil {
				return script{}, &LineError{Line: number, Text: line, Err: err}
			}
		}
		headings = append(headings, err)
	}
	if len(headings) > 0 && len(s.lines) == 0 && s.digits == 0 {
		return script{}, headings[0]
	}
	return s, nil
}

func (s *script) add(number int, line string, f fields) error {
	switch f.shape() {
	case "": // a spreadsheet's empty row
		return nil
	case "digits #", "# digits":
		return s.setDigits(f.numbers()[0])
	}
	clue, err := f.clue()
	if err != nil {
		return err
	}
	if s.digits != 0 && !isBareQuestion(clue) {
		_, err = standard(s.digits).effect(clue)
	} else {
		err = checkAlone(clue)
	}
	if err != nil {
		return err
	}
	s.lines = append(s.lines, scriptLine{number, line, clue})
	return checkClueCount(len(s.lines))
}

func (s *script) setDigits(digits int) error {
	if err := checkDigits(digits); err != nil {
		return err
	}
	if len(s.lines) > 0 {
		return faultf(ErrInvalid, "the number of digits comes before the clues")
	}
	if s.digits != 0 && s.digits != digits {
		return faultf(ErrLength, "an earlier line says that the game has %d digits", s.digits)
	}
	s.digits = digits
	return nil
}

func (s script) gameDigits() int {
	if s.digits != 0 {
		return s.digits
	}
	for _, line := range s.lines {
		if digits := impliedDigits(line.clue); digits != 0 {
			return digits
		}
	}
	return codespace.MinLen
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

func isBareQuestion(clue Clue) bool { return clue == HighLow("") || clue == Slash(0) }

// checkAlone returns an error unless clue is a bare question, or is valid in a game of some length.
func checkAlone(clue Clue) error {
	if isBareQuestion(clue) {
		return nil
	}
	digits := codespace.MaxLen // has the most positions
	if _, ok := clue.(Slash); ok {
		digits = codespace.MinLen
	} else if implied := impliedDigits(clue); implied != 0 {
		digits = min(max(implied, codespace.MinLen), codespace.MaxLen)
	}
	_, err := standard(digits).effect(clue)
	return err
}
