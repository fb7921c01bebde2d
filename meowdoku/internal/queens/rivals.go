package queens

import "slices"

// rivalSteps is the search that each cat gets: all of them together take about 0.03 s at most.
const rivalSteps = 10_000

// Rivals adds to some solutions of p until they differ in every free row that they can.
// It reports whether a row is left in which they all agree: only there can reasoning force a cat.
func (g *Grid) Rivals(p Position, known ...Placement) (all []Placement, someCatStays bool) {
	for row := range p.Free[Row].All() {
		col := known[0][row]
		if slices.ContainsFunc(known, func(s Placement) bool { return s[row] != col }) {
			continue
		}
		without := p
		without.Open.Remove(row*g.size + int(col))
		rival, _ := g.Solve(without, 1, rivalSteps)
		known, someCatStays = append(known, rival...), someCatStays || len(rival) == 0
	}
	return known, someCatStays
}
