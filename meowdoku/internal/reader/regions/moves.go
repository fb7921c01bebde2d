package regions

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// A move takes one cell to another group.
type move struct {
	cell, to int
	cost     float64
	byColor  float64 // the part of the cost that colour gives
}

// moves returns the moves that colour does not rule out, the cheapest first.
func (e *evidence) moves(p *partition) (moves []move) {
	const ruledOut = doubtMargin + 2*splitCost // mending a split region cannot bring a dearer move into doubt
	for cell, from := range p.labels {
		if p.shaded[cell] || p.groups[from].cells == 1 {
			continue
		}
		own := e.groupOf(cell)
		staying := surprise(e.groupDifference(&own, &p.groups[from]))
		var others numeric.Sets // the pieces without this cell
		for to := range p.groups {
			m := move{cell: cell, to: to, byColor: surprise(e.groupDifference(&own, &p.groups[to])) - staying}
			if to == from || m.byColor > ruledOut {
				continue
			}
			if others == nil {
				others = e.connected(p.labels, cell)
			}
			splits := e.touches(p, others, cell, from) - e.touches(p, others, cell, to)
			m.cost = m.byColor + splitCost*float64(max(-1, min(1, splits)))
			moves = append(moves, m)
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	return moves
}

// touches returns how many pieces of a group lie next to a cell.
func (e *evidence) touches(p *partition, pieces numeric.Sets, cell, label int) int {
	var seen []int
	for _, i := range e.around[cell] {
		if other := e.links[i].Across(cell); p.labels[other] == label && !slices.Contains(seen, pieces.First(other)) {
			seen = append(seen, pieces.First(other))
		}
	}
	return len(seen)
}

func (e *evidence) afterMove(p *partition, m move) *partition {
	next := &partition{slices.Clone(p.labels), p.shaded, make([]group, len(p.groups)), p.cost + m.cost}
	next.labels[m.cell] = m.to
	for cell, label := range next.labels {
		own := e.groupOf(cell)
		next.groups[label].absorb(&own, p.shaded[cell])
	}
	return next
}
