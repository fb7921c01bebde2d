package codebreak

import "math/bits"

// scorer gives calls their scores, and bounds those scores from below.
type scorer interface {
	// scoreCalls scores calls from the hand that t has selected.
	scoreCalls(t *tally, calls []code, scores []score)
	// handBound bounds every order of h, which t has selected.
	handBound(t *tally, h *hand) score
	// foreignBound bounds every call whose hand is that of no secret.
	foreignBound(secrets int) score
}

// visitor is shown a pick that comes before the cutoff, and returns the cutoff for the rest of the scan.
type visitor func(pick) (cutoff pick)

// scan visits the allowed calls that come before cutoff.
// It may pass over a call that b.symmetry shows to mirror a lower one.
// The hands of the secrets go first. They hold the best calls of most sets, so the cutoff soon rules out the rest.
func (b *breaker) scan(set []code, by scorer, cutoff pick, visit visitor) {
	b.tally.load(set, b.Rules.Repeats)
	b.spend(len(set))
	var own [mostHands/64 + 1]uint64 // a bit for each hand
	for _, secret := range set {
		h := b.hands.of(secret)
		if word, bit := h.index>>6, uint64(1)<<(h.index&63); own[word]&bit == 0 && b.symmetry.keepsHand(h.digits) {
			own[word] |= bit
			cutoff = b.scanHand(set, h, by, cutoff, visit)
		}
	}
	if b.CandidatesOnly {
		return
	}
	bound := by.foreignBound(len(set))
	for i, h := range b.hands.all {
		if !(pick{bound, h.lowest}).before(cutoff) {
			return
		}
		if b.symmetry.keepsHand(h.digits) && own[i>>6]>>(i&63)&1 == 0 {
			cutoff = b.scanHand(set, h, by, cutoff, visit)
		}
	}
}

// scanHand visits the orders of h that come before cutoff, and returns the new cutoff.
func (b *breaker) scanHand(set []code, h *hand, by scorer, cutoff pick, visit visitor) pick {
	if b.stopped() {
		return cutoff
	}
	calls, blocks := h.orders, len(b.tally.blocks)
	if blocks == 1 { // the search's innermost case, spared a call and a loop
		b.tally.blocks[0].selectHand(h, &b.tally.shared)
		b.steps++
	} else {
		b.tally.selectHand(h)
		b.spend(blocks)
	}
	if !(pick{by.handBound(&b.tally, h), h.lowest}).before(cutoff) {
		return cutoff
	}
	if b.CandidatesOnly {
		calls = b.selectedCandidates(set)
	}
	if blocks > 1 { // on one block, scoring a call costs less than asking whether it mirrors another
		b.calls = b.symmetry.appendLowest(b.calls[:0], calls)
		calls = b.calls
	}
	b.spend(len(calls) * blocks)
	by.scoreCalls(&b.tally, calls, b.scores[:])
	for i, call := range calls {
		if p := (pick{b.scores[i], call}); p.before(cutoff) {
			cutoff = visit(p)
		}
	}
	return cutoff
}

// rescore returns, during a scan, the score of a visited call by another scorer.
func (b *breaker) rescore(call code, by scorer) score {
	b.oneCall[0] = call
	by.scoreCalls(&b.tally, b.oneCall[:], b.oneScore[:])
	return b.oneScore[0]
}

// mirrorsLower reports, during a scan, whether a visited call mirrors a lower one.
func (b *breaker) mirrorsLower(call code) bool {
	return len(b.tally.blocks) == 1 && b.symmetry.lower(call) != call
}

// selectedCandidates returns the secrets that have the selected hand.
func (b *breaker) selectedCandidates(set []code) []code {
	b.calls = b.calls[:0]
	for i := range b.tally.blocks {
		for m := b.tally.blocks[i].shared[b.length]; m != 0; m &= m - 1 {
			b.calls = append(b.calls, set[i*blockSize+bits.TrailingZeros64(m)])
		}
	}
	return b.calls
}

// findSymmetry sets b.symmetry to that of set, or to none if the steps are about to run out.
func (b *breaker) findSymmetry(set []code) {
	b.symmetry.reset()
	if b.ignoreSymmetry {
		return
	}
	if b.spend(4 * len(set)); b.stopped() {
		return
	}
	b.symmetry.find(set, b.Rules, b.weights)
	// Those steps cover the mirrors of most sets. A Shuffle can leave over a hundred, each checked on every secret.
	b.spend(max(0, len(b.symmetry.mirrors)*len(b.symmetry.samples)-32*len(set)))
}

// findCheapSymmetry sets b.symmetry to as much of set's as pays for itself in a single scan.
func (b *breaker) findCheapSymmetry(set []code) {
	if len(set) > blockSize || b.ignoreSymmetry {
		b.findSymmetry(set)
		return
	}
	b.symmetry.findAbsent(set, b.Rules)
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
		return below(p.score)
	})
	return best
}
