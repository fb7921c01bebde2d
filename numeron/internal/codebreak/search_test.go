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

// searchTrials asks for random problems of from least to most secrets.
type searchTrials struct {
	length, least, most, trials int
	candidatesOnly              bool
	mostCards                   int // under random rules; 0 is the standard game
}

func (s searchTrials) draw(rng *rand.Rand) Problem {
	space := standard(s.length)
	if s.mostCards > 0 {
		space = randomRules(rng, s.length, s.mostCards)
	}
	p := randomProblem(rng, space, s.least, s.most)
	p.CandidatesOnly = s.candidatesOnly
	return p
}

func TestOptimalAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 4))
	for _, tt := range []searchTrials{
		{3, 1, 12, 40, false, 0}, {3, 19, 24, 5, false, 0}, {4, 4, 12, 10, false, 0}, {5, 4, 9, 3, false, 0},
		{3, 3, 64, 20, true, 0}, {4, 29, 64, 10, true, 0}, {5, 41, 64, 5, true, 0},
		{3, 1, 14, 60, false, 10}, {3, 19, 26, 10, false, 6}, {4, 4, 14, 20, false, 7}, {5, 4, 10, 8, false, 6},
		{3, 3, 40, 20, true, 10}, {4, 29, 50, 5, true, 10},
	} {
		for i := range trials(tt.trials) {
			p := tt.draw(rng)
			if values := []int{0, 2, 0, 5, 1000}[i%5]; values > 0 { // the last has more layers than a scan takes
				p = withChances(rng, p, values)
			}
			ranked, err := p.RankOptimal(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			checkRanking(t, p, ranked, slowMeans(p))
			if best, err := p.Optimal(t.Context()); err != nil || best != ranked.Calls[0] {
				t.Fatalf("%v: Optimal = %v, %v, want %v", p, best, err, ranked.Calls[0])
			}
		}
	}
}

// Without a leading zero the openings differ, and the lowest is not the best.
func TestOptimalOpeningWithoutLeadingZero(t *testing.T) {
	p := after(codespace.Rules{Length: 3, NoLeadingZero: true}, "")
	call, err := p.Optimal(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if got, lowest := provenTotal(t, p, call), provenTotal(t, p, p.Set[0]); got >= lowest {
		t.Errorf("%v takes %d calls, and %v takes %d", call, got, p.Set[0], lowest)
	}
}

func TestLeastTotal(t *testing.T) {
	for size, want := range map[int]total{1: 1, 2: 3, 9: 17, 10: 20, 20: 50, 82: 237} {
		if got := leastTotal(size, 9); got != want {
			t.Errorf("%d secrets in 9 parts: got %d, want %d", size, got, want)
		}
	}
}

func solve(ctx context.Context, p Problem) (code, total) {
	b := p.start(ctx)
	defer b.finish()
	best := b.optimal()
	return best.call, best.total
}

// favouring makes the secrets with a digit at a position three times as likely, which keeps only some of a set's symmetry.
func favouring(p Problem, digit uint8, position int) Problem {
	favoured := len(codespace.Filter(p.Set, func(c code) bool { return c.Digit(position) == digit }))
	for _, secret := range p.Set {
		chance := 1 / float64(len(p.Set)+2*favoured)
		if secret.Digit(position) == digit {
			chance *= 3
		}
		p.Chances = append(p.Chances, chance)
	}
	return p
}

func TestSymmetryChangesNoResult(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 5))
	for _, tt := range []searchTrials{
		{3, 10, 32, 60, false, 0}, {4, 10, 30, 15, false, 0}, {5, 6, 14, 6, false, 0},
		{3, 65, 130, 6, true, 0}, {4, 65, 100, 3, true, 0},
		{3, 5, 40, 150, false, 10}, {4, 10, 40, 40, false, 8}, {5, 6, 20, 15, false, 7},
		{3, 48, 125, 15, false, 6}, {4, 65, 130, 6, false, 6}, {4, 65, 130, 6, true, 8},
	} {
		for i := range trials(tt.trials) {
			p := tt.draw(rng)
			if i%3 == 2 {
				p = favouring(p, uint8(rng.IntN(10)), rng.IntN(tt.length))
			}
			call, total := solve(t.Context(), p)
			p.ignoreSymmetry = true
			if wantCall, want := solve(t.Context(), p); call != wantCall || total != want {
				t.Fatalf("%v: %v with total %d, and without symmetry %v with %d", p, call, total, wantCall, want)
			}
		}
	}
}

func TestCancellingStopsEverySearch(t *testing.T) {
	p := randomProblem(rand.New(rand.NewPCG(1, 10)), standard(5), 2000, 8000)
	for name, search := range map[string]func(context.Context) error{
		"Best":        func(ctx context.Context) error { _, err := p.Best(ctx, Entropy); return err },
		"Rank":        func(ctx context.Context) error { _, err := p.Rank(ctx, Minimax); return err },
		"Optimal":     func(ctx context.Context) error { _, err := p.Optimal(ctx); return err },
		"RankOptimal": func(ctx context.Context) error { _, err := p.RankOptimal(ctx); return err },
		"Plan":        func(ctx context.Context) error { _, err := p.Plan(ctx, 1e15); return err },
		"RankWithin":  func(ctx context.Context) error { _, err := p.RankWithin(ctx, 1e15); return err },
		"Study":       func(ctx context.Context) error { _, _, err := p.Study(ctx, 1e15); return err },
		"Loss": func(ctx context.Context) error {
			_, _, err := p.Known(p.Set[0], 0, true).Loss(ctx, 1e15, p.Set[999])
			return err
		},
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

func TestAFullBucketForgetsItsLeastTotal(t *testing.T) {
	var m memo
	inFirstBucket := func(sum total) fingerprint { return fingerprint{Check: uint32(sum)} }
	totals := []total{40, 30, 10, 20, 50}
	for _, sum := range totals {
		m.put(inFirstBucket(sum), exactly(sum))
	}
	var kept []total
	for _, sum := range totals {
		kept = append(kept, m.get(inFirstBucket(sum)).total())
	}
	if diff := cmp.Diff([]total{40, 30, 0, 20, 50}, kept); diff != "" {
		t.Error(diff)
	}
}
