package meowdoku

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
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
		return refuse(notACell, phrase.Facts{"text": phrase.Quote(string(text))})
	}
	*c = Cell{row, col}
	return nil
}

// UnmarshalJSON reads the text of [Cell.UnmarshalText]. Null is an error, where encoding/json would leave 0,0.
func (c *Cell) UnmarshalJSON(data []byte) error {
	var text string
	if err := stored.Record(packageName, data, &text); err != nil {
		return err
	}
	return c.UnmarshalText([]byte(text))
}

// compareCells puts cells in reading order.
func compareCells(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

var cellsOfARow = phrase.Text{En: "row {row} {n|column|columns} {columns}", Ja: "{row}行{columns}列"}

// cellsPhrase names cells for a player, a row at a time: "row 1 columns 2 and 4", 「1行2・4列」.
func cellsPhrase(cells ...Cell) phrase.Phrase {
	var rows, columns []phrase.Phrase
	for i, c := range cells {
		if columns = append(columns, phrase.Int(c.Col+1)); i+1 == len(cells) || cells[i+1].Row != c.Row {
			list := phrase.List{Items: columns, Between: amongUnits, Last: lastOfUnits}
			rows = append(rows, cellsOfARow.With(phrase.Facts{"row": phrase.Int(c.Row + 1), "n": phrase.Int(len(columns)), "columns": list}))
			columns = nil
		}
	}
	return phrase.And(rows...)
}
