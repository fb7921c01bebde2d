package shiritori

import "math"

// classicHorizon is how many candidates the Classic CPU looks at. It is part of that opponent's definition.
const classicHorizon = 60

// keptCandidates returns the first known candidates, up to limit, that do not end in ン, or if there are none,
// the first of those that do.
func (p player) keptCandidates(limit int) []int {
	var safe, losing []int
	for place := range p.known(p.candidates()) {
		switch {
		case !p.list.entries[place].loses:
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

// fewestReplies returns the first of places that leaves the fewest replies.
func (g Game) fewestReplies(places []int) (best int) {
	fewest := math.MaxInt
	for _, place := range places {
		if replies := g.countAfter(place); replies < fewest {
			best, fewest = place, replies
		}
	}
	return best
}

func (p player) classicMove() int { return p.fewestReplies(p.keptCandidates(classicHorizon)) }
