package meowdoku

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

// The sizes of a [Board]. [Generate] stops at 16.
const (
	MinSize = 4
	MaxSize = 26 // also the most regions: one for each letter
)

// MaxStars is the most cats that a row, column or region can be asked to hold.
const MaxStars = 6

// A Board is a square grid in which every cell belongs to a numbered region, with
// its number of [Board.Stars]. It holds no marks, and need not be a proper puzzle: [Solve] tells.
//
// A Board is immutable. It prints and marshals as rows of letters, with A for
// region 0. The zero Board has no cells, and is an error wherever one is needed.
// == compares the regions' numbers too, and [Board.Equal] only their shapes.
type Board struct {
	size      int
	cells     string // a region number for each cell, in reading order
	moreStars int    // than one
}

// NewBoard returns the board whose cell at row r and column c is labelled regions[r][c].
// Any labels will do: the regions are numbered from 0, in reading order.
func NewBoard(regions [][]int) (Board, error) {
	size := len(regions)
	if err := checkSize(size); err != nil {
		return Board{}, err
	}
	labels := make([]int, 0, size*size)
	for row, cells := range regions {
		if len(cells) != size {
			return Board{}, refuse(badRowLength, phrase.Facts{"row": phrase.Int(row + 1), "got": phrase.Int(len(cells)), "size": phrase.Int(size)})
		}
		labels = append(labels, cells...)
	}
	return numberRegions(size, labels)
}

func checkSize(size int) error {
	if size < MinSize || size > MaxSize {
		return refuse(badSize, phrase.Facts{"least": phrase.Int(MinSize), "most": phrase.Int(MaxSize), "got": phrase.Int(size)})
	}
	return nil
}

// starredBoard is numberRegions for a board with some number of stars.
func starredBoard[Label comparable](size, stars int, labels []Label) (Board, error) {
	b, err := numberRegions(size, labels)
	if err == nil {
		b, err = b.WithStars(stars)
	}
	if err != nil {
		return Board{}, err
	}
	return b, nil
}

// numberRegions makes a board from one label for each cell, in reading order.
func numberRegions[Label comparable](size int, labels []Label) (Board, error) {
	numbers := make(map[Label]int, size)
	cells := make([]byte, len(labels))
	for i, label := range labels {
		number, known := numbers[label]
		if !known {
			number = len(numbers)
			numbers[label] = number
		}
		cells[i] = byte(number)
	}
	if len(numbers) > MaxSize {
		return Board{}, refuse(tooManyRegions, phrase.Facts{"most": phrase.Int(MaxSize), "got": phrase.Int(len(numbers))})
	}
	return Board{size: size, cells: string(cells)}, nil
}

// Size returns the number of rows, which is also the number of columns.
func (b Board) Size() int { return b.size }

// Stars returns how many cats each row, column and region holds: 1, unless it was set.
// With more, the game is Star Battle, or Two Not Touch.
func (b Board) Stars() int { return 1 + b.moreStars }

// WithStars returns the same regions with n cats in each row, column and region,
// from 1 to [MaxStars]. On an error it returns b as it was.
func (b Board) WithStars(n int) (Board, error) {
	if err := b.checkCells(); err != nil {
		return b, err
	}
	if n < 1 || n > MaxStars {
		return b, refuse(badStars, phrase.Facts{"most": phrase.Int(MaxStars), "got": phrase.Int(n)})
	}
	b.moreStars = n - 1
	return b, nil
}

// Region returns the number of c's region, or -1 if c is off the board.
func (b Board) Region(c Cell) int {
	if c.Row < 0 || c.Row >= b.size || c.Col < 0 || c.Col >= b.size {
		return -1
	}
	return int(b.cells[b.index(c)])
}

// Regions returns every cell's region number, by row and then column.
func (b Board) Regions() [][]int {
	rows := make([][]int, b.size)
	for row := range rows {
		rows[row] = make([]int, b.size)
		for col := range rows[row] {
			rows[row][col] = b.Region(Cell{row, col})
		}
	}
	return rows
}

// RegionCount returns how many regions have a cell.
// After [Board.Paint], their numbers may have gaps.
func (b Board) RegionCount() int {
	var used uint32
	for i := range len(b.cells) {
		used |= 1 << b.cells[i]
	}
	return bits.OnesCount32(used)
}

// Paint returns a board on which the cells belong to region, a number from 0 to 25.
// An unused number starts a new region. Nothing is renumbered, so the colours
// of a [Reading] still fit. On an error it returns b as it was.
func (b Board) Paint(region int, cells ...Cell) (Board, error) {
	if err := b.checkCells(cells...); err != nil {
		return b, err
	}
	if region < 0 || region >= MaxSize {
		return b, refuse(noSuchRegion, phrase.Facts{"last": phrase.Int(MaxSize - 1), "got": phrase.Int(region)})
	}
	painted := []byte(b.cells)
	for _, c := range cells {
		painted[b.index(c)] = byte(region)
	}
	b.cells = string(painted)
	return b, nil
}

// Equal reports whether two boards divide the same grid into the same regions,
// however those are numbered, and have the same number of stars.
func (b Board) Equal(other Board) bool {
	return b.Stars() == other.Stars() && b.renumbered() == other.renumbered()
}

// renumbered returns b's regions alone, numbered in reading order.
func (b Board) renumbered() Board {
	b, _ = numberRegions(b.size, []byte(b.cells)) // b has no more regions than before
	return b
}

// String returns one line of letters for each row, with no newline after the last.
// Above them stands a line such as "stars 2", if there is more than one.
func (b Board) String() string {
	var text strings.Builder
	if b.Stars() > 1 {
		fmt.Fprintln(&text, "stars", b.Stars())
	}
	for i := range len(b.cells) {
		if i > 0 && i%b.size == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte('A' + b.cells[i])
	}
	return text.String()
}

// index numbers the cells in reading order, as the engines do. cellAt is its inverse.
func (b Board) index(c Cell) int      { return c.Row*b.size + c.Col }
func (b Board) cellAt(index int) Cell { return Cell{index / b.size, index % b.size} }

// checkCells returns an error if b is the zero Board, or a cell is off it.
func (b Board) checkCells(cells ...Cell) error {
	if b.size == 0 {
		return errZeroBoard
	}
	for _, c := range cells {
		if b.Region(c) < 0 {
			return refuse(offBoard, phrase.Facts{"cell": cellsPhrase(c), "size": phrase.Int(b.size)})
		}
	}
	return nil
}
