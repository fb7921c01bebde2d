package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A move is one use of a technique. Only the fields that its technique needs have meaning.
type move struct {
	technique     Technique
	first, second units      // as a Step names them; in a group, the inner and the outer
	cell          int        // the cat that is placed, supposed or looked at
	chain         []move     // of a Contradiction
	crosses       queens.Set // where the move was last tried; for LastCell, all that its cat takes
}

func (m *move) placesCat() bool { return m.technique == LastCell || m.technique == Reveal }

// units is some units of one kind.
type units struct {
	kind    queens.Kind
	indexes queens.Indexes
}

func only(u queens.Unit) units { return units{u.Kind, 1 << u.Index} }

// unit returns the first, which for most techniques is the only one.
func (us units) unit() queens.Unit { return queens.Unit{Kind: us.kind, Index: us.indexes.First()} }

func (us units) freeAt(at *queens.Position) bool { return us.indexes&^at.Free[us.kind] == 0 }

// A goal is the number of open cells in the unit that ends a way.
type goal int

const (
	emptyUnit goal = 0
	oneCell   goal = 1
)

// length counts a way's moves, with those of its chains.
func length(way []move) int {
	n := len(way)
	for i := range way {
		n += length(way[i].chain)
	}
	return n
}

// hardest returns the hardest technique of a way.
func hardest(way []move) (t Technique) {
	for i := range way {
		t = max(t, way[i].technique)
	}
	return t
}

// A reasoner tries moves on one grid, and counts the work. In its positions no open cell is attacked.
type reasoner struct {
	grid *queens.Grid
	meter
	offered []move  // room for offers
	found   []group // room for groups
}

func (r *reasoner) cells(us units) queens.Set {
	cells := r.grid.NoCells()
	for index := range us.indexes.All() {
		cells.AddAll(r.grid.Cells(queens.Unit{Kind: us.kind, Index: index}))
	}
	return cells
}

// supposing returns the position with one more cat.
func (r *reasoner) supposing(at *queens.Position, cat int) queens.Position {
	with := *at
	r.grid.Place(&with, cat)
	return with
}

// reached returns a unit that meets the goal, if there is one.
func (r *reasoner) reached(at *queens.Position, g goal) (queens.Unit, bool) {
	r.work += at.FreeCount()
	for u := range at.FreeUnits() {
		if at.Open.Shared(r.grid.Cells(u)) <= int(g) {
			return u, true
		}
	}
	return queens.Unit{}, false
}

// try sets m.crosses to what m rules out in a position, and reports whether that is anything.
func (r *reasoner) try(at *queens.Position, m *move) bool {
	r.work += moveWork
	m.crosses = r.grid.NoCells()
	if !m.first.freeAt(at) {
		return false
	}
	switch m.technique {
	case LastCell:
		if cells := r.grid.Cells(m.first.unit()); at.Open.Shared(cells) == 1 {
			m.cell, m.crosses = at.Open.FirstShared(cells), at.Open
			r.grid.KeepAttacked(&m.crosses, m.cell)
			m.crosses.Add(m.cell)
		}
	case Blocking:
		m.crosses = r.grid.Blockers(at, m.first.unit())
	case TwoUnits:
		if m.second.freeAt(at) {
			m.crosses = r.attackedByEveryWay(at, m.first.unit(), m.second.unit())
		}
	case Contradiction:
		if at.Open.Has(m.cell) && r.leadsTo(r.supposing(at, m.cell), m.chain, emptyUnit) {
			m.crosses.Add(m.cell)
		}
	default:
		m.crosses = r.usedUp(at, group{m.first, m.second})
	}
	return !m.crosses.Empty()
}

// take makes a move that has just been tried or offered.
func (r *reasoner) take(at *queens.Position, m *move) {
	if m.technique == LastCell {
		r.grid.Place(at, m.cell)
	} else {
		at.Open.RemoveAll(&m.crosses)
	}
}

// play tries a move, takes it if it does anything, and reports whether it did.
func (r *reasoner) play(at *queens.Position, m *move) bool {
	ok := r.try(at, m)
	if ok {
		r.take(at, m)
	}
	return ok
}

// leadsTo reports whether some moves, played in turn, reach a goal.
func (r *reasoner) leadsTo(at queens.Position, way []move, g goal) bool {
	for _, m := range way {
		r.play(&at, &m)
	}
	_, ok := r.reached(&at, g)
	return ok
}
