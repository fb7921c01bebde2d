package codebreak

import (
	"sync"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// shape is as much of a game's rules as its scales depend on.
type shape struct {
	length  int
	repeats bool
}

// largestPart returns a size above that of any set. Tables of costs go up to it.
func (s shape) largestPart() int {
	codes := 1
	for p := range s.length {
		if s.repeats {
			codes *= 10
		} else {
			codes *= 10 - p
		}
	}
	return codes + 1
}

// scales holds the scales of one shape. Each is built on first use.
type scales struct {
	squares, entropy, parts, estimate func() *scale
	floors                            []func() floor // by partCount
}

var scalesOf = codespace.Cached(func(s shape) *scales {
	lazy := func(build func(shape) *scale) func() *scale {
		return sync.OnceValue(func() *scale { return build(s) })
	}
	all := &scales{squares: lazy(newSquareScale), entropy: lazy(newEntropyScale), parts: lazy(newPartsScale), estimate: lazy(newEstimateScale)}
	for parts := range mostParts(s.length) + 1 {
		all.floors = append(all.floors, sync.OnceValue(func() floor { return newFloor(s, parts) }))
	}
	return all
})

// scale scores a call by adding up a cost for each part.
//
// Costs are convex in the size, so even parts cost least, and the win costs no more than
// another part of one. That bounds the score of every order of a hand before any is tried.
type scale struct {
	length   int
	cost     []score           // by the size of a part
	winShift [maxLen + 1]score // at the code's length: what the winning part costs beyond cost[1]

	// For sets of one block.
	small [smallMask + 1]score
	even  [maxLen + 1][smallMask + 1]score // leastCost, tabulated
}

// smallMask covers the sizes 0 to blockSize. Masking an index with it spares a bounds check.
const smallMask = 2*blockSize - 1

// newScale returns the scale on which the winning part costs win, and any other part as cost says.
func newScale(s shape, win score, cost func(size int) score) *scale {
	length := s.length
	sc := &scale{length: length, cost: make([]score, s.largestPart()+1)}
	for size := 1; size < len(sc.cost); size++ {
		sc.cost[size] = cost(size)
	}
	sc.winShift[length] = win - sc.cost[1]
	copy(sc.small[:], sc.cost)
	for k := range length + 1 {
		for n := range blockSize + 1 {
			sc.even[k][n] = sc.leastCost(k, n)
		}
	}
	return sc
}

// evenCost returns the cost of n secrets in even parts.
func (sc *scale) evenCost(n, parts int) score {
	size, larger := n/parts, n%parts
	return score(parts-larger)*sc.cost[size] + score(larger)*sc.cost[size+1]
}

// leastCost bounds the cost of the n secrets that share k digits with a call.
func (sc *scale) leastCost(k, n int) score {
	if k == sc.length && n > 0 {
		return sc.cost[1] + sc.winShift[k] + sc.evenCost(n-1, openParts(k, sc.length))
	}
	return sc.evenCost(n, openParts(k, sc.length))
}

func (sc *scale) scoreOf(s *sizes) score {
	sum := score(s[sc.length][sc.length]) * sc.winShift[sc.length]
	for k := range sc.length + 1 {
		for _, size := range s[k][:k+1] {
			sum += sc.cost[size]
		}
	}
	return sum
}

func (sc *scale) scoreCalls(t *tally, calls []code, scores []score) {
	if len(t.blocks) == 1 {
		t.scoreOneBlock(calls, sc, scores)
		return
	}
	var s sizes
	for i, call := range calls { // scoreEach, spared an indirect call
		t.countParts(call, &s)
		scores[i] = sc.scoreOf(&s)
	}
}

// handBound shares the secrets evenly among the answers that their shared digits leave open.
func (sc *scale) handBound(t *tally, _ *hand) score {
	if n := &t.shared; len(t.blocks) == 1 {
		return sc.even[0][n[0]&smallMask] + sc.even[1][n[1]&smallMask] + sc.even[2][n[2]&smallMask] +
			sc.even[3][n[3]&smallMask] + sc.even[4][n[4]&smallMask] + sc.even[5][n[5]&smallMask]
	}
	var sum score
	for k, n := range t.shared[:sc.length+1] {
		sum += sc.leastCost(k, int(n))
	}
	return sum
}

// foreignBound shares the secrets evenly among the answers in which some digit is not shared.
func (sc *scale) foreignBound(secrets int) score {
	return sc.evenCost(secrets, sc.length*(sc.length+1)/2)
}
