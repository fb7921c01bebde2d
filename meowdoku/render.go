package meowdoku

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
	"github.com/asobi/asobi/meowdoku/internal/shade"
)

const (
	defaultCellSize = 64
	minCellSize     = 8                   // below it a cat and a cross are both a dot
	maxCellSize     = drawing.MaxCellSize // makes a 26×26 picture 46 megapixels at most, which Decode still takes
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

	// Step is a hint to draw over Marks, which are those from before it. Cells outside its Units fade,
	// its rows and columns are framed, Because is ringed with circles, and Blocks are outlined. Its crosses
	// are bold and red, and its cats have a golden burst. Cells that a cat rules out get a small cross.
	//
	// What is only supposed is blue. A [Contradiction] shows its cats numbered in order, a cell that one
	// rules out with that number, and the unit left without room framed in red. To follow it step by step,
	// draw it with its Chain cut short and without its Crosses: see the Example for chains.
	Step Step

	// Letters writes each region's letter, as in [Board.String], in a corner of each of its pieces.
	// They are written anyway if colours cannot tell the regions apart, and [Language.ColorNames] needs them.
	Letters bool

	// Coordinates numbers the rows and columns from 1, as sentences do, in a margin above and to the left.
	Coordinates bool

	// CellSize is the side of a cell in pixels, from 8 to 256. Zero means 64.
	CellSize int
}

// Palette returns the colours in which [Render] draws n regions when it is given none.
// They stay apart for red-green colour blindness. A region's colour does not depend on n.
// A board has at most [MaxSize] regions, so a larger n gives that many.
func Palette(n int) []color.RGBA {
	return drawing.Colors(nil, min(max(n, 0), MaxSize))
}

// Render draws a board, proper or not. The picture is an opaque square, and the board fills it
// but for the margin of Coordinates, which is the picture's side less Size×CellSize.
// Each region is a patch of its own, so regions of one colour can still be told apart.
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
	picture := drawing.Board{Size: b.size, Cells: make([]drawing.Cell, len(b.cells)), Coordinates: o.Coordinates}
	regions := int(slices.Max([]byte(b.cells))) + 1
	named := drawing.Colors(o.Colors, min(max(regions, len(o.Colors)), MaxSize)) // as ColorNames sees them
	picture.Colors, picture.Letters = named[:regions], o.Letters || shade.NeedLetters(named)
	for index := range picture.Cells {
		picture.Cells[index].Region = b.cells[index]
	}
	for c, mark := range o.Marks {
		picture.Cells[b.index(c)].Mark = [...]drawing.Mark{Cross: drawing.Cross, Cat: drawing.Cat}[mark]
	}
	for _, c := range o.Highlight {
		picture.Cells[b.index(c)].Boxed = true
	}
	(&stepPicture{board: b, Board: &picture}).show(o.Step)
	return picture
}
