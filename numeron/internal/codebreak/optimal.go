package codebreak

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Optimal returns the first call of a strategy with the least total.
// A tie goes to a candidate, then to the lowest number.
func (p Problem) Optimal(ctx context.Context) (codespace.Code, error) {
	if call, ok := p.obviousCall(); ok {
		return call, nil
	}
	b := p.start(ctx)
	defer b.finish()
	best := b.optimal()
	return best.call, b.err
}

// obviousCall returns the optimal call where that needs no search.
func (p Problem) obviousCall() (call code, ok bool) {
	if w := newWeights(p.Set, p.Chances); !w.even() {
		return 0, false
	}
	if r := p.Rules; !r.Repeats && !favoursAPosition(r) && len(p.Set) == len(r.All()) {
		return p.Set[0], true // every call mirrors every other
	}
	return separator(p.Set, &weights{})
}

// opening is a first call, and the total that it leads to.
type opening struct {
	call  code
	total total
}

// pickOf orders openings by their totals, and a candidate ahead of another call.
func (b *breaker) pickOf(o opening) pick {
	return pick{measure(o.total).score(codespace.Contains(b.Set, o.call)), o.call}
}

// limitToBeat returns the total below which a first call comes before best.
func (b *breaker) limitToBeat(call code, best opening) total {
	if b.pickOf(opening{call, best.total}).before(b.pickOf(best)) {
		return best.total + 1
	}
	return best.total
}

func (b *breaker) optimal() opening {
	f := b.tightestFloor(b.root)
	return b.improveOn(b.firstProof(f), f)
}

// firstProof returns the first call with the best estimate, and its proven total.
func (b *breaker) firstProof(f floor) opening {
	call := b.mostPromising(b.root)
	if b.stopped() {
		return opening{}
	}
	return opening{call, b.totalAfter(b.root, call, f, unbounded)}
}

// improveOn tries every other first call against best, and returns the winner.
// If it is stopped, that is the winner so far.
func (b *breaker) improveOn(best opening, f floor) opening {
	if b.stopped() {
		return best
	}
	options := b.listOptions(b.root, f, best.total+1)
	defer b.options.giveBack(options)
	for _, o := range options {
		limit := b.limitToBeat(o.call, best)
		if o.floor >= limit {
			continue
		}
		t := b.totalAfter(b.root, o.call, f, limit)
		if b.stopped() {
			break
		}
		if t < limit {
			best = opening{o.call, t}
		}
	}
	return best
}
