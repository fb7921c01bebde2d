package codebreak

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codespace"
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
	return b.challenge(b.favourite(floor), floor)
}

// favourite returns the first call with the best estimate, scored by its proven total.
func (b *breaker) favourite(floor *scale) pick {
	b.findCheapSymmetry(b.Set)
	call := b.lowest(b.Set, estimateScale(b.length)).call
	if b.stopped() {
		return noPick
	}
	return b.tieScore(call, b.totalAfter(b.Set, call, floor, unbounded))
}

// challenge tries every other first call against best, and returns the winner.
// If it is stopped, that is the winner so far.
func (b *breaker) challenge(best pick, floor *scale) pick {
	if b.stopped() {
		return best
	}
	options := b.listOptions(b.Set, floor, totalOf(best.score)+1)
	defer b.picks.giveBack(options)
	for _, option := range options {
		limit := b.limitToBeat(option.call, best)
		if option.floor() >= limit {
			continue
		}
		total := b.totalAfter(b.Set, option.call, floor, limit)
		if b.stopped() {
			break
		}
		if total < limit {
			best = b.tieScore(option.call, total)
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
