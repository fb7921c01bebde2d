package codebreak

import (
	"context"
	"slices"

	"github.com/asobi/asobi/internal/codespace"
)

var Narrow, Small, ExactPer = 4, 2, int64(16)

// Plan returns the best call that it can find in about this many steps.
// That is the call of [Problem.Optimal] if the proof fits.
func (p Problem) Plan(ctx context.Context, steps int64) (codespace.Code, error) {
	if call, ok := obviousCall(p.Set); ok {
		return call, nil
	}
	b := p.start(ctx)
	defer b.finish()
	if b.mayProve(steps) {
		b.maxSteps = steps / 2
		if best := b.optimal(); !b.stopped() {
			return best.call, nil
		}
	}
	b.maxSteps = b.steps + steps/2
	if b.steps == 0 {
		b.maxSteps = steps
	}
	return b.widen(), b.err
}

// mayProve reports whether a proof stands a chance in this many steps. Its cost grows about as the cube of the set.
func (b *breaker) mayProve(steps int64) bool {
	n := int64(len(b.Set))
	return n*n*n <= steps*ExactPer
}

// widen looks ahead with a beam that doubles until the steps run out, and returns the best call seen.
func (b *breaker) widen() code {
	b.findSymmetry(b.Set)
	calls := b.shortlist(b.Set, mostWidth)
	defer b.options.giveBack(calls)
	if len(calls) == 0 {
		return b.Set[0]
	}
	best := pick{noPick.score, calls[0].call}
	for width := 2; width <= mostWidth; width *= 2 {
		// The leader goes first, so that a round cut short compares the others with it on equal terms.
		leader := best.call
		total := b.beamAfter(b.Set, leader, width/Narrow, unbounded)
		if b.stopped() {
			break
		}
		best = tieScore(b.Set, leader, total)
		for _, c := range calls[:min(width, len(calls))] {
			if c.call == leader {
				continue
			}
			limit := limitToBeat(b.Set, c.call, best)
			if total := b.beamAfter(b.Set, c.call, width/Narrow, limit); total < limit && !b.stopped() {
				best = tieScore(b.Set, c.call, total)
			}
		}
	}
	return best.call
}

const mostWidth = 256

// shortlist returns the calls with the best estimates, one for all that b.symmetry shows to mirror each other.
// The caller gives the slice back to b.options.
func (b *breaker) shortlist(set []code, width int) []pick {
	b.found = b.found[:0]
	bar := noPick
	b.scan(set, estimateScale(b.length), bar, func(p pick) pick {
		if len(set) > blockSize || b.symmetry.lower(p.call) == p.call {
			at, _ := slices.BinarySearchFunc(b.found, p, comparePicks)
			b.found = slices.Insert(b.found[:min(len(b.found), width-1)], at, p)
			b.spend(4)
			if len(b.found) == width {
				bar = b.found[width-1]
			}
		}
		return bar
	})
	calls := b.options.take(len(b.found))
	copy(calls, b.found)
	return calls
}

// beamAfter is totalAfter for a player who tries only the most promising calls: width of them on each part,
// and fewer further on. So a total below limit can be achieved, but is not proven least.
func (b *breaker) beamAfter(set []code, call code, width, limit int) int {
	if b.stopped() {
		return unbounded
	}
	room := b.secrets.take(len(set))
	defer b.secrets.giveBack(room)
	parts := b.divide(set, call, room, make([]part, 0, mostOpenParts))
	if len(parts) > 0 && len(parts[0].set) == len(set) {
		return unbounded
	}
	total := len(set) + sumOfTotals(parts)
	for i := len(parts) - 1; i >= 0 && total < limit && !b.stopped(); i-- {
		if p := &parts[i]; !p.known.exact() {
			total -= p.known.total()
			total += b.beam(p, max(width, 1), limit-total)
		}
	}
	return total
}

func (b *breaker) beam(p *part, width, limit int) int {
	if len(p.set) <= Small*mostParts(b.length) {
		if b.glance(p); !p.known.exact() && p.known.total() < limit {
			b.prove(p, limit)
		}
		return p.known.total()
	}
	print := codespace.Hash(p.set, width)
	if k := b.memo.get(print); k.exact() || k.total() >= limit {
		return k.total()
	}
	if width > 1 {
		b.findSymmetry(p.set)
	} else {
		b.findCheapSymmetry(p.set)
	}
	calls := b.shortlist(p.set, width)
	defer b.options.giveBack(calls)
	result := atLeast(limit)
	for _, c := range calls {
		if total := b.beamAfter(p.set, c.call, width/Narrow, limit); total < limit {
			limit, result = total, exactly(total)
		}
	}
	if !b.stopped() {
		b.memo.put(print, result)
	}
	return result.total()
}

// RankPlanned scores each allowed call that can win or split the set by the mean number of calls that starts with it:
// the least, if all can be proven in about this many steps, and otherwise an estimate from its parts.
// The call that was planned comes first, and is scored no worse than any other.
func (p Problem) RankPlanned(ctx context.Context, steps int64, planned codespace.Code) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	var ranked []Scored
	if b.mayProve(steps) {
		b.maxSteps = steps
		ranked = b.rankOptimal()
	}
	if ranked == nil {
		b.maxSteps = noPick.score
		ranked = p.ranking(b.scoreAll(estimateScale(b.length)), func(score int64) float64 {
			return 1 + float64(score)/(estimateUnit*float64(len(p.Set)))
		})
	}
	if b.err != nil {
		return nil, b.err
	}
	at := slices.IndexFunc(ranked, func(s Scored) bool { return s.Call == planned })
	first := ranked[at]
	first.Score = ranked[0].Score
	copy(ranked[1:], ranked[:at])
	ranked[0] = first
	return ranked, nil
}
