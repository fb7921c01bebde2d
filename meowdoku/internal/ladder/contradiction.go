package ladder

import (
	"cmp"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// nestedTries is how many cells are tried when only a nested chain will do. Such chains are
// long wherever they start, so they had better rule out a cell of a unit that has few.
const nestedTries = 12

// A style says what a chain may use. Each is slower to search than the one before, and harder to follow.
type style int

const (
	plain    style = iota // the techniques up to Squeeze
	thorough              // those up to TwoUnits, which refute more cats, though with no shorter chains
	nested                // the plain ones, and further suppositions
)

func (s style) ceiling() Technique {
	if s == thorough {
		return TwoUnits
	}
	return Squeeze
}

// contradiction finds the supposed cat with the shortest chain, and nests only if it must.
func (p *Player) contradiction() bool {
	suspects := p.suspects(&p.at)
	found := p.refuteEach(&p.at, suspects, plain)
	if len(found) == 0 {
		found = p.refuteEach(&p.at, p.scarcest(&p.at, suspects, nestedTries), nested)
	}
	if len(found) > 0 {
		p.move = p.shortest(&p.at, found)
	}
	return len(found) > 0
}

// suspects returns the open cells that are in no known solution, those first
// whose cat would leave the units nearest to empty.
func (p *Player) suspects(at *queens.Position) []int {
	cells := slices.DeleteFunc(slices.Collect(at.Open.All()), p.possible.Has)
	sortBy(cells, func(cell int) int {
		with := p.supposing(at, cell)
		nearness, reached := p.nearness(&with, noRoom)
		if reached {
			return math.MinInt
		}
		return -nearness
	})
	return cells
}

// scarcest sorts cells by the fewest open cells that any of their units has, and returns the first n.
func (r *reasoner) scarcest(at *queens.Position, cells []int, n int) []int {
	r.work += moveWork * len(cells)
	sortBy(cells, func(cell int) int {
		in := func(kind queens.Kind) int {
			u := r.grid.UnitOf(kind, cell)
			return at.Open.Shared(r.grid.Cells(u)) - r.need(at, u)
		}
		return min(in(queens.Row), in(queens.Column), in(queens.Region))
	})
	return cells[:min(n, len(cells))]
}

// sortBy sorts cells by a key that it asks for once each. Ties keep their order.
func sortBy(cells []int, key func(cell int) int) {
	var keys [queens.MaxSize * queens.MaxSize]int
	for _, cell := range cells {
		keys[cell] = key(cell)
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
}

// refuteEach tries the suspects in turn, and stops soon after its first success.
// It returns their Contradictions, shortest first.
func (r *reasoner) refuteEach(at *queens.Position, suspects []int, how style) (found []move) {
	defer r.restore(r.limit)
	var room []move
	for _, cell := range suspects {
		with, refuted := r.supposing(at, cell), false
		if room, refuted = r.refute(with, how, room[:0]); !refuted {
			continue
		}
		if chain, ok := r.trim(&with, room, noRoom); ok {
			found = append(found, r.supposition(cell, chain))
			r.tighten(polishWork)
		}
	}
	slices.SortStableFunc(found, func(a, b move) int { return cmp.Compare(length(a.chain), length(b.chain)) })
	return found
}

func (r *reasoner) supposition(cell int, chain []move) move {
	m := move{technique: Contradiction, cell: cell, chain: chain, marks: r.grid.NoCells()}
	m.marks.Add(cell)
	return m
}

// refute appends to chain the moves that lead from a position to an empty unit, if it finds them.
// Where a nested chain is stuck, it supposes a cat in the unit with the fewest cells, and refutes that.
func (r *reasoner) refute(at queens.Position, how style, chain []move) (_ []move, refuted bool) {
	for {
		if chain, refuted = r.follow(&at, noRoom, how.ceiling(), chain); refuted || how != nested || r.spent() || at.Solved() {
			return chain, refuted
		}
		m, ok := r.refuteCell(&at, r.scarcest(&at, slices.Collect(at.Open.All()), 1)[0], nested)
		if !ok {
			return chain, false
		}
		r.take(&at, &m)
		chain = append(chain, m)
	}
}

// refuteCell returns a Contradiction for a cell. It is not trimmed.
func (r *reasoner) refuteCell(at *queens.Position, cell int, how style) (m move, ok bool) {
	chain, ok := r.refute(r.supposing(at, cell), how, nil)
	return r.supposition(cell, chain), ok
}

// shortest returns the first of some Contradictions, or a shorter one for any of their cats.
func (r *reasoner) shortest(at *queens.Position, found []move) move {
	defer r.restore(r.tighten(polishWork))
	starts := make([]queens.Position, len(found))
	for i := range found {
		starts[i] = r.supposing(at, found[i].cell)
	}
	ceiling := plain.ceiling()
	if used := hardest(found[0].chain); used < Contradiction {
		ceiling = max(ceiling, used)
	}
	if i, chain, ok := r.beam(starts, noRoom, ceiling, length(found[0].chain)-1); ok {
		return r.supposition(found[i].cell, chain)
	}
	return found[0]
}
