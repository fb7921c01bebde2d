// Package gridtext reads a square grid of labels, as people type it and programs print it.
package gridtext

import (
	"errors"
	"fmt"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// MaxBytes is about a hundred times the largest grid, printed as indented JSON.
const MaxBytes = 1 << 20

// Parse returns the grid's size, and its labels in reading order. A label is one
// capital letter, or a whole number without leading zeros.
func Parse(text string) (size int, labels []string, err error) {
	if len(text) > MaxBytes {
		return 0, nil, fmt.Errorf("the text has %d bytes, and a board may have %d", len(text), MaxBytes)
	}
	if strings.ContainsRune(text, 0) {
		return 0, nil, errors.New("the text has zero bytes in it, as UTF-16 and pictures do: a board is UTF-8 text")
	}
	rows := split(text)
	if len(rows) == 0 {
		return 0, nil, errors.New("the text has no board in it")
	}
	size = commonestWidth(rows)
	if rows, err = withoutHeading(rows, size); err != nil {
		return 0, nil, err
	}
	for _, r := range rows {
		for _, cell := range r.cells {
			name, ok := label(cell)
			if !ok {
				return 0, nil, r.fault(fmt.Sprintf("%q is not a letter or a number", typed.Excerpt(cell)))
			}
			labels = append(labels, name)
		}
		if len(r.cells) != size {
			return 0, nil, r.fault(fmt.Sprintf("its width is %d, and most rows have %d cells", len(r.cells), size))
		}
	}
	if first, last := rows[0], rows[len(rows)-1]; len(rows) != size {
		return 0, nil, fmt.Errorf("lines %d to %d make a board %d wide and %d high, and it must be square",
			first.line, last.line, size, len(rows))
	}
	return size, labels, nil
}

// label returns the one spelling of a cell's letter or number. Spreadsheets and
// NumPy may write 7 as 07, 7. or 7.0.
func label(cell string) (name string, ok bool) {
	if len(cell) == 1 && (styleOf(cell) == upper || styleOf(cell) == lower) {
		return strings.ToUpper(cell), true
	}
	whole, fraction, _ := strings.Cut(cell, ".")
	if styleOf(whole) != digit || strings.Trim(fraction, "0") != "" {
		return "", false
	}
	last := len(whole) - 1
	return strings.TrimLeft(whole[:last], "0") + whole[last:], true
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
