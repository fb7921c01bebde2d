// Package gridtext reads a square grid of labels, as people type it and programs print it.
package gridtext

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// maxBytes is over fifty times the largest grid as indented JSON or NumPy text.
const maxBytes = 1 << 20

var errNoGrid = errors.New("the text has no board in it")

// Parse returns the grid's size, and its labels in reading order. A label is one
// capital letter, or a whole number without leading zeros.
func Parse(text string) (size int, labels []string, err error) {
	if len(text) > maxBytes {
		return 0, nil, fmt.Errorf("the text has %d bytes, and a board may have %d", len(text), maxBytes)
	}
	if strings.ContainsRune(text, 0) {
		return 0, nil, errors.New("the text has zero bytes in it, as UTF-16 and pictures do: a board is UTF-8 text")
	}
	rows, err := split(text)
	if err != nil {
		return 0, nil, err
	}
	if len(rows) == 0 {
		return 0, nil, errNoGrid
	}
	size = commonestWidth(rows)
	if rows, err = withoutHeading(rows, size); err != nil {
		return 0, nil, err
	}
	if labels, err = labelsOf(rows, size); err != nil {
		if _, restErr := labelsOf(rows[1:], size); restErr == nil && rows[0].line < rows[1].line {
			err = fmt.Errorf("%w; %s", err, titleAdvice(rows[0]))
		}
		return 0, nil, err
	}
	return size, labels, nil
}

// labelsOf returns the labels of rows that make a square of the given size.
func labelsOf(rows []row, size int) (labels []string, err error) {
	if len(rows) == 0 {
		return nil, errNoGrid
	}
	for _, r := range rows {
		for _, cell := range r.cells {
			name, ok := label(cell)
			if !ok {
				return nil, r.fault(fmt.Sprintf("%q is not one letter or a whole number", typed.Excerpt(cell)))
			}
			labels = append(labels, name)
		}
		if len(r.cells) != size {
			return nil, r.fault(fmt.Sprintf("it is %d wide, and most rows are %d", len(r.cells), size))
		}
	}
	if len(rows) != size {
		return nil, fmt.Errorf("the board that starts on line %d is %d wide and %d high, and must be square", rows[0].line, size, len(rows))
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
