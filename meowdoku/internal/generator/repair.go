package generator

import (
	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A repair gets bolder with each try that leaves the ladder stuck where it was.
const (
	triesPerReach   = 3  // before arms may be one cell longer
	longestArm      = 4  // longer ones seldom help, and look odd
	triesToSetback  = 10 // before a move may leave the ladder worse off
	triesToLastHope = 20 // before the usual limits give way
	triesToGiveUp   = 50

	triesPerCell = 8 // in all, so that setbacks cannot go on for ever
)

// repair moves cells until the ladder solves the draft with nothing above ceiling.
func (d *draft) repair(ceiling ladder.Technique) bool {
	d.climb(ceiling)
	stuck, stale := *d.player.Position(), 0
	for tries := triesPerCell * d.size * d.size; !stuck.Solved(); tries-- {
		if stale++; tries == 0 || stale > triesToGiveUp {
			return false
		}
		within := d.usualLimits()
		if stale > triesToLastHope {
			within = d.lastResort()
		}
		m, ok := d.unsticking(&stuck, min(1+stale/triesPerReach, longestArm))
		if !ok || !d.apply(m, within) {
			continue
		}

		if stuck.Free[queens.Region].Has(m.to) {
			// A cell added to a region that has no cat yet seldom spoils the steps so
			// far. Carry on from them, and check only at the end.
			d.player.Resume(stuck)
			if d.player.Climb(ceiling); d.player.Position().Solved() {
				d.climb(ceiling)
			}
		} else if d.climb(ceiling); d.player.Position().Open.Count() > stuck.Open.Count() && stale <= triesToSetback {
			d.revert()
			continue
		}
		if d.player.Position().Open.Count() != stuck.Open.Count() {
			stale = 0
		}
		stuck = *d.player.Position()
	}
	return true
}

// unsticking returns a move that takes an open cell from a region that has few.
func (d *draft) unsticking(stuck *queens.Position, reach int) (move, bool) {
	const (
		candidates = 2  // more would keep choosing the same move that does not work
		uphill     = 10 // the cost of giving to a region that is nearer to its cat
	)
	open := make([]uint8, 0, MaxSize*MaxSize)
	for cell := range stuck.Open.All() {
		open = append(open, uint8(cell))
	}
	return bestOf(candidates,
		func() (move, bool) { return d.aim(int(open[d.rng.IntN(len(open))]), reach) },
		func(m move) int {
			choices := stuck.Open.Shared(d.cells(d.grid.RegionOf(m.cell)))
			if stuck.Open.Shared(d.cells(m.to)) < choices {
				choices += uphill
			}
			return choices + d.roughness(m)
		})
}
