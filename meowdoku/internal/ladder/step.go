package ladder

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Step is a move as it is told. Package meowdoku says what each technique puts in it.
type Step struct {
	Technique Technique
	Marks     queens.Set
	AreCats   bool // or else crosses
	Because   queens.Set
	Units     []queens.Unit
	Counts    []int
	Limits    []Limit
	Blocks    []queens.Set
	Chain     []Step
}

// tell makes a step of a move that is about to be taken. If some of its marks will do, it keeps those that need the fewest limits.
func (r *reasoner) tell(at *queens.Position, m *move, someWillDo bool) Step {
	s := Step{Technique: m.technique, AreCats: m.places, Because: r.grid.NoCells()}
	if r.fitsCats(m) {
		s.Limits = r.waiveFor(at, m, someWillDo && !m.clearsTheRest())
	}
	s.Marks = m.marks
	switch m.technique {
	case Reveal:
	case LastCell:
		s.Units, s.Because = list(m.first), r.cells(m.first)
	case CatRulesOut:
		s.Units = make([]queens.Unit, 0, queens.Kinds)
		for kind := range queens.Kinds {
			if u := r.grid.UnitOf(kind, m.cell); r.grid.Stars() == 1 || !at.Free[kind].Has(u.Index) && m.marks.Meets(r.grid.Cells(u)) {
				s.Units = append(s.Units, u)
			}
		}
		s.Because.Add(m.cell)
	case Blocking:
		s.Units, s.Because = list(m.first), r.grid.OpenIn(at, m.first.unit())
	case Squeeze:
		r.tellSqueeze(at, m, &s)
	case Counting:
		r.tellCount(at, m, &s)
	case Contradiction:
		with := r.supposing(at, m.cell)
		s.Chain, with = r.tellWay(&with, m.chain)
		by, _ := r.reached(&with, noRoom)
		s.Units, at = list(by), &with
		s.Because.Add(m.cell)
		if r.grid.Stars() > 1 {
			s.Limits = r.waive(at, func() bool { return !r.fits(at, r.quotaOf(at, by.unit()), quota{}) }, by)
		}
	default:
		s.Units, s.Because = list(m.first, m.second), r.cells(m.first)
		if m.technique == TwoUnits {
			s.Because.AddAll(r.grid.Cells(m.second.unit()))
		}
		s.Because.Keep(&at.Open)
	}
	r.waived = [queens.Kinds]queens.Indexes{}
	if r.grid.Stars() > 1 && m.technique != Counting {
		for _, u := range s.Units {
			s.Counts = append(s.Counts, r.grid.Need(at, u))
		}
	}
	return s
}

// tellSqueeze points at the blocks that the marks come from.
func (r *reasoner) tellSqueeze(at *queens.Position, m *move, s *Step) {
	s.Units, s.Blocks = list(m.first), slices.Clone(r.blocks(at, m.first))
	for i := range s.Blocks {
		if marks, areCats := r.agreed(at, quota{&s.Blocks[i], 1}, quota{}); areCats == m.places && marks.Meets(&m.marks) {
			s.Because.AddAll(&s.Blocks[i])
		}
	}
}

func (r *reasoner) tellCount(at *queens.Position, m *move, s *Step) {
	t := r.tallyOf(at, m.first)
	others := t.others(m.count)
	if s.Units = list(m.first, others); m.count.fromAbove {
		s.Units = list(others, m.first)
	}
	for _, u := range s.Units {
		switch {
		case u.Kind != queens.Region:
			s.Counts = append(s.Counts, r.need(at, u))
		case m.count.fromAbove:
			s.Counts = append(s.Counts, t.shares[u.Index].least)
		default:
			s.Counts = append(s.Counts, t.shares[u.Index].most)
		}
	}
	if m.count.region == noRegion {
		s.Because = r.cells(others)
		s.Because.Keep(&t.band)
		s.Because.Keep(&at.Open)
		return
	}
	region := queens.Unit{Kind: queens.Region, Index: int(m.count.region)}
	s.Units, s.Counts = append(s.Units, region), append(s.Counts, r.need(at, region))
	s.Because, _ = r.quotaFrom(at, &t, m.count)
}

// tellWay makes steps of a trimmed way, and returns the position that they lead to.
func (r *reasoner) tellWay(from *queens.Position, way []move) (steps []Step, end queens.Position) {
	end, steps = *from, make([]Step, 0, len(way)+1)
	for _, m := range way {
		if r.simplify(&end, &m); m.clearsTheRest() {
			r.try(&end, &m) // for the crosses that trim left out
		}
		steps = append(steps, r.tell(&end, &m, false))
		r.take(&end, &m)
	}
	return steps, end
}

// clearsTheRest reports whether a move's sentence crosses out all other cells of some units, rather than point at cells.
func (m *move) clearsTheRest() bool {
	switch m.technique {
	case RegionInLine, LineInRegion, RegionsInLines, LinesInRegions:
		return true
	}
	return m.technique == Counting && m.count.region == noRegion
}

// simplify turns Blocking into RegionInLine or LineInRegion, where that gives the same crosses.
func (r *reasoner) simplify(at *queens.Position, m *move) {
	for kind := queens.Row; kind < queens.Kinds && m.technique == Blocking && !m.places; kind++ {
		if g, ok := r.confinement(at, m.first.unit(), kind); ok && m.marks.SharedWithin(&m.marks, r.grid.Cells(g.outer.unit())) {
			m.technique, m.second = g.technique(), g.outer
		}
	}
}

func list(groups ...units) []queens.Unit {
	n := 0
	for _, us := range groups {
		n += us.indexes.Count()
	}
	all := make([]queens.Unit, 0, n)
	for _, us := range groups {
		for index := range us.indexes.All() {
			all = append(all, queens.Unit{Kind: us.kind, Index: index})
		}
	}
	return all
}
