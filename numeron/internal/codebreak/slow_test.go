package codebreak

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// This file has the plain versions that the fast ones are checked against.

// standard is a game of the standard rules.
func standard(length int) codespace.Rules { return codespace.Rules{Length: length} }

// randomRules returns a game with from 5 to most cards that is not the standard one.
func randomRules(rng *rand.Rand, length, most int) codespace.Rules {
	for {
		v := codespace.Rules{Length: length, NoLeadingZero: rng.IntN(2) == 0, Repeats: rng.IntN(2) == 0}
		for _, digit := range rng.Perm(9)[:5-rng.IntN(most-4)] {
			v.Without |= 2 << digit // 0 stays in play, for NoLeadingZero to matter
		}
		if v != standard(length) {
			return v
		}
	}
}

func randomProblem(rng *rand.Rand, s codespace.Rules, least, most int) Problem {
	return Problem{Set: randomSet(rng, s, least, most), Rules: s}
}

// withChances gives p's secrets random weights, of up to this many different values. Few values make many ties.
func withChances(rng *rand.Rand, p Problem, values int) Problem {
	var weight []int
	sum := 0
	for range p.Set {
		weight = append(weight, 1+rng.IntN(values))
		sum += weight[len(weight)-1]
	}
	for _, w := range weight {
		p.Chances = append(p.Chances, float64(w)/float64(sum))
	}
	return p
}

// randomSet plays random clues of every kind until from least to most secrets are left.
func randomSet(rng *rand.Rand, s codespace.Rules, least, most int) []code {
	all, length := s.All(), s.Length
	for set, clues := all, 1; ; clues++ {
		if clues%1000 == 0 {
			least = max(least/2, 1) // few cards may have no set of the size wanted
		}
		secret, call, p := set[rng.IntN(len(set))], all[rng.IntN(len(all))], rng.IntN(length)
		alike := func(answer func(c code) int) []code {
			return codespace.Filter(set, func(c code) bool { return answer(c) == answer(secret) })
		}
		kind := rng.IntN(9)
		if s.Repeats && kind < 2 {
			continue
		}
		switch kind {
		case 0:
			set = s.Reordered(set)
		case 1:
			set = s.Replaced(set, p, 0b11111<<(secret.Digit(p)/5*5))
		case 2:
			set = alike(func(c code) int { return int(c.Digit(p)) })
		case 3:
			set = alike(func(c code) int { return bits.Len16(c.Hand()) - bits.TrailingZeros16(c.Hand()) })
		case 4:
			set = alike(func(c code) (halves int) {
				for p := range length {
					halves = 2*halves + int(c.Digit(p)/5)
				}
				return halves
			})
		default:
			set = alike(func(c code) int { return int(codespace.Judge(c, call)) })
		}
		if len(set) < least {
			set = all
		} else if len(set) <= most {
			return set
		}
	}
}

// trials scales a number of random cases down for -short.
func trials(n int) int {
	if testing.Short() {
		return (n + 4) / 5
	}
	return n
}

func slowSizes(set []code, call code) (counts [codespace.Answers]int) {
	for _, secret := range set {
		counts[codespace.Judge(secret, call)]++
	}
	return counts
}

// slowScores scores each useful call by each rule, as the rules are documented.
func slowScores(p Problem) map[*Rule]map[code]float64 {
	scores := map[*Rule]map[code]float64{&OneBite: {}, &OneHit: {}, &Minimax: {}, &ExpectedSize: {}, &Entropy: {}, &MostParts: {}}
	for _, call := range p.allowedCalls() {
		var parts, largest, squares, logs float64
		counts, n := slowSizes(p.Set, call), float64(len(p.Set))
		for _, count := range counts {
			if size := float64(count); size > 0 {
				parts, largest, squares, logs = parts+1, max(largest, size), squares+size*size, logs+size*math.Log2(size)
			}
		}
		if parts == 1 && call != p.Set[0] {
			continue
		}
		scores[&Minimax][call], scores[&MostParts][call] = largest, -parts
		scores[&ExpectedSize][call], scores[&Entropy][call] = squares/n, logs/n
		scores[&OneBite][call], scores[&OneHit][call] = n+squares/n, n+squares/n
		bite, eat := float64(counts[codespace.NewAnswer(0, 1)]), float64(counts[codespace.NewAnswer(1, 0)])
		if bite > 0 {
			scores[&OneBite][call] = bite
		}
		if bite+eat > 0 {
			scores[&OneHit][call] = (bite + eat) / (min(bite, 1) + min(eat, 1))
		}
	}
	return scores
}

// slowMeans returns the least mean after each useful call, by trying every call on every subset that can arise.
// The set has at most 64 secrets.
func slowMeans(p Problem) map[code]float64 {
	chance := func(subset uint64) (sum float64) {
		if p.Chances == nil {
			return float64(bits.OnesCount64(subset)) / float64(len(p.Set))
		}
		for ; subset != 0; subset &= subset - 1 {
			sum += p.Chances[bits.TrailingZeros64(subset)]
		}
		return sum
	}
	type split struct {
		win   uint64
		parts []uint64
	}
	splitBy := map[code]split{}
	var distinct []split
	seen := map[[codespace.Answers]uint64]bool{}
	for _, call := range p.allowedCalls() {
		var masks [codespace.Answers]uint64
		for i, secret := range p.Set {
			masks[codespace.Judge(secret, call)] |= 1 << i
		}
		s := split{win: masks[codespace.Judge(call, call)]}
		for _, mask := range masks {
			if mask&^s.win != 0 {
				s.parts = append(s.parts, mask)
			}
		}
		if splitBy[call] = s; !seen[masks] {
			seen[masks], distinct = true, append(distinct, s)
		}
	}
	least := map[uint64]float64{}
	var after func(subset uint64, s split) float64
	solve := func(subset uint64) float64 {
		if bits.OnesCount64(subset) <= 1 {
			return chance(subset)
		}
		if least[subset] == 0 {
			best := math.Inf(1)
			for _, s := range distinct {
				best = min(best, after(subset, s))
			}
			least[subset] = best
		}
		return least[subset]
	}
	after = func(subset uint64, s split) float64 {
		if p.CandidatesOnly && subset&s.win == 0 {
			return math.Inf(1)
		}
		total := chance(subset)
		for _, part := range s.parts {
			if subset&part == subset {
				return math.Inf(1)
			}
			total += solve(subset & part)
		}
		return total
	}
	totals := map[code]float64{}
	for call, s := range splitBy {
		if total := after(1<<len(p.Set)-1, s); total < math.Inf(1) {
			totals[call] = total
		}
	}
	return totals
}
