package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// contradiction finds the supposed cat with the shortest chain.
func (p *Player) contradiction() bool {
	found := p.refutations(&p.at, &p.possible)
	if len(found) > 0 {
		p.move = p.shortest(&p.at, found)
	}
	return len(found) > 0
}

// A reach of reasoning is what a chain may use: techniques up to a ceiling, and
// further suppositions within one another to some depth.
type licence struct {
	ceiling Technique
	depth   int
}

// refutations returns Contradictions for a position in which no simpler technique applies,
// shortest first. They are of the simplest kind that it has. The possible cells are not tried.
func (r *reasoner) refutations(at *queens.Position, possible *queens.Set) []move {
	suspects := slices.DeleteFunc(r.suspects(at), possible.Has)
	found := r.refuteEach(at, suspects, licence{ceiling: LinesInRegions})
	if len(found) == 0 {
		// On a large grid, TwoUnits would use up the work before a second supposition got its turn.
		limit := r.tighten(mostWork / 4)
		found = r.refuteEach(at, suspects, licence{ceiling: TwoUnits})
		r.restore(limit)
	}
	for depth := 1; len(found) == 0 && depth < r.grid.Size() && !r.spent(); depth++ {
		found = r.refuteEach(at, suspects, licence{LinesInRegions, depth})
	}
	slices.SortStableFunc(found, func(a, b move) int { return cmp.Compare(length(a.chain), length(b.chain)) })
	return found
}

// suspects returns the open cells, those first whose cat would leave the units nearest to empty.
func (r *reasoner) suspects(at *queens.Position) []int {
	cells := slices.Collect(at.Open.All())
	var nearness [queens.MaxSize * queens.MaxSize]int
	for _, cell := range cells {
		with := r.supposing(at, cell)
		nearness[cell], _ = r.nearness(&with)
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(nearness[b], nearness[a]) })
	return cells
}

// refuteEach tries the suspects in turn, and stops soon after the first success.
func (r *reasoner) refuteEach(at *queens.Position, suspects []int, l licence) (found []move) {
	defer r.restore(r.limit)
	var room []move
	for _, cell := range suspects {
		with, refuted := r.supposing(at, cell), false
		if room, refuted = r.refute(with, l, room[:0]); refuted {
			found = append(found, r.supposition(cell, r.trim(&with, room, emptyUnit)))
			r.tighten(polishWork)
		}
	}
	return found
}

func (r *reasoner) supposition(cell int, chain []move) move {
	m := move{technique: Contradiction, cell: cell, chain: chain, crosses: r.grid.NoCells()}
	m.crosses.Add(cell)
	return m
}

// refute appends to chain the moves that lead from a position to an empty unit, if it finds them.
func (r *reasoner) refute(at queens.Position, l licence, chain []move) (_ []move, refuted bool) {
	for {
		if chain, refuted = r.follow(&at, emptyUnit, l.ceiling, chain); refuted || l.depth == 0 {
			return chain, refuted
		}
		m, ok := r.refuteAny(&at, l)
		if !ok {
			return chain, false
		}
		r.take(&at, &m)
		chain = append(chain, m)
	}
}

// refuteAny finds a Contradiction within a chain, as shallow as it can. It prefers a
// cell whose unit has few others, since that brings the chain nearest to its end.
func (r *reasoner) refuteAny(at *queens.Position, l licence) (move, bool) {
	cells := slices.Collect(at.Open.All())
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(r.scarcity(at, a), r.scarcity(at, b)) })
	var chain []move
	for depth := range l.depth {
		for _, cell := range cells {
			refuted := false
			if chain, refuted = r.refute(r.supposing(at, cell), licence{l.ceiling, depth}, chain[:0]); refuted {
				return r.supposition(cell, chain), true
			} else if r.spent() {
				return move{}, false
			}
		}
	}
	return move{}, false
}

// scarcity returns the fewest open cells that any unit of a cell has.
func (r *reasoner) scarcity(at *queens.Position, cell int) int {
	r.work += int(queens.Kinds)
	in := func(kind queens.Kind) int { return at.Open.Shared(r.grid.Cells(r.grid.UnitOf(kind, cell))) }
	return min(in(queens.Row), in(queens.Column), in(queens.Region))
}

// shortest returns the first of some refutations, or a shorter one of any of their cats.
func (r *reasoner) shortest(at *queens.Position, found []move) move {
	defer r.restore(r.tighten(polishWork))
	best, ceiling := found[0], LinesInRegions
	if hardest(best.chain) >= TwoUnits {
		ceiling = TwoUnits
	}
	starts := make([]queens.Position, len(found))
	for i := range found {
		starts[i] = r.supposing(at, found[i].cell)
	}
	if i, chain, ok := r.beam(starts, emptyUnit, ceiling, length(best.chain)-1); ok {
		return r.supposition(found[i].cell, r.trim(&starts[i], chain, emptyUnit))
	}
	return best
}

func hardest(way []move) (t Technique) {
	for i := range way {
		t = max(t, way[i].technique)
	}
	return t
}
