package queens

import "slices"

// rivalSteps is the search that each cat gets: all of them together take about 0.03 s at most for each star.
const rivalSteps = 10_000

// Rivals adds to some solutions of p until they differ in every cat that they can.
// It reports whether a cat is left, beyond p's, on which they all agree: only that can reasoning force.
func (g *Grid) Rivals(p Position, known ...Placement) (all []Placement, someCatStays bool) {
	cats := g.CatsOf(known[0])
	for cat := range cats.AllShared(&p.Open) {
		if slices.ContainsFunc(known, func(s Placement) bool { return !s[g.row[cat]].Has(int(g.col[cat])) }) {
			continue
		}
		without := p
		without.Open.Remove(cat)
		rival, _ := g.Solve(without, 1, rivalSteps)
		known, someCatStays = append(known, rival...), someCatStays || len(rival) == 0
	}
	return known, someCatStays
}
