// Package regions groups the cells of a board by colour.
//
// Colour decides wherever it can. Where it cannot, drawn borders and what the puzzle
// guarantees (one region a row, usually connected, one solution) tip the balance,
// and the cells concerned are reported as doubtful.
package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// Map is a board's regions. Cells and regions both count in reading order.
type Map struct {
	Labels   []int           // by cell
	Colors   []picture.Color // by region, as in the picture
	Doubtful []int           // cells
	Proper   bool            // whether it is a puzzle with exactly one solution
}

// Group returns the regions of a grid, or false if its colours are not this game's.
func Group(grid *lattice.Grid, cells []tiles.Tile) (Map, bool) {
	raw := newEvidence(grid, cells)
	if raw.confetti() {
		return Map{}, false
	}
	e := evenlyLit(raw)
	e.overlays = true
	p, proper, doubtful := e.settle()
	if !e.looksLikeBoard(p) {
		return Map{}, false
	}
	m := Map{Proper: proper}
	var order []int
	for cell, label := range p.labels {
		if !slices.Contains(order, label) {
			order, m.Colors = append(order, label), append(m.Colors, e.pictured(p, label))
		}
		if m.Labels = append(m.Labels, slices.Index(order, label)); doubtful[cell] {
			m.Doubtful = append(m.Doubtful, cell)
		}
	}
	return m, true
}

// evenlyLit returns the evidence with its noise measured and, if that lessens it enough, its light corrected.
func evenlyLit(raw *evidence) *evidence {
	uneven := raw.unevenlyLit()
	raw.overlays = !uneven // they would explain away the glare that the light is fitted to
	plain, plainly := calibrated(raw.under(raw.colors))
	if !uneven {
		return plain
	}
	light := newLighting(raw)
	e, p := calibrated(raw.under(light.byNeighbours()))
	for range 2 {
		e, p = calibrated(raw.under(light.byGroups(e, p)))
	}
	const chanceGain = 12 // the fit has enough freedom to explain a little of any picture
	if e.misfit(p)+chanceGain < plain.misfit(plainly) {
		return e
	}
	return plain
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

// confetti reports whether too few neighbours are even roughly alike for there to be regions.
// It spares the work of grouping a grid that has a colour for nearly every cell.
func (e *evidence) confetti() bool {
	const roughly = 30 // levels
	similar := 0
	for _, l := range e.links {
		if e.colors[l.a].Distance(e.colors[l.b]) < roughly {
			similar++
		}
	}
	return similar < len(e.links)/5
}

// looksLikeBoard reports whether there is about one colour a row, each lying mostly together.
// A menu of icons can pass for that too, but has a figure in most cells.
func (e *evidence) looksLikeBoard(p *partition) bool {
	const distinct = .03 // of a colour's distance from black; less is a tint of it
	colors, cats, strays := 0, 0, 0
	for label, g := range p.groups {
		if !slices.ContainsFunc(p.groups[:label], func(other group) bool {
			return e.noise.variances(other.color.Minus(g.color), 2, 0) < alike || other.color.Distance(g.color) < distinct*g.color.Distance(black)
		}) {
			colors++
		}
		cats += g.cats
	}
	for cell := range p.labels {
		if e.stray(p, cell) || p.shaded[cell] && e.dimming == 0 {
			strays++
		}
	}
	cells := len(p.labels)
	return 3*colors >= 2*e.size && strays <= cells/5 && max(cats, e.pieces(p.labels)) <= cells/2
}

// pictured returns a region's colour as the picture shows it, before any correction.
func (e *evidence) pictured(p *partition, label int) picture.Color {
	var r, g, b []float32
	for cell, tile := range e.tiles {
		if p.labels[cell] == label && !p.shaded[cell] {
			r, g, b = append(r, tile.Color.R), append(g, tile.Color.G), append(b, tile.Color.B)
		}
	}
	return picture.Color{R: numeric.Median(r), G: numeric.Median(g), B: numeric.Median(b)}
}
