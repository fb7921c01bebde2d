package regions

import "slices"

// doubtful reports whether a cell is shaded, is not of its group's colour, or has nearly as much the colour of another.
func (e *evidence) doubtful(p *partition, cell int) bool {
	own := &p.groups[p.labels[cell]]
	staying := e.cellDifference(cell, own)
	for label := range p.groups {
		if other := &p.groups[label]; other != own && own.cells > 1 && surprise(e.cellDifference(cell, other)) < surprise(staying)+doubtMargin {
			return true
		}
	}
	return p.shaded[cell] || staying > unlike/2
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
