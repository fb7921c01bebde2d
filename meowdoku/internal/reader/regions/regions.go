// Package regions groups the cells of a board into regions.
//
// A group is cells that are taken to be of one region, and a reading puts every cell in a group. A piece is a
// connected part of a group. A cell is shaded if it shows its group's colour in other light: hovered, lit by a
// hint that dims the rest, or under an overlay. A veil is the black or white that such light mixes in. A stray
// is a cell that is not of its group's colour in any light. A cost is the negative logarithm of the odds,
// and a difference of colour counts in variances of the picture's own noise.
//
// Where package borders finds the regions, Group takes those. Otherwise it evens out the light, and merges
// groups, the cheapest first, until there is one a row. That is agglomerative clustering, with a beam search
// over the last merges. Colour decides wherever it can. Where it cannot, drawn borders and what a puzzle
// guarantees (regions in one piece, one solution) tip the balance, and the cells concerned are doubtful.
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
		return m, o.Bold && len(m.Doubtful) == 0 || m.Solutions > 0 && (o.Bold || !e.colorsDisagree(&m))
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
		m.Lit[cell] = m.Lit[cell] || e.dimming > 0 && shaded[cell] // a dark colour is lit without being bright
		if !slices.Contains(order, label) {
			order, m.Colors = append(order, label), append(m.Colors, e.pictured(labels, shaded, label))
		}
		if m.Labels = append(m.Labels, slices.Index(order, label)); doubtful[cell] {
			m.Doubtful = append(m.Doubtful, cell)
		}
	}
	if e.dimming == 0 {
		m.lightWholeRegions()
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
	plain, plainly := raw.firstReading(raw.colors)
	if !raw.unevenlyLit() {
		return plain, plainly
	}
	light := newLighting(&raw)
	e, p := raw.firstReading(light.byNeighbours())
	for range 2 {
		e, p = raw.firstReading(light.byGroups(e, p))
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

// firstReading returns the evidence under other colours, and the cheapest way to merge them.
func (e *evidence) firstReading(colors []picture.Color) (*evidence, *partition) {
	e = e.under(colors)
	return e, e.mergedTo(e.plainGroups(), e.size)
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
	const oneIn = 5 // in a real board at least every third link lies within a region
	return similar < len(e.links)/oneIn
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
