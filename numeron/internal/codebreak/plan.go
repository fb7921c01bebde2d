package codebreak

import (
	"context"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Plan returns the best call that it can find in about this many steps.
//
// If one call's total is quickly proven, the steps go to proving others, and if they suffice
// the call is that of [Problem.Optimal]. Otherwise they go to looking ahead.
func (p Problem) Plan(ctx context.Context, steps int64) (codespace.Code, error) {
	if call, ok := p.obviousCall(); ok {
		return call, nil
	}
	b := p.start(ctx)
	defer b.finish()
	call := b.plan(steps)
	return call, b.err
}

func (b *breaker) plan(steps int64) code {
	if b.mayProve(steps) {
		b.maxSteps = steps / quickProof
		f := b.tightestFloor(b.root)
		if best := b.firstProof(f); !b.stopped() {
			b.maxSteps = steps
			return b.improveOn(best, f).call
		}
	}
	b.maxSteps = steps
	return b.lookAhead()
}

// quickProof divides the steps into those that the first proof may take.
// After a slower one, too few calls could be compared for proofs to do better than looking ahead.
const quickProof = 8

// mayProve reports whether a proof might fit in this many steps.
func (b *breaker) mayProve(steps int64) bool { return b.mayProveSize(len(b.Set), steps) }

// mayProveSize is mayProve for a set of some size.
// The easiest proofs cost about the cube of the set's size, over a figure measured for each length.
func (b *breaker) mayProveSize(secrets int, steps int64) bool {
	n := int64(secrets)
	return n*n*n/[...]int64{3: 128, 4: 40, 5: 10}[b.length] <= steps
}

const (
	// mostWidth ends the look-ahead. The best call is hardly ever further down the estimates than this.
	mostWidth = 256
	// narrowing divides the width at each later call. Steps gain more on first calls than on later ones.
	narrowing = 8
)

// lookAhead plays out the most promising calls, twice as many in each round, until the steps run out.
func (b *breaker) lookAhead() code {
	b.findSymmetry(b.root)
	calls := b.shortlist(b.root, mostWidth)
	defer b.picks.giveBack(calls)
	if len(calls) == 0 {
		return b.root[0] // no steps for even one hand
	}
	leader := calls[0].call
	for width := 2; width <= mostWidth; width *= 2 {
		// The leader goes first, so that a round cut short has compared the others with it on equal terms.
		best := opening{leader, b.beamAfter(b.root, leader, width/narrowing, unbounded)}
		for _, c := range calls[:min(width, len(calls))] {
			limit := b.limitToBeat(c.call, best)
			t := b.beamAfter(b.root, c.call, width/narrowing, limit)
			if b.stopped() {
				return leader
			}
			if t < limit {
				best, leader = opening{c.call, t}, c.call
			}
		}
	}
	return leader
}

// shortlist returns the calls with the best estimates, one for all that b.symmetry shows to mirror each other.
// The caller gives the slice back to b.picks.
func (b *breaker) shortlist(set []code, width int) []pick {
	b.found = b.found[:0]
	cutoff := noPick
	b.weigh(set)
	b.scan(set, b.byWeight(b.scales.estimate()), cutoff, func(p pick) pick {
		if !b.mirrorsLower(p.call) {
			b.spend(4)
			at, _ := slices.BinarySearchFunc(b.found, p, comparePicks)
			b.found = slices.Insert(b.found[:min(len(b.found), width-1)], at, p)
			if len(b.found) == width {
				cutoff = b.found[width-1]
			}
		}
		return cutoff
	})
	return b.picks.takeCopy(b.found)
}

// beamAfter is totalAfter for a player who tries only the most promising calls: width of them on each part,
// and fewer further on. So a total below limit can be achieved, but is not proven least.
func (b *breaker) beamAfter(set []code, call code, width int, limit total) total {
	var d division
	b.divide(&d, set, call, b.loosestFloor())
	defer b.secrets.giveBack(d.room)
	for i := 0; i < d.count && d.total < limit && !b.stopped(); i++ {
		p := &d.parts[i]
		d.learn(p, b.beam(p, max(width, 1), limit-d.total+p.known.total()))
	}
	return d.total
}

// beam is prove for the same player.
func (b *breaker) beam(p *part, width int, limit total) known {
	if len(p.set) <= int(mostParts(b.length)) { // a proof is as quick as a guess
		small := *p
		small.known = b.quickBound(&small)
		return b.prove(&small, limit)
	}
	key := codespace.Hash(p.set, width)
	if k := b.memo.get(key); k.exact() || k.total() >= limit {
		return k
	}
	b.findSymmetry(p.set)
	calls := b.shortlist(p.set, width)
	defer b.picks.giveBack(calls)
	k := atLeast(limit)
	for _, c := range calls {
		if t := b.beamAfter(p.set, c.call, width/narrowing, limit); t < limit {
			limit, k = t, exactly(t)
		}
	}
	if !b.stopped() {
		b.memo.put(key, k)
	}
	return k
}
