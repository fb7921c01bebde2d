// Package regions groups the cells of a board by colour.
//
// Colour decides wherever it can. Where it cannot, drawn borders and what the puzzle
// guarantees (one region a row, usually connected, one solution) tip the balance,
// and the cells concerned are reported as doubtful.
package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/borders"
	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// Map is a board's regions. Cells and regions both count in reading order.
type Map struct {
	Labels   []int           // by cell
	Colors   []picture.Color // by region, as in the picture
	Doubtful []int           // cells
	Lit      []bool          // by cell, whether a hint that dims the board has left it bright

	// What tells a puzzle from other grids.
	Solutions int  // 0, 1, or 2 for more
	Pieces    int  // of all regions together
	Distinct  int  // regions that can be told apart
	Strays    int  // cells that are not of their region's colour
	ByBorders bool // whether the borders alone gave the regions
	Colorful  bool // whether most regions have a colour of their own
}

// Proper reports whether the board is a puzzle with exactly one solution.
func (m *Map) Proper() bool { return m.Solutions == 1 }

// Group returns the regions of a grid, or false if neither its lines nor its colours show any.
func Group(size int, cells []tiles.Tile, links []borders.Link) (Map, bool) {
	e := newEvidence(size, cells, links)
	o, outlined := borders.Enclose(size, links)
	if !outlined {
		return e.byColors()
	}
	m := e.newMap(o.Labels, e.lit(), o.Doubtful)
	m.Solutions, m.Distinct, m.ByBorders = e.solutions(o.Labels), e.size, true
	m.Colorful = 2*countDistinct(m.Colors, func(a, b picture.Color) bool { return a.Distance(b) < roughlyAlike }) > e.size
	if len(m.Doubtful) > 0 || e.colorsDisagree(&m) {
		if other, ok := e.byColors(); ok && other.Distinct == e.size && len(other.Doubtful) <= len(m.Doubtful) {
			return other, true
		}
		// Gaps between tiles weigh more or less with the tiles' colours, and may enclose something by chance.
		return m, m.Solutions > 0 && (o.Bold || !e.colorsDisagree(&m))
	}
	return m, true
}

// colorsDisagree reports whether a thin line parts two cells that are of quite different colours.
func (e *evidence) colorsDisagree(m *Map) bool {
	return slices.ContainsFunc(e.links, func(l link) bool {
		return m.Labels[l.A] == m.Labels[l.B] && e.colors[l.A].Distance(e.colors[l.B]) > roughlyAlike
	})
}

func (e *evidence) byColors() (Map, bool) {
	if e.scattered() {
		return Map{}, false
	}
	e, first := evenlyLit(*e)
	if 2*e.distinct(first) < e.size { // far too few, and settling among equal colours is slow
		return Map{}, false
	}
	e.overlays = true
	p, solutions, doubtful := e.settle()
	m := e.newMap(p.labels, p.shaded, doubtful)
	m.Solutions, m.Distinct, m.Colorful = solutions, e.distinct(p), true
	for cell := range p.labels {
		if e.stray(p, cell) || p.shaded[cell] && e.dimming == 0 {
			m.Strays++
		}
	}
	return m, true
}

// distinct counts the groups that are of a colour of their own.
func (e *evidence) distinct(p *partition) int {
	const tint = .03 // of a colour's distance from black; uneven light leaves that much within one colour
	return countDistinct(p.groups, func(a, b group) bool {
		return e.noise.variances(a.color.Minus(b.color), 2, 0) < alike || a.color.Distance(b.color) < tint*b.color.Distance(black)
	})
}

// newMap renumbers the regions in reading order, and takes their colours from the cells that are not shaded.
func (e *evidence) newMap(labels []int, shaded, doubtful []bool) Map {
	m := Map{Lit: e.lit(), Pieces: e.pieces(labels)}
	var order []int
	for cell, label := range labels {
		if !slices.Contains(order, label) {
			order, m.Colors = append(order, label), append(m.Colors, e.pictured(labels, shaded, label))
		}
		if m.Labels = append(m.Labels, slices.Index(order, label)); doubtful[cell] {
			m.Doubtful = append(m.Doubtful, cell)
		}
	}
	return m
}

// countDistinct counts the items that are not the same as an earlier one.
func countDistinct[T any](items []T, same func(a, b T) bool) (count int) {
	for i, item := range items {
		if !slices.ContainsFunc(items[:i], func(earlier T) bool { return same(earlier, item) }) {
			count++
		}
	}
	return count
}

// evenlyLit returns the evidence with its noise measured and, if that lessens it enough, its light corrected.
// It also returns a first reading.
func evenlyLit(raw evidence) (*evidence, *partition) {
	uneven := raw.unevenlyLit()
	raw.overlays = !uneven // they would explain away the glare that the light is fitted to
	plain, plainly := calibrated(raw.under(raw.colors))
	if !uneven {
		return plain, plainly
	}
	light := newLighting(&raw)
	e, p := calibrated(raw.under(light.byNeighbours()))
	for range 2 {
		e, p = calibrated(raw.under(light.byGroups(e, p)))
	}
	const chanceGain = 12 // the fit has enough freedom to explain a little of any picture
	if e.misfit(p)+chanceGain < plain.misfit(plainly) {
		return e, p
	}
	return plain, plainly
}

// misfit is the cost of all that a reading leaves unexplained: the noise, each cell's share of it, and split regions.
func (e *evidence) misfit(p *partition) float64 {
	cost := float64(len(p.labels))*(math.Log(e.noise.luma)/2+math.Log(e.noise.chroma)) + splitCost*float64(e.pieces(p.labels))
	for cell, label := range p.labels {
		if p.shaded[cell] {
			cost += hoverCost
		} else {
			cost += surprise(e.cellDifference(cell, &p.groups[label]))
		}
	}
	return cost
}

// calibrated replaces the first estimate of the noise with that of a first reading.
func calibrated(e *evidence) (*evidence, *partition) {
	p := e.mergedTo(e.patches(), e.size)
	e.noise = e.noiseWithin(p)
	e.weighBorders()
	return e, p
}

// roughlyAlike is the levels that uneven light may put between cells of one colour.
const roughlyAlike = 30

// scattered reports whether too few neighbours are even roughly alike for there to be regions.
// It spares the work of grouping a grid that has a colour for nearly every cell.
func (e *evidence) scattered() bool {
	similar := 0
	for _, l := range e.links {
		if e.colors[l.A].Distance(e.colors[l.B]) < roughlyAlike {
			similar++
		}
	}
	return similar < len(e.links)/5
}

// pictured returns a region's colour as the picture shows it, before any correction. Shaded cells count only if it has no others.
func (e *evidence) pictured(labels []int, shaded []bool, label int) picture.Color {
	var r, g, b []float32
	for _, wanted := range [...]bool{false, true} {
		for cell, tile := range e.tiles {
			if labels[cell] == label && shaded[cell] == wanted {
				r, g, b = append(r, tile.Color.R), append(g, tile.Color.G), append(b, tile.Color.B)
			}
		}
		if len(r) > 0 {
			break
		}
	}
	return picture.Color{R: numeric.Median(r), G: numeric.Median(g), B: numeric.Median(b)}
}
