package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A Limit is a unit that a step does not reason about, but that must not get more than so many further cats.
type Limit struct {
	Unit queens.Unit
	Cats int
}

// fitsCats reports whether a move rests on fits, in which any unit may be a limit. With one star
// none is told, since a player knows that a cat fills all of its units.
func (r *reasoner) fitsCats(m *move) bool {
	return r.grid.Stars() > 1 && (m.technique == Blocking || Squeeze <= m.technique && m.technique <= TwoUnits)
}

// waive lets as many units as it can get too many cats, while a claim still holds, and returns the
// others. The named units keep their limits. The rest stay waived until the caller clears r.waived.
func (r *reasoner) waive(at *queens.Position, holds func() bool, named ...units) (limits []Limit) {
	others := at.Free
	for _, us := range named {
		others[us.kind] &^= us.indexes
	}
	if r.waived = others; holds() {
		return nil
	}
	r.waived = [queens.Kinds]queens.Indexes{}
	for u := range at.FreeUnits() {
		if !others[u.Kind].Has(u.Index) {
			continue
		}
		if r.waived[u.Kind] |= 1 << u.Index; !holds() {
			r.waived[u.Kind] &^= 1 << u.Index
			limits = append(limits, Limit{u, r.need(at, u)})
		}
	}
	return limits
}

// waiveFor is waive for the marks of a move, or if some will do, for any of them. It leaves m with those that remain.
func (r *reasoner) waiveFor(at *queens.Position, m *move, someWillDo bool) []Limit {
	named := []units{m.first, m.second}
	if m.technique == Counting && m.count.region != noRegion {
		named = append(named, units{queens.Region, 1 << m.count.region})
	}
	remaining := func() queens.Set {
		again := *m
		if r.try(at, &again); again.places != m.places {
			return r.grid.NoCells()
		}
		again.marks.Keep(&m.marks)
		return again.marks
	}
	limits := r.waive(at, func() bool {
		marks := remaining()
		return marks == m.marks || someWillDo && !marks.Empty()
	}, named...)
	m.marks = remaining()
	return limits
}
