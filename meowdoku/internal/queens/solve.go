package queens

// StepsPerSecond is about how many steps one core takes in a second on the largest grid.
const StepsPerSecond = 8_000_000

// Solve returns up to limit solutions of a one-star grid, given as for [NewGrid].
func Solve(size int, regions []uint8, limit, budget int) (found []Placement, settled bool) {
	g := NewGrid(size, regions)
	return g.Solve(g.Start(), limit, budget)
}

// Solve returns up to limit solutions of a position in which no open cell is attacked.
// A grid without as many regions as rows has none. If the search needs more than
// budget steps, it returns what it has found, and settled is false.
func (g *Grid) Solve(p Position, limit, budget int) (found []Placement, settled bool) {
	t := tally{limit: limit, budget: budget}
	t.solve(g, &p)
	return t.found, t.budget >= 0 || len(t.found) >= limit
}

// A tally is the solutions found so far, and what is left to spend on more.
type tally struct {
	found  []Placement
	limit  int
	budget int // in steps
}

func (t *tally) solve(g *Grid, p *Position) {
	if g.numbers.Count() != g.size || g.size < MinSize(g.stars) || g.stars == 1 && t.sprint(g, p) {
		return
	}
	t.search(g, p, usualPatience*g.size*g.stars*g.stars)
}

func (t *tally) over() bool { return len(t.found) >= t.limit || t.budget < 0 }

func (t *tally) add(cats Placement, g *Grid) {
	t.found = append(t.found, cats)
	t.budget -= g.size * g.stars // so that the budget bounds memory too
}

// MinSize returns the smallest grid that has room for so many stars. Two neighbouring
// rows keep their 2k cats in columns that do not touch, which takes 4k-1 columns.
// With no more than that, all cats would be in every other column.
func MinSize(stars int) int { return 4 * stars }

// FittingStars returns the only number of stars with which a grid, given as for [NewGrid], has
// exactly one solution, or else 0. A number that takes more than budget steps does not fit.
func FittingStars(size int, regions []uint8, budget int) int {
	return FittingStarsBut(0, size, regions, budget)
}

// FittingStarsBut is [FittingStars] for a caller who knows of one number that does not fit.
func FittingStarsBut(unfit, size int, regions []uint8, budget int) (fitting int) {
	g := NewGrid(size, regions)
	for g.stars = 1; g.stars <= MaxStars && MinSize(g.stars) <= size; g.stars++ {
		if g.stars == unfit {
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
