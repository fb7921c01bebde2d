// Package tiles reads each cell of a grid: its own colour, and what is drawn on it.
//
// The ground is a cell's own colour. Ink is whatever differs from the ground, and the figure
// is the ink that could be a mark: not lines, frames, stripes or labels in a corner.
// A spot is a place where a cell is sampled. The rim is the spots just inside the lines,
// and the face the spots within the rim. Colours are in levels, from 0 to 255 a channel.
//
// Read first measures the picture's noise, which scales every threshold. A cell whose face is even
// has no figure, and most cells end there. Any other takes its ground from the rim, and is
// sampled again, more finely, as a close-up from which the figure is cut out.
// What a figure means is for package marks to say.
package tiles

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// Tile is one cell as the picture shows it.
type Tile struct {
	Color  picture.Color
	Error  float32 // the levels by which a figure may have shifted Color
	Figure *Figure // or nil

	stripes *picture.Color // in a striped cell, the other of its two colours
}

// Read returns the grid's cells in reading order.
func Read(pic *picture.Picture, grid *lattice.Grid) []Tile {
	layout := newLayout(grid.LineWidth)
	pic = withoutGrain(pic, grid, layout)
	c := cell{pic: pic, layout: layout, quality: measureQuality(pic, grid, layout)}
	tiles := make([]Tile, grid.Size*grid.Size)
	for i := range tiles {
		c.frame = grid.Cell(i)
		tiles[i] = c.read()
	}
	chooseGroundsUnderStripes(tiles, c.quality)
	return tiles
}

// A cell is the one that is being read. Its buffers serve the whole grid.
type cell struct {
	pic     *picture.Picture
	layout  *layout
	quality quality
	frame   lattice.Frame
	samples samples
	closeUp closeUp
}

func (c *cell) read() Tile {
	s, q := &c.samples, c.quality
	s.takeFace(c.pic, &c.frame, c.layout)
	mean := s.faceMean(c.layout)
	if s.even(mean, faintest*q.contrast()) {
		return Tile{Color: mean}
	}
	s.takeRim(c.pic, &c.frame, c.layout)
	ground, agreement := s.ground(c.layout, q.tolerance())
	c.closeUp.take(c.pic, &c.frame, c.layout.reach)
	c.closeUp.trimFrame(ground, q.contrast())
	if pattern, ok := c.closeUp.findStripes(ground, q); ok {
		return Tile{Color: ground, Error: q.noise + 1, Figure: c.closeUp.figureAmong(pattern, q), stripes: &pattern.colors[1]}
	}
	figure := c.closeUp.figureOn(ground, q)
	const wholeWindow = .9 // of a close-up; a cat's face leaves more in the corners
	if figure != nil && float64(len(figure.Points)) > wholeWindow*float64(c.closeUp.window.Dx()*c.closeUp.window.Dy()) {
		// The ground was a frame's colour, and the figure is the cell inside it.
		ground = figure.Color
		c.closeUp.trimFrame(ground, q.contrast())
		figure = c.closeUp.figureOn(ground, q)
	}
	const clearRim = .6 // where less of it agrees, the neighbours' colours have stained the rim, and the face is the better guide
	if figure == nil || figure.Soft && agreement < clearRim {
		return Tile{Color: mean, Figure: figure}
	}
	return Tile{Color: meanNear(ground, q.tolerance(), s.rim[:], s.face[:]), Error: c.bleed(figure, agreement), Figure: figure}
}

// bleed estimates the levels by which blur and JPEG carry a figure's colour into the ground,
// given the share of the rim that agrees with that ground.
func (c *cell) bleed(figure *Figure, agreement float32) float32 {
	const (
		blurLevels     = 2500 // times the share of the cell that is one pixel: 17 levels in a 12-pixel cell, 1 in a 50-pixel one
		disputedLevels = 12   // when none of the rim agrees
	)
	pitch, disputed := float32(c.frame.Pitch()), 1-agreement
	return figure.Cover * (c.quality.noise/2 + c.quality.brightness*(blurLevels/(pitch*pitch)+disputedLevels*disputed*disputed))
}
