package marks

import "slices"

// favourSolution corrects the guesses on a board whose cats stand as a whole solution does, which
// figures do not by chance. It takes the fewest guesses that complete one, and any further cat is a spoilt cross.
func favourSolution(figures []*figure, verdicts []verdict, size int) {
	for _, isCat := range []func(*figure, verdict) bool{
		func(_ *figure, v verdict) bool { return v.mark == Cat && v.sure },
		func(_ *figure, v verdict) bool { return v.mark == Cat },
		func(f *figure, v verdict) bool { return v.mark == Cat || !v.sure || v.mark == None && f.Clarity >= 1 },
	} {
		cats := slices.DeleteFunc(slices.Clone(figures), func(f *figure) bool { return !isCat(f, verdicts[f.cell]) })
		if !standAsSolution(cats, size) {
			continue
		}
		for _, f := range figures {
			if slices.Contains(cats, f) {
				verdicts[f.cell] = verdict{Cat, true}
			} else if verdicts[f.cell].mark == Cat {
				verdicts[f.cell] = verdict{Cross, false}
			}
		}
		return
	}
}

// standAsSolution reports whether each row and column has equally many of the figures, and none touch.
func standAsSolution(figures []*figure, size int) bool {
	inLine := countByLine(figures, size)
	return len(figures) > 0 && slices.Min(inLine) == slices.Max(inLine) && countTouching(figures, size) == 0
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

// onePerLine reports whether no two figures share a row or a column.
func onePerLine(figures []*figure, size int) bool {
	return slices.Max(countByLine(figures, size)) <= 1
}

// countByLine returns how many of the figures stand in each row, and then in each column.
func countByLine(figures []*figure, size int) []int {
	counts := make([]int, 2*size)
	for _, f := range figures {
		counts[f.cell/size]++
		counts[size+f.cell%size]++
	}
	return counts
}
