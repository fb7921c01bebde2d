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

// scorer scores calls by the work that they leave, lowest best. It takes all secrets as equally likely.
type scorer struct {
	set   []code
	steps *int
}

// newScorer scores on at most so many secrets of a set, evenly spaced.
func (g *graph) newScorer(set []code, most int) scorer {
	s := scorer{steps: &g.steps}
	for i, stride := 0, (len(set)+most-1)/most; i < len(set); i += stride {
		s.set = append(s.set, set[i])
	}
	return s
}

func (s scorer) score(call code) (left float64) {
	*s.steps += len(s.set)
	var sizes [codespace.Answers]int
	for _, secret := range s.set {
		sizes[codespace.Judge(secret, call)]++
	}
	sizes[codespace.NewAnswer(call.Len(), 0)] = 0
	for _, size := range sizes {
		if size > 0 {
			left += work(size)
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
	scoredSecrets = 256
	triedGambles  = 8
	triedProbes   = 24
)

// fewCalls returns a good gamble and, if it finds one nearby that tells more, a probe.
func (g *graph) fewCalls(b Belief) []code {
	s := g.newScorer(b.Set, scoredSecrets)
	gamble := scored{left: math.Inf(1)}
	likely := likeliest(b)
	start, tries := g.rng.IntN(len(likely)), min(triedGambles, len(likely))
	for i := range tries {
		call := likely[(start+i*len(likely)/tries)%len(likely)]
		if left := s.score(call); left < gamble.left {
			gamble = scored{call, left}
		}
	}
	probe := scored{left: math.Inf(1)}
	for range triedProbes {
		if call := g.altered(gamble.call); g.Allows(call) && !codespace.Contains(likely, call) {
			if left := s.score(call); left < probe.left {
				probe = scored{call, left}
			}
		}
	}
	if probe.left < gamble.left+work(1) { // the gamble's score leaves out the secret that it wins on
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
	manyJudgements = 1 << 20 // in each pool of calls
	keptOfPool     = 5
)

// manyCalls returns the calls worth weighing for the move that is to be made now:
// the best few gambles, and the best few of all calls. Of calls with one score, it keeps one.
func (g *graph) manyCalls(b Belief) []code {
	s := g.newScorer(b.Set, 8*scoredSecrets)
	kept := g.fewCalls(b)
	for _, pool := range [][]code{b.Set, g.All()} {
		tries := min(len(pool), manyJudgements/(len(s.set)+codespace.Answers))
		var all []scored
		for _, i := range g.rng.Perm(len(pool))[:tries] {
			all = append(all, scored{pool[i], s.score(pool[i])})
		}
		slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(a.left, b.left) })
		all = slices.CompactFunc(all, func(a, b scored) bool { return math.Abs(a.left-b.left) < 1e-9 })
		for _, best := range all[:min(keptOfPool, len(all))] {
			kept = append(kept, best.call)
		}
	}
	return kept
}
