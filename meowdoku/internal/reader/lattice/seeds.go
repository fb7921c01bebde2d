package lattice

import (
	"cmp"
	"math"
	"slices"
)

// A seed is a guess at one cell, from a patch whose neighbours stand as a grid's would.
type seed struct {
	Frame
	score float64
}

const (
	maxPatches       = 1500 // the largest ones; a board has at most 256 cells, and the search is quadratic
	maxAreaRatio     = 1.8  // between neighbouring cells, one of which may hold a mark
	maxNeighbourStep = 2.6  // in patch widths: lines and their blur can take over half of a small cell
	seedTolerance    = .13  // in cells
	maxTurn          = 39 * math.Pi / 180
	minSeedSupport   = 3 // the rest of a 2×2 block, or as many other cells nearby
)

// findSeeds returns the likeliest seeds first, in the patches' coordinates.
func findSeeds(patches []patch) []seed {
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(b.area, a.area) })
	patches = patches[:min(len(patches), maxPatches)]
	var seeds []seed
	var offsets []Point
	for i := range patches {
		p := &patches[i]
		reach := 3 * maxNeighbourStep * maxNeighbourStep * 12 * (p.xx + p.yy)
		offsets = offsets[:0]
		for j := range patches {
			q := &patches[j]
			if q.area*maxAreaRatio < p.area {
				break
			}
			if d := q.centre.minus(p.centre); d.X*d.X+d.Y*d.Y < reach && j != i && q.area < p.area*maxAreaRatio {
				offsets = append(offsets, d)
			}
		}
		if s, ok := seedAt(p, offsets); ok {
			seeds = append(seeds, s)
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.score, a.score) })
	return seeds
}

// seedAt takes the steps to p's nearest neighbours as the grid's axes, and counts the patches that agree.
func seedAt(p *patch, offsets []Point) (seed, bool) {
	u, foundU := nearest(p, offsets, Point{})
	v, foundV := nearest(p, offsets, u)
	const maxStepRatio = 1.3 // a diagonal step is √2 times a straight one
	const minSine = .8       // of the angle between the axes: no camera shears them further, but a diagonal step does
	if !foundU || !foundV || math.Abs(u.cross(v)) < minSine*u.length()*v.length() || p.spread(v) > maxStepRatio*p.spread(u) {
		return seed{}, false
	}
	if math.Abs(u.X)*v.length() < math.Abs(v.X)*u.length() {
		u, v = v, u
	}
	u, v = u.times(math.Copysign(1, u.X)), v.times(math.Copysign(1, v.Y))
	support, cellArea := 0, u.cross(v)
	// The arms of big crosses line up as a grid too, at 45°.
	if across := u.plus(Point{v.Y, -v.X}); cellArea <= 0 || math.Abs(math.Atan2(across.Y, across.X)) > maxTurn {
		return seed{}, false
	}
	for _, d := range offsets {
		col, row := d.cross(v)/cellArea, u.cross(d)/cellArea
		away := max(math.Abs(col), math.Abs(row))
		miss := max(math.Abs(col-math.Round(col)), math.Abs(row-math.Round(row)))
		if away > .5 && away < 2.5 && miss < seedTolerance*math.Sqrt(away) {
			support++
		}
	}
	return seed{Frame{p.centre, u, v}, float64(support) * math.Sqrt(cellArea)}, support >= minSeedSupport
}

// nearest returns the shortest offset that is not along the given direction.
func nearest(p *patch, offsets []Point, notAlong Point) (best Point, found bool) {
	const minSine, overlapping = .6, .6
	shortest := maxNeighbourStep
	for _, d := range offsets {
		if s := p.spread(d); s < shortest && s > overlapping && math.Abs(d.cross(notAlong)) >= minSine*d.length()*notAlong.length() {
			best, shortest, found = d, s, true
		}
	}
	return best, found
}
