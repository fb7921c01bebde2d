package regions

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A group is a set of cells that are taken to be of one region.
type group struct {
	color  picture.Color
	weight float64 // in cells without a mark
	marks  float64 // the weighted sum of its cells' mark variances
	cells  int
}

// noiseShare is the part of one cell's noise that is left in the group's colour.
// Half never averages out, because neighbours suffer the same damage.
func (g *group) noiseShare() float64 { return .5 + .5/float64(g.cells) }

func (g *group) markVariance() float64 { return g.marks / g.weight / float64(g.cells) }

func (g *group) absorb(other *group, shaded bool) {
	if shaded {
		return
	}
	g.weight, g.marks, g.cells = g.weight+other.weight, g.marks+other.marks, g.cells+other.cells
	g.color = g.color.Plus(other.color.Minus(g.color).Times(float32(other.weight / g.weight)))
}

func (e *evidence) groupOf(cell int) group {
	variance := e.markVariance(cell)
	weight := 1 / (1 + 2*variance/(e.noise.luma+e.noise.chroma))
	return group{color: e.colors[cell], weight: weight, marks: weight * variance, cells: 1}
}

func (e *evidence) groupDifference(a, b *group) float64 {
	return e.noise.variances(a.color.Minus(b.color), a.noiseShare()+b.noiseShare(), a.markVariance()+b.markVariance())
}

// cellDifference is groupDifference for one cell.
func (e *evidence) cellDifference(cell int, g *group) float64 {
	own := e.groupOf(cell)
	return e.groupDifference(&own, g)
}
