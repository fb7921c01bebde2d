package queens

// A search has two speeds. Most positions fall to backtracking. Where that runs out of
// patience, the search rules out what it can, weighs the cells that are left, and
// splits the position in two: with a cat on the likeliest cell, and without.
type search struct {
	found    []Placement
	limit    int
	budget   int   // steps left
	patience int   // the steps that backtracking may take for each solution
	giveUpAt int   // the budget at which the backtracking in hand gives up
	chart    chart // empty on the fast path for one star
}

// prepare makes s ready to explore g.
func (s *search) prepare(g *Grid) {
	if g.stars == 1 {
		s.patience = sprintPatience
		return
	}
	// Less would be spent on weighing real puzzles, which gain little by it, and more on loose grids, which gain much.
	s.patience = 25 * g.size * g.stars * g.stars
	s.chart.fill(g)
}

func (s *search) sprints() bool { return s.chart.size == 0 }

func (s *search) over() bool { return len(s.found) >= s.limit || s.budget < 0 }

func (s *search) tired() bool { return s.budget < s.giveUpAt }

func (s *search) add(solution Placement, cats int) {
	s.found = append(s.found, solution)
	s.budget -= cats // so that the budget bounds memory too
	s.giveUpAt = max(s.giveUpAt-s.patience, 0)
}

// explore adds the solutions of p to s.found.
func (s *search) explore(g *Grid, p Position) {
	for !s.over() {
		known := len(s.found)
		if s.try(g, &p) || s.over() {
			return
		}
		s.found = s.found[:known] // the two halves will find these again
		if g.stars > 1 && g.size <= MinSize(g.stars)+2 {
			// With so little room to spare, one weighing tells what weighing can, and the rule of room does the rest.
			s.patience = s.budget
		}

		if !s.tighten(g, &p) {
			return
		}
		if p.Solved() {
			continue
		}
		likeliest, steps := weigh(g, &p)
		if s.budget -= steps; likeliest == NoCat {
			return
		}
		with := p
		g.Place(&with, likeliest)
		s.explore(g, with)
		p.Open.Remove(likeliest)
	}
}

// try backtracks from p for as long as patience lasts, and reports whether it saw everything.
func (s *search) try(g *Grid, p *Position) (finished bool) {
	s.giveUpAt = max(s.budget-s.patience, 0)
	if s.sprints() {
		cats := g.placementOf(&p.Cats)
		return s.sprint(g, &stand{p.Open, p.Free}, &cats)
	}
	n := s.chart.nodeOf(g, p)
	return s.backtrack(&n)
}

// tighten marks in p what follows without a guess, and reports whether a solution may be left.
func (s *search) tighten(g *Grid, p *Position) bool {
	if s.sprints() {
		return s.sweep(g, p)
	}
	n := s.chart.nodeOf(g, p)
	if !s.settle(&n) {
		return false
	}
	for cell := range p.Open.All() {
		if row, col := int(g.row[cell])+1, int(g.col[cell])+1; n.cats[row].Has(col) {
			g.Put(p, cell)
		} else if !n.open[Row][row].Has(col) {
			p.Open.Remove(cell)
		}
	}
	return true
}
