package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// beamWidth is how many positions the search keeps after each move. With half as many it
// misses some shortest ways, and with twice as many its work runs out before it gets far.
const beamWidth = 12

// A node is a position that the beam search has reached.
type node struct {
	at     queens.Position
	start  int // which of the search's starts it came from
	parent *node
	move   move
	effort int // of all moves so far
}

// A lead is a move from a node, and how near to a goal it seems to come.
type lead struct {
	from     *node
	move     move
	nearness int
}

// beam looks for a trimmed way of at most so many moves from any of the starts. It tries every
// move from the most promising positions, a move at a time, so the first way that it
// finds is the shortest that it can. Of several, it takes the one of least effort.
func (r *reasoner) beam(starts []queens.Position, g goal, ceiling Technique, mostMoves int) (start int, way []move, found bool) {
	nodes := make([]node, len(starts))
	for i, at := range starts {
		nodes[i] = node{at: at, start: i}
	}
	var leads []lead
	for range mostMoves {
		leads = leads[:0]
		var best *node
		for i := range nodes {
			if r.spent() {
				return 0, nil, false
			}
			from := &nodes[i]
			for _, m := range r.offers(&from.at, ceiling, everyKind) {
				at := from.at
				r.take(&at, &m)
				if nearness, reached := r.nearness(&at, g); !reached {
					leads = append(leads, lead{from, m, nearness})
				} else if best == nil || from.effort+m.effort() < best.effort {
					best = &node{start: from.start, parent: from, move: m, effort: from.effort + m.effort()}
				}
			}
		}
		if best != nil {
			way, found = r.trim(&starts[best.start], best.way(), g)
			return best.start, way, found
		}
		nodes = r.nearest(leads)
	}
	return 0, nil, false
}

// nearest returns the different positions that the most promising leads come to.
func (r *reasoner) nearest(leads []lead) []node {
	order := make([]*lead, len(leads))
	for i := range leads {
		order[i] = &leads[i]
	}
	slices.SortStableFunc(order, func(a, b *lead) int {
		return cmp.Or(cmp.Compare(b.nearness, a.nearness), cmp.Compare(a.from.effort+a.move.effort(), b.from.effort+b.move.effort()))
	})
	nodes := make([]node, 0, min(beamWidth, len(leads)))
	for _, l := range order {
		n := node{at: l.from.at, start: l.from.start, parent: l.from, move: l.move, effort: l.from.effort + l.move.effort()}
		r.take(&n.at, &n.move)
		if slices.ContainsFunc(nodes, func(other node) bool { return other.at.Open == n.at.Open && other.at.Cats == n.at.Cats }) {
			continue
		}
		if nodes = append(nodes, n); len(nodes) == beamWidth {
			break
		}
	}
	return nodes
}

// nearness grows steeply as units run out of spare cells. A full unit counts as one with none to spare.
func (r *reasoner) nearness(at *queens.Position, g goal) (nearness int, reached bool) {
	const one = 1 << 16
	r.work += 2 * at.FreeCount()
	nearness, fewest := -one*at.FreeCount(), queens.MaxSize*queens.MaxSize
	var open [queens.MaxSize]int
	for kind := range queens.Kinds {
		r.grid.CountOpen(at, kind, &open)
		for index := range at.Free[kind].All() {
			n := open[index] - r.need(at, queens.Unit{Kind: kind, Index: index}) + 1
			nearness, fewest = nearness+one/max(n*n, 1), min(fewest, n)
		}
	}
	if reached = fewest < 1 || fewest == 1 && g != noRoom; !reached && r.grid.Stars() > 1 {
		_, reached = r.reached(at, g) // where the count of cells does not tell
	}
	return nearness, reached
}

func (n *node) way() (way []move) {
	for ; n.parent != nil; n = n.parent {
		way = append(way, n.move)
	}
	slices.Reverse(way)
	return way
}

// effort is how hard a move is to see: more so for a harder technique, and for a larger group.
func (m *move) effort() int { return int(m.technique) + m.first.indexes.Count() }
