package generator

import (
	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// failures counts the tries in a row that have left the ladder stuck where it was.
// The more there are, the bolder the next move may be.
type failures int

// reach is the longest arm that a move may grow: one cell more after every three failures.
func (f failures) reach() int {
	const longest = 4 // longer arms seldom help, and look odd
	return min(1+int(f)/3, longest)
}

// allowOddAreas reports whether a move may leave regions smaller or larger than usual.
func (f failures) allowOddAreas() bool { return f > 20 }

// triesPerCell bounds a whole repair, since a move may undo what earlier ones gained.
const triesPerCell = 8

// repair moves cells until the ladder solves the draft with nothing above ceiling.
//
// Where the ladder is stuck, some region has too many open cells to say anything.
// Each try takes one of them away, and sees how far the ladder gets then.
func (d *draft) repair(ceiling ladder.Technique) (solved bool) {
	d.climb(ceiling)
	stuck := *d.player.Position()
	open := listed(&stuck.Open, make([]uint8, 0, MaxSize*MaxSize))
	var failed failures
	for range triesPerCell * d.size * d.size {
		if stuck.Solved() {
			return true
		}
		if failed++; !d.tryMove(&stuck, open, failed, ceiling) {
			continue
		}
		now := d.player.Position()
		if now.Open.Count() != stuck.Open.Count() {
			failed = 0
		}
		if now.Open != stuck.Open {
			open = listed(&now.Open, open)
		}
		stuck = *now
	}
	return false
}

// listed returns the cells of s, written over list.
func listed(s *queens.Set, list []uint8) []uint8 {
	list = list[:0]
	for cell := range s.All() {
		list = append(list, uint8(cell))
	}
	return list
}

// tryMove makes one move and climbs. It reports whether it found a move within the limits.
func (d *draft) tryMove(stuck *queens.Position, open []uint8, failed failures, ceiling ladder.Technique) bool {
	within := d.usualLimits()
	if failed.allowOddAreas() {
		within = d.widestLimits()
	}
	m, ok := d.unsticking(stuck, open, failed.reach())
	if !ok || !d.apply(m, within) {
		return false
	}
	if stuck.Free[queens.Region].Has(m.to) {
		d.climbOn(stuck, ceiling)
	} else { // the ladder had found that region's cat, and with one more cell in it, it may not
		d.climb(ceiling)
	}
	return true
}

// climbOn carries on from where the ladder was stuck. A cell added to a region that has no cat
// yet seldom spoils the steps so far, so they are checked only once the draft seems solved.
func (d *draft) climbOn(stuck *queens.Position, ceiling ladder.Technique) {
	d.player.Resume(*stuck)
	if d.player.Climb(ceiling); d.player.Position().Solved() {
		d.climb(ceiling)
	}
}

// unsticking returns a move that takes one of the open cells from a region that has few.
func (d *draft) unsticking(stuck *queens.Position, open []uint8, reach int) (move, bool) {
	const (
		candidates = 2  // more would keep choosing the same move that does not work
		backward   = 10 // the cost of giving the cell to a region that has still fewer
	)
	return bestOf(candidates,
		func() (move, bool) { return d.aim(int(open[d.rng.IntN(len(open))]), reach) },
		func(m move) int {
			cost := stuck.Open.Shared(d.cells(d.grid.RegionOf(m.cell)))
			if stuck.Open.Shared(d.cells(m.to)) < cost {
				cost += backward
			}
			return cost + d.roughness(m)
		})
}
