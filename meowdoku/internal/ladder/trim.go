package ladder

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// trim returns a new way to the goal, made from one that leads there. No move can be left out of
// it or its chains, and each has only the crosses that a later one needs. It fails if the work runs out.
func (r *reasoner) trim(at *queens.Position, way []move, g goal) (_ []move, ok bool) {
	for !r.exhausted() {
		was := length(way)
		way, _ = r.dependencies(*at, way, g)
		before := r.positions(*at, way)
		for i := len(way) - 1; i >= 0 && !r.exhausted(); i-- {
			if r.leadsTo(before[i], way[i+1:], g) {
				way = slices.Delete(way, i, i+1)
			} else if m := &way[i]; m.technique == Contradiction {
				with := r.supposing(&before[i], m.cell)
				m.chain, _ = r.trim(&with, m.chain, emptyUnit)
			}
		}
		if length(way) == was {
			return way, !r.exhausted()
		}
	}
	return nil, false
}

// positions returns the position before each move, and after the last.
func (r *reasoner) positions(at queens.Position, way []move) []queens.Position {
	all := make([]queens.Position, 0, len(way)+1)
	for _, m := range way {
		all = append(all, at)
		r.play(&at, &m)
	}
	return append(all, at)
}

// dependencies walks a way back from its goal, and keeps the moves and crosses that rule
// out a needed cell. It also returns the needed cells: those that what it keeps takes to be out.
func (r *reasoner) dependencies(at queens.Position, way []move, g goal) (kept []move, needed queens.Set) {
	before := r.positions(at, way)
	end, _ := r.reached(&before[len(way)], g)
	needed = *r.grid.Cells(end)
	for i, m := range slices.Backward(way) {
		m.crosses = before[i].Open
		m.crosses.RemoveAll(&before[i+1].Open)
		if m.crosses.Keep(&needed); !m.crosses.Empty() {
			r.addPremises(&needed, &before[i], &m)
			kept = append(kept, m)
		}
	}
	slices.Reverse(kept)
	return kept, needed
}

// addPremises adds to needed the cells that must be out for m to make its crosses.
func (r *reasoner) addPremises(needed *queens.Set, at *queens.Position, m *move) {
	premises := r.cells(m.first)
	switch m.technique {
	case LastCell:
		m.cell = at.Open.FirstShared(&premises)
		r.grid.RemoveAttacked(needed, m.cell) // the cat sees to these
	case Blocking:
		harmless := premises
		for cross := range m.crosses.All() {
			r.grid.KeepAttacked(&harmless, cross)
		}
		premises.RemoveAll(&harmless)
	case TwoUnits:
		premises.AddAll(r.grid.Cells(m.second.unit()))
	case Contradiction:
		m.chain, premises = r.dependencies(r.supposing(at, m.cell), m.chain, emptyUnit)
		r.grid.RemoveAttacked(&premises, m.cell)
	default:
		outer := r.cells(m.second)
		premises.RemoveAll(&outer)
	}
	needed.AddAll(&premises)
}
