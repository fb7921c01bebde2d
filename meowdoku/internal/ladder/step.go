package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// NoCat is the Cat of a step that places none.
const NoCat = queens.NoCat

// A Step is one deduction: a cat or some crosses, and the reason. Package meowdoku says what each technique puts in it.
type Step struct {
	Technique Technique
	Cat       int
	Crosses   queens.Set
	Because   queens.Set // for a Contradiction, the supposed cat
	Units     []queens.Unit
	Chain     []Step
}

// tell makes a step of a move that is about to be taken.
func (r *reasoner) tell(at *queens.Position, m *move) Step {
	s := Step{Technique: m.technique, Cat: NoCat, Because: r.grid.NoCells()}
	if m.placesCat() {
		s.Cat = m.cell
	} else {
		s.Crosses = m.crosses
	}
	switch m.technique {
	case Reveal:
	case LastCell:
		s.Units, s.Because = m.first.list(units{}), r.cells(m.first)
	case CatRulesOut:
		s.Units = []queens.Unit{r.grid.UnitOf(queens.Row, m.cell), r.grid.UnitOf(queens.Column, m.cell), r.grid.UnitOf(queens.Region, m.cell)}
		s.Because.Add(m.cell)
	case Contradiction:
		with := r.supposing(at, m.cell)
		chain, end := r.tellWay(&with, m.chain, emptyUnit)
		s.Chain, s.Units = chain, end.Units
		s.Because.Add(m.cell)
	case Blocking:
		s.Units, s.Because = m.first.list(units{}), r.grid.OpenIn(at, m.first.unit())
	default:
		s.Units, s.Because = m.first.list(m.second), r.cells(m.first)
		if m.technique == TwoUnits {
			s.Because.AddAll(r.grid.Cells(m.second.unit()))
		}
		s.Because.Keep(&at.Open)
	}
	return s
}

// tellWay makes steps of a trimmed way. The end is a LastCell step for the unit that meets the goal.
func (r *reasoner) tellWay(from *queens.Position, way []move, g goal) (steps []Step, end Step) {
	at := *from
	steps = make([]Step, 0, len(way)+1)
	for _, m := range way {
		r.simplify(&at, &m)
		if m.second != (units{}) && m.technique != Blocking && m.technique != TwoUnits && m.technique != Contradiction && m.technique != LastCell {
			m.crosses = r.usedUp(&at, group{m.first, m.second}) // its sentence claims them all
		}
		steps = append(steps, r.tell(&at, &m))
		r.take(&at, &m)
	}
	u, _ := r.reached(&at, g)
	return steps, r.tell(&at, &move{technique: LastCell, first: only(u), cell: at.Open.FirstShared(r.grid.Cells(u))})
}

// simplify turns Blocking into RegionInLine or LineInRegion, where that gives the same crosses.
func (r *reasoner) simplify(at *queens.Position, m *move) {
	for kind := queens.Row; kind < queens.Kinds && m.technique == Blocking; kind++ {
		if g, ok := r.confinement(at, m.first.unit(), kind); ok && m.crosses.SharedWithin(&m.crosses, r.grid.Cells(g.outer.unit())) {
			m.technique, m.second = g.technique(), g.outer
		}
	}
}

// list returns the units of us, and then those of more.
func (us units) list(more units) []queens.Unit {
	all := make([]queens.Unit, 0, us.indexes.Count()+more.indexes.Count())
	for _, some := range [...]units{us, more} {
		for index := range some.indexes.All() {
			all = append(all, queens.Unit{Kind: some.kind, Index: index})
		}
	}
	return all
}
