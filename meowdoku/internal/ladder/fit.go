package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A quota is some cells that must get at least so many more cats.
type quota struct {
	cells *queens.Set
	cats  int
}

// needs is how many more cats each unit must get.
type needs [queens.Kinds][queens.MaxSize]int8

// A fitter looks for a fit: cats on open cells that meet one or two quotas,
// with no two touching and no unit getting too many.
type fitter struct {
	grid   *queens.Grid
	placed queens.Set // the cats that needs allows for
	needs  needs
	waived [queens.Kinds]queens.Indexes // units that may get too many: see waive
	quotas [2]quota
	tries  int // left to the search in hand

	cats, spared queens.Set // of the last fit: its cats, and open cells that they do not rule out
}

// mostTries bounds one search for a fit. One that needs more is past what a person can check, and is taken to succeed.
const mostTries = 2000

// tryWork is the cost of trying one cat of a fit.
const tryWork = 5

// needsAt returns the needs in a position. The result holds until the next call.
func (f *fitter) needsAt(at *queens.Position) *needs {
	if f.placed != at.Cats {
		f.placed = at.Cats
		for kind := range queens.Kinds {
			for index := range f.needs[kind] {
				f.needs[kind][index] = int8(f.grid.Stars())
			}
			for cat := range at.Cats.All() {
				f.needs[kind][f.grid.UnitOf(kind, cat).Index]--
			}
		}
	}
	return &f.needs
}

// fill backtracks, at the first quota that is not met yet.
func (f *fitter) fill(open queens.Set) bool {
	q := &f.quotas[0]
	if q.cats <= 0 {
		q = &f.quotas[1]
	}
	if q.cats <= 0 {
		f.cats, f.spared = f.grid.NoCells(), open
		return true
	}
	for choices := open.Shared(q.cells); choices >= q.cats; choices-- {
		cell := open.FirstShared(q.cells)
		if f.fillWith(open, cell) {
			return true
		}
		open.Remove(cell)
	}
	return false
}

// fillWith is fill, given one cat.
func (f *fitter) fillWith(open queens.Set, cat int) bool {
	if f.tries--; f.tries < 0 {
		f.cats, f.spared = f.grid.NoCells(), open
		return true
	}
	open.Remove(cat)
	open.RemoveAll(f.grid.Touching(cat))
	units := [...]queens.Unit{f.grid.UnitOf(queens.Row, cat), f.grid.UnitOf(queens.Column, cat), f.grid.UnitOf(queens.Region, cat)}
	for _, u := range units {
		if f.needs[u.Kind][u.Index]--; f.needs[u.Kind][u.Index] == 0 && !f.waived[u.Kind].Has(u.Index) {
			open.RemoveAll(f.grid.Cells(u))
		}
	}
	before := f.quotas
	for i := range f.quotas {
		if q := &f.quotas[i]; q.cats > 0 && q.cells.Has(cat) {
			q.cats--
		}
	}
	found := f.fill(open)
	f.quotas = before
	for _, u := range units {
		f.needs[u.Kind][u.Index]++
	}
	if found {
		f.cats.Add(cat)
	}
	return found
}

// quotaOf returns the quota of a free unit.
func (r *reasoner) quotaOf(at *queens.Position, u queens.Unit) quota {
	return quota{r.grid.Cells(u), r.need(at, u)}
}

// search looks for a fit among some open cells, with a given cat or else NoCat.
func (r *reasoner) search(open *queens.Set, cat int) (found bool) {
	r.tries = mostTries
	if cat == queens.NoCat {
		found = r.fill(*open)
	} else {
		found = r.fillWith(*open, cat)
	}
	r.work += tryWork * (mostTries - r.tries)
	return found
}

// fits reports whether there is room for a quota, or for two at once.
func (r *reasoner) fits(at *queens.Position, q, other quota) bool {
	r.needsAt(at)
	r.quotas = [...]quota{q, other}
	return r.search(&at.Open, queens.NoCat)
}

// room returns how many cats fit in some cells, up to a limit.
func (r *reasoner) room(at *queens.Position, cells *queens.Set, limit int) int {
	n := min(limit, at.Open.Shared(cells))
	for n > 1 && !r.fits(at, quota{cells, n}, quota{}) {
		n--
	}
	return n
}

// agreed returns the marks that every fit agrees on: the cats that all of them have or, if there
// are none, the cells that all of them rule out. Where nothing fits it returns none.
//
// It need not list the fits. Each that it finds clears many cells of suspicion, and
// for a cell still in doubt it looks for one fit that would clear it.
func (r *reasoner) agreed(at *queens.Position, q, other quota) (marks queens.Set, areCats bool) {
	marks = r.grid.NoCells()
	if !r.fits(at, q, other) {
		return marks, false
	}
	always, never := r.cats, at.Open
	acquit := func() {
		always.Keep(&r.cats)
		never.RemoveAll(&r.cats)
		never.RemoveAll(&r.spared)
	}
	acquit()
	for cell := range always.All() {
		without := at.Open
		if without.Remove(cell); always.Has(cell) && r.search(&without, queens.NoCat) {
			acquit()
		}
	}
	if !always.Empty() {
		return always, true
	}
	for cell := range never.All() {
		if never.Has(cell) && r.search(&at.Open, cell) {
			acquit()
		}
	}
	return never, false
}
