package generator

import (
	"context"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// loosen grows small regions, keeping each move after which the ladder still
// solves the draft, and has not lost ground toward floor. It reports whether that made a good puzzle that needs floor or more.
func (d *draft) loosen(ctx context.Context, floor, ceiling ladder.Technique) bool {
	// Repair leaves large boards with far more tiny regions than small ones.
	fewestTries := max(d.size, d.size*(d.size-9))
	// A draft that is still too easy by then seldom gets harder, and a new one is cheap.
	mostTries := fewestTries + d.size*d.size/3

	hardest := d.climb(ceiling)
	for tries := 0; tries < mostTries && interrupt.Check(ctx) == nil; tries++ {
		if tries >= fewestTries && hardest >= floor && d.shapely() {
			return true
		}
		m, ok := d.loosening()
		if !ok || !d.apply(m, d.usualLimits()) {
			continue
		}
		if d.hasRivalAt(m.cell) {
			d.revert()
		} else if now := d.climb(ceiling); d.player.Position().Solved() && now >= min(floor, hardest) {
			hardest = now
		} else {
			d.revert()
		}
	}
	return false
}

// loosening returns a move that gives a small region one more cell, or smooths a border.
func (d *draft) loosening() (move, bool) {
	const (
		candidates = 6
		roomy      = 4 // a region this large, for each star, can spare a cell as well as any
	)
	return bestOf(candidates,
		func() (move, bool) { return d.aim(d.rng.IntN(d.size*d.size), 1) },
		func(m move) int {
			return min(d.area(m.to), d.size) - min(d.area(d.grid.RegionOf(m.cell)), roomy*d.stars) + d.roughness(m)
		})
}

// hasRivalAt takes a quick look for another solution, with a cat on cell. Many
// moves fail this way, and the solver sees it far sooner than the ladder.
func (d *draft) hasRivalAt(cell int) bool {
	const budget = 50
	with := d.grid.Start()
	d.grid.Place(&with, cell)
	rivals, _ := d.grid.Solve(with, 1, budget)
	return len(rivals) > 0
}

// shapely reports whether the draft has no giant region, and at most one of the least area.
func (d *draft) shapely() bool {
	singles := 0
	for region := range d.size {
		switch area := d.area(region); {
		case area > d.widestLimits().largest:
			return false
		case area == d.leastArea():
			singles++
		}
	}
	return singles <= 1
}
