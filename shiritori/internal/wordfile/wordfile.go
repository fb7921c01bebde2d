// Package wordfile finds the words in a file, as spreadsheets save it and as people type it.
//
// A row is a line split into cells (scanner.go). A header is a row of labels, such as "name" and 読み, and a title
// is a line above it (header.go). A layout says which cells of a row hold the name and its reading (layout.go).
// It is stated by the caller or the header, or else found by a survey of the first rows (survey.go, columns.go).
// Those cells give an entry (cell.go), unless the habits of the other rows show that they may be something else (habits.go).
//
// Nothing here settles a doubt by guessing: a row or a file that could be read in two ways is a [Fault]
// that says how to state it.
package wordfile

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
)

// An Entry is a word as a file has it. Its Reading is "" if the name is read as written.
type Entry struct{ Name, Reading string }

// A Fault says why a line or a file cannot be used.
type Fault struct {
	Line    int // counted from 1
	Kind    phrase.Text
	Facts   []string
	Advice  phrase.Text
	Columns []string // the cells of the first row, if the columns are at fault
}

func faultAt(row Row, kind phrase.Text, facts ...string) *Fault {
	return &Fault{Line: row.Line, Kind: kind, Facts: facts}
}

// A File is the rows of a file that are still to read, and their layout.
type File struct {
	rows   Scanner
	layout layout
	passed []*Fault // rows before those, which may have been words
}

// Plain opens a file in which each row has a name and then its reading, unless a header says otherwise.
func Plain(text string) (File, *Fault) {
	top := findTop(NewScanner(text))
	switch {
	case top.doubt != nil:
		return File{}, top.doubt
	case top.header.Cells == nil:
		return File{rows: top.afterTitles, layout: byRow}, newSurvey(top.afterTitles).checkPlain()
	}
	f := File{rows: top.rest, layout: top.layout}
	if f.layout.name >= 0 {
		return f, nil
	}
	s := newSurvey(f.rows)
	// A name and then its reading, as with no header. But a script's name, as in english,kana, does not say that it reads anything.
	if cells := top.header.Cells; len(cells) == 2 && f.layout.reading == 1 && s.match(0, 1) == foreign && !slices.Contains(scriptLabels, label(cells[1])) {
		f.layout.name = 0
	}
	return f, s.complete(&f.layout, top.header)
}

// Find opens a file whose columns are found from its header and its contents.
func Find(text string) (File, *Fault) {
	top := findTop(NewScanner(text))
	f := File{rows: top.rest, layout: top.layout}
	s := newSurvey(f.rows)
	if err := s.complete(&f.layout, top.header); err != nil {
		return File{}, err
	}
	f.pass(top, s)
	return f, nil
}

// Open opens a file whose columns are each given by a header or a number from 1. One of them may be "".
func Open(text, name, reading string) (File, *Fault) {
	if name == "" {
		name, reading = reading, ""
	}
	rows := NewScanner(text)
	top := findTop(rows)
	if top.doubt != nil && top.mayBeName && columnNumber(reading) == 2 { // so the second cell of term,たーむ is a reading
		top = noTop(rows)
	}
	if labels := slices.DeleteFunc([]string{name, reading}, func(c string) bool { return c == "" || columnNumber(c) > 0 }); len(labels) > 0 {
		var err *Fault
		if top, err = findLabels(rows, labels); err != nil {
			return File{}, err
		}
	}
	f, s := File{rows: top.rest, layout: headed(top.header)}, newSurvey(top.rest)
	f.layout.isStated = true
	for _, c := range []struct {
		given string
		index *int
	}{{name, &f.layout.name}, {reading, &f.layout.reading}} {
		number := columnNumber(c.given)
		switch {
		case s.width > 0 && number > max(s.width, len(top.header.Cells)) && (c.given == name || s.width > 1): // a list may have no readings yet
			return File{}, s.columnFault(top.header, NoSuchColumn, c.given)
		case number > 0:
			*c.index = number - 1
		case c.given != "":
			*c.index = indexOfLabel(top.header.Cells, c.given)
		}
	}
	if f.layout.name == f.layout.reading {
		f.layout.reading = none
	}
	f.pass(top, s)
	return f, nil
}

// columnNumber returns the number that a column is given by, or 0 if it is given by its header.
func columnNumber(column string) int {
	number, _ := strconv.Atoi(strings.TrimSpace(typed.Narrow(column)))
	return max(0, number)
}

// pass notes the rows at the top that are not read as words, and might have been.
func (f *File) pass(top top, s survey) {
	for _, row := range top.above {
		if _, err := f.layout.entry(row); err == nil {
			f.passed = append(f.passed, faultAt(row, AboveHeader, row.first()))
		}
	}
	if top.doubt != nil {
		f.passed = append(f.passed, top.doubt)
	} else if top.header.Cells == nil {
		f.layout.maybeHeader = s.maybeHeader()
	}
}

// Entries yields each word in the file's order, or the fault of each row that has none.
func (f File) Entries() iter.Seq2[Entry, *Fault] {
	f.layout.habits = findHabits(f.rows, f.layout)
	return func(yield func(Entry, *Fault) bool) {
		for _, err := range f.passed {
			if !yield(Entry{}, err) {
				return
			}
		}
		isFirst := true
		for row, err := range f.rows.All() {
			if err != nil {
				if !yield(Entry{}, err) {
					return
				}
				continue
			}
			if slices.Equal(row.Cells, f.layout.header) { // again, as in files that were joined
				continue
			}
			entry, err := f.layout.entry(row)
			switch {
			case row.HasHash && (err != nil || len(row.Cells) == 1):
				continue
			case row.HasHash:
				entry, err = Entry{}, faultAt(row, MaybeComment, row.first())
			case err != nil:
				err.Advice = f.layout.advice(err, row, isFirst)
			case row.Line == f.layout.maybeHeader:
				entry, err = Entry{}, faultAt(row, MaybeHeader, row.first())
			}
			if isFirst = false; !yield(entry, err) {
				return
			}
		}
	}
}
