package lattice

import (
	"cmp"
	"math"
	"slices"
)

// A seed is a guess at one cell: a patch's centre, and the steps to the next cells right and down.
type seed struct {
	Frame
	score float64 // higher for a larger cell, and for more neighbours in place
}

const (
	maxPatches   = 1500 // the largest ones: twice the cells of the largest board, as the search is quadratic
	maxAreaRatio = 1.8  // between neighbouring cells, one of which may hold a mark
	maxStep      = 2.6  // patch widths to the next cell: lines and their blur can take over half of a small cell
	minInPlace   = 3    // neighbours: the rest of a 2×2 block, where letters and icons line up only in a row
)

// findSeeds returns the likeliest seeds first, in the patches' coordinates.
func findSeeds(patches []patch) []seed {
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(b.area, a.area) })
	patches = patches[:min(len(patches), maxPatches)]
	var seeds []seed
	var neighbours []Point
	for i := range patches {
		neighbours = appendNeighbours(neighbours[:0], patches, i)
		cell, ok := cellAround(&patches[i], neighbours)
		if !ok {
			continue
		}
		if inPlace := countInPlace(&cell, neighbours); inPlace >= minInPlace {
			seeds = append(seeds, seed{cell, float64(inPlace) * math.Sqrt(cell.U.cross(cell.V))})
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.score, a.score) })
	return seeds
}

// appendNeighbours appends the offsets from patch i to the nearby patches of about its area. Patches come largest first.
func appendNeighbours(offsets []Point, patches []patch, i int) []Point {
	const cells = 2.45 // takes in two cells each way, even at the longest step
	p := &patches[i]
	reach := cells * maxStep * p.width()
	for j := range patches {
		other := &patches[j]
		if other.area*maxAreaRatio < p.area {
			break
		}
		if d := other.centre.minus(p.centre); d.X*d.X+d.Y*d.Y < reach*reach && j != i && other.area < p.area*maxAreaRatio {
			offsets = append(offsets, d)
		}
	}
	return offsets
}

// cellAround takes the steps to a patch's two nearest neighbours as a grid's axes.
// It reports false if there are none.
func cellAround(p *patch, neighbours []Point) (Frame, bool) {
	first, foundFirst := nearest(p, neighbours, Point{})
	second, foundSecond := nearest(p, neighbours, first)
	if !foundFirst || !foundSecond {
		return Frame{}, false
	}
	right, down := first, second
	if math.Abs(first.X)/first.length() < math.Abs(second.X)/second.length() {
		right, down = second, first
	}
	right, down = right.times(math.Copysign(1, right.X)), down.times(math.Copysign(1, down.Y))
	return Frame{p.centre, right, down}, right.cross(down) > 0
}

// nearest returns the shortest offset that is not along the given direction, which may be zero.
func nearest(p *patch, offsets []Point, notAlong Point) (best Point, found bool) {
	const minSine = .8 // parts the other axis from more cells along this one, and from a diagonal
	shortest := maxStep
	for _, d := range offsets {
		if step := p.widths(d); step < shortest && (notAlong == Point{} || d.sine(notAlong) >= minSine) {
			best, shortest, found = d, step, true
		}
	}
	return best, found
}

// countInPlace counts the neighbours that lie a whole number of cells away, up to two.
func countInPlace(cell *Frame, neighbours []Point) (count int) {
	const tolerance = .13 // cells, one cell away; perspective and marks shift a patch's centre by less
	area := cell.U.cross(cell.V)
	for _, d := range neighbours {
		cols, rows := d.cross(cell.V)/area, cell.U.cross(d)/area
		away := max(math.Abs(cols), math.Abs(rows))
		miss := max(math.Abs(cols-math.Round(cols)), math.Abs(rows-math.Round(rows)))
		if away > .5 && away < 2.5 && miss < tolerance*math.Sqrt(away) {
			count++
		}
	}
	return count
}
