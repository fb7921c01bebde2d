package wordfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/phrase"
)

// none stands for a column that is not there, or not yet known.
const none = -1

// A layout says where the words are in the rows of a file.
type layout struct {
	header        []string
	name, reading int
	isByRow       bool // each row's first filled cell is its name, and the next its reading
	isStated      bool // by a header or the caller, so a reading is believed however unlike its name it is
	isOneColumn   bool // so kana in a second cell is a reading, or a word that would be lost
	maybeHeader   int  // the line of a first row that has the look of a header, though it can be read
	habits        habits
}

var byRow = layout{isByRow: true}

// headed returns the layout under a header, if there is one, with no column known yet.
func headed(header Row) layout {
	return layout{header: header.Cells, name: none, reading: none, isStated: header.Cells != nil, isOneColumn: len(header.Cells) == 1}
}

// entry returns the word in a row.
func (l layout) entry(row Row) (Entry, *Fault) {
	cells, name, reading, isStated := row.Cells, l.name, l.reading, l.isStated
	switch {
	case l.isByRow:
		name = slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
		reading = name + 1
	case reading != none && len(cells) == 1 && strings.HasPrefix(cells[0], "!"): // as IME dictionaries start their comments
		return Entry{}, faultAt(row, MaybeComment, cells[0])
	case row.Unsplit != "" && reading == none && isStated:
		cells = []string{row.Unsplit}
	case reading == none && (row.Unsplit != "" || l.isOneColumn && isKana(cellAt(cells, name+1))):
		reading, isStated = name+1, false
	}
	e, spelt, err := entryOf(row, cellAt(cells, name), cellAt(cells, reading))
	switch {
	case err != nil:
	case !isStated && startsNumbered(e.Name):
		err = faultAt(row, NumberedRows)
	case (cellAt(cells, reading) != "" || e.Name != cellAt(cells, name)) && l.habits.mayBeSeveral(e):
		err = faultAt(row, SeveralReadings, cmp.Or(e.Reading, e.Name))
	case cellAt(cells, reading) == "":
		if !l.isStated {
			err = l.habits.checkLoneName(row)
		}
	case !isStated && isOtherWord(e.Name, spelt), row.Unsplit != "" && isKana(e.Name) && speltCell(e.Name) != spelt:
		err = faultAt(row, OtherWord, e.Reading, e.Name)
	}
	return e, err
}

// advice says what to do if a row's fault is really in the title, the header or the separator.
func (l layout) advice(err *Fault, row Row, isFirst bool) phrase.Text {
	switch {
	case err.Kind == Unreadable && l.isByRow && len(row.Cells) == 1 && endsInSpacedKana(row.Cells[0]):
		return PartTheReading
	case l.isByRow && isFirst && err.Kind != NumberedRows && err.Kind != SeveralWords && err.Kind != MaybeComment:
		return MarkTheTitle
	case err.Kind == Unreadable && len(l.header) > 1 && l.reading == none && isFirst:
		return LabelTheReading
	case err.Kind == Unreadable && l.header == nil && isFirst:
		return FineIfAHeader
	}
	return phrase.Text{}
}

// endsInSpacedKana reports whether cell looks like a name and its reading with only a space between them.
func endsInSpacedKana(cell string) bool {
	at := strings.LastIndexFunc(cell, unicode.IsSpace)
	return at >= 0 && isKana(cell[at:])
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}
