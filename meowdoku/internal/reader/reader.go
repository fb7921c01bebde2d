// Package reader reads a board from a picture. It runs the stages, each a package of its own, and picks among their results.
//
// A grid is any square of cells that the picture shows, and a board is a grid that is this game's.
// Package lattice finds the grids. For each, tiles gives every cell's colour and figure, borders weighs
// the lines, regions groups the cells, and marks says what the figures mean.
// Then the result is held against what a puzzle is.
// meowdoku/docs/reading.md tells the whole method.
package reader

//go:generate go run ../cmd/stages ../../docs/reading.jpg

import (
	"image"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/borders"
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/marks"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/regions"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// Board is what each stage found.
type Board struct {
	Grid    lattice.Grid
	Tiles   []tiles.Tile
	Regions regions.Map
	Marks   marks.Map
	Stars   int // cats in each row with which it has exactly one solution, or 0
}

// maxGrids bounds the work on a picture full of grids. A page of a puzzle book has six.
const maxGrids = 12

// Find returns the largest board in img, or false if there is none.
func Find(img image.Image) (best Board, found bool) {
	pic, tried := picture.New(img), 0
	search := lattice.NewSearch(pic)
	for grid := range search.Grids() {
		if b, ok := read(pic, grid); ok && (!found || b.betterThan(&best)) {
			if best, found = b, true; b.final() {
				search.OnlyLargerThan(&grid)
			}
		}
		if tried++; tried == maxGrids {
			break
		}
	}
	return best, found
}

func read(pic *picture.Picture, grid lattice.Grid) (b Board, ok bool) {
	if grid.Size < large && grid.Stretched() { // a few cells of a table or a keyboard may be proper by chance
		return Board{}, false
	}
	b = Board{Grid: grid, Tiles: tiles.Read(pic, &grid)}
	if b.Regions, ok = regions.Group(grid.Size, b.Tiles, borders.Weigh(pic, &grid, b.Tiles)); !ok {
		return Board{}, false
	}
	b.Marks = marks.Read(grid.Size, b.Tiles, b.Regions.Lit, math.Round(math.Sqrt(grid.Area())/float64(grid.Size)))
	for cell, doubtful := range b.Regions.Doubtful { // a figure is what differs from the cell's colour
		b.Marks.Doubtful[cell] = b.Marks.Doubtful[cell] || doubtful
	}
	plain := b.plainlyDrawn()
	if plain || b.whole() {
		b.Stars = b.Regions.Stars(grid.Size)
	}
	return b, plain || b.witnessed()
}

// trouble counts what speaks against a reading, in rows' worth of doubtful cells.
func (b *Board) trouble() float64 {
	rows := float64(b.Regions.Doubts()) / float64(b.Grid.Size)
	switch {
	case b.proper():
		return rows
	case rows == 0 && len(b.Regions.Colors) == b.Grid.Size:
		return .5 // it may well be drawn so, as a large Star Battle is, whose number of stars is too hard to find
	}
	return rows + 1
}

// convincing reports whether a closer look at the same place is unlikely to add anything.
func (b *Board) convincing() bool { return b.trouble() < 1 && !b.Grid.Frayed }

// final reports whether the board is too much like a whole puzzle to be a part of a larger one whose lines are faint.
func (b *Board) final() bool {
	return b.convincing() && b.proper() && b.whole()
}

// betterThan prefers the larger of two boards, and the less troubled of two readings of one.
func (b *Board) betterThan(old *Board) bool {
	const mostOf = .5 // of an area; a board in one corner of another covers less
	bounds, oldBounds := b.Grid.Bounds(), old.Grid.Bounds()
	shared := bounds.Intersect(oldBounds).Size()
	switch {
	case float64(shared.X)*float64(shared.Y) < mostOf*max(b.Grid.Area(), old.Grid.Area()):
		return b.Grid.Area() > old.Grid.Area()
	case b.Grid.Size == old.Grid.Size:
		return b.trouble() < old.trouble()
	}
	// A troubled reading may have taken in a strip of what stands around the board.
	return b.Grid.Size > old.Grid.Size || b.convincing() && old.trouble() >= 1
}
