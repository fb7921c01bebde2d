package meowdoku

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
)

const (
	defaultCellSize = 64
	minCellSize     = 8                   // below it a cat and a cross are both a dot
	maxCellSize     = drawing.MaxCellSize // makes a 26×26 picture 44 megapixels, which Decode still takes
)

// RenderOptions says how to draw a board. The zero value draws it empty, in the colours of [Palette].
type RenderOptions struct {
	// Colors gives each region's colour, as in a [Reading]. Alpha is ignored.
	// A region whose colour is missing or zero gets one that differs from the rest.
	Colors []color.RGBA

	// Marks are the cats and crosses to draw, such as those of [Solution.Marks].
	Marks Marks

	// Highlight lists cells to ring with a square, such as a reading's Doubtful, or [Conflicts].
	Highlight []Cell

	// Step is a hint to draw over Marks, which are those from before it. Cells outside its Units
	// fade, its rows and columns are framed, and Because is ringed with circles. Its crosses are
	// bold and red, and its cat has a golden burst. Cells that a cat rules out get a small cross.
	//
	// What a [Contradiction] supposes is blue. Its cats are numbered in order, a cell that one
	// rules out shows that number, and a unit left with no cell is framed in red. A Contradiction
	// within the Chain shows as its own supposed cat, struck out. To follow a chain step by step,
	// draw it cut short, with the Units of the step that it has reached: see the Example for chains.
	Step Step

	// Letters writes each region's letter, as in [Board.String], in a corner of each of its pieces.
	// Set it for a black-and-white board, whose [Language.ColorNames] are "white (A)" and so on.
	Letters bool

	// CellSize is the side of a cell in pixels, from 8 to 256. Zero means 64.
	CellSize int
}

// Palette returns the colours in which [Render] draws n regions when it is given none.
// They stay apart for red-green colour blindness. A region's colour does not depend on n.
// A board has at most [MaxSize] regions, so a larger n gives that many.
func Palette(n int) []color.RGBA {
	return drawing.Colors(nil, min(max(n, 0), MaxSize))
}

// Render draws a board, proper or not. The picture is opaque and has no margin:
// the pixel at x, y is in row y/CellSize and column x/CellSize. Each region is a
// patch of its own, so regions of one colour can still be told apart.
// A mark, a highlight or a part of the step that is off the board is an error.
func Render(b Board, o RenderOptions) (*image.RGBA, error) {
	if err := cmp.Or(b.checkCells(o.Highlight...), o.Marks.check(b), b.checkDrawn(o.Step)); err != nil {
		return nil, err
	}
	cellSize := cmp.Or(o.CellSize, defaultCellSize)
	if cellSize < minCellSize || cellSize > maxCellSize {
		return nil, misuseError(fmt.Sprintf("CellSize is %d, and must be from %d to %d pixels", cellSize, minCellSize, maxCellSize))
	}
	return b.picture(o).Draw(cellSize), nil
}

// picture says how each cell is to look.
func (b Board) picture(o RenderOptions) drawing.Board {
	picture := drawing.Board{Size: b.size, Cells: make([]drawing.Cell, len(b.cells)), Letters: o.Letters}
	picture.Colors = drawing.Colors(o.Colors, int(slices.Max([]byte(b.cells)))+1)
	for index := range picture.Cells {
		picture.Cells[index].Region = b.cells[index]
	}
	for c, mark := range o.Marks {
		picture.Cells[b.index(c)].Mark = [...]drawing.Mark{Cross: drawing.Cross, Cat: drawing.Cat}[mark]
	}
	for _, c := range o.Highlight {
		picture.Cells[b.index(c)].Boxed = true
	}
	stepPicture{b, &picture}.show(o.Step)
	return picture
}
