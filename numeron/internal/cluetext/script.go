package cluetext

import (
	"fmt"
	"iter"

	"github.com/asobi/asobi/internal/typed"
)

// Settings are the rules that a script states. A zero field is not stated.
type Settings struct {
	Digits        int
	Cards         string
	NoLeadingZero bool
	Repeats       bool
}

// String returns the settings as [Read] reads them, one a line.
func (s Settings) String() string {
	text := fmt.Sprintf("digits %d\n", s.Digits)
	if s.Cards != "" {
		text += "cards " + s.Cards + "\n"
	}
	if s.NoLeadingZero {
		text += "no leading zero\n"
	}
	if s.Repeats {
		text += "repeats\n"
	}
	return text
}

// Line is a line of a script that holds a clue, states a setting, or has a problem.
type Line struct {
	Number   int // from 1
	Text     string
	Settings Settings // all that are stated so far
	Clue     Clue     // zero on a line that states a setting
	Problem  Problem
}

// mostHeadings allows a title and a row of column names.
const mostHeadings = 2

// Read yields the lines of a script. A line with a problem is the last.
// Set repeats if the game allows them whatever the script says.
func Read(text string, repeats bool) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		r := reader{repeats: repeats}
		for number, content := range typed.Lines(text) {
			line := Line{Number: number, Text: content}
			if r.read(&line) && (!yield(line) || line.Problem != 0) {
				return
			}
		}
		// Headings over nothing are more likely a mistyped clue.
		if len(r.headings) > 0 && !r.hasClues && r.settings == (Settings{}) {
			yield(r.headings[0])
		}
	}
}

// reader is what the lines so far have said.
type reader struct {
	repeats  bool
	settings Settings
	hasClues bool
	headings []Line // each with the reason that it is not a clue
	swapped  *Line  // the heading that names Bite's column before Eat's
}

// read fills in a line, and reports whether it says anything.
func (r *reader) read(line *Line) bool {
	f := split(line.Text)
	if len(f) == 0 { // a spreadsheet's empty row
		return false
	}
	line.Settings = r.settings
	stated, isSetting := f.setting()
	if !isSetting {
		if r.readClue(line, f) {
			return true
		}
		var title fields
		title, stated.Digits = f.cutDigits()
		if r.hasClues || len(r.headings) == mostHeadings || len(title) > 0 && !title.isHeading(r.allowsRepeats()) {
			return true
		}
		if title.swapsColumns() {
			r.swapped = &Line{Number: line.Number, Text: line.Text, Problem: SwappedColumns}
		}
		if r.headings = append(r.headings, *line); stated.Digits == 0 {
			return false
		}
	}
	line.Problem = r.state(stated)
	line.Settings = r.settings
	return true
}

// readClue fills in a line's clue or its problem, and reports whether it is a clue.
func (r *reader) readClue(line *Line, f fields) bool {
	unlabelled := f.shape() == "# # #"
	if line.Clue, line.Problem = f.clue(); unlabelled && f.dateAt(0, r.allowsRepeats()) > 0 {
		line.Clue, line.Problem = Clue{}, NotAClue
	}
	if line.Problem != 0 {
		return false
	}
	if unlabelled && r.swapped != nil { // counts with labels are right in any order
		*line = *r.swapped
	}
	r.hasClues = true
	return true
}

func (r *reader) allowsRepeats() bool { return r.repeats || r.settings.Repeats }

func (f fields) setting() (s Settings, ok bool) {
	switch f.shape() {
	case "digits #", "# digits":
		s.Digits = f.numbers()[0]
	case "cards #":
		s.Cards = f.at(1)
	case "no leading zero":
		s.NoLeadingZero = true
	case "repeats":
		s.Repeats = true
	}
	return s, s != Settings{}
}

// state adds one setting.
func (r *reader) state(s Settings) Problem {
	if r.hasClues {
		return LateSetting
	}
	all := &r.settings
	if !agree(&all.Digits, s.Digits) {
		return DigitsDiffer
	}
	if !agree(&all.Cards, s.Cards) {
		return CardsDiffer
	}
	all.NoLeadingZero, all.Repeats = all.NoLeadingZero || s.NoLeadingZero, all.Repeats || s.Repeats
	return 0
}

// agree sets a setting that was not yet stated, and reports whether it then has the stated value, if there is one.
func agree[T comparable](setting *T, stated T) bool {
	var unstated T
	if *setting == unstated {
		*setting = stated
	}
	return stated == unstated || *setting == stated
}
