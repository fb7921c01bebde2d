package codebreak

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

func TestPlanIsOptimalWhereTheProofFits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 6))
	for i := range trials(20) {
		p := searchTrials{length: 3 + i%2, least: 5, most: 30, candidatesOnly: i%5 == 4}.draw(rng)
		if i%3 == 2 {
			p = withChances(rng, p, 4)
		}
		want, err := p.RankOptimal(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		call, err := p.Plan(t.Context(), 1e9)
		if err != nil || call != want.Calls[0] {
			t.Fatalf("%v: Plan = %v, %v, want %v", p, call, err, want.Calls[0])
		}
		got, err := p.RankWithin(t.Context(), 1e9)
		if err != nil || !cmp.Equal(want, got) {
			t.Fatalf("%v: RankWithin differs from RankOptimal, error %v", p, err)
		}
	}
}

// provenTotal returns the least total of p when call comes first.
func provenTotal(t *testing.T, p Problem, call code) total {
	b := p.start(t.Context())
	defer b.finish()
	return b.totalAfter(b.root, call, b.loosestFloor(), unbounded)
}

// Only the first call differs between the players: best play follows it.
func TestLookAheadBeatsOneStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 7))
	var lostAhead, lostOneStep total
	for range 30 {
		p := randomProblem(rng, standard(3), 40, 150)
		_, least := solve(t.Context(), p)
		b := p.start(t.Context())
		b.findSymmetry(p.Set)
		lostOneStep += provenTotal(t, p, b.lowest(p.Set, b.scales.estimate()).call) - least
		b.maxSteps = b.steps + 200_000
		lostAhead += provenTotal(t, p, b.lookAhead()) - least
		b.finish()
	}
	if 3*lostAhead >= lostOneStep {
		t.Errorf("looking ahead takes %d calls more than the least, and the best estimate %d", lostAhead, lostOneStep)
	}
}

// In each of these the steps end a round early, or are too few for the whole proof.
func TestPlanSpendsFewStepsWell(t *testing.T) {
	for _, tt := range []struct {
		name    string
		problem Problem
		steps   int64
	}{
		{"later calls need a wider beam too", after(standard(3), "123 0E1B"), 200_000},
		{"one proof would use up the steps", changed(after(standard(3), "156 0E1B")), 200_000},
		{"the best call is found in a narrow round", changed(after(standard(3), "156 0E1B")), 50_000},
		{"the last round is cut short", after(standard(3), "123 0E2B"), 50_000},
	} {
		call, err := tt.problem.Plan(t.Context(), tt.steps)
		if err != nil {
			t.Fatal(err)
		}
		_, least := solve(t.Context(), tt.problem)
		if got := provenTotal(t, tt.problem, call); got != least {
			t.Errorf("%s: %v takes %d calls, and the least is %d", tt.name, call, got, least)
		}
	}
}

// The rounds share one memo with each other and with proofs, and must not take each other's totals for their own.
func TestWiderBeamsFindLowerTotals(t *testing.T) {
	p := after(standard(4), "0123 1E0B")
	call, _ := codespace.Parse("0456")
	b := p.start(t.Context())
	defer b.finish()
	narrow, wide := b.beamAfter(p.Set, call, 1, unbounded), b.beamAfter(p.Set, call, 8, unbounded)
	proven := b.totalAfter(p.Set, call, b.loosestFloor(), unbounded)
	if want := provenTotal(t, p, call); narrow <= wide || wide <= proven || proven != want {
		t.Errorf("width 1 finds %d, width 8 finds %d, and a proof %d, which should be %d", narrow, wide, proven, want)
	}
}

func TestRankWithinEstimatesWhereNoProofFits(t *testing.T) {
	p := after(standard(3), "012 1E1B")
	for steps, want := range map[int64]bool{10: true, 2000: true, 1e9: false} {
		if got, err := p.RankWithin(t.Context(), steps); err != nil || got.Estimated != want || len(got.Calls) != 719 {
			t.Errorf("%d steps: %d calls, estimated: %v, error %v", steps, len(got.Calls), got.Estimated, err)
		}
	}
}

// Whenever the steps run out, the call must still be allowed and useful, and be the same on reused memory.
func TestPlanWithAnyBudget(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 8))
	for i := range trials(150) {
		p := searchTrials{length: 3 + i%3, least: 3, most: 20 << (i % 7), candidatesOnly: i%4 == 3, mostCards: i % 5 / 3 * 10}.draw(rng)
		if i%7 == 3 {
			p = withChances(rng, p, 30)
		}
		steps := rng.Int64N(2 << (i % 17))
		call, err := p.Plan(t.Context(), steps)
		if err != nil || !codespace.Splits(p.Set, call) || !codespace.Contains(p.allowedCalls(), call) {
			t.Fatalf("%v in %d steps: Plan = %v, %v", p, steps, call, err)
		}
		if again, _ := p.Plan(t.Context(), steps); again != call {
			t.Fatalf("%v in %d steps: %v, and then %v", p, steps, call, again)
		}
	}
}

func TestLookAheadKeepsToItsSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 9))
	const steps, oneHand = 300_000, 30240 / blockSize * (mostOrders + 1)
	for range trials(5) {
		b := randomProblem(rng, standard(5), 500, 30000).start(t.Context())
		b.maxSteps = steps
		if b.lookAhead(); b.steps > steps+2*oneHand {
			t.Errorf("%d secrets: %d steps, for a budget of %d", len(b.Set), b.steps, steps)
		}
	}
}
