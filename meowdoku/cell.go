package meowdoku

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// A Cell is a place on a board, counted from 0 at the top left.
// It prints and marshals as "row,col", such as "1,2".
type Cell struct{ Row, Col int }

// String returns "row,col".
func (c Cell) String() string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

// MarshalText returns the same text as [Cell.String].
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "row,col". On an error c stays as it was.
func (c *Cell) UnmarshalText(text []byte) error {
	if c == nil {
		return errors.New("meowdoku: cannot unmarshal into a nil *Cell")
	}
	rowText, colText, _ := strings.Cut(typed.Narrow(string(text)), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return fmt.Errorf("meowdoku: %q is not a cell: write its row and column, such as 1,2", typed.Excerpt(string(text)))
	}
	*c = Cell{row, col}
	return nil
}

// compareCells puts cells in reading order.
func compareCells(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}
