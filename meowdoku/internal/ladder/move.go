package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A move is one use of a technique. Only the fields that its technique needs have meaning.
type move struct {
	technique     Technique
	first, second units      // as a Step names them; in a group, the inner and the outer
	cell          int        // the cat that is supposed or looked at
	count         count      // of Counting
	places        bool       // whether marks are cats, or else crosses
	chain         []move     // of a Contradiction
	marks         queens.Set // where the move was last tried
}

// size is the number of units that a move names.
func (m *move) size() int { return m.first.indexes.Count() + m.second.indexes.Count() }

// units is some units of one kind.
type units struct {
	kind    queens.Kind
	indexes queens.Indexes
}

func only(u queens.Unit) units { return units{u.Kind, 1 << u.Index} }

// unit returns the first, which for most techniques is the only one.
func (us units) unit() queens.Unit { return queens.Unit{Kind: us.kind, Index: us.indexes.First()} }

func (us units) freeAt(at *queens.Position) bool { return us.indexes&^at.Free[us.kind] == 0 }

// A goal ends a way. It is noRoom, or else the number of cats that the way must add to.
type goal int

const noRoom goal = -1

func oneMoreCat(at *queens.Position) goal { return goal(at.Cats.Count()) }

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
	fitter
	meter
	trail   []queens.Position // room for positions
	covered []queens.Set      // room for blocks
	offered []move            // room for offers
	found   []group           // room for groups
}

func (r *reasoner) cells(us units) queens.Set {
	cells := r.grid.NoCells()
	for index := range us.indexes.All() {
		cells.AddAll(r.grid.Cells(queens.Unit{Kind: us.kind, Index: index}))
	}
	return cells
}

// need returns how many more cats a free unit must get.
func (r *reasoner) need(at *queens.Position, u queens.Unit) int {
	if r.grid.Stars() == 1 {
		return 1
	}
	return r.grid.Need(at, u)
}

func (r *reasoner) needOf(at *queens.Position, us units) int {
	cells := r.cells(us)
	return r.grid.Stars()*us.indexes.Count() - at.Cats.Shared(&cells)
}

// supposing returns the position with one more cat.
func (r *reasoner) supposing(at *queens.Position, cat int) queens.Position {
	with := *at
	r.grid.Place(&with, cat)
	return with
}

// reached reports whether a position meets the goal, and by which unit: one that has no room
// for its cats, or one whose last cells give a cat. Where the cat is there already, it is by none.
func (r *reasoner) reached(at *queens.Position, g goal) (by units, ok bool) {
	if g != noRoom && oneMoreCat(at) > g {
		return units{}, true
	}
	r.work += at.FreeCount()
	for u := range at.FreeUnits() {
		open, need := at.Open.Shared(r.grid.Cells(u)), r.need(at, u)
		if open < need || g != noRoom && open == need || g == noRoom && need > 1 && !r.fits(at, r.quotaOf(at, u), quota{}) {
			return only(u), true
		}
	}
	return units{}, false
}

// try sets the marks that m makes in a position, and reports whether there are any.
func (r *reasoner) try(at *queens.Position, m *move) bool {
	r.work += moveWork
	m.marks, m.places = r.grid.NoCells(), false
	if !m.first.freeAt(at) {
		return false
	}
	switch m.technique {
	case LastCell:
		if q := r.quotaOf(at, m.first.unit()); at.Open.Shared(q.cells) == q.cats && (q.cats == 1 || r.fits(at, q, quota{})) {
			m.marks, m.places = r.grid.OpenIn(at, m.first.unit()), true
		}
	case Blocking:
		m.places = r.agreedIn(at, m.first.unit(), &m.marks)
	case Squeeze:
		r.trySqueeze(at, m)
	case Counting:
		t := r.tallyOf(at, m.first)
		r.tryCount(at, &t, m)
	case TwoUnits:
		if m.second.freeAt(at) {
			m.marks, m.places = r.agreedInBoth(at, m.first.unit(), m.second.unit())
		}
	case Contradiction:
		if at.Open.Has(m.cell) && r.leadsTo(r.supposing(at, m.cell), m.chain, noRoom) {
			m.marks.Add(m.cell)
		}
	default:
		m.marks = r.usedUp(at, group{m.first, m.second})
	}
	return !m.marks.Empty()
}

// take makes a move that has just been tried or offered.
func (r *reasoner) take(at *queens.Position, m *move) {
	if !m.places {
		at.Open.RemoveAll(&m.marks)
		return
	}
	for cat := range m.marks.All() {
		r.grid.Place(at, cat)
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
