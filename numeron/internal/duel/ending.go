package duel

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// endingSize is the most secrets that each side of an ending may face.
const endingSize = 8

// subset has a bit for each secret of one belief in an ending.
type subset = uint8

func (p Position) isEnding() bool {
	return p.Attacker.Items|p.Defender.Items == 0 && max(len(p.Attacker.Faces.Set), len(p.Defender.Faces.Set)) <= endingSize
}

// way is how a call divides a subset.
type way struct {
	call  code
	parts [endingSize]subset // by their lowest secret; the secret that the call wins on is in none
}

// endingSide is one player's ways to call.
type endingSide struct {
	whole subset
	mass  [1 << endingSize]float64 // the chance of each subset
	ways  [1 << endingSize][]way   // each different one
}

// ending solves a race without items by minimax over pairs of subsets, with every legal call.
type ending struct {
	sides   [2]endingSide // the attacker, then the defender
	chances map[moment]float64
}

// moment is a state of an ending, as the player to call sees it.
type moment struct {
	side, calls  uint8
	mine, theirs subset
}

func newEnding(p Position, rng *rand.Rand) *ending {
	e := &ending{chances: map[moment]float64{}}
	legal := p.Rules.All()
	start := rng.IntN(len(legal))
	legal = slices.Concat(legal[start:], legal[:start]) // of calls that divide alike, the first is made
	for i, b := range []Belief{p.Attacker.Faces, p.Defender.Faces} {
		s := &e.sides[i]
		s.whole = 1<<len(b.Set) - 1
		for some := 1; some <= int(s.whole); some++ {
			s.mass[some] = s.mass[some&(some-1)] + b.chance(bits.TrailingZeros(uint(some)))
		}
		all := make([]way, len(legal))
		for j, call := range legal {
			all[j] = wayOf(call, b.Set)
		}
		s.ways[s.whole] = within(s.whole, all)
	}
	return e
}

func wayOf(call code, set []code) way {
	var byAnswer [codespace.Answers]subset
	w := way{call: call}
	for i, secret := range set {
		if secret != call {
			part := &byAnswer[codespace.Judge(secret, call)]
			*part |= 1 << i
			w.parts[bits.TrailingZeros8(*part)] = *part
		}
	}
	return w
}

// within returns the different ways in which some calls divide a subset, less the one that tells nothing.
func within(some subset, ways []way) (distinct []way) {
	seen := map[[endingSize]subset]bool{}
	for _, w := range ways {
		cut := way{call: w.call}
		for _, part := range w.parts {
			if part &= some; part != 0 {
				cut.parts[bits.TrailingZeros8(part)] = part
			}
		}
		if !seen[cut.parts] && cut.parts[bits.TrailingZeros8(some)] != some {
			seen[cut.parts], distinct = true, append(distinct, cut)
		}
	}
	return distinct
}

// chance returns the chance that the player to call wins.
func (e *ending) chance(m moment) float64 {
	chance, known := e.chances[m]
	if !known {
		_, chance = e.best(m)
		e.chances[m] = chance
	}
	return chance
}

// best returns the call that wins most often. Of equals, it is the one that leaves the least work.
func (e *ending) best(m moment) (call code, chance float64) {
	s := &e.sides[m.side]
	if s.ways[m.mine] == nil {
		s.ways[m.mine] = within(m.mine, s.ways[s.whole])
	}
	const rounding = 1e-12
	least := 0.0
	chance = -1
	for _, w := range s.ways[m.mine] {
		lost, left := 0.0, 0.0
		for _, part := range w.parts {
			if part == 0 {
				continue
			}
			if left += work(bits.OnesCount8(part)); m.calls == 2 {
				lost += times(s.mass[part], 1-e.chance(moment{m.side, 1, part, m.theirs}))
			} else {
				lost += times(s.mass[part], e.chance(moment{1 - m.side, 1, m.theirs, part}))
			}
		}
		if won := 1 - lost/s.mass[m.mine]; won > chance+rounding || won > chance-rounding && left < least {
			call, chance, least = w.call, won, left
		}
	}
	return call, max(chance, 0)
}

func (e *ending) start(p Position) moment {
	m := moment{calls: 1, mine: e.sides[0].whole, theirs: e.sides[1].whole}
	if p.step() == callTwice || p.Stage == Show {
		m.calls = 2
	}
	return m
}

func (e *ending) bestCall(p Position) code {
	call, _ := e.best(e.start(p))
	return call
}

func (e *ending) attackerChance(p Position) float64 {
	m := e.start(p)
	if p.Stage != Show {
		return e.chance(m)
	}
	least := 1.0
	for position := range p.Rules.Length {
		var showing [10]subset
		for i, secret := range p.Defender.Faces.Set {
			showing[secret.Digit(position)] |= 1 << i
		}
		chance := 0.0
		for _, m.theirs = range showing {
			if m.theirs != 0 {
				chance += times(e.sides[1].mass[m.theirs], e.chance(m))
			}
		}
		least = min(least, chance)
	}
	return least
}
