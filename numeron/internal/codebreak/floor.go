package codebreak

// partCount is a number of parts. The win counts as one.
type partCount int

// mostParts returns the number of answers that a call of a length can get:
// every pair of eats and bites that fits, but for all eats and one bite.
func mostParts(length int) partCount { return partCount((length+1)*(length+2)/2 - 1) }

// floor is a scale that charges a part the least total that its size allows.
//
// It rests on one fact about a set: no call divides it into more than so many parts. That holds for
// its subsets too, since no call has more parts on a subset than on the whole. So a strategy can find only
// so many secrets with its first call, so many more with its second, and so on, and the rest must wait.
type floor struct{ *scale }

func newFloor(s shape, parts partCount) floor {
	return floor{newScale(s, 0, func(size int) score { return score(leastTotal(size, parts)) })}
}

// leastTotal returns the floor of a set of some size, when no call has more than this many parts.
//
// One turn finds one secret. If k turns can find f secrets, k+1 turns can find at most f in each part.
// Each secret that is still unfound before a turn costs one call in that turn. With 9 parts, a set of 20 has
// 20 unfound before the first turn, 19 before the second and 11 before the third, so its floor is 50.
func leastTotal(size int, parts partCount) total {
	least := total(size)
	for found := 1; found < size; found *= int(parts) {
		least += total(size - found)
	}
	return least
}

// totalWith returns the floor of a set of some weight when a call with score s comes first:
// that call for every secret, and then the floors of its parts.
func (floor) totalWith(s score, weight total) total { return weight + total(s) }

// cutoffFor returns the cutoff that lets through the calls whose totalWith is below limit.
func (floor) cutoffFor(limit, weight total) pick { return below(score(limit - weight)) }

// loosestFloor returns the floor that holds for any set.
func (b *breaker) loosestFloor() floor { return b.scales.floors[mostParts(b.length)]() }

// tightestFloor returns the best floor that holds for set and its subsets.
// It scans for the call with the most parts.
func (b *breaker) tightestFloor(set []code) floor {
	b.findCheapSymmetry(set)
	widest := b.lowestScore(set, b.scales.parts()) // whatever the weights
	if b.stopped() {
		return b.loosestFloor()
	}
	parts := partsOf(widest.score.measure())
	return b.scales.floors[max(parts, fewestParts)]()
}

// fewestParts is the least that a floor is made for. Only a set of one secret has no call with two parts.
const fewestParts partCount = 2
