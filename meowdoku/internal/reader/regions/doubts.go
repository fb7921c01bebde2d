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
	for cell := range p.labels {
		doubtful[cell] = doubtful[cell] || e.suitsAnotherGroup(p, cell)
	}
	return doubtful
}

// suitsAnotherGroup reports whether a cell that is not alone in its group has nearly as much the colour of another.
func (e *evidence) suitsAnotherGroup(p *partition, cell int) bool {
	own := &p.groups[p.labels[cell]]
	staying := surprise(e.cellDifference(cell, own))
	for label := range p.groups {
		if other := &p.groups[label]; other != own && own.cells > 1 && surprise(e.cellDifference(cell, other)) < staying+doubtMargin {
			return true
		}
	}
	return false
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
