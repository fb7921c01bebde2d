package meowdoku

import (
	"fmt"

	"github.com/asobi/asobi/meowdoku/internal/gridtext"
)

// ParseBoard reads a board as people and programs write one: a line for each
// row, with a letter or a number for each cell.
//
//	AABB    a a b b    1,1,2,2    [[0, 0, 1, 1],
//	ACCB    a c c b    1,3,3,2     [0, 2, 2, 1],
//	DCCB    d c c b    4,3,3,2     [3, 2, 2, 1],
//	DDDB    d d d b    4,4,4,2     [3, 3, 3, 1]]
//
// Cells are parted by nothing, or by spaces, tabs, commas, semicolons or bars,
// and may be quoted. Rows with no separator may all stand on one line:
// "AABB ACCB DCCB DDDB". Letter case and full-width forms make no difference.
// Blank lines and # comments are skipped. A title may stand above the board,
// and so may its size, as 9 or 9x9, which is then checked. Any other line is an
// error that gives its number, and so is a title that could be a row: start that
// with #. The text holds one board, in at most 1 MiB of UTF-8,
// and at most 20,000 cells and words outside its comments.
//
// As with [NewBoard], the regions are numbered from 0 in reading order, whatever
// their labels, so the letters in a hint may differ from those in the text.
// To keep the text's letters, use [Board.UnmarshalText].
func ParseBoard(text string) (Board, error) {
	size, labels, err := parseLabels(text)
	if err != nil {
		return Board{}, err
	}
	return numberRegions(size, labels)
}

func parseLabels(text string) (size int, labels []string, err error) {
	size, labels, err = gridtext.Parse(text)
	if err != nil {
		return 0, nil, fmt.Errorf("meowdoku: %w", err)
	}
	return size, labels, checkSize(size)
}

// MarshalText returns the same text as [Board.String]. Later releases will read it.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [ParseBoard] reads. When every cell is a letter, A is
// region 0, B is region 1 and so on, so a stored board still fits its colours.
// Empty text gives the zero Board. On an error b stays as it was.
func (b *Board) UnmarshalText(text []byte) error {
	if b == nil {
		return misuseError("cannot unmarshal into a nil *Board")
	}
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	size, labels, err := parseLabels(string(text))
	if err != nil {
		return err
	}
	board, lettered := fromLetters(size, labels)
	if !lettered {
		if board, err = numberRegions(size, labels); err != nil {
			return err
		}
	}
	*b = board
	return nil
}

func fromLetters(size int, labels []string) (b Board, ok bool) {
	cells := make([]byte, len(labels))
	for i, label := range labels {
		if label[0] < 'A' || label[0] > 'Z' {
			return Board{}, false
		}
		cells[i] = label[0] - 'A'
	}
	return Board{size: size, cells: string(cells)}, true
}
