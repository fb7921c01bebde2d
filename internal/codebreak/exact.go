package codebreak

import (
	"context"
	"slices"

	"github.com/asobi/asobi/internal/codespace"
)

// unbounded is a limit above every total.
const unbounded = 1 << 24

// floorScale weighs a part by the least total that its size allows: one secret can be found
// by the first call, one for each other answer by the second, and so on.
var floorScale = codespace.ByLen(func(length int) *scale {
	return newScale(length, 0, func(size int) (total int64) {
		for found := 1; size > 0; found *= mostParts(length) - 1 {
			total += int64(size)
			size -= found
		}
		return total
	})
})

// part is a set under search, and what is known of its total.
type part struct {
	set   []code
	known known
	print fingerprint
}

// mostOpenParts is mostParts of the longest code, less the win.
const mostOpenParts = 19

// divide splits set by call into the parts that are left to solve, largest first.
func (b *breaker) divide(set []code, call code, room []code, parts []part) []part {
	b.spend(len(set)/2 + 8)
	var split codespace.Parts
	split.Split(set, call, room)
	floor := floorScale(b.length).weight
	for shared := range b.length + 1 {
		for eat := range openParts(shared, b.length) {
			p := part{set: split.Of(codespace.NewAnswer(eat, shared-eat))}
			switch n := len(p.set); {
			case n == 0:
				continue
			case n <= 2:
				p.known = exactly(2*n - 1)
			default:
				p.known = atLeast(int(floor[n]))
			}
			at := len(parts)
			for parts = append(parts, p); at > 0 && len(parts[at-1].set) < len(p.set); at-- {
				parts[at] = parts[at-1]
			}
			parts[at] = p
		}
	}
	return parts
}

func sumOfTotals(parts []part) (sum int) {
	for i := range parts {
		sum += parts[i].known.total()
	}
	return sum
}

// totalAfter returns the least total of set when call comes first, if that is below limit.
// Otherwise it returns a lower bound that is at least limit.
func (b *breaker) totalAfter(set []code, call code, limit int) int {
	room := b.secrets.take(len(set))
	defer b.secrets.giveBack(room)
	parts := b.divide(set, call, room, make([]part, 0, mostOpenParts))
	if len(parts) > 0 && len(parts[0].set) == len(set) {
		return unbounded
	}
	total := len(set) + sumOfTotals(parts)
	for i := 0; i < len(parts) && total < limit; i++ {
		if p := &parts[i]; !p.known.exact() {
			total -= p.known.total()
			b.glance(p)
			total += p.known.total()
		}
	}
	// Proving a bound gets dear as it nears the true total. So rather than solve one part
	// after another, ask each for its share of what is missing, in rounds.
	for total < limit {
		open := 0
		for i := range parts {
			if !parts[i].known.exact() {
				open += slack(&parts[i])
			}
		}
		if open == 0 {
			break
		}
		for i := len(parts) - 1; i >= 0 && total < limit; i-- {
			p := &parts[i]
			if p.known.exact() {
				continue
			}
			weight := slack(p)
			share := int((int64(limit-total)*int64(weight) + int64(open) - 1) / int64(open))
			open -= weight
			total -= p.known.total()
			b.prove(p, p.known.total()+share)
			total += p.known.total()
			if b.stopped() {
				return unbounded
			}
		}
	}
	return total
}

func slack(p *part) int { return len(p.set)*len(p.set)/16 + 1 }

