// Package reader reads a board from a picture. It runs the stages, each a package of its own, and picks among their results.
package reader

//go:generate go run ../cmd/stages ../../docs/reading.jpg

import (
	"image"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/regions"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// Board is what each stage found.
type Board struct {
	Grid    lattice.Grid
	Tiles   []tiles.Tile
	Regions regions.Map
}

// maxGrids bounds the work on a picture full of grids.
const maxGrids = 8

// Find returns the board in img, or false if there is none.
func Find(img image.Image) (best Board, found bool) {
	pic, tried := picture.New(img), 0
	for grid := range lattice.Grids(pic) {
		cells := tiles.Read(pic, &grid)
		if grouped, ok := regions.Group(&grid, cells); ok {
			if b := (Board{grid, cells, grouped}); !found || b.betterThan(&best) {
				best, found = b, true
			}
		}
		if tried++; tried == maxGrids || found && best.convincing() {
			break
		}
	}
	return best, found
}

// trouble counts what speaks against a reading, in rows' worth of doubtful cells.
func (b *Board) trouble() float64 {
	rows := float64(len(b.Regions.Doubtful)) / float64(b.Grid.Size)
	if !b.Regions.Proper && (rows > 0 || len(b.Regions.Colors) != b.Grid.Size) {
		rows++
	}
	return rows
}

// convincing reports whether a closer look is unlikely to add anything.
func (b *Board) convincing() bool { return b.trouble() < 1 && !b.Grid.Frayed }

// betterThan prefers the whole to a part, and the board to a small illustration of the rules beside it.
func (b *Board) betterThan(old *Board) bool {
	const rivalling, same = .5, 1.1
	switch ratio := b.Grid.Area() / old.Grid.Area(); {
	case ratio > rivalling && b.convincing():
		return true
	case ratio > same || ratio < 1/same:
		return ratio > 1
	}
	return b.trouble() < old.trouble()
}
