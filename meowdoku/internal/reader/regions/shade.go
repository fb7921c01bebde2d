package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

const (
	hoverClarity  = .6  // a hovered cell keeps at least this much of its colour
	minDimming    = .12 // a hint leaves the rest of the board at least this bright,
	maxDimming    = .62 // and at most this
	dimmingSpread = .03 // by which rounding and JPEG vary that factor from cell to cell
	veilVariance  = 2   // a veil is seldom pure black or white
)

var black picture.Color

// throughVeil finds how much of base, between least and most, a veil of the given
// colour must let through to come closest to seen. It also returns what is left unexplained.
func throughVeil(base, seen, veil picture.Color, least, most float32) (clarity float32, rest picture.Color) {
	return seen.Minus(veil).Along(base.Minus(veil), least, most)
}

// peakLevels returns each colour's brightest channel, which dimming scales whatever the hue.
func peakLevels(colors []picture.Color) []float32 {
	levels := make([]float32, len(colors))
	for i, c := range colors {
		levels[i] = max(c.R, c.G, c.B)
	}
	return levels
}

// findDimming returns the factor by which a hint has darkened most of the board, or 0.
// A lit cell gives it away: its dimmed neighbour of the same region has just its hue.
func (e *evidence) findDimming() float32 {
	const sameHue = 5 // levels; JPEG moves a dimmed colour less, and two regions differ by more
	levels := peakLevels(e.colors)
	const dimmedShare = .4 // of the cells at least; none of them can be brighter than dimmed white
	least := max(minDimming, numeric.Quantile(levels, dimmedShare)/255-dimmingSpread)
	var factors []float32
	for _, l := range e.links {
		lit, dim := l.A, l.B
		if levels[lit] < levels[dim] {
			lit, dim = dim, lit
		}
		if factor, rest := throughVeil(e.colors[lit], e.colors[dim], black, 0, 1); factor >= least && factor <= maxDimming && rest.Distance(black) < sameHue {
			factors = append(factors, factor)
		}
	}
	var best float32
	most := 0
	for _, factor := range factors {
		votes := 0
		for _, other := range factors {
			if max(other-factor, factor-other) < dimmingSpread/2 {
				votes++
			}
		}
		if votes > most {
			best, most = factor, votes
		}
	}
	return best
}

// lit returns, by cell, whether it is too bright to be dimmed on a board that is.
func (e *evidence) lit() []bool {
	lit := make([]bool, len(e.tiles))
	for cell, t := range e.tiles {
		lit[cell] = e.dimming > 0 && max(t.Color.R, t.Color.G, t.Color.B) > 255*(e.dimming+2*dimmingSpread)
	}
	return lit
}

// lightWholeRegions finds a hint that lights whole regions, and so leaves findDimming no neighbours to compare.
// It shows as a few regions that are far brighter than all the rest, which are dark.
func (m *Map) lightWholeRegions() {
	const (
		few = 3   // one region in so many at most; a palette of dark and pale colours has more of each
		far = 1.3 // times the brightest dimmed region; the steps within a palette are smaller
	)
	levels := peakLevels(m.Colors)
	sorted := slices.Sorted(slices.Values(levels))
	for firstLit := len(sorted) - len(sorted)/few; firstLit < len(sorted); firstLit++ {
		if dim := sorted[firstLit-1]; dim <= 255*maxDimming && sorted[firstLit] > max(far*dim, 255*maxDimming) {
			for cell, region := range m.Labels {
				m.Lit[cell] = levels[region] > dim
			}
			return
		}
	}
}

// shadeCost is the cost of taking g for base in other light: a hovered cell, cells lit by a hint,
// or a few cells under an overlay of any colour.
func (e *evidence) shadeCost(base, g *group, touching bool) float64 {
	unexplained := func(_ float32, rest picture.Color) float64 {
		return surprise(e.noise.variances(rest, base.noiseShare()+g.noiseShare(), base.markVariance()+g.markVariance()+veilVariance))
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
