package regions

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/borders"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// A link joins two neighbouring cells.
type link struct {
	borders.Link
	border float64 // the cost of putting both in one region, from the line between them
}

// evidence is all that the picture says about which cells belong together.
type evidence struct {
	size    int
	tiles   []tiles.Tile
	colors  []picture.Color // under even light
	links   []link
	dimming float32 // the factor by which a hint has darkened the cells that it does not light, or 0
	noise   noise
}

func newEvidence(size int, cells []tiles.Tile, links []borders.Link) *evidence {
	e := &evidence{size: size, tiles: cells}
	for _, l := range links {
		e.links = append(e.links, link{Link: l})
	}
	for _, tile := range cells {
		e.colors = append(e.colors, tile.Color)
	}
	e.dimming = e.findDimming()
	return e
}

// under returns the same evidence with other colours, and their noise.
func (e evidence) under(colors []picture.Color) *evidence {
	e.colors = colors
	e.noise = e.noiseBetweenNeighbours()
	e.weighBorders()
	return &e
}

// difference returns how many variances lie between two cells' colours.
func (e *evidence) difference(a, b int) float64 {
	return e.noise.variances(e.colors[a].Minus(e.colors[b]), e.markVariance(a)+e.markVariance(b))
}

func (e *evidence) markVariance(cell int) float64 {
	return float64(e.tiles[cell].Error * e.tiles[cell].Error)
}
