package regions

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// Everything that speaks for or against a reading is a cost: the negative logarithm of its odds.
// A colour that is clearly another costs 10 or more, which nothing else here outweighs.
const (
	splitCost       = 3   // a region in two pieces
	hintCost        = 3.5 // cells of a region lit on a dimmed board
	hoverCost       = 7   // one cell darker or paler than its region
	overlayCost     = 12  // one cell of any colour, under a tooltip or a selection
	overlayCellCost = 1   // for each further cell
	improperCost    = 4   // no solution, or several
	vagueCost       = .6  // for each factor of e by which a mark widens a colour's variance
	doubtMargin     = 4.5 // a rival reading this close leaves a cell in doubt
)

// rivals returns the cheapest few ways to merge the plain groups down to one group a row, the cheapest first.
// The last merges are the hard ones, so several choices are kept open for those alone.
func (e *evidence) rivals() []*partition {
	const (
		openMerges    = 4     // the merges before these are between pieces of plainly one colour
		choices, kept = 8, 16 // merges tried from each reading, and readings kept; they bound the work
	)
	beam := []*partition{e.mergedTo(e.plainGroups(), e.size+openMerges)}
	for len(beam[0].groups) > e.size {
		var next []*partition
		for _, p := range beam {
			for _, m := range e.cheapestMerges(p, choices) {
				next = append(next, p.after(m))
			}
		}
		slices.SortStableFunc(next, func(a, b *partition) int { return cmp.Compare(a.cost, b.cost) })
		beam = beam[:0]
		for _, p := range next {
			if len(beam) == kept || p.cost >= next[0].cost+doubtMargin+improperCost {
				break
			}
			if !slices.ContainsFunc(beam, func(old *partition) bool { return len(disagreements(old.labels, p.labels)) == 0 }) {
				beam = append(beam, p)
			}
		}
	}
	return beam
}

// solutions returns how many solutions the regions have: 0, 1, or 2 for more. A search that is cut short counts as 2.
func (e *evidence) solutions(labels []int) int {
	const budget = queens.StepsPerSecond / 200 // ample for a real puzzle; a misreading may be far harder
	found, settled := queens.Solve(e.size, packed(labels), 2, budget)
	if !settled {
		return 2
	}
	return len(found)
}

// settle returns the best reading, its count of solutions, and the cells that colour alone did not place.
func (e *evidence) settle() (best *partition, solutions int, doubtful []bool) {
	readings := e.rivals()
	likeliest := readings[0]
	best, solutions = likeliest, e.solutions(likeliest.labels)
	for _, p := range readings[1:] {
		if solutions != 1 && p.cost < likeliest.cost+improperCost && e.solutions(p.labels) == 1 {
			best, solutions = p, 1
		}
	}
	for cell := range best.labels {
		doubtful = append(doubtful, e.doubtful(best, cell))
	}
	for _, p := range readings {
		if p.cost < best.cost+doubtMargin {
			for _, cell := range disagreements(best.labels, p.labels) {
				doubtful[cell] = true
			}
		}
	}
	return best, solutions, doubtful
}

// Stars returns the number of cats in each row with which a size×size board has exactly one solution: 1 if that fits,
// or else the only other that does. It returns 0 if a short search finds none.
func (m *Map) Stars(size int) int {
	if m.Solutions == 1 {
		return 1
	}
	const budget = queens.StepsPerSecond / 12 // for each number; enough for real puzzles up to 21×21
	return queens.FittingStars(size, packed(m.Labels), budget)
}

func packed(labels []int) []uint8 {
	regions := make([]uint8, len(labels))
	for cell, label := range labels {
		regions[cell] = uint8(label)
	}
	return regions
}
