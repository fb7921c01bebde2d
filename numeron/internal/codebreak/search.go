package codebreak

import (
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// The exact search is branch and bound. Each function takes a limit, and finds a total only if it is below that.
// Otherwise it settles for a lower bound that reaches the limit, which is far cheaper to prove.

// unbounded is a limit above every total.
const unbounded = 1 << 24

// part is a set under search, and what is known of its total.
type part struct {
	set   []code
	floor *scale // holds for the set and all its subsets
	known known
	key   fingerprint // set by glance
}

// division is what a call leaves to solve.
type division struct {
	parts [maxLen * (maxLen + 3) / 2]part // those of more than two secrets, smallest first
	count int
	total int // the call itself for every secret, and what is known of each part
	room  []code
}

// divide splits set by call into d, and reports whether the call does anything. The caller gives back d.room.
func (b *breaker) divide(d *division, set []code, call code, floor *scale) (useful bool) {
	b.spend(len(set)/2 + 8)
	d.total, d.room = len(set), b.secrets.take(len(set))
	var split codespace.Parts
	split.Split(set, call, d.room)
	for shared := range b.length + 1 {
		for eat := range openParts(shared, b.length) {
			p := part{set: split.Of(codespace.NewAnswer(eat, shared-eat)), floor: floor}
			switch n := len(p.set); {
			case n == 0:
				continue
			case n == len(set):
				return false
			case n <= 2:
				d.total += 2*n - 1
				continue
			}
			p.known = atLeast(int(floor.weight[len(p.set)]))
			d.total += p.known.total()
			at := d.count
			for d.count++; at > 0 && len(d.parts[at-1].set) > len(p.set); at-- {
				d.parts[at] = d.parts[at-1]
			}
			d.parts[at] = p
		}
	}
	return true
}

// learn records more about one of the parts.
func (d *division) learn(p *part, k known) {
	d.total += k.total() - p.known.total()
	p.known = k
}

// unproven returns the number of secrets in parts whose total is not yet known.
func (d *division) unproven() (secrets int) {
	for i := range d.parts[:d.count] {
		if p := &d.parts[i]; !p.known.exact() {
			secrets += len(p.set)
		}
	}
	return secrets
}

// totalAfter returns the least total of set when call comes first, or a bound on it that reaches limit.
func (b *breaker) totalAfter(set []code, call code, floor *scale, limit int) int {
	var d division
	useful := b.divide(&d, set, call, floor)
	defer b.secrets.giveBack(d.room)
	if !useful {
		return unbounded
	}
	for i := d.count - 1; i >= 0 && d.total < limit; i-- {
		d.learn(&d.parts[i], b.glance(&d.parts[i]))
	}
	// A bound gets dearer to prove as it nears the true total. So rather than solve one part
	// after another, ask each for its share of what is missing, in rounds.
	for left := d.unproven(); left > 0 && d.total < limit; left = d.unproven() {
		for i := 0; i < d.count && d.total < limit; i++ {
			if b.stopped() {
				return unbounded
			}
			if p := &d.parts[i]; !p.known.exact() {
				share := (int64(limit-d.total)*int64(len(p.set))-1)/int64(left) + 1
				left -= len(p.set)
				d.learn(p, b.prove(p, p.known.total()+int(share)))
			}
		}
	}
	return d.total
}

// glance returns what the memo, or else a single scan, shows about the total of p.
func (b *breaker) glance(p *part) known {
	n := len(p.set)
	if n <= 4 { // so small that trying each candidate costs less than the memo
		if _, ok := separator(p.set); ok {
			return exactly(2*n - 1)
		}
		if n == 3 {
			return exactly(2 * n)
		}
	}
	p.key = codespace.Hash(p.set, 0)
	if k := b.memo.get(p.key); k != 0 {
		return max(k, p.known)
	}
	b.findCheapSymmetry(p.set)
	best := b.lowestScore(p.set, p.floor)
	if b.stopped() {
		return p.known
	}
	k := atLeast(n + int(best.score))
	if leavesPairs(p.set, best.call) {
		k = exactly(k.total())
	}
	b.memo.put(p.key, k)
	return k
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

// prove returns the total of p, which has had its glance, or a bound on it that reaches limit.
func (b *breaker) prove(p *part, limit int) known {
	k := max(p.known, b.memo.get(p.key))
	if k.exact() || k.total() >= limit {
		return k
	}
	n, least := len(p.set), k.total()
	if n > 2*mostParts(b.length) { // a smaller set has no parts large enough to gain
		p.floor = b.floorOfSubsets(p.set)
	}
	k = atLeast(limit)
	try := func(call code) {
		if total := b.totalAfter(p.set, call, p.floor, limit); total < limit {
			limit, k = total, exactly(total)
		}
	}
	if limit > least+n/2 { // so high that nearly every call would be an option, until a good one lowers it
		b.findCheapSymmetry(p.set)
		if first := b.lowest(p.set, estimateScale(b.length)); !b.stopped() {
			try(first.call)
		}
	}
	if limit > least {
		options := b.listOptions(p.set, p.floor, limit)
		for i := 0; i < len(options) && limit > least && !b.stopped(); i++ {
			if options[i].floor() < limit {
				try(options[i].call)
			}
		}
		b.picks.giveBack(options)
	}
	if b.stopped() {
		return p.known
	}
	b.memo.put(p.key, k)
	return k
}

// The score of an option holds its estimate, by which options are sorted, above the floor of its total.
const floorBits = 24

func (p pick) floor() int { return int(p.score & (1<<floorBits - 1)) }

// listOptions returns the calls whose floor is below limit, one for all that mirror each other,
// the most promising first. The caller gives the slice back to b.picks.
func (b *breaker) listOptions(set []code, floor *scale, limit int) []pick {
	b.findSymmetry(set)
	b.found = b.found[:0]
	bar, estimate := pick{score: int64(limit - len(set))}, estimateScale(b.length)
	b.scan(set, floor, bar, func(p pick) pick {
		if !b.mirrorsLower(p.call) {
			var guess [1]int64
			estimate.scoreCalls(&b.tally, []code{p.call}, guess[:])
			b.found = append(b.found, pick{guess[0]<<floorBits | (p.score + int64(len(set))), p.call})
		}
		return bar
	})
	b.spend(len(b.found) * (len(b.tally.blocks) + 8))
	slices.SortFunc(b.found, comparePicks)
	return b.picks.takeCopy(b.found)
}