// glance raises the bound on p to what the memo, or else one scan, shows.
func (b *breaker) glance(p *part) {
	n := len(p.set)
	if n <= 4 {
		if _, ok := separator(p.set); ok {
			p.known = exactly(2*n - 1)
			return
		}
		if n == 3 {
			p.known = exactly(2 * n)
			return
		}
	}
	p.print = codespace.Hash(p.set, 0)
	if k := b.memo.get(p.print); k != 0 {
		p.known = k
		return
	}
	b.findCheapSymmetry(p.set)
	best := noPick
	b.scan(p.set, floorScale(b.length), best, func(q pick) pick {
		best = q
		return pick{score: q.score}
	})
	if b.stopped() {
		return
	}
	p.known = atLeast(n + int(best.score))
	if n <= 2*mostOpenParts+1 && leavesPairs(p.set, best.call) {
		p.known = exactly(n + int(best.score))
	}
	b.memo.put(p.print, p.known)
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

// prove finds the total of p if it is below limit, and otherwise raises its bound to at least limit.
func (b *breaker) prove(p *part, limit int) {
	if k := b.memo.get(p.print); k > p.known {
		if p.known = k; k.exact() || k.total() >= limit {
			return
		}
	}
	n, floor := len(p.set), p.known.total()
	result := atLeast(limit)
	if limit > floor+n/2 { // far above the total: one good call lowers it, and so shortens the list
		b.findCheapSymmetry(p.set)
		if first := b.lowest(p.set, estimateScale(b.length)); !b.stopped() {
			if total := b.totalAfter(p.set, first.call, limit); total < limit {
				limit, result = total, exactly(total)
			}
		}
	}
	options := b.listOptions(p.set, limit)
	defer b.options.giveBack(options)
	for _, option := range options {
		if n+floorOf(option) >= limit {
			continue
		}
		total := b.totalAfter(p.set, option.call, limit)
		if b.stopped() {
			return
		}
		if total < limit {
			if limit, result = total, exactly(total); total == floor {
				break
			}
		}
	}
	if !b.stopped() {
		p.known = result
		b.memo.put(p.print, result)
	}
}

// An option's score holds its estimate, by which options are sorted, above the floor of its parts.
const floorBits = 24

func floorOf(option pick) int { return int(option.score & (1<<floorBits - 1)) }

// listOptions returns the calls whose floor is below limit, one for all that mirror each other,
// the most promising first. The caller gives the slice back to b.options.
func (b *breaker) listOptions(set []code, limit int) []pick {
	b.findSymmetry(set)
	b.found = b.found[:0]
	bar, estimate := pick{score: int64(limit - len(set))}, estimateScale(b.length)
	b.scan(set, floorScale(b.length), bar, func(p pick) pick {
		if len(set) > blockSize || b.symmetry.lower(p.call) == p.call {
			var guess [1]int64
			estimate.scoreCalls(&b.tally, []code{p.call}, guess[:])
			b.found = append(b.found, pick{guess[0]<<floorBits | p.score, p.call})
		}
		return bar
	})
	b.spend(len(b.found) * (len(b.tally.blocks) + 8))
	options := b.options.take(len(b.found))
	copy(options, b.found)
	slices.SortFunc(options, comparePicks)
	return options
}

// tieScore orders first calls: by total, then a candidate first.
func tieScore(set []code, call code, total int) pick {
	if codespace.Contains(set, call) {
		return pick{2*int64(total) - 1, call}
	}
	return pick{2 * int64(total), call}
}

// limitToBeat returns the total below which call comes before best.
func limitToBeat(set []code, call code, best pick) int {
	if best == noPick {
		return unbounded
	}
	total := int(best.score+1) / 2
	if tieScore(set, call, total).before(best) {
		return total + 1
	}
	return total
}

// optimal returns the best first call. If it is stopped, that is the best so far, or noPick.
func (b *breaker) optimal() pick {
	b.findSymmetry(b.Set)
	first := b.lowest(b.Set, estimateScale(b.length)).call
	if b.stopped() {
		return noPick
	}
	total := b.totalAfter(b.Set, first, unbounded)
	if b.stopped() {
		return noPick
	}
	best := tieScore(b.Set, first, total)
	options := b.listOptions(b.Set, total+1)
	defer b.options.giveBack(options)
	for _, option := range options {
		limit := limitToBeat(b.Set, option.call, best)
		if len(b.Set)+floorOf(option) >= limit {
			continue
		}
		total := b.totalAfter(b.Set, option.call, limit)
		if b.stopped() {
			break
		}
		if total < limit {
			best = tieScore(b.Set, option.call, total)
		}
	}
	return best
}

// obviousCall returns the optimal call where that needs no search.
func obviousCall(set []code) (call code, ok bool) {
	if len(set) == len(codespace.All(set[0].Len())) {
		return set[0], true // every call mirrors every other
	}
	return separator(set)
}

// Optimal returns the first call of a strategy with the least total.
// A tie goes to a candidate, then to the lowest number.
func (p Problem) Optimal(ctx context.Context) (codespace.Code, error) {
	if call, ok := obviousCall(p.Set); ok {
		return call, nil
	}
	b := p.start(ctx)
	defer b.finish()
	return b.optimal().call, b.err
}

// RankOptimal scores each allowed call that can win or split the set by the least mean number
// of calls that starts with it, in the order of [Problem.Optimal].
func (p Problem) RankOptimal(ctx context.Context) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	ranked := b.rankOptimal()
	return ranked, b.err
}

// rankOptimal returns nil if it is stopped.
func (b *breaker) rankOptimal() []Scored {
	picks := b.scoreUseful(func(call code) int64 {
		return tieScore(b.Set, call, b.totalAfter(b.Set, call, unbounded)).score
	})
	if b.stopped() {
		return nil
	}
	return b.ranking(picks, func(score int64) float64 { return float64((score+1)/2) / float64(len(b.Set)) })
}
