package regions

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A group is a set of cells that are taken to be of one region.
type group struct {
	color picture.Color
	marks float64 // the sum of its cells' mark variances
	cells int
}

func (g *group) markVariance() float64 { return g.marks / float64(g.cells*g.cells) }

func (g *group) absorb(other *group, shaded bool) {
	if shaded {
		return
	}
	g.marks, g.cells = g.marks+other.marks, g.cells+other.cells
	g.color = g.color.Plus(other.color.Minus(g.color).Times(float32(other.cells) / float32(g.cells)))
}

func (e *evidence) groupOf(cell int) group {
	return group{color: e.colors[cell], marks: e.markVariance(cell), cells: 1}
}

func (e *evidence) groupDifference(a, b *group) float64 {
	return e.noise.variances(a.color.Minus(b.color), a.markVariance()+b.markVariance())
}

// cellDifference is groupDifference for one cell.
func (e *evidence) cellDifference(cell int, g *group) float64 {
	own := e.groupOf(cell)
	return e.groupDifference(&own, g)
}
