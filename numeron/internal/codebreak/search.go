package codebreak

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// The exact search is branch and bound. A set's total is one call for every secret, plus the totals of the parts
// that the call leaves, so the best call is the one whose parts have the least totals, each found in the same way.
// Each function takes a limit, and finds a total only if it is below that.
// Otherwise it settles for a lower bound that reaches the limit, which is far cheaper to prove.

// part is a set under search, and what is known of its total.
type part struct {
	set    []code
	weight total
	floor  floor // holds for the set and all its subsets
	known  known
	key    fingerprint // set by quickBound
}

// division is what a call leaves to solve.
type division struct {
	parts [maxLen * (maxLen + 3) / 2]part // those of more than two secrets, smallest first
	count int
	total total // the call itself for every secret, and what is known of each part
	room  []code
}

// divide splits set by call into d. The caller gives back d.room.
func (b *breaker) divide(d *division, set []code, call code, f floor) {
	b.spend(len(set)/2 + 8)
	d.total, d.room = b.weights.sum(set), b.secrets.take(len(set))
	var split codespace.Parts
	split.Split(set, call, d.room)
	for shared := range b.length + 1 {
		for eat := range openParts(shared, b.length) {
			p := part{set: split.Of(codespace.NewAnswer(eat, shared-eat)), floor: f}
			switch n := len(p.set); {
			case n == 0:
				continue
			case n <= 2:
				d.total += b.separated(p.set)
				continue
			}
			p.weight, p.known = b.weights.sum(p.set), atLeast(total(b.weights.cost(p.set, f.scale)))
			d.total += p.known.total()
			at := d.count
			for d.count++; at > 0 && len(d.parts[at-1].set) > len(p.set); at-- {
				d.parts[at] = d.parts[at-1]
			}
			d.parts[at] = p
		}
	}
}

// separated returns the total of a set whose heaviest secret tells the others apart: one call for it, two for each other.
// No set of these weights has a lower one.
func (b *breaker) separated(set []code) total { return 2*b.weights.sum(set) - b.weights.of(set[0]) }

// learn records more about one of the parts.
func (d *division) learn(p *part, k known) {
	d.total += k.total() - p.known.total()
	p.known = k
}

// unproven returns the weight of the parts whose total is not yet known.
func (d *division) unproven() (weight total) {
	for i := range d.parts[:d.count] {
		if p := &d.parts[i]; !p.known.exact() {
			weight += p.weight
		}
	}
	return weight
}

// totalAfter returns the least total of set when call comes first, or a bound on it that reaches limit.
func (b *breaker) totalAfter(set []code, call code, f floor, limit total) total {
	var d division
	b.divide(&d, set, call, f)
	defer b.secrets.giveBack(d.room)
	for i := d.count - 1; i >= 0 && d.total < limit; i-- {
		d.learn(&d.parts[i], b.quickBound(&d.parts[i]))
	}
	// A bound gets dearer to prove as it nears the true total. So rather than solve one part
	// after another, ask each for its share of what is missing, in rounds.
	for left := d.unproven(); left > 0 && d.total < limit; left = d.unproven() {
		for i := 0; i < d.count && d.total < limit; i++ {
			if b.stopped() {
				return unbounded
			}
			if p := &d.parts[i]; !p.known.exact() {
				share := (int64(limit-d.total)*int64(p.weight)-1)/int64(left) + 1
				left -= p.weight
				d.learn(p, b.prove(p, p.known.total()+total(share)))
			}
		}
	}
	return d.total
}

