package codebreak

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// searchTrials asks for random sets of from least to most secrets.
type searchTrials struct {
	length, least, most, trials int
	candidatesOnly              bool
}

func TestOptimalAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 4))
	for _, tt := range []searchTrials{
		{3, 1, 12, 40, false}, {3, 19, 24, 5, false}, {4, 4, 12, 10, false}, {5, 4, 9, 3, false},
		{3, 3, 64, 20, true}, {4, 29, 64, 10, true}, {5, 41, 64, 5, true},
	} {
		for range trials(tt.trials) {
			p := Problem{Set: randomSet(rng, standard(tt.length), tt.least, tt.most), CandidatesOnly: tt.candidatesOnly}
			want := map[code]float64{}
			for call, total := range slowTotals(p) {
				want[call] = float64(total) / float64(len(p.Set))
			}
			ranked, err := p.RankOptimal(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			checkRanking(t, p, ranked, want)
			if best, err := p.Optimal(t.Context()); err != nil || best != ranked[0].Call {
				t.Fatalf("%v: Optimal = %v, %v, want %v", p, best, err, ranked[0].Call)
			}
		}
	}
}

func solve(ctx context.Context, p Problem) (code, total) {
	b := p.start(ctx)
	defer b.finish()
	best := b.optimal()
	return best.call, best.total
}

func TestSymmetryChangesNoResult(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 5))
	for _, tt := range []searchTrials{
		{3, 10, 32, 60, false}, {4, 10, 30, 15, false}, {5, 6, 14, 6, false},
		{3, 65, 130, 6, true}, {4, 65, 100, 3, true},
	} {
		for range trials(tt.trials) {
			p := Problem{Set: randomSet(rng, standard(tt.length), tt.least, tt.most), CandidatesOnly: tt.candidatesOnly}
			call, total := solve(t.Context(), p)
			p.ignoreSymmetry = true
			if wantCall, want := solve(t.Context(), p); call != wantCall || total != want {
				t.Fatalf("%v: %v with total %d, and without symmetry %v with %d", p, call, total, wantCall, want)
			}
		}
	}
}

func TestPlanIsOptimalWhereTheProofFits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 6))
	for i := range trials(20) {
		p := Problem{Set: randomSet(rng, standard(3+i%2), 5, 30), CandidatesOnly: i%5 == 4}
		want, err := p.RankOptimal(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		call, err := p.Plan(t.Context(), 1e9)
		if err != nil || call != want[0].Call {
			t.Fatalf("%v: Plan = %v, %v, want %v", p, call, err, want[0].Call)
		}
		got, err := p.RankPlanned(t.Context(), 1e9, call)
		if err != nil || !cmp.Equal(want, got) {
			t.Fatalf("%v: RankPlanned differs from RankOptimal, error %v", p, err)
		}
	}
}

func TestLookAheadBeatsOneStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 7))
	var ahead, oneStep int
	for range trials(15) {
		p := Problem{Set: randomSet(rng, standard(3), 100, 400)}
		oneStep += playOut(t, p, func(p Problem) (code, error) { return p.Best(t.Context(), Entropy) })
		ahead += playOut(t, p, func(p Problem) (code, error) {
			b := p.start(t.Context())
			defer b.finish()
			b.maxSteps = 200 * int64(len(p.Set)+10)
			return b.lookAhead(), nil
		})
	}
	if ahead >= oneStep {
		t.Errorf("looking ahead takes %d calls, and Entropy %d", ahead, oneStep)
	}
}

// Whenever the steps run out, the call must still be allowed and useful, and be the same on reused memory.
func TestPlanWithAnyBudget(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 8))
	for i := range trials(150) {
		p := Problem{Set: randomSet(rng, standard(3+i%3), 3, 20<<(i%7)), CandidatesOnly: i%4 == 3}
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
		b := Problem{Set: randomSet(rng, standard(5), 500, 30000)}.start(t.Context())
		b.maxSteps = steps
		if b.lookAhead(); b.steps > steps+2*oneHand {
			t.Errorf("%d secrets: %d steps, for a budget of %d", len(b.Set), b.steps, steps)
		}
	}
}

func TestCancellingStopsEverySearch(t *testing.T) {
	p := Problem{Set: randomSet(rand.New(rand.NewPCG(1, 10)), standard(5), 2000, 8000)}
	for name, search := range map[string]func(context.Context) error{
		"Best":        func(ctx context.Context) error { _, err := p.Best(ctx, Entropy); return err },
		"Rank":        func(ctx context.Context) error { _, err := p.Rank(ctx, Minimax); return err },
		"Optimal":     func(ctx context.Context) error { _, err := p.Optimal(ctx); return err },
		"RankOptimal": func(ctx context.Context) error { _, err := p.RankOptimal(ctx); return err },
		"Plan":        func(ctx context.Context) error { _, err := p.Plan(ctx, 1e15); return err },
		"RankPlanned": func(ctx context.Context) error { _, err := p.RankPlanned(ctx, 1e15, p.Set[0]); return err },
	} {
		for _, looks := range []int{0, 1, 20} {
			if looks > 0 && (name == "Best" || name == "Rank") {
				continue // they may be done by then
			}
			if err := search(interrupttest.CancelledAfter(t.Context(), looks)); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, cancelled at look %d: got %v", name, looks, err)
			}
		}
	}
}

func TestMemoIsBoundedAndNeverWrong(t *testing.T) {
	entries := 5 * mostBuckets
	if testing.Short() {
		entries = 5000
	}
	key := func(i int) fingerprint { return codespace.Hash(codespace.All(3)[:1], i) }
	var m memo
	for i := range entries {
		m.put(key(i), exactly(total(i)))
	}
	if len(m.buckets) > mostBuckets {
		t.Errorf("%d buckets", len(m.buckets))
	}
	kept := 0
	for i := 0; i < entries; i += 10 {
		if k := m.get(key(i)); k == exactly(total(i)) {
			kept += 10
		} else if k != 0 {
			t.Fatalf("entry %d reads as %d", i, k.total())
		}
	}
	if kept < entries/2 {
		t.Errorf("only about %d of %d entries are kept", kept, entries)
	}
}
