// Package tiles reads each cell of a grid: its own colour, and the mark drawn on it.
package tiles

import (
	"github.com/asobi/asobi/internal/lattice"
	"github.com/asobi/asobi/internal/picture"
	"github.com/asobi/asobi/internal/stats"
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
	layout := newLayout(grid)
	var cell samples
	tiles := make([]Tile, grid.Size*grid.Size)
	noise := boardNoise(pic, grid, layout)
	for i := range tiles {
		frame := grid.Cell(i)
		cell.take(pic, &frame, layout)
		tiles[i] = cell.read(layout, noise, float32(frame.Pitch()))
	}
	return tiles
}

// boardNoise returns how far a plain cell's pixels typically lie from its colour.
func boardNoise(pic *picture.Picture, grid *lattice.Grid, l *layout) float32 {
	var cell samples
	var spreads []float32
	for i := 0; i < grid.Size*grid.Size; i += grid.Size + 1 {
		frame := grid.Cell(i)
		cell.take(pic, &frame, l)
		ground := cell.ground(minBandwidth)
		distances := make([]float32, 0, len(cell.face))
		for _, c := range cell.face {
			distances = append(distances, c.Distance(ground))
		}
		const plainShare = .4 // of a cell's face is left by the biggest cross
		spreads = append(spreads, stats.Quantile(distances, plainShare))
	}
	return stats.Quantile(spreads, .3)
}

const (
	minBandwidth    = 14 // levels within which samples count as one colour
	minMarkContrast = 30 // levels
)

func (s *samples) read(l *layout, noise, pitch float32) Tile {
	bandwidth, contrast := max(minBandwidth, 3*noise), max(minMarkContrast, 6*noise)
	if middle, even := s.evenFace(l, contrast/2); even {
		return Tile{Color: middle}
	}
	ground := s.ground(bandwidth)
	figure := s.figure(l, ground, contrast)
	switch {
	case figure.striped():
		return Tile{Color: underStripes(ground, figure.color), Error: noise + 1}
	case figure.mark() == None:
		return Tile{Color: s.middle(l, ground, contrast)}
	}
	// A mark bleeds into what is left of the cell, the more so the fewer pixels that has.
	const bleed, bleedPixels = 3, 400
	return Tile{
		Color: meanNear(ground, bandwidth, s.rim[:], s.face[:]),
		Error: figure.cover * (bleed + bleedPixels/pitch + 2*noise),
		Mark:  figure.mark(),
	}
}
