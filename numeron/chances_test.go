package numeron_test

import (
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	. "github.com/asobi/asobi/numeron"
)

// slowChances follows each secret through the clues, in exact fractions.
func slowChances(c Calculator) []Chance {
	weights := map[Number]*big.Rat{}
	for _, secret := range slowLegal(c.Rules()) {
		weights[secret] = big.NewRat(1, 1)
	}
	for _, clue := range c.History() {
		next := map[Number]*big.Rat{}
		for secret, weight := range weights {
			outcomes := slices.DeleteFunc(slowApply([]Number{secret}, clue), func(n Number) bool { return !slowAllows(c.Rules(), n) })
			for _, outcome := range outcomes {
				share := new(big.Rat).Mul(weight, big.NewRat(1, int64(len(outcomes))))
				if before, ok := next[outcome]; ok {
					share.Add(share, before)
				}
				next[outcome] = share
			}
		}
		weights = next
	}
	sum := new(big.Rat)
	for _, weight := range weights {
		sum.Add(sum, weight)
	}
	numbers := slices.Sorted(maps.Keys(weights))
	slices.SortStableFunc(numbers, func(a, b Number) int { return weights[b].Cmp(weights[a]) })
	var chances []Chance
	for _, n := range numbers {
		probability, _ := new(big.Rat).Quo(weights[n], sum).Float64()
		chances = append(chances, Chance{Number: n, Probability: probability})
	}
	return chances
}

func TestChancesAgreeWithExactFractions(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 1))
	uneven := 0
	for i := range trials(60) {
		r := randomRules(rng, 3, 10)
		r.Repeats = false
		c := must(r.NewCalculator())
		calls := c.Possibilities()
		for range i % 8 {
			question := oneOf(rng, []Clue{Call{Number: oneOf(rng, calls)}, Slash(0), Shuffle{}, Change{Position: rng.IntN(3)}, Change{}})
			if parts := must(c.Partition(question)); parts != nil {
				c = must(c.Apply(oneOf(rng, parts).Answer))
			}
		}
		want := slowChances(c)
		if diff := cmp.Diff(want, c.Chances(), cmpopts.EquateApprox(1e-11, 0)); diff != "" {
			t.Fatalf("%+v, %v: %s", r, c.History(), diff)
		}
		if want[0].Probability != want[len(want)-1].Probability {
			uneven++
		}
	}
	if uneven == 0 {
		t.Error("every game had even chances")
	}
}

// Floating-point sums would part some of these equal chances, and so upset their order.
func TestEqualChancesAreInAscendingOrder(t *testing.T) {
	c := play(3, "change 2 low|change 1 low|change 2 low")
	if diff := cmp.Diff(slowChances(c), c.Chances(), cmpopts.EquateApprox(1e-11, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestChancesOfTheLongestGame(t *testing.T) {
	// Each round keeps one order in 120, which would take unscaled weights below the least float64.
	round := []Clue{Call{Number: "01234", Eat: 5}, Shuffle{}}
	c := must(must(Rules{Digits: 5, Cards: "01234"}.NewCalculator()).Apply(slices.Repeat(round, MaxClues/2)...))
	if got := c.Chances(); len(got) != 120 || !(math.Abs(got[0].Probability-1.0/120) < 1e-12) {
		t.Errorf("got %d chances, the first %+v", len(got), got[0])
	}
}
