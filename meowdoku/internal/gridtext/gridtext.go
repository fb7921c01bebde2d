// Package gridtext reads a square grid of labels, as people type it and programs print it.
//
// A row is a line, or a list in brackets, and its cells are its words, or its characters if it
// is one word. A label is a cell that can stand for a region: a letter or a whole number.
// The heading is the rows above the grid, and the body is the grid's own.
//
// Parse splits the text into rows, takes the commonest width for the grid's size, drops the
// heading, and checks that what is left is a square of labels. A row that could be part of
// the grid is never dropped: it gives an [Error] that says how to mark a title.
package gridtext

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

const (
	// maxBytes is over fifty times the largest grid as indented JSON or NumPy text.
	maxBytes = 1 << 20

	// maxCells is thirty times the largest grid. It bounds memory, as a cell takes far more than its byte.
	maxCells = 20_000

	// fewestCells is the width of the smallest grid.
	fewestCells = 4
)

// Parse returns the grid's size, and its labels in reading order. A label is one
// capital letter, or a whole number without leading zeros.
func Parse(text string) (size int, labels []string, err error) {
	if len(text) > maxBytes {
		return 0, nil, &Error{Fault: TooManyBytes, Got: len(text), Want: maxBytes}
	}
	if strings.ContainsRune(text, 0) {
		return 0, nil, &Error{Fault: ZeroBytes}
	}
	rows, err := split(text)
	if err != nil {
		return 0, nil, err
	}
	if len(rows) == 0 {
		return 0, nil, &Error{Fault: NoGrid}
	}
	size, labels, fault := gridIn(rows)
	if fault != nil {
		return 0, nil, cmp.Or(extraRow(rows, fault.TitleLine), fault)
	}
	return size, labels, nil
}

// gridIn returns the grid that rows end with.
func gridIn(rows []row) (size int, labels []string, fault *Error) {
	size = commonestWidth(rows)
	if rows, fault = withoutHeading(rows, size); fault != nil {
		return 0, nil, fault
	}
	if labels, fault = labelsOf(rows, size); fault != nil {
		if _, withoutFirst := labelsOf(rows[1:], size); withoutFirst == nil && rows[0].line < rows[1].line {
			fault.TitleLine = rows[0].line
		}
	}
	return size, labels, fault
}

// extraRow returns an error for the first row after a whole grid, such as its answer, or nil
// if there is none. If the text would be a grid without titleLine too, the odder line is at fault.
func extraRow(rows []row, titleLine int) *Error {
	const mostRows = 40 // the largest grid, under a long heading
	for end := fewestCells; end < min(len(rows), mostRows); end++ {
		size, _, fault := gridIn(rows[:end])
		if fault != nil || size < fewestCells {
			continue
		}
		between := bodyOf(rows[end-size+1:end], size)
		switch first, extra := len(between.strangers(rows[end-size])), len(between.strangers(rows[end])); {
		case first > extra && titleLine != 0:
			return nil
		case first < extra:
			titleLine = 0
		}
		return rows[end].fault(&Error{Fault: ExtraRow, Want: size, TitleLine: titleLine})
	}
	return nil
}

// labelsOf returns the labels of rows that make a square of the given size.
func labelsOf(rows []row, size int) (labels []string, fault *Error) {
	if len(rows) == 0 {
		return nil, &Error{Fault: NoGrid}
	}
	for _, r := range rows {
		for _, cell := range r.cells {
			name, ok := label(cell)
			if !ok {
				return nil, r.fault(&Error{Fault: BadLabel, Cell: typed.Excerpt(cell)})
			}
			labels = append(labels, name)
		}
		if len(r.cells) != size {
			return nil, r.fault(&Error{Fault: WrongWidth, Got: len(r.cells), Want: size})
		}
	}
	if len(rows) != size {
		return nil, &Error{Fault: NotSquare, Line: rows[0].line, Got: len(rows), Want: size}
	}
	return labels, nil
}

// label returns the one spelling of a cell's letter or number. Spreadsheets and
// NumPy may write 7 as 07, 7.0 or 7.000e+00.
func label(cell string) (name string, ok bool) {
	switch s := styleOf(cell); {
	case len(cell) == 1 && s != other:
		return strings.ToUpper(cell), true
	case s&digit == 0:
		return "", false
	}
	const exactBelow = 1 << 53 // larger numbers would run together
	number, err := strconv.ParseFloat(cell, 64)
	if err != nil || number < 0 || number >= exactBelow || number != math.Trunc(number) {
		return "", false
	}
	return strconv.FormatInt(int64(number), 10), true
}

// commonestWidth lets only rows of labels vote, and later ones win a tie, since titles come first.
func commonestWidth(rows []row) int {
	votes, width := map[int]int{}, len(rows[len(rows)-1].cells)
	for _, r := range rows {
		if !r.wellFormed() {
			continue
		}
		if votes[len(r.cells)]++; votes[len(r.cells)] >= votes[width] {
			width = len(r.cells)
		}
	}
	return width
}
