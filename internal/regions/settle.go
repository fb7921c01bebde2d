package regions

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/internal/queens"
)

// Everything that speaks for or against a reading is a cost: the negative logarithm of its odds.
// A colour that is clearly another costs 10 or more, which nothing else here outweighs.
const (
	splitCost          = 3  // a region in two pieces
	twoCatsCost        = 2  // a player seldom puts two cats in a region
	vagueCost          = .6 // for each factor of e by which a mark widens a colour's variance
	hintCost           = 3.5
	hoverCost          = 7
	improperCost       = 4 // no solution, or several
	maxBorderWitnesses = 1.5
	doubtMargin        = 4.5 // a rival reading this close leaves a cell in doubt
)

// rivals returns the cheapest few ways to merge the patches down to one group a row, the cheapest first.
// The last merges are the hard ones, so several choices are kept open for those alone.
func (e *evidence) rivals() []*partition {
	const openMerges, choices, kept = 4, 4, 12
	beam := []*partition{e.mergedTo(e.patches(), e.size+openMerges)}
	for len(beam[0].groups) > e.size {
		var next []*partition
		for _, p := range beam {
			for _, m := range e.cheapestMerges(p, choices) {
				next = append(next, p.after(m))
			}
		}
		slices.SortStableFunc(next, func(a, b *partition) int { return cmp.Compare(a.cost, b.cost) })
		beam = beam[:0]
		for _, p := range next {
			known := slices.ContainsFunc(beam, func(old *partition) bool { return len(disagreements(old.labels, p.labels)) == 0 })
			if !known && len(beam) < kept && p.cost < next[0].cost+doubtMargin+improperCost {
				beam = append(beam, p)
			}
		}
	}
	return beam
}

// disagreements returns the cells that two labellings put in different regions.
// A region of one stands for a region of the other if each is most of the other's cells' home.
func disagreements(a, b []int) (cells []int) {
	shared := make([][]int, slices.Max(a)+1)
	for label := range shared {
		shared[label] = make([]int, slices.Max(b)+1)
	}
	for cell := range a {
		shared[a[cell]][b[cell]]++
	}
	for cell := range a {
		home := shared[a[cell]]
		matched := slices.Index(home, slices.Max(home)) == b[cell]
		for label, other := range shared {
			if ours, theirs := home[b[cell]], other[b[cell]]; theirs > ours || theirs == ours && label < a[cell] {
				matched = false
			}
		}
		if !matched {
			cells = append(cells, cell)
		}
	}
	return cells
}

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
				if l := e.links[i]; labels[l.a+l.b-cell] == to {
					m.cost += l.border
				} else if labels[l.a+l.b-cell] == from {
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

// proper reports whether the partition is a puzzle with exactly one solution.
func (e *evidence) proper(p *partition) bool {
	regions := make([]uint8, len(p.labels))
	for cell, label := range p.labels {
		regions[cell] = uint8(label)
	}
	const budget = queens.StepsPerSecond / 200 // ample for a real puzzle; a misreading may be far harder
	found, settled := queens.Solve(e.size, regions, 2, budget)
	return settled && len(found) == 1
}

// settle returns the best reading, and the cells that colour alone did not place.
func (e *evidence) settle() (best *partition, doubtful []bool) {
	readings := e.rivals()
	likeliest := e.polished(readings[0])
	readings[0] = likeliest
	for _, m := range e.moves(likeliest) {
		if m.cost < improperCost {
			readings = append(readings, e.afterMove(likeliest, m))
		}
	}
	slices.SortStableFunc(readings[1:], func(a, b *partition) int { return cmp.Compare(a.cost, b.cost) })
	best = likeliest
	for _, p := range readings {
		if p.cost < likeliest.cost+improperCost && e.proper(p) {
			best = p
			break
		}
	}
	doubtful = e.doubts(best)
	for _, p := range readings {
		if p.cost < best.cost+doubtMargin {
			for _, cell := range disagreements(best.labels, p.labels) {
				doubtful[cell] = true
			}
		}
	}
	return best, doubtful
}

// doubts marks the cells whose colour is not their group's, or is nearly as much another's.
func (e *evidence) doubts(p *partition) []bool {
	doubtful := slices.Clone(p.shaded)
	for _, cell := range e.covered() {
		doubtful[cell] = true
	}
	for _, m := range e.moves(p) {
		doubtful[m.cell] = doubtful[m.cell] || min(m.byColor, m.cost) < doubtMargin
	}
	for cell, label := range p.labels {
		doubtful[cell] = doubtful[cell] || e.stray(p, cell)
		for other := range p.groups {
			if other != label && p.groups[other].cells >= p.groups[label].cells && e.groupDifference(&p.groups[label], &p.groups[other]) < alike {
				doubtful[cell] = true
			}
		}
	}
	return doubtful
}

// stray reports whether a cell is in a group that is not of its colour in any light.
func (e *evidence) stray(p *partition, cell int) bool {
	own := e.groupOf(cell)
	return !p.shaded[cell] && e.groupDifference(&own, &p.groups[p.labels[cell]]) > unlike/2
}

// covered returns the cells that something seems to lie over, since a line between them is missing from an otherwise whole grid.
func (e *evidence) covered() (cells []int) {
	for _, l := range e.links {
		if l.line.Missing && e.tiles[l.a].Mark != catMark && e.tiles[l.b].Mark != catMark {
			cells = append(cells, l.a, l.b)
		}
	}
	if faintGrid := len(cells) > len(e.links)/4; faintGrid {
		return nil
	}
	return cells
}
