package wordfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// stated returns the layout with the caller's columns, given what [findHeader] found.
func stated(text string, l layout, firstWide row, name, reading string) (layout, *Fault) {
	if columnNumber(name) == 0 || reading != "" && columnNumber(reading) == 0 {
		r, ok := findRow(text, allSeparators, func(r row) bool {
			return indexOf(r, name) != none && (reading == "" || indexOf(r, reading) != none)
		})
		if ok {
			l.header = r
		} else if l.header.cells == nil {
			l.header = firstWide
		}
	}
	if l.header.cells != nil {
		l.separators = string(l.header.separator)
	} else if reading == "" {
		l.separators = sureSeparators
	}
	l.name, l.reading, l.isStated = indexOf(l.header, name), indexOf(l.header, reading), true

	lacks := func(column int) bool {
		_, ok := findRow(text, l.separators, func(r row) bool { return column < len(r.cells) })
		return column == none || column > 0 && !ok
	}
	switch {
	case lacks(l.name):
		return l, l.missing(text, name, firstWide)
	case reading != "" && l.reading != 1 && lacks(l.reading): // a list may have no readings yet
		return l, l.missing(text, reading, firstWide)
	case l.reading == l.name:
		l.reading = none
	}
	return l, nil
}

// missing returns the fault of a column that is not there, or that cannot be seen for the encoding.
func (l layout) missing(text, column string, firstWide row) *Fault {
	first, _ := findRow(text, l.separators, func(row) bool { return true })
	if first.fault != nil && first.fault.Kind == NotText {
		return l.explain(first.fault, first, true)
	}
	if firstWide.cells != nil {
		first = firstWide
	}
	return &Fault{Line: first.line, Kind: ColumnsInDoubt, Columns: l.columns(first), Missing: column, IsFatal: true}
}

func findRow(text, separators string, fits func(row) bool) (row, bool) {
	for r := range rows(text, separators) {
		if fits(r) {
			return r, true
		}
	}
	return row{}, false
}

// columnNumber returns the number that a column is given by, or 0 if it is given by its header.
func columnNumber(column string) int {
	number, _ := strconv.Atoi(strings.TrimSpace(typed.Narrow(column)))
	return max(0, number)
}

// indexOf finds a column by its number, or by its header in any width or letter case.
func indexOf(header row, column string) int {
	if number := columnNumber(column); number > 0 {
		return number - 1
	}
	plain := func(text string) string { return strings.TrimLeft(strings.TrimSpace(typed.Narrow(text)), "#") }
	if i := slices.Index(header.cells, column); i != none && column != "" {
		return i
	}
	column = plain(column)
	return slices.IndexFunc(header.cells, func(cell string) bool { return column != "" && strings.EqualFold(plain(cell), column) })
}
