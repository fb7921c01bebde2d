package codebreak

import (
	"math/bits"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// scorer gives calls their scores, and bounds those scores from below.
type scorer interface {
	// scoreCalls scores calls from the hand that t holds.
	scoreCalls(t *tally, calls []code, scores []int64)
	// handBound bounds every order of the hand that t holds.
	handBound(t *tally) int64
	// foreignBound bounds every call whose hand is that of no secret.
	foreignBound(secrets int) int64
}

// mostOrders is the number of orders of the longest hand.
const mostOrders = 120

// handList groups all calls by hand.
type handList struct {
	masks  []uint16 // ascending by lowest call
	orders [1 << 10][]code
}

var handsOf = codespace.Cached(func(length int) *handList {
	hands := new(handList)
	for _, call := range codespace.All(length) {
		hand := call.Hand()
		if hands.orders[hand] == nil {
			hands.masks = append(hands.masks, hand)
		}
		hands.orders[hand] = append(hands.orders[hand], call)
	}
	return hands
})

// scan visits the allowed calls that come before bar, and takes what visit returns as the new bar.
// It may pass over a call that b.symmetry shows to mirror a lower one.
// Likely hands go first, so that the bar soon rules out the rest, and a scan that is stopped has seen the best.
func (b *breaker) scan(set []code, by scorer, bar pick, visit func(pick) pick) {
	b.tally.load(set)
	b.spend(len(set))
	if len(set) > blockSize {
		b.scanByBound(set, by, bar, visit)
	} else {
		b.scanOwnHandsFirst(set, by, bar, visit)
	}
}

// scanByBound takes the hands in the order of their bounds, which is worth the sorting on a large set.
func (b *breaker) scanByBound(set []code, by scorer, bar pick, visit func(pick) pick) {
	b.bounds = b.bounds[:0]
	for _, hand := range b.hands.masks {
		if b.symmetry.keepsHand(hand) {
			lowest := b.hands.orders[hand][0]
			b.tally.hold(lowest)
			b.spend(len(b.tally.blocks) + 2)
			if bound := (pick{by.handBound(&b.tally), lowest}); bound.before(bar) {
				b.bounds = append(b.bounds, bound)
			}
		}
	}
	slices.SortFunc(b.bounds, comparePicks)
	for _, bound := range b.bounds {
		if !bound.before(bar) {
			return
		}
		bar = b.scanHand(set, bound.call.Hand(), by, bar, visit)
	}
}

// scanOwnHandsFirst starts with the hands of the secrets, which hold the best calls of most small sets.
func (b *breaker) scanOwnHandsFirst(set []code, by scorer, bar pick, visit func(pick) pick) {
	var seen [1 << 10 / 64]uint64
	for _, secret := range set {
		if hand := secret.Hand(); seen[hand/64]>>(hand%64)&1 == 0 {
			seen[hand/64] |= 1 << (hand % 64)
			bar = b.scanHand(set, hand, by, bar, visit)
		}
	}
	if b.CandidatesOnly {
		return
	}
	bound := by.foreignBound(len(set))
	for _, hand := range b.hands.masks {
		if !(pick{bound, b.hands.orders[hand][0]}).before(bar) {
			return
		}
		if seen[hand/64]>>(hand%64)&1 == 0 {
			bar = b.scanHand(set, hand, by, bar, visit)
		}
	}
}

func (b *breaker) scanHand(set []code, hand uint16, by scorer, bar pick, visit func(pick) pick) pick {
	if !b.symmetry.keepsHand(hand) || b.stopped() {
		return bar
	}
	calls, blocks := b.hands.orders[hand], len(b.tally.blocks)
	b.tally.hold(calls[0])
	b.steps += int64(blocks)
	if !(pick{by.handBound(&b.tally), calls[0]}).before(bar) {
		return bar
	}
	if b.CandidatesOnly {
		calls = b.heldCandidates(set)
	}
	if blocks > 1 { // on one block, scoring a call costs less than asking whether it mirrors another
		b.calls = b.symmetry.appendLowest(b.calls[:0], calls)
		calls = b.calls
	}
	b.spend(len(calls) * blocks)
	by.scoreCalls(&b.tally, calls, b.scores[:])
	for i, call := range calls {
		if p := (pick{b.scores[i], call}); p.before(bar) {
			bar = visit(p)
		}
	}
	return bar
}

// mirrorsLower reports, during a scan, whether a visited call mirrors a lower one.
func (b *breaker) mirrorsLower(call code) bool {
	return len(b.tally.blocks) == 1 && b.symmetry.lower(call) != call
}

// heldCandidates returns the secrets that have the hand that is held.
func (b *breaker) heldCandidates(set []code) []code {
	b.calls = b.calls[:0]
	for i := range b.tally.blocks {
		for m := b.tally.blocks[i].shared[b.length]; m != 0; m &= m - 1 {
			b.calls = append(b.calls, set[i*blockSize+bits.TrailingZeros64(m)])
		}
	}
	return b.calls
}

// findSymmetry sets b.symmetry to that of set.
func (b *breaker) findSymmetry(set []code) {
	if b.ignoreSymmetry {
		b.symmetry.reset()
		return
	}
	b.symmetry.find(set)
	b.spend(4 * len(set))
}

// findCheapSymmetry sets b.symmetry to as much of set's as pays for itself in a single scan.
func (b *breaker) findCheapSymmetry(set []code) {
	if len(set) > blockSize || b.ignoreSymmetry {
		b.findSymmetry(set)
		return
	}
	b.symmetry.findAbsent(set)
}

// lowest returns the first of all picks.
func (b *breaker) lowest(set []code, by scorer) pick {
	best := noPick
	b.scan(set, by, best, func(p pick) pick {
		best = p
		return p
	})
	return best
}

// lowestScore returns any pick with the lowest score, which is quicker than settling ties.
func (b *breaker) lowestScore(set []code, by scorer) pick {
	best := noPick
	b.scan(set, by, best, func(p pick) pick {
		best = p
		return pick{score: p.score}
	})
	return best
}