// quickBound returns what the memo, or else a single scan, shows about the total of p.
// Some call must come first, so the lowest floor that any call has is a floor for the set.
func (b *breaker) quickBound(p *part) known {
	n := len(p.set)
	if n <= 4 { // so small that trying each candidate costs less than the memo
		if _, ok := separator(p.set, &b.weights); ok {
			return exactly(b.separated(p.set))
		}
		if n == 3 {
			return exactly(b.totalOfThree(p.set))
		}
	}
	p.key = b.keyOf(p.set)
	if k := b.memo.get(p.key); k != 0 {
		return max(k, p.known)
	}
	b.findCheapSymmetry(p.set)
	b.weigh(p.set)
	best := b.lowestScore(p.set, b.byWeight(p.floor.scale))
	if b.stopped() {
		return p.known
	}
	k := atLeast(p.floor.totalWith(best.score, p.weight))
	if !b.layered.rounded && leavesPairs(p.set, best.call) {
		k = exactly(k.total())
	}
	b.memo.put(p.key, k)
	return k
}

// totalOfThree returns the total of three secrets, of which the heaviest cannot tell the others apart.
// Calling the three in turn costs one more call for the lightest than if it could. The only way to do better
// is to call the second first, if that tells the others apart.
func (b *breaker) totalOfThree(set []code) total {
	extra := b.weights.of(set[2])
	if codespace.Judge(set[0], set[1]) != codespace.Judge(set[2], set[1]) {
		extra = min(extra, b.weights.of(set[0])-b.weights.of(set[1]))
	}
	return b.separated(set) + extra
}

// leavesPairs reports whether no part of call holds more than two secrets, which makes its floor its total.
func leavesPairs(set []code, call code) bool {
	var size [codespace.Answers]uint8
	for _, secret := range set {
		a := codespace.Judge(secret, call)
		if size[a]++; size[a] > 2 {
			return false
		}
	}
	return true
}

// prove returns the total of p, which has had its quickBound, or a bound on it that reaches limit.
func (b *breaker) prove(p *part, limit total) known {
	n, least := len(p.set), p.known.total()
	if p.known.exact() || least >= limit {
		return p.known
	}
	if n > 2*int(mostParts(b.length)) { // a smaller set has no parts large enough to gain
		p.floor = b.tightestFloor(p.set)
	}
	k := atLeast(limit)
	try := func(call code) {
		if t := b.totalAfter(p.set, call, p.floor, limit); t < limit {
			limit, k = t, exactly(t)
		}
	}
	if limit > least+p.weight/2 { // so high that nearly every call would be an option, until a good one lowers it
		if first := b.mostPromising(p.set); !b.stopped() {
			try(first)
		}
	}
	if limit > least {
		options := b.listOptions(p.set, p.floor, limit)
		for i := 0; i < len(options) && !b.stopped(); i++ {
			if options[i].floor < limit {
				try(options[i].call)
			}
		}
		b.options.giveBack(options)
	}
	if b.stopped() {
		return p.known
	}
	b.memo.put(p.key, k)
	return k
}

// option is a call that may beat a limit.
type option struct {
	estimate score
	floor    total // of the set, when this call comes first
	call     code
}

func compareOptions(a, b option) int {
	if a.estimate != b.estimate {
		return cmp.Compare(a.estimate, b.estimate)
	}
	return cmp.Compare(a.call, b.call)
}

// listOptions returns the calls whose floor is below limit, one for all that mirror each other,
// the most promising first. No call left out can beat the limit, or beat the call that it mirrors.
// The caller gives the slice back to b.options.
func (b *breaker) listOptions(set []code, f floor, limit total) []option {
	b.findSymmetry(set)
	b.listed = b.listed[:0]
	b.weigh(set)
	weight := b.weights.sum(set)
	cutoff, estimates := f.cutoffFor(limit, weight), b.byWeight(b.scales.estimate())
	b.scan(set, b.byWeight(f.scale), cutoff, func(p pick) pick {
		if !b.mirrorsLower(p.call) {
			b.listed = append(b.listed, option{b.rescore(p.call, estimates), f.totalWith(p.score, weight), p.call})
		}
		return cutoff
	})
	b.spend(len(b.listed) * (len(b.tally.blocks) + 8))
	slices.SortFunc(b.listed, compareOptions)
	return b.options.takeCopy(b.listed)
}
