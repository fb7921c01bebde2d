package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

const (
	maxDimming    = .5  // a hint leaves the rest of the board at most this bright
	dimmingSpread = .03 // by which rounding and JPEG vary that factor from cell to cell
)

var black picture.Color

// throughVeil finds how much of base, between least and most, a veil of the given
// colour must let through to come closest to seen. It also returns what is left unexplained.
func throughVeil(base, seen, veil picture.Color, least, most float32) (clarity float32, rest picture.Color) {
	return seen.Minus(veil).Along(base.Minus(veil), least, most)
}

// findDimming returns the factor by which a hint has darkened most of the board, or 0.
//
// A hint shows as a wide step in brightness, from the dark cells up to a few lit ones. A lit cell and a neighbour
// of just its hue give the factor. Where whole regions are lit there are none, and the palest dark cell is taken for full.
func (e *evidence) findDimming() float32 {
	const (
		far     = 1.4 // ratio across the step; those within a palette are smaller
		sameHue = 5   // levels; JPEG moves a dimmed colour less, and two regions differ by more
	)
	var levels []float32
	for _, c := range e.colors {
		levels = append(levels, c.Peak())
	}
	slices.Sort(levels)
	dark, bright := float32(1), float32(far)
	for i := len(levels) / 2; i < len(levels) && levels[i-1] <= 255*maxDimming; i++ {
		if levels[i]*dark > levels[i-1]*bright {
			dark, bright = levels[i-1], levels[i]
		}
	}
	var factors []float32
	for _, l := range e.links {
		lit, dim := e.colors[l.A], e.colors[l.B]
		if lit.Peak() < dim.Peak() {
			lit, dim = dim, lit
		}
		factor, rest := throughVeil(lit, dim, black, dark/255-dimmingSpread, maxDimming)
		if lit.Peak() >= bright && dim.Peak() <= dark && rest.Distance(black) < sameHue {
			factors = append(factors, factor)
		}
	}
	if factors == nil && bright > 255*maxDimming {
		return dark / 255
	}
	return numeric.Median(factors)
}

// lit reports whether a cell is too bright to be dimmed, on a board that is.
func (e *evidence) lit(cell int) bool {
	return e.dimming > 0 && e.tiles[cell].Color.Peak() > 255*(e.dimming+2*dimmingSpread)
}

// shadeCost is the cost of taking g for base in other light: a hovered cell, cells lit by a hint,
// or a few cells under an overlay of any colour.
func (e *evidence) shadeCost(base, g *group, touching bool) float64 {
	const (
		hoverClarity = .6 // a hovered cell keeps at least this much of its colour
		veilVariance = 2  // a veil is seldom pure black or white
	)
	unexplained := func(_ float32, rest picture.Color) float64 {
		return surprise(e.noise.variances(rest, base.markVariance()+g.markVariance()+veilVariance))
	}
	cost := math.Inf(1)
	if e.dimming > 0 {
		cost = hintCost + unexplained(throughVeil(g.color, base.color, black, e.dimming-dimmingSpread, e.dimming+dimmingSpread))
	}
	if touching {
		cost = min(cost, overlayCost+overlayCellCost*float64(g.cells-1))
	}
	if g.cells == 1 && touching {
		for _, veil := range [...]picture.Color{black, picture.White} {
			cost = min(cost, hoverCost+unexplained(throughVeil(base.color, g.color, veil, hoverClarity, 1)))
		}
	}
	return cost
}
