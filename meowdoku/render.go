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
	minCellSize     = 8   // below it a cat and a cross are both a dot
	maxCellSize     = 256 // makes a 26×26 picture 44 megapixels, which Decode still takes
)

// RenderOptions says how to draw a board. The zero value draws it empty, in the colours of [Palette].
type RenderOptions struct {
	// Colors gives each region's colour, as in a [Reading]. Alpha is ignored.
	// A region whose colour is missing or zero gets one that differs from the rest.
	Colors []color.RGBA

	// Marks are the cats and crosses to draw, such as those of [Solution.Marks].
	Marks Marks

	// Highlight lists cells to ring, such as a hint's Because or a reading's Doubtful.
	Highlight []Cell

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
// A mark or highlight off the board is an error.
func Render(b Board, o RenderOptions) (*image.RGBA, error) {
	if err := cmp.Or(b.checkCells(o.Highlight...), o.Marks.check(b)); err != nil {
		return nil, err
	}
	cellSize := cmp.Or(o.CellSize, defaultCellSize)
	if cellSize < minCellSize || cellSize > maxCellSize {
		return nil, fmt.Errorf("meowdoku: CellSize is %d, and must be from %d to %d pixels", cellSize, minCellSize, maxCellSize)
	}

	picture := drawing.Board{Size: b.size, Regions: []byte(b.cells)}
	picture.Colors = drawing.Colors(o.Colors, int(slices.Max(picture.Regions))+1)
	highlighted := make([]bool, len(b.cells))
	for _, c := range o.Highlight {
		highlighted[b.index(c)] = true
	}
	for index := range len(b.cells) {
		switch o.Marks[b.cellAt(index)] {
		case Cat:
			picture.Cats = append(picture.Cats, index)
		case Cross:
			picture.Crosses = append(picture.Crosses, index)
		}
		if highlighted[index] {
			picture.Highlighted = append(picture.Highlighted, index)
		}
	}
	return picture.Draw(cellSize), nil
}
