package meowdoku

import (
	"cmp"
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
		return misuseError("cannot unmarshal into a nil *Cell")
	}
	rowText, colText, _ := strings.Cut(typed.Narrow(string(text)), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return cellTextError(typed.Excerpt(string(text)))
	}
	*c = Cell{row, col}
	return nil
}

// compareCells puts cells in reading order.
func compareCells(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

// A cellRow is cells of one row, counted from 1 for a player.
type cellRow struct {
	row     int
	columns []string
}

// byRow gathers each run of cells that share a row.
func byRow(cells []Cell) (rows []cellRow) {
	for i, c := range cells {
		if i == 0 || c.Row != cells[i-1].Row {
			rows = append(rows, cellRow{row: c.Row + 1})
		}
		last := &rows[len(rows)-1]
		last.columns = append(last.columns, strconv.Itoa(c.Col+1))
	}
	return rows
}
