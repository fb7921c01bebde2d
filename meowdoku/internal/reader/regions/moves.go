package regions

import (
	"cmp"
	"slices"
)

// A move takes one cell to another group.
type move struct {
	cell, to int
	cost     float64
	byColor  float64 // the part of the cost that colour gives
}

// moves returns the moves that colour does not rule out, the cheapest first.
func (e *evidence) moves(p *partition) (moves []move) {
	const ruledOut = doubtMargin + 2*splitCost
	labels, pieces := slices.Clone(p.labels), e.pieces(p.labels)
	for cell, from := range p.labels {
		if p.shaded[cell] || p.groups[from].cells == 1 {
			continue
		}
		own := e.groupOf(cell)
		staying := surprise(e.groupDifference(&own, &p.groups[from]))
		for to := range p.groups {
			m := move{cell: cell, to: to, byColor: surprise(e.groupDifference(&own, &p.groups[to])) - staying}
			if to == from || m.byColor > ruledOut {
				continue
			}
			labels[cell] = to
			m.cost = m.byColor + splitCost*float64(max(-1, min(1, e.pieces(labels)-pieces)))
			for _, i := range e.around[cell] {
				switch l := &e.links[i]; labels[l.across(cell)] {
				case to:
					m.cost += l.border
				case from:
					m.cost -= l.border
				}
			}
			if own.cats > 0 {
				m.cost += twoCatsCost * float64(min(1, p.groups[to].cats)-min(1, p.groups[from].cats-1))
			}
			labels[cell] = from
			moves = append(moves, m)
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	return moves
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

// polished moves the cells that an early merge put in the wrong group.
func (e *evidence) polished(p *partition) *partition {
	for range e.size {
		moves := e.moves(p)
		if len(moves) == 0 || moves[0].cost >= 0 {
			break
		}
		p = e.afterMove(p, moves[0])
	}
	return p
}
