package queens

// backtrack tries a cat on the most pressing cell, and then a cross, and so on down. It reports whether it saw everything.
func (s *search) backtrack(n *node) (finished bool) {
	var with node // out of the loop, where it would move to the heap
	for s.settle(n) {
		if n.left == 0 {
			s.add(n.placement(), n.size*n.stars)
			break
		}
		if s.tired() {
			return false
		}
		n.fade()
		row, col := s.mostPressing(n)
		with = *n
		with.place(row, col)
		if !s.backtrack(&with) || s.over() {
			return false
		}
		n.cross(Row, row, 1<<col)
	}
	return true
}

// fade counts a choice, and now and then halves the failures, since the search has moved on from where they were.
func (c *chart) fade() {
	const halfLife = 256
	if c.choices++; c.choices%halfLife != 0 {
		return
	}
	for kind := range Kinds {
		for unit := range lanes {
			c.failures[kind][unit] /= 2
		}
	}
}

// mostPressing returns the open cell whose three units are under the most pressure.
func (s *search) mostPressing(n *node) (row, col int) {
	var pressure [Kinds][lanes]float64
	for line := 1; line <= n.size; line++ {
		for kind := Row; kind <= Column; kind++ {
			pressure[kind][line] = n.pressure(kind, line, n.open[kind][line].Count())
		}
	}
	for region := range n.numbers.All() {
		open := 0
		for r := int(n.top[region]); r <= int(n.bottom[region]); r++ {
			open += n.openIn(region, r).Count()
		}
		pressure[Region][region] = n.pressure(Region, region, open)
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
func (n *node) pressure(kind Kind, unit, open int) float64 {
	share := float64(n.need[kind][unit]) / float64(max(open, 1))
	return float64(float64(2+n.failures[kind][unit]) * share * share * share) // rounded, so that no machine fuses it with a sum
}
