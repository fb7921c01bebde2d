package codebreak

import (
	"sync"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// mostParts returns the most answers that a call can get, the win included.
func mostParts(length int) int { return length * (length + 3) / 2 }

// floorScale weighs a part by the least total that its size allows, when no call has more than this many parts.
// One call finds one secret at best, and each further call multiplies the number found by at most the parts.
func floorScale(length, parts int) *scale { return floorScales(length)[parts]() }

var floorScales = codespace.Cached(func(length int) []func() *scale {
	scales := make([]func() *scale, mostParts(length)+1)
	for parts := range scales {
		scales[parts] = sync.OnceValue(func() *scale {
			return newScale(length, 0, func(size int) int64 { return leastTotal(size, parts, parts == mostParts(length)) })
		})
	}
	return scales
})

// leastTotal sums, over the calls of a game, the secrets that can still be unfound before each.
// When every answer is needed to make that many parts, one of them is the win, which finds no more.
func leastTotal(size, parts int, withWin bool) (total int64) {
	for found := 0; found < size; {
		total += int64(size - found)
		if withWin {
			found = 1 + found*(parts-1)
		} else {
			found = max(1, found*parts)
		}
	}
	return total
}

// floorOfSubsets returns the tightest floor that holds for every subset of set.
// No call has more parts on a subset than on the whole.
func (b *breaker) floorOfSubsets(set []code) *scale {
	b.findCheapSymmetry(set)
	best := b.lowestScore(set, partsScale(b.length))
	if b.stopped() {
		return floorScale(b.length, mostParts(b.length))
	}
	return floorScale(b.length, max(2, int(-best.score/2)))
}
