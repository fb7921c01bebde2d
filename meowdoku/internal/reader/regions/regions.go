// Package regions groups the cells of a board into regions.
//
// A group is cells that are taken to be of one region, and a reading puts every cell in a group. A piece is a
// connected part of a group. A cell is shaded if it shows its group's colour in other light: hovered, lit by a
// hint that dims the rest, or under an overlay. A veil is the black or white that such light mixes in.
// A cost is the negative logarithm of the odds,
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
	Colors   []picture.Color // by region, as in the picture but for a hint's dimming
	Doubtful []bool          // by cell
	Lit      []bool          // by cell, whether a hint that dims the board has left it bright

	// What tells a puzzle from other grids.
	Solutions int  // with one cat a row: 0, 1, or 2 for more
	Pieces    int  // of all regions together
	Distinct  int  // regions that can be told apart
	ByBorders bool // whether the borders alone gave the regions
}

// Doubts counts the doubtful cells.
func (m *Map) Doubts() (count int) {
	for _, doubtful := range m.Doubtful {
		if doubtful {
			count++
		}
	}
	return count
}

// Group returns the regions of a grid, or false if neither its lines nor its colours show any.
func Group(size int, cells []tiles.Tile, links []borders.Link) (Map, bool) {
	e := newEvidence(size, cells, links)
	o, outlined := borders.Enclose(size, links)
	if !outlined {
		return e.byColors()
	}
	m := e.newMap(o.Labels, o.Doubtful)
	m.Solutions, m.Distinct, m.ByBorders = e.solutions(o.Labels), e.size, true
	if o.Bold && m.Doubts() == 0 {
		return m, true
	}
	// Gaps between tiles weigh more or less with the tiles' colours, and may enclose something by chance.
	if other, ok := e.byColors(); ok && other.Distinct == e.size && other.Doubts() <= m.Doubts() {
		return other, true
	}
	return m, m.Solutions > 0
}

func (e *evidence) byColors() (Map, bool) {
	const slow = 16 // rows from which merging a mosaic, whose neighbours all differ by more than any noise, takes long
	if e.size > slow && e.noiseBetweenNeighbours() == (noise{maxVariance, maxVariance}) {
		return Map{}, false
	}
	e, first := evenlyLit(*e)
	if 2*e.distinct(first) < e.size { // far too few, and settling among equal colours is slow
		return Map{}, false
	}
	p, solutions, doubtful := e.settle()
	m := e.newMap(p.labels, doubtful)
	m.Solutions, m.Distinct = solutions, e.distinct(p)
	for cell, shaded := range p.shaded {
		m.Lit[cell] = m.Lit[cell] || shaded && e.dimming > 0 // a dark colour is lit without being bright
	}
	return m, true
}

// distinct counts the groups that are of a colour of their own.
func (e *evidence) distinct(p *partition) (count int) {
	const tint = .03 // of a colour's distance from black; uneven light leaves that much within one colour
	for i, a := range p.groups {
		if !slices.ContainsFunc(p.groups[:i], func(b group) bool {
			return e.noise.variances(a.color.Minus(b.color), 0) < alike || a.color.Distance(b.color) < tint*a.color.Distance(black)
		}) {
			count++
		}
	}
	return count
}

// newMap renumbers the regions in reading order.
func (e *evidence) newMap(labels []int, doubtful []bool) Map {
	m := Map{Doubtful: doubtful, Pieces: e.pieces(labels)}
	var order []int
	for cell, label := range labels {
		if !slices.Contains(order, label) {
			order, m.Colors = append(order, label), append(m.Colors, e.pictured(labels, label))
		}
		m.Labels, m.Lit = append(m.Labels, slices.Index(order, label)), append(m.Lit, e.lit(cell))
	}
	return m
}

// evenlyLit returns the evidence with its noise measured and, if that lessens it enough, its light corrected.
// It also returns a first reading.
func evenlyLit(raw evidence) (*evidence, *partition) {
	plain, plainly := raw.firstReading(raw.colors)
	if !raw.unevenlyLit() {
		return plain, plainly
	}
	light := newLighting(&raw)
	e, p := plain, plainly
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

// pictured returns a region's colour as the picture shows it, with a hint's dimming undone and no other correction.
func (e *evidence) pictured(labels []int, label int) picture.Color {
	var r, g, b []float32
	for cell, tile := range e.tiles {
		if c := tile.Color; labels[cell] == label {
			if e.dimming > 0 && !e.lit(cell) {
				c = c.Times(1 / e.dimming)
			}
			r, g, b = append(r, c.R), append(g, c.G), append(b, c.B)
		}
	}
	return picture.Color{R: numeric.Median(r), G: numeric.Median(g), B: numeric.Median(b)}
}
