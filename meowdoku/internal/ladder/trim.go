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
				m.chain, _ = r.trim(&with, m.chain, noRoom)
			}
		}
		if r.free(before); length(way) == was {
			return way, !r.exhausted()
		}
	}
	return nil, false
}

// positions returns the position before each move, and after the last. They hold until the caller frees them.
func (r *reasoner) positions(at queens.Position, way []move) []queens.Position {
	first := len(r.trail)
	for _, m := range way {
		r.trail = append(r.trail, at)
		r.play(&at, &m)
	}
	r.trail = append(r.trail, at)
	return r.trail[first:]
}

// free takes back the room of the latest positions.
func (r *reasoner) free(positions []queens.Position) { r.trail = r.trail[:len(r.trail)-len(positions)] }

// dependencies walks a way back from its goal, and keeps the moves and crosses that rule
// out a needed cell. It also returns the needed cells: those that what it keeps takes to be out.
// With several stars it keeps every cat, since one that rules out nothing still changes what its units need.
func (r *reasoner) dependencies(at queens.Position, way []move, g goal) (kept []move, needed queens.Set) {
	before := r.positions(at, way)
	defer r.free(before)
	end, _ := r.reached(&before[len(way)], g)
	needed = r.cells(end)
	for i, m := range slices.Backward(way) {
		taken, cats := before[i].Open, before[i+1].Cats
		taken.RemoveAll(&before[i+1].Open)
		taken.Keep(&needed)
		cats.RemoveAll(&before[i].Cats)
		if m.places = !cats.Empty(); taken.Empty() && !(m.places && r.grid.Stars() > 1) {
			continue
		}
		if m.marks = taken; m.places {
			m.marks = cats
			r.removeAttacked(&needed, &before[i], &cats)
		}
		r.addPremises(&needed, &before[i], &m)
		kept = append(kept, m)
	}
	slices.Reverse(kept)
	return kept, needed
}

// removeAttacked takes out of needed the cells that some new cats see to.
func (r *reasoner) removeAttacked(needed *queens.Set, at *queens.Position, cats *queens.Set) {
	with := *at
	with.Open = *needed
	for cat := range cats.All() {
		r.grid.Place(&with, cat)
	}
	*needed = with.Open
}

// addPremises adds to needed the cells that must be out for m to make its marks.
func (r *reasoner) addPremises(needed *queens.Set, at *queens.Position, m *move) {
	premises := r.cells(m.first)
	switch m.technique {
	case LastCell, Squeeze:
	case Blocking:
		if r.grid.Stars() == 1 {
			harmless := premises
			for cross := range m.marks.All() {
				r.grid.KeepAttacked(&harmless, cross)
			}
			premises.RemoveAll(&harmless)
		}
	case Counting:
		t := r.tallyOf(at, m.first)
		regions := units{kind: queens.Region}
		if m.count.fromAbove {
			regions = t.others(m.count)
		}
		if m.count.region != noRegion {
			regions.indexes |= 1 << m.count.region
		}
		cells := r.cells(regions)
		premises.AddAll(&cells)
	case TwoUnits:
		premises.AddAll(r.grid.Cells(m.second.unit()))
	case Contradiction:
		m.chain, premises = r.dependencies(r.supposing(at, m.cell), m.chain, noRoom)
		r.removeAttacked(&premises, at, &m.marks)
	default:
		outer := r.cells(m.second)
		premises.RemoveAll(&outer)
	}
	needed.AddAll(&premises)
}
