// Package tiles reads each cell of a grid: its own colour, and the mark drawn on it.
package tiles

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// Mark is what a player put on a cell.
type Mark uint8

const (
	None  Mark = iota
	Cross      // also a dot, or any other small sign
	Cat        // also a crown, or any other large figure
)

// Tile is one cell as the picture shows it.
type Tile struct {
	Color picture.Color
	Error float32 // the levels by which a mark may have shifted Color
	Mark  Mark
}

// Read returns the grid's cells in reading order.
func Read(pic *picture.Picture, grid *lattice.Grid) []Tile {
	layout := newLayout(lineWidth(grid))
	pic = withoutGrain(pic, grid, layout)
	quality := measureQuality(pic, grid, layout)
	tiles := make([]Tile, grid.Size*grid.Size)
	var cell samples
	for i := range tiles {
		frame := grid.Cell(i)
		cell.take(pic, &frame, layout)
		tiles[i] = cell.read(layout, quality, float32(frame.Pitch()))
	}
	return tiles
}

func (s *samples) read(l *layout, q quality, pitch float32) Tile {
	middle := s.middle(l, picture.Color{}, math.MaxInt16)
	plain := Tile{Color: middle}
	if s.speckled(middle, q.speckContrast()) {
		plain.Mark = Cross
	}
	if s.even(middle, q.contrast()/2) {
		return plain
	}
	ground, agreement := s.ground(q.bandwidth())
	figure := s.figure(l, ground, q.contrast())
	if band, ok := s.clearBand(l, q); ok && !figure.striped() {
		s.erase(l, band)
		ground, agreement, figure = band, 1, s.figure(l, band, q.contrast())
	}
	// Blur, glare, JPEG or a thick frame can tint much of a cell, but they draw no edge through its middle.
	if !figure.unmistakable(middle.Distance(ground), q.contrast()) && !s.edged(l, q.contrast(), pitch) {
		return plain
	}
	if figure.striped() {
		if q.dimmed() {
			ground = underWash(ground, figure.color)
		}
		return Tile{Color: ground, Error: q.noise + 1}
	}
	mark := figure.mark()
	if mark == None {
		if plain.Color = s.middle(l, ground, q.contrast()); figure.spots > len(s.face)/20 {
			plain.Mark = None // a pointer
		}
		return plain
	}
	// A mark bleeds into what is left of the cell: the more so the fewer pixels that has, and the less they agree.
	const bleedPixels, bleedDisagreeing = 2500, 12
	disagreement := (1 - agreement) * (1 - agreement)
	return Tile{
		Color: meanNear(ground, q.bandwidth(), s.rim[:], s.face[:]),
		Error: figure.cover * (q.noise/2 + q.brightness*(bleedPixels/(pitch*pitch)+bleedDisagreeing*disagreement)),
		Mark:  mark,
	}
}
