// Package scan reads a board from a picture. It runs the stages, each a package of its own, and picks among their results.
package scan

import (
	"image"

	"github.com/asobi/asobi/internal/lattice"
	"github.com/asobi/asobi/internal/picture"
	"github.com/asobi/asobi/internal/regions"
	"github.com/asobi/asobi/internal/tiles"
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

// convincing reports whether a closer look could add nothing.
func (b *Board) convincing() bool {
	return b.Regions.Proper || len(b.Regions.Doubtful) == 0 && len(b.Regions.Colors) == b.Grid.Size
}

// betterThan never prefers a much smaller grid, such as an illustration of the rules beside the board.
func (b *Board) betterThan(old *Board) bool {
	const minWidthRatio = .7
	if b.Grid.Width() < minWidthRatio*old.Grid.Width() {
		return false
	}
	return b.convincing() || len(b.Regions.Doubtful) < len(old.Regions.Doubtful) && b.Grid.Size >= old.Grid.Size
}
