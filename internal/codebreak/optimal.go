package codebreak

import (
	"context"

	"github.com/asobi/asobi/internal/codespace"
)

// Optimal returns the first call of a strategy with the least total.
// A tie goes to a candidate, then to the lowest number.
func (p Problem) Optimal(ctx context.Context) (codespace.Code, error) {
	if call, ok := obviousCall(p.Set); ok {
		return call, nil
	}
	b := p.start(ctx)
	defer b.finish()
	best := b.optimal()
	return best.call, b.err
}

// obviousCall returns the optimal call where that needs no search.
func obviousCall(set []code) (call code, ok bool) {
	if len(set) == len(codespace.All(set[0].Len())) {
		return set[0], true // every call mirrors every other
	}
	return separator(set)
}

// optimal returns the best first call, scored by tieScore.
func (b *breaker) optimal() pick {
	floor := b.floorOfSubsets(b.Set)
	b.findCheapSymmetry(b.Set)
	first := b.lowest(b.Set, estimateScale(b.length)).call
	if b.stopped() {
		return noPick
	}
	best := b.tieScore(first, b.totalAfter(b.Set, first, floor, unbounded))
	options := b.listOptions(b.Set, floor, totalOf(best.score)+1)
	defer b.picks.giveBack(options)
	for _, option := range options {
		if b.stopped() {
			return noPick
		}
		if limit := b.limitToBeat(option.call, best); option.floor() < limit {
			if total := b.totalAfter(b.Set, option.call, floor, limit); total < limit {
				best = b.tieScore(option.call, total)
			}
		}
	}
	return best
}

// tieScore orders first calls by their totals, and a candidate ahead of another call.
func (b *breaker) tieScore(call code, total int) pick {
	if codespace.Contains(b.Set, call) {
		return pick{2*int64(total) - 1, call}
	}
	return pick{2 * int64(total), call}
}

func totalOf(tieScore int64) int { return int(tieScore+1) / 2 }

// limitToBeat returns the total below which a first call comes before best.
func (b *breaker) limitToBeat(call code, best pick) int {
	total := totalOf(best.score)
	if b.tieScore(call, total).before(best) {
		return total + 1
	}
	return total
}
