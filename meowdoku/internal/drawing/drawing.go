// Package drawing draws a board of coloured regions, with its marks and the signs of a hint.
// It knows no rules: its caller says how each cell looks.
//
// The words:
//   - A patch is a connected piece of a region, drawn as one rounded slab.
//   - The ground is the colour of the channels between patches, and of the faint seams between
//     the cells of one patch.
//   - A shape is a signed distance field: a function from a point to its distance from an edge.
//   - A figure is anything of one colour that fits in a cell, such as a shape or a letter.
//   - A stencil is a figure at one cell size, as a list of the pixels that it covers.
//   - A band is a stencil's rows that are alike and lie together.
//   - A layer is a figure with its colour, and a sprite is a pile of layers, such as a cat.
//   - A tile is one cell's square of the picture.
//
// The method: fill each cell with its colour, then paint through stencils, first the ground and
// then the sprites. Working out a figure's coverage takes far longer than painting it, so
// stencils are kept from one picture to the next. A picture then costs one fill, and the few
// pixels that are not plain.
package drawing

//go:generate go run ../cmd/figures ../../docs

import (
	"image"
	"image/color"
)

// A Board is what to draw. A cell's number is row*Size + column.
type Board struct {
	Size   int
	Cells  []Cell
	Colors []color.RGBA      // by region; alpha is ignored
	Frames []Frame           // bottom first
	Blocks []image.Rectangle // of columns and rows, each to outline on its own

	Letters     bool // whether each patch shows its region's letter
	Coordinates bool // whether a margin numbers the rows and columns
}

// A Cell says how one cell looks.
type Cell struct {
	Region  uint8
	Mark    Mark
	Number  int  // of a supposed cat, or of the one that rules the cell out; 0 for none
	Verdict Mark // NewCross or NewSupposedCross to strike out a supposed cat

	Faded   bool // it plays no part in the hint
	Circled bool // it is the hint's reason
	Boxed   bool // the caller points at it
}

// A Mark is what stands in the middle of a cell.
type Mark uint8

const (
	NoMark Mark = iota
	Cross
	Cat
	ImpliedCross // the player has not drawn it, but a cat rules the cell out
	NewCross
	NewCat
	SupposedCross
	SupposedCat
	NewSupposedCross
	NewSupposedCat
)

// A Frame is a line around some cells.
type Frame struct {
	Inside []bool // by cell
	Alarm  bool   // whether it is red
}

// MaxCellSize lets a place in a cell fit in a byte.
const MaxCellSize = 256

// Draw returns a picture in which each cell is a square of cellSize pixels, at most MaxCellSize.
func (b Board) Draw(cellSize int) *image.RGBA {
	margin := b.margin(cellSize)
	img := image.NewRGBA(image.Rect(0, 0, margin+b.Size*cellSize, margin+b.Size*cellSize))
	if b.Coordinates {
		b.paintCoordinates(img, cellSize)
	}
	ground := groundFor(b.Colors)
	lettered := b.letteredCells()
	for index, cell := range b.Cells {
		t := tileAt(img, margin+index%b.Size*cellSize, margin+index/b.Size*cellSize, cellSize)
		fill := b.Colors[cell.Region]
		if cell.Faded {
			fill = faded(fill, ground)
		}
		patch := b.around(index, func(other int) bool { return b.Cells[other].Region == cell.Region })
		t.fill(fill, layer{gaps(patch), ground})
		for _, f := range b.Frames {
			if f.Inside[index] {
				t.paint(frame(b.around(index, func(other int) bool { return f.Inside[other] }), f.color(ground)))
			}
		}
		for _, block := range b.Blocks {
			if at := image.Pt(index%b.Size, index/b.Size); at.In(block) {
				t.paint(blockOutline(block.Sub(at)))
			}
		}
		t.paintSigns(cell, fill)
		if lettered[index] {
			t.paint(letter(cell.Region, fill))
		}
	}
	return img
}

func (f Frame) color(ground color.RGBA) color.RGBA {
	switch {
	case f.Alarm:
		return red
	case ground != paper:
		return amber // ink would pass for one more channel, and blue for a supposition
	}
	return ink
}

// paintSigns paints all that a cell holds, on a background of fill.
func (t *tile) paintSigns(c Cell, fill color.RGBA) {
	if c.Boxed {
		t.paint(box)
	}
	if c.Circled {
		t.paint(circle)
	}
	switch c.Mark {
	case Cross:
		t.paint(sprite{cross(plainCross, fill, c.Faded)})
	case ImpliedCross:
		t.paint(sprite{cross(smallCross, fill, c.Faded)})
	case NewCross:
		t.paint(boldCross.in(red))
	case SupposedCross:
		t.paint(slimCross.in(blue))
	case NewSupposedCross:
		t.paint(hollowCross)
	case Cat:
		t.paint(cat)
	case NewCat:
		t.paint(rays)
		t.paint(cat)
	case SupposedCat:
		t.paint(ghostCat)
	case NewSupposedCat:
		t.paint(ghostRays)
		t.paint(ghostCat)
	}
	switch c.Verdict {
	case NewCross:
		t.paint(cornerCross.in(red))
	case NewSupposedCross:
		t.paint(cornerCross.in(blue))
	}
	if c.Number > 0 {
		t.paint(number(c.Number, c.Mark != SupposedCross))
	}
}

// letteredCells marks a cell of each patch, if the board shows letters: the first without a cat, whose ear a letter would hide.
func (b Board) letteredCells() []bool {
	first, seen := make([]bool, len(b.Cells)), make([]bool, len(b.Cells))
	var flood func(row, col int, region uint8)
	flood = func(row, col int, region uint8) {
		if index := row*b.Size + col; b.has(row, col) && !seen[index] && b.Cells[index].Region == region {
			seen[index] = true
			flood(row-1, col, region)
			flood(row+1, col, region)
			flood(row, col-1, region)
			flood(row, col+1, region)
		}
	}
	for _, cats := range []bool{false, true} {
		for index, cell := range b.Cells {
			if b.Letters && !seen[index] && cats == (cell.Mark == Cat) {
				first[index] = true
				flood(index/b.Size, index%b.Size, cell.Region)
			}
		}
	}
	return first
}

func (b Board) has(row, col int) bool { return min(row, col) >= 0 && max(row, col) < b.Size }
