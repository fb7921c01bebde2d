package codebreak

import (
	"iter"
	"math"
	"slices"
)

// weights says how many times each secret counts in a total. The zero value counts each once.
//
// They are whole numbers in proportion to the chances, so that totals which tie are exactly equal.
type weights struct {
	byKey []uint32
	shift uint8 // drops from a key the blanks past the code's end
}

// mostWeight bounds the weight of a set, so that any total stays below unbounded.
const mostWeight = 1 << 25

// newWeights returns the weights for the chances of a set, which may be nil.
func newWeights(set []code, chances []float64) weights {
	if chances == nil {
		return weights{}
	}
	unit := commonUnit(chances)
	whole := func(chance float64) uint32 { return uint32(max(1, math.Round(chance/unit))) }
	if !slices.ContainsFunc(chances, func(chance float64) bool { return whole(chance) != whole(chances[0]) }) {
		return weights{}
	}
	w := weights{shift: uint8(4 * (maxLen - set[0].Len()))}
	w.byKey = make([]uint32, slices.Max(set).Key()>>w.shift+1)
	for i, secret := range set {
		w.byKey[secret.Key()>>w.shift] = whole(chances[i])
	}
	return w
}

// commonUnit returns the largest number that goes into every chance, by Euclid's algorithm.
// The chances sum to 1. It takes many moves of the cards to leave no unit of 1/mostWeight or more,
// and then the chances are rounded to that.
func commonUnit(chances []float64) float64 {
	const finest = 1.0 / mostWeight
	unit := 1.0
	for _, chance := range chances {
		for rest := remainder(chance, unit); rest > finest/2; {
			unit, rest = rest, remainder(unit, rest)
		}
		if unit < finest {
			return finest
		}
		unit = 1 / math.Round(1/unit) // the unit goes into 1 too, which sheds the error of the remainders
	}
	if slices.ContainsFunc(chances, func(chance float64) bool { return chance < finest || remainder(chance, unit) > finest/1e3 }) {
		return finest
	}
	return unit
}

// remainder returns how far x is from a multiple of unit. The conversion keeps every machine from fusing the operations.
func remainder(x, unit float64) float64 { return math.Abs(x - float64(math.Round(x/unit)*unit)) }

func (w *weights) even() bool { return w.byKey == nil }

// of returns the weight of a secret of the problem.
func (w *weights) of(secret code) total {
	if w.even() {
		return 1
	}
	return total(w.byKey[secret.Key()>>w.shift])
}

// sum returns the weight of a set, which is also what one call adds to its total.
func (w *weights) sum(set []code) (sum total) {
	if w.even() {
		return total(len(set))
	}
	for _, secret := range set {
		sum += total(w.byKey[secret.Key()>>w.shift])
	}
	return sum
}

// heaviestFirst puts an ascending set in the order of the search. Its parts keep that order.
func (w *weights) heaviestFirst(set []code) []code {
	if w.even() {
		return set
	}
	keys := make([]uint64, len(set)) // plain integers sort several times as fast
	for i, secret := range set {
		keys[i] = uint64(mostWeight-w.of(secret))<<32 | uint64(secret)
	}
	slices.Sort(keys)
	sorted := make([]code, len(set))
	for i, key := range keys {
		sorted[i] = code(key)
	}
	return sorted
}

// layers cuts a set, heaviest first, into even sets. It yields the size and the thickness of each, the widest first.
//
// A layer is the secrets of some weight or more, and so a prefix of the set. The weights 5, 2 and 2 are a layer
// of all three that is 2 thick, under a layer of the first alone that is 3 thick. A strategy's total on the set
// is the sum of its totals on the layers, each times its thickness. So whatever bounds or estimates
// the total of an even set from its size does the same for any set, layer by layer.
func (w *weights) layers(set []code) iter.Seq2[int, total] {
	return func(yield func(int, total) bool) {
		var height total
		for size := len(set); size > 0; size-- {
			if weight := w.of(set[size-1]); weight > height {
				if !yield(size, weight-height) {
					return
				}
				height = weight
			}
		}
	}
}

// cost returns the cost of a part, heaviest first, on a scale.
func (w *weights) cost(part []code, sc *scale) score {
	if w.even() {
		return sc.cost[len(part)]
	}
	return w.unevenCost(part, sc)
}

func (w *weights) unevenCost(part []code, sc *scale) (cost score) {
	for size, thickness := range w.layers(part) {
		cost += score(thickness) * sc.cost[size]
	}
	return cost
}
