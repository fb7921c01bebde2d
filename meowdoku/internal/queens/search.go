package queens

// usualPatience is how many steps backtracking may take for each solution, for each row and each star squared.
// Less would be spent on weighing real puzzles, which gain little by it, and more on loose boards, which gain much.
const usualPatience = 25

// A search has two speeds. Most positions fall to backtracking. Where that runs out of
// patience, the search rules out what it can, weighs the cells that are left, and
// splits the position in two: with a cat on the likeliest cell, and without.
type search struct {
	*tally
	grid     *Grid
	patience int
	giveUpAt int                 // the budget at which the backtracking in hand gives up
	failures [Kinds][lanes]int32 // 2 for each time that a unit has run out of room, and 1 with its neighbour
}

// search adds the solutions of p to the tally.
func (t *tally) search(g *Grid, p *Position, patience int) {
	var c chart
	c.fill(g)
	s, n := search{tally: t, grid: g, patience: patience}, c.nodeOf(g, p)
	if g.stars > 1 || s.split(&n) { // with one star, a sprint has done the backtracking
		s.explore(&n)
	}
}

// explore adds the solutions of n to the tally, and uses n up.
func (s *search) explore(n *node) {
	for !s.over() {
		known, tried := len(s.found), *n
		s.giveUpAt = s.budget - s.patience
		if s.backtrack(&tried) || s.over() {
			return
		}
		s.found = s.found[:known] // the two halves will find these again
		if !s.split(n) {
			return
		}
	}
}

// split explores the half of n that has a cat on its likeliest cell, and leaves
// in n the other half. It reports whether that may have a solution.
func (s *search) split(n *node) bool {
	if !s.tighten(n) {
		return false
	}
	if n.left == 0 {
		return true
	}
	likeliest, possible := s.weigh(n)
	if possible {
		with := *n
		with.place(likeliest.row(), likeliest.col())
		s.explore(&with)
		n.cross(Row, likeliest.row(), 1<<likeliest.col())
	}
	return possible
}

// backtrack tries a cat on the most pressing cell, and then a cross, and so on down. It reports whether it saw everything.
func (s *search) backtrack(n *node) (finished bool) {
	for s.settle(n) {
		if n.left == 0 {
			s.add(n.placement(), s.grid)
			s.giveUpAt -= s.patience
			break
		}
		if s.budget < max(s.giveUpAt, 0) {
			return false
		}
		row, col := s.mostPressing(n)
		with := *n
		with.place(row, col)
		if !s.backtrack(&with) || s.over() {
			return false
		}
		n.cross(Row, row, 1<<col)
	}
	return true
}

// mostPressing returns the open cell whose three units are under the most pressure.
func (s *search) mostPressing(n *node) (row, col int) {
	var pressure [Kinds][lanes]float64
	for line := 1; line <= n.size; line++ {
		for kind := Row; kind <= Column; kind++ {
			pressure[kind][line] = s.pressure(n, kind, line, n.open[kind][line].Count())
		}
	}
	for region := range s.grid.numbers.All() {
		open := 0
		for r := int(n.top[region]); r <= int(n.bottom[region]); r++ {
			open += n.openIn(region, r).Count()
		}
		pressure[Region][region] = s.pressure(n, Region, region, open)
	}
	most, cells := 0.0, 0
	for r := 1; r <= n.size; r++ {
		for c := range n.open[Row][r].All() {
			cells++
			if p := pressure[Row][r] + pressure[Column][c] + pressure[Region][n.regionAt[Row][r][c]]; p > most {
				most, row, col = p, r, c
			}
		}
	}
	s.budget -= 2 + cells/32
	return row, col
}

// pressure is high for a unit that needs many of its open cells, and has often run out of room.
// That keeps the search in the part of the grid that is hard, where it fails soonest.
func (s *search) pressure(n *node, kind Kind, unit, open int) float64 {
	share := float64(n.need[kind][unit]) / float64(max(open, 1))
	return float64(float64(2+s.failures[kind][unit]) * share * share * share) // rounded, so that no machine fuses it with a sum
}
