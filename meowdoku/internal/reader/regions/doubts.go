package regions

import "slices"

// doubts marks the cells that are shaded or covered, or whose colour is nearly as much another group's.
func (e *evidence) doubts(p *partition) []bool {
	doubtful := slices.Clone(p.shaded)
	for _, l := range e.links {
		if l.Covered {
			doubtful[l.A], doubtful[l.B] = true, true
		}
	}
	for _, m := range e.moves(p) {
		doubtful[m.cell] = doubtful[m.cell] || min(m.byColor, m.cost) < doubtMargin
	}
	return doubtful
}

// stray reports whether a cell is in a group that is not of its colour in any light.
func (e *evidence) stray(p *partition, cell int) bool {
	return !p.shaded[cell] && e.cellDifference(cell, &p.groups[p.labels[cell]]) > unlike/2
}

// disagreements returns the cells that two labellings put in different regions.
// Two regions, one from each, count as the same if each shares more cells with the other than with any third.
func disagreements(a, b []int) (cells []int) {
	shared := make([][]int, slices.Max(a)+1)
	for label := range shared {
		shared[label] = make([]int, slices.Max(b)+1)
	}
	for cell := range a {
		shared[a[cell]][b[cell]]++
	}
	for cell := range a {
		home := shared[a[cell]]
		matched := slices.Index(home, slices.Max(home)) == b[cell]
		for label, other := range shared {
			if ours, theirs := home[b[cell]], other[b[cell]]; theirs > ours || theirs == ours && label < a[cell] {
				matched = false
			}
		}
		if !matched {
			cells = append(cells, cell)
		}
	}
	return cells
}
