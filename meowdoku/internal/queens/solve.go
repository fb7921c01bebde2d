package queens

// StepsPerSecond is about how many steps one core takes in a second on the largest grid.
// An ordinary puzzle up to 16×16 takes under a thousandth of it.
const StepsPerSecond = 8_000_000

const (
	// usualPatience is how many steps plain backtracking may take for each solution.
	// It is enough for nearly all real puzzles, and about what one weighing costs.
	usualPatience = 250

	// sweepSteps is the cost of finding every unit's blockers, where placing a cat is 1.
	sweepSteps = 8
)

// Solve returns up to limit solutions of a size×size grid, given as for [NewGrid].
// A grid without exactly size regions has none. If the search needs more than
// budget steps, it returns what it has found, and settled is false.
func Solve(size int, regions []uint8, limit, budget int) (found []Placement, settled bool) {
	g := NewGrid(size, regions)
	if g.numbers.Count() != size {
		return nil, true
	}
	return g.Solve(g.Start(), limit, budget)
}

// Solve is like the function [Solve], from a position in which no open cell is attacked.
func (g *Grid) Solve(p Position, limit, budget int) (found []Placement, settled bool) {
	s := search{limit: limit, budget: budget, patience: usualPatience}
	s.explore(g, p)
	return s.found, s.budget >= 0 || len(s.found) >= limit
}

// A search has two speeds. Most positions fall to plain backtracking. Where that
// runs out of patience, the search rules out what it can, weighs the cells that are
// left, and splits the position in two: with a cat on the likeliest cell, and without.
type search struct {
	found    []Placement
	limit    int
	budget   int // steps left
	patience int
	giveUpAt int // the budget at which the backtracking in hand gives up
}

func (s *search) over() bool { return len(s.found) >= s.limit || s.budget < 0 }

// explore adds the solutions of p to s.found.
func (s *search) explore(g *Grid, p Position) {
	for !s.over() {
		known := len(s.found)
		s.giveUpAt = s.budget - s.patience
		if s.backtrack(g, &p) || s.over() {
			return
		}
		s.found = s.found[:known] // the two halves will find these again

		if !s.tighten(g, &p) {
			return
		}
		if p.Solved() {
			continue
		}
		likeliest, steps := weigh(g, &p)
		if s.budget -= steps; likeliest < 0 {
			return
		}
		with := p
		g.Place(&with, likeliest)
		s.explore(g, with)
		p.Open.Remove(likeliest)
	}
}

// backtrack tries each cell of the scarcest unit, and so on down. It reports whether it saw everything.
func (s *search) backtrack(g *Grid, from *Position) (finished bool) {
	p := *from
	for !p.Solved() {
		if s.budget--; s.budget < max(s.giveUpAt, 0) {
			return false
		}
		unit, choices := g.scarcest(&p)
		if choices == 0 {
			return true
		}
		for ; choices > 1; choices-- {
			cell, without := p.Open.FirstShared(unit), p
			g.Place(&p, cell)
			if !s.backtrack(g, &p) || s.over() {
				return false
			}
			p = without
			p.Open.Remove(cell)
		}
		g.Place(&p, p.Open.FirstShared(unit))
	}
	s.found = append(s.found, g.placementOf(&p.Cats))
	s.budget -= g.size // so that the budget bounds memory too
	s.giveUpAt -= s.patience
	return true
}

// tighten places forced cats and rules out blockers until there are none.
// It reports whether every free unit still has an open cell.
func (s *search) tighten(g *Grid, p *Position) bool {
	for {
		before := p.Open
		s.budget -= sweepSteps
		for u := range p.FreeUnits() {
			if !p.Free[u.Kind].Has(u.Index) {
				continue // filled during this sweep
			}
			if !p.Open.Meets(g.Cells(u)) {
				return false
			}
			g.Narrow(p, u)
		}
		if p.Open == before {
			return true
		}
	}
}
