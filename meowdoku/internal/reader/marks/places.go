package marks

import "slices"

// standAsSolution reports whether each row and column has equally many of the figures, and none touch.
func standAsSolution(figures []*figure, size int) bool {
	inLine := make([]int, 2*size)
	for _, f := range figures {
		inLine[f.cell/size]++
		inLine[size+f.cell%size]++
	}
	return slices.Min(inLine) == slices.Max(inLine) && countTouching(figures, size) == 0
}

// countTouching returns how many of the figures touch another, even at a corner.
func countTouching(figures []*figure, size int) (count int) {
	for _, f := range figures {
		if slices.ContainsFunc(figures, func(other *figure) bool {
			rows, cols := f.cell/size-other.cell/size, f.cell%size-other.cell%size
			return max(rows, -rows, cols, -cols) == 1
		}) {
			count++
		}
	}
	return count
}
