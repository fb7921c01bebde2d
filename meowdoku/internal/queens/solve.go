package queens

import "slices"

// StepsPerSecond is about how many steps one core takes in a second on the largest grid.
const StepsPerSecond = 8_000_000

// Solve returns up to limit solutions of a one-star grid, given as for [NewGrid].
func Solve(size int, regions []uint8, limit, budget int) (found []Placement, settled bool) {
	g := NewGrid(size, 1, regions)
	return g.Solve(g.Start(), limit, budget)
}

// Solve returns up to limit solutions of a position in which no open cell is attacked.
// A grid without as many regions as rows has none. If the search needs more than
// budget steps, it returns what it has found, and settled is false.
func (g *Grid) Solve(p Position, limit, budget int) (found []Placement, settled bool) {
	if g.numbers.Count() != g.size || g.size < MinSize(g.stars) {
		return nil, true
	}
	s := search{limit: limit, budget: budget}
	s.prepare(g)
	s.explore(g, p)
	return s.found, s.budget >= 0 || len(s.found) >= limit
}

// MinSize returns the smallest grid that has room for so many stars. Two neighbouring
// rows keep their 2k cats in columns that do not touch, which takes 4k-1 columns.
// With no more than that, all cats would be in every other column.
func MinSize(stars int) int { return 4 * stars }

// FittingStars returns the only number of stars with which a grid, given as for [NewGrid], has exactly one solution,
// or else 0. A number that takes more than budget steps does not fit, and those known to be unfit are not tried.
func FittingStars(size int, regions []uint8, budget int, unfit ...int) (fitting int) {
	g := NewGrid(size, 1, regions)
	most := g.mostStars()
	for g.stars = 1; g.stars <= most; g.stars++ {
		if slices.Contains(unfit, g.stars) {
			continue
		}
		if found, settled := g.Solve(g.Start(), 2, budget); settled && len(found) == 1 {
			if fitting != 0 {
				return 0
			}
			fitting = g.stars
		}
	}
	return fitting
}

// mostStars returns a quick bound on the number of stars that g has room
// for: no region holds more cats than the 2×2 squares that it takes to cover it.
func (g *Grid) mostStars() int {
	most := min(MaxStars, g.size/MinSize(1))
	for region := range g.numbers.All() {
		squares := 0
		for rest := g.regions[region]; squares < most && !rest.Empty(); squares++ {
			corner := rest.FirstShared(&rest)
			width := min(2, g.size-int(g.col[corner]))
			for col := range width {
				rest.Remove(corner + col)
				rest.Remove(corner + col + g.size) // a Set has bits to spare below the last row
			}
		}
		most = squares
	}
	return most
}
