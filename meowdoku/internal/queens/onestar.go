package queens

import (
	"math"
	"math/bits"
)

// A sprint is the fast path for one star: plain backtracking, always at the unit with the
// fewest open cells. It has nothing to set up, and finishes nearly every real puzzle
// several times sooner than a search. Where it runs out of patience, a search starts afresh.
type sprint struct {
	*tally
	cats     Placement // only the rows that are not free have meaning
	giveUpAt int       // the budget at which patience runs out
}

// sprintSteps is how many steps a sprint may take for each solution.
const sprintSteps = 250

// A stand is the part of a position that a sprint copies.
type stand struct {
	open Set
	free [Kinds]Indexes
}

// sprint adds the solutions of p to the tally, and reports whether it got to the end. If not, it adds none.
func (t *tally) sprint(g *Grid, p *Position) (finished bool) {
	s := sprint{t, g.placementOf(&p.Cats), max(t.budget-sprintSteps, 0)}
	if s.backtrack(g, &stand{p.Open, p.Free}) || t.over() {
		return true
	}
	t.found = t.found[:0]
	return false
}

// backtrack tries each cell of the scarcest unit, and so on down. It reports whether it saw everything.
func (s *sprint) backtrack(g *Grid, at *stand) (finished bool) {
	for at.free[Row] != 0 {
		if s.budget--; s.budget < s.giveUpAt {
			return false
		}
		unit, choices := g.scarcest(at)
		if choices == 0 {
			return true
		}
		for ; choices > 1; choices-- {
			cell, with := at.open.FirstShared(unit), *at
			s.place(g, &with, cell)
			if !s.backtrack(g, &with) || s.over() {
				return false
			}
			at.open.Remove(cell)
		}
		s.place(g, at, at.open.FirstShared(unit))
	}
	s.add(s.cats, g)
	s.giveUpAt = max(s.giveUpAt-sprintSteps, 0)
	return true
}

func (s *sprint) place(g *Grid, at *stand, cell int) {
	s.cats[g.row[cell]] = 1 << (g.col[cell] & 31)
	g.fillUnits(&at.free, cell)
	g.RemoveAttacked(&at.open, cell)
}

// scarcest returns a free unit with few open cells, and how many. It looks at
// lines only while that leaves more than two choices, since they seldom do better.
func (g *Grid) scarcest(at *stand) (unit *Set, fewest int) {
	unit, fewest = scarcestOf(&g.regions, at.free[Region], &at.open)
	for kind := Row; kind <= Column && fewest > 2; kind++ {
		if line, n := scarcestOf(&g.lines[kind], at.free[kind], &at.open); n < fewest {
			unit, fewest = line, n
		}
	}
	return unit, fewest
}

// scarcestOf is where a sprint spends its time. It packs each count with its
// index, so that one min finds both without a branch to mispredict.
func scarcestOf(units *[MaxSize]Set, free Indexes, open *Set) (unit *Set, fewest int) {
	const indexBits = 5
	best := math.MaxInt
	if open.used <= 2 { // up to 11×11
		low, high := open.words[0], open.words[1]
		for ; free != 0; free &= free - 1 {
			i := free.First()
			n := bits.OnesCount64(low&units[i].words[0]) + bits.OnesCount64(high&units[i].words[1])
			best = min(best, n<<indexBits|i)
		}
	}
	for ; free != 0; free &= free - 1 {
		i := free.First()
		best = min(best, open.Shared(&units[i])<<indexBits|i)
	}
	return &units[best&(1<<indexBits-1)], best >> indexBits
}
