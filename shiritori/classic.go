package shiritori

import "math"

// classicHorizon is how many candidates the Classic CPU looks at. It is part of that opponent's definition.
const classicHorizon = 60

// keptCandidates returns the first known candidates, up to limit, that do not end in ン, or if there are none,
// the first of those that do.
func (p player) keptCandidates(limit int) []int {
	safe, losing := make([]int, 0, classicHorizon), []int(nil)
	for place := range p.known(p.candidates()) {
		switch {
		case !p.list.entries[place].loses:
			if safe = append(safe, place); len(safe) == limit {
				return safe
			}
		case len(safe) == 0 && len(losing) < limit: // after a safe word they would be gathered for nothing
			losing = append(losing, place)
		}
	}
	if len(safe) == 0 {
		return losing
	}
	return safe
}

// classicMove returns the first of the kept candidates that leaves the fewest replies, if there is one.
func (p player) classicMove() (best int, ok bool) {
	fewest := math.MaxInt
	for _, place := range p.keptCandidates(classicHorizon) {
		if replies := p.list.countAfter(place, p.usedPlaces); replies < fewest {
			best, fewest, ok = place, replies, true
		}
	}
	return best, ok
}
