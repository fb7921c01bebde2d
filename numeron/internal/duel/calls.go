package duel

import (
	"cmp"
	"math"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// work is a rough measure of the calls that it takes to find each of some secrets.
// A square root rounds alike on every machine, which a logarithm does not.
func work(secrets int) float64 { return times(float64(secrets), math.Sqrt(float64(secrets))) }

// scorer scores calls by the work that they leave, lowest best.
type scorer struct {
	Belief
	answers []codespace.Answer
}

// newScorer scores on at most so many of b's secrets, evenly spaced.
func newScorer(b Belief, most int) scorer {
	if stride := (len(b.Set) + most - 1) / most; stride > 1 {
		var sample []code
		for i := 0; i < len(b.Set); i += stride {
			sample = append(sample, b.Set[i])
		}
		b = Belief{Set: sample}
	}
	return scorer{b, make([]codespace.Answer, len(b.Set))}
}

func (s scorer) score(call code) (left float64) {
	var sizes [codespace.Answers]int
	for i, secret := range s.Set {
		s.answers[i] = codespace.Judge(secret, call)
		sizes[s.answers[i]]++
	}
	sizes[codespace.NewAnswer(call.Len(), 0)] = 0
	for i, answer := range s.answers {
		if s.Chances != nil {
			left += times(s.Chances[i], math.Sqrt(float64(sizes[answer])))
		} else if sizes[answer] > 0 {
			left += work(sizes[answer])
			sizes[answer] = 0
		}
	}
	return left
}

type scored struct {
	call code
	left float64
}

// The effort of fewCalls.
const (
	scoredSecrets   = 256
	triedCandidates = 8
)

// fewCalls returns a good call that may win and, if it finds one that tells more, another that need not.
func (g *graph) fewCalls(b Belief) []code {
	s := newScorer(b, scoredSecrets)
	gamble := scored{left: math.Inf(1)}
	likely := likeliest(b)
	start, tries := g.rng.IntN(len(likely)), min(triedCandidates, len(likely))
	for i := range tries {
		call := likely[(start+i*len(likely)/tries)%len(likely)]
		if left := s.score(call); left < gamble.left {
			gamble = scored{call, left}
		}
	}
	if len(b.Set) <= 2 {
		return []code{gamble.call}
	}
	// Climb from the gamble, one altered card at a time. Winning is set aside, so that the climb can leave the set.
	probe := scored{left: math.Inf(1)}
	from := gamble.call
	for range int(knob("climb", 24)) {
		if call := g.altered(from); g.Allows(call) && !codespace.Contains(likely, call) {
			if left := s.score(call); left <= probe.left {
				probe, from = scored{call, left}, call
			}
		}
	}
	if probe.left < gamble.left+knob("slack", 1)*s.chance(0)*float64(len(s.Set)) && probe.call != 0 {
		return []code{gamble.call, probe.call}
	}
	return []code{gamble.call}
}

// likeliest returns the secrets that have the highest chance, rounding aside.
func likeliest(b Belief) (set []code) {
	if b.Chances == nil {
		return b.Set
	}
	top := slices.Max(b.Chances)
	for i, secret := range b.Set {
		if b.Chances[i] > top*0.999 {
			set = append(set, secret)
		}
	}
	return set
}

// altered puts a random digit at a random position. Without repeats, a digit that call holds trades places.
func (g *graph) altered(call code) code {
	position, digit := g.rng.IntN(g.Length), g.rng.IntN(10)
	if from := placeOf(digit)(call); from < codespace.MaxLen && !g.Repeats {
		call = call.With(from, call.Digit(position))
	}
	return call.With(position, uint8(digit))
}

// The effort of manyCalls.
const (
	manyJudgements = 1 << 20
)

// manyCalls returns the calls worth weighing for the move that is to be made now:
// the best few that may win, and the best few that cannot. Of calls with one score, it keeps one.
func (g *graph) manyCalls(b Belief) []code {
	s := newScorer(b, 8*scoredSecrets)
	kept := g.fewCalls(b)
	for _, pool := range [][]code{b.Set, g.All(g.Length)} {
		tries := min(len(pool), manyJudgements/(len(s.Set)+codespace.Answers))
		var all []scored
		for _, i := range g.rng.Perm(len(pool))[:tries] {
			all = append(all, scored{pool[i], s.score(pool[i])})
		}
		slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(a.left, b.left) })
		all = slices.CompactFunc(all, func(a, b scored) bool { return b.left-a.left < 1e-9 && a.left-b.left < 1e-9 })
		for _, best := range all[:min(int(knob("wide", 5)), len(all))] {
			kept = append(kept, best.call)
		}
	}
	return kept
}
