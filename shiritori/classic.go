package shiritori

import (
	"math"
	"math/rand/v2"
)

// classicHorizon is how many candidates the Classic CPU looks at. It is part of that opponent's definition.
const classicHorizon = 60

// keptCandidates returns the first candidates, up to limit, that do not end in ン, or if there are none,
// the first of those that do.
func (g Game) keptCandidates(limit int) []int {
	var safe, losing []int
	for place := range g.candidates() {
		switch {
		case g.list.tail(place) != losingKana:
			if safe = append(safe, place); len(safe) == limit {
				return safe
			}
		case len(safe) == 0 && len(losing) < limit:
			losing = append(losing, place)
		}
	}
	if len(safe) == 0 {
		return losing
	}
	return safe
}

// classicMove returns the first kept candidate that leaves the fewest replies.
func (g Game) classicMove() (best int) {
	fewest := math.MaxInt
	for _, place := range g.keptCandidates(classicHorizon) {
		if replies := g.countUnused(g.list.tail(place)); replies < fewest {
			best, fewest = place, replies
		}
	}
	return best
}

// randomMove returns any kept candidate.
func (g Game) randomMove(random *rand.Rand) int {
	kept := g.keptCandidates(math.MaxInt)
	return kept[random.Uint64N(uint64(len(kept)))]
}
