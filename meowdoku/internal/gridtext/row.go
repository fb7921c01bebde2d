package gridtext

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
)

// A row is a line or a bracketed list: a row of the grid, or perhaps a title.
type row struct {
	line  int // where it starts, from 1
	text  string
	cells []string
}

// colored are the emoji that can be labels. Any other, such as a crown, hides its cell's colour.
const colored = "🟥🟧🟨🟩🟦🟪🟫⬛⬜🔲🔳◼◻◾◽🔴🟠🟡🟢🔵🟣🟤⚫⚪🔶🔷❤🧡💛💚💙💜🤎🖤🤍🩷🩵🩶"

// label returns the one spelling of a cell's letter, number or colour, or "" if it is none of those.
// Spreadsheets and NumPy may write 7 as 07, 7.0 or 7.000e+00.
func label(cell string) string {
	switch c, size := utf8.DecodeRuneInString(cell); {
	case size == len(cell) && ('A' <= c && c <= 'Z' || 'a' <= c && c <= 'z' || strings.ContainsRune(colored, c)):
		return strings.ToUpper(cell)
	case c < '0' || c > '9':
		return ""
	}
	const exactBelow = 1 << 53 // larger numbers would run together
	number, err := strconv.ParseFloat(cell, 64)
	if err != nil || number >= exactBelow || number != math.Trunc(number) {
		return ""
	}
	return strconv.FormatInt(int64(number), 10)
}

func (r row) labels() []string {
	names := make([]string, len(r.cells))
	for i, cell := range r.cells {
		names[i] = label(cell)
	}
	return names
}

// labelled reports whether every cell is a label.
func (r row) labelled() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return label(cell) == "" })
}

// matches reports whether other could be a row of the same grid as r.
func (r row) matches(other row) bool { return len(other.cells) == len(r.cells) && other.labelled() }

// check returns an error unless r can be a row of the grid that ends with last.
func (r row) check(last row) error {
	if i := slices.Index(r.labels(), ""); i >= 0 {
		return r.refuse(badLabel, phrase.Facts{"cell": phrase.Quote(r.cells[i])})
	}
	if len(r.cells) != len(last.cells) {
		return r.refuse(wrongWidth, phrase.Facts{"got": phrase.Int(len(r.cells)), "last": phrase.Quote(last.text), "size": phrase.Int(len(last.cells))})
	}
	return nil
}

// unfolded returns the rows of a grid that stands on one line, as N words that end with one of
// N characters or as one run of N², or else r itself.
func (r row) unfolded() (rows []row) {
	n := len(r.cells)
	if n > 1 && utf8.RuneCountInString(r.cells[n-1]) == n {
		for _, word := range r.cells {
			rows = append(rows, row{r.line, word, strings.Split(word, "")})
		}
		return rows
	}
	if side := int(math.Sqrt(float64(n))); side >= smallest && side*side == n {
		for cells := range slices.Chunk(r.cells, side) {
			rows = append(rows, row{r.line, strings.Join(cells, ""), cells})
		}
		return rows
	}
	return []row{r}
}
