// Package lattice finds square grids of cells in a picture, also in perspective.
//
// A patch is an area of even brightness in a thumbnail, which may be the inside of a cell. A seed is a patch
// whose neighbours stand as a grid's would. The pitch is the distance from one cell's middle to the next.
// A side is where two cells meet, and a line is what the picture shows there. A profile is the colours
// across a side. A block is a rectangle of cells, and a strip one row or column of them.
//
// A Search collects seeds, and grows a block from each, strip by strip, for as long as there are lines
// where the next strip's sides should be. After each strip it fits a homography to the lines by
// reweighted least squares. A block that can be trimmed to a square is a Grid. A grid is frayed if lines
// run on past it. Where there is no grid, or a frayed one, the block grows on with lines that may bow or be dashed, as on paper.
package lattice

import (
	"image"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// The sizes of grid that are looked for.
const (
	MinSize = 4
	MaxSize = queens.MaxSize
)

// Grid is Size×Size cells in a picture.
type Grid struct {
	Size      int
	LineWidth float64 // in cells, of its thicker lines
	Ruled     float64 // the share of its sides that show a line or a change of colour
	Frayed    bool    // some lines run on past the outline, so a closer look may find more cells
	Partial   bool    // they run on both across and down, which a row of buttons does not explain
	view      view
	first     image.Point // its top left cell, in the view
}

// Cell returns the frame at the middle of a cell, counted in reading order.
func (g *Grid) Cell(index int) Frame {
	col, row := g.place(index)
	return g.view.frameAt(Point{float64(col) + .5, float64(row) + .5})
}

func (g *Grid) place(index int) (col, row int) {
	return g.first.X + index%g.Size, g.first.Y + index/g.Size
}

// LeftSide returns the frame at the middle of a cell's left side, with U across it.
func (g *Grid) LeftSide(index int) Frame {
	col, row := g.place(index)
	return side{col, row, false}.frame(&g.view)
}

// TopSide is LeftSide for the top.
func (g *Grid) TopSide(index int) Frame {
	col, row := g.place(index)
	return side{col, row, true}.frame(&g.view)
}

// Corners returns the grid's corners in pixels, clockwise from the top left.
// On a curled page they are those of the nearest flat grid.
func (g *Grid) Corners() (corners [4]Point) {
	for i, corner := range cornersOf(image.Rect(0, 0, g.Size, g.Size).Add(g.first)) {
		corners[i] = g.view.toPixels.Apply(corner)
	}
	return corners
}

// Area returns the pixels that the grid covers.
func (g *Grid) Area() float64 {
	c := g.Corners()
	return c[2].minus(c[0]).cross(c[3].minus(c[1])) / 2
}

// Stretched reports whether the grid is longer one way than a square is when seen from 55° off.
func (g *Grid) Stretched() bool {
	const most = 1.75
	c := g.Corners()
	down, up := c[2].minus(c[0]).length(), c[3].minus(c[1]).length()
	return (down*down+up*up)/(2*g.Area()) > most+1/most // the left is r+1/r, for a square stretched r times in any direction
}

// Bounds returns the upright rectangle around the grid.
func (g *Grid) Bounds() (bounds image.Rectangle) {
	for _, c := range g.Corners() {
		bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(c.X), int(c.Y))))
	}
	return bounds
}

func (g *Grid) same(other *Grid) bool {
	cell, theirs := g.Cell(0), other.Corners()
	for i, corner := range g.Corners() {
		if corner.minus(theirs[i]).length() > cell.Pitch()/10 {
			return false
		}
	}
	return g.Size == other.Size
}
