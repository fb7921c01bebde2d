package ladder

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// follow takes every move on offer, simpler kinds first, until it reaches the goal or
// none is left. It appends them to way. Most will be of no use to the goal.
func (r *reasoner) follow(at *queens.Position, g goal, ceiling Technique, way []move) (_ []move, reached bool) {
	for !r.spent() {
		if _, ok := r.reached(at, g); ok {
			return way, true
		}
		offers := r.offers(at, ceiling, simplestKind)
		if len(offers) == 0 {
			break
		}
		for i := range offers {
			if r.play(at, &offers[i]) {
				way = append(way, offers[i])
			}
		}
	}
	return way, false
}

// A choice says which moves offers is to list.
type choice bool

const (
	simplestKind choice = false
	everyKind    choice = true
)

// offers lists the moves up to TwoUnits that do something in a position with no
// empty unit, each with its crosses. The result holds until the next call.
func (r *reasoner) offers(at *queens.Position, ceiling Technique, which choice) []move {
	r.offered = r.offered[:0]
	wanted := func(t Technique) bool { return t <= ceiling && (which == everyKind || len(r.offered) == 0) }
	r.work += at.FreeCount()
	spare := at.Free // the units that have more open cells than they need
	for u := range at.FreeUnits() {
		if at.Open.Shared(r.grid.Cells(u)) <= r.need(at, u) {
			spare[u.Kind] &^= 1 << u.Index
			r.offer(at, LastCell, only(u), units{})
		}
	}
	switch {
	case wanted(Blocking): // which rules out all that a group of one does
		for u := range at.FreeUnits() {
			if spare[u.Kind].Has(u.Index) {
				r.offer(at, Blocking, only(u), units{})
			}
		}
	case wanted(RegionInLine):
		for u := range at.FreeUnits() {
			for kind := range queens.Kinds {
				if g, ok := r.confinement(at, u, kind); ok {
					r.offer(at, g.technique(), g.inner, g.outer)
				}
			}
		}
	}
	if wanted(RegionsInLines) {
		for _, g := range r.groups(at) {
			if g.size() > 1 {
				r.offer(at, g.technique(), g.inner, g.outer)
			}
		}
	}
	if wanted(Squeeze) {
		for m := range r.squeezes(at) {
			r.offer(at, Squeeze, m.first, units{})
		}
	}
	if wanted(Counting) {
		r.offered = slices.AppendSeq(r.offered, r.counts(at))
	}
	if wanted(TwoUnits) {
		r.offerPairs(at)
	}
	return r.offered
}

// offerPairs leaves out a pair that rules out only what one of its units does alone.
func (r *reasoner) offerPairs(at *queens.Position) {
	for u, v := range freePairs(at) {
		if !r.offer(at, TwoUnits, only(u), only(v)) {
			continue
		}
		last := len(r.offered) - 1
		for _, alone := range [...]queens.Unit{u, v} {
			var marks queens.Set
			if r.agreedIn(at, alone, &marks); marks.Shared(&r.offered[last].marks) == r.offered[last].marks.Count() {
				r.offered = r.offered[:last]
				break
			}
		}
	}
}

func (r *reasoner) offer(at *queens.Position, t Technique, first, second units) bool {
	m := move{technique: t, first: first, second: second}
	ok := r.try(at, &m)
	if ok {
		r.offered = append(r.offered, m)
	}
	return ok
}
