package numeron_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

var modes = []Mode{Auto, Optimal, OneBite, OneHit, Minimax, ExpectedSize, Entropy, MostParts}

// playAll plays every secret that the simulator's rules allow.
func playAll(tb testing.TB, s Simulator) Stats {
	tb.Helper()
	report, err := s.Run(tb.Context(), must(s.Rules.NewCalculator()).Possibilities())
	if err != nil {
		tb.Fatal(err)
	}
	return report.Stats()
}

// These totals also show that ties fall the same way on every machine.
func TestTotalsOverAllSecrets(t *testing.T) {
	for _, tt := range []struct {
		digits   int
		analyzer Analyzer
		first    Number
		want     int
	}{
		{3, Analyzer{}, "", 3575},
		{3, Analyzer{}, "905", 3575},
		{3, Analyzer{CandidatesOnly: true}, "", 3701},
		{3, Analyzer{Mode: Optimal}, "", 3575},
		{3, Analyzer{Mode: Optimal, CandidatesOnly: true}, "", 3701},
		{3, Analyzer{Mode: OneBite}, "", 4740},
		{3, Analyzer{Mode: OneHit}, "", 4489},
		{3, Analyzer{Mode: Minimax}, "", 3713},
		{3, Analyzer{Mode: ExpectedSize}, "", 3647},
		{3, Analyzer{Mode: Entropy}, "", 3616},
		{3, Analyzer{Mode: MostParts}, "", 3653},
		{4, Analyzer{}, "", 26274},
		{4, Analyzer{}, "7204", 26274},
		{4, Analyzer{Mode: ExpectedSize}, "", 26551},
		{4, Analyzer{Mode: Entropy}, "", 26424},
		{5, Analyzer{}, "", 171711},
	} {
		if tt.digits == 5 && testing.Short() {
			continue
		}
		if got := playAll(t, Simulator{Strategy: tt.analyzer.Best, First: tt.first, Rules: Rules{Digits: tt.digits}}); got.Total != tt.want || got.Unsolved != 0 {
			t.Errorf("%+v: got %+v", tt, got)
		}
	}
}

// optima are games whose least total an independent solver has found too.
var optima = []struct {
	name  string
	rules Rules
	least int
}{
	{"Mastermind", mastermind, 5625},
	{"4 of 8", Rules{Digits: 4, Cards: "12345678"}, 7817},
	{"3 of 10, repeats", Rules{Repeats: true}, 5242},
	{"4 of 7, repeats", Rules{Digits: 4, Cards: "1234567", Repeats: true}, 11228},
}

func TestTotalsUnderOtherRules(t *testing.T) {
	for i, tt := range optima {
		if i > 0 && testing.Short() {
			break
		}
		for _, mode := range []Mode{Optimal, Auto} {
			if got := playAll(t, Simulator{Strategy: Analyzer{Mode: mode}.Best, Rules: tt.rules}); got.Total != tt.least || got.Unsolved != 0 {
				t.Errorf("%s, %v: got %+v, want a total of %d", tt.name, mode, got, tt.least)
			}
		}
	}
	if knuth := playAll(t, Simulator{Strategy: Analyzer{Mode: Minimax}.Best, Rules: mastermind}); knuth.Total != 5801 || knuth.Max != 5 {
		t.Errorf("Mastermind, Minimax: got %+v, and Knuth's rule takes 5801 calls, 5 at worst", knuth)
	}
}

// The Simulator refuses a call that the rules forbid, so a solved game was played with legal calls.
func TestEveryModeWinsUnderAnyRules(t *testing.T) {
	for _, r := range []Rules{
		{Cards: "7", Repeats: true},
		{Cards: "07", Repeats: true, NoLeadingZero: true},
		{Cards: "012", NoLeadingZero: true},
		{Cards: "02468", Repeats: true, NoLeadingZero: true},
		{Digits: 4, Cards: "01289", NoLeadingZero: true},
		{Digits: 4, Cards: "159", Repeats: true},
		{Digits: 5, Cards: "01", Repeats: true},
		{Digits: 5, Cards: "012", Repeats: true, NoLeadingZero: true},
		{Digits: 5, Cards: "56789"},
	} {
		least := playAll(t, Simulator{Strategy: Analyzer{Mode: Optimal}.Best, Rules: r}).Total
		for _, mode := range modes {
			for _, candidatesOnly := range []bool{false, true} {
				a := Analyzer{Mode: mode, CandidatesOnly: candidatesOnly}
				if got := playAll(t, Simulator{Strategy: a.Best, Rules: r}); got.Unsolved != 0 || got.Total < least {
					t.Errorf("%+v, %+v: got %+v, and Optimal takes %d", r, a, got, least)
				}
			}
		}
	}
}

func TestTheBookIsForTheStandardGame(t *testing.T) {
	for _, r := range []Rules{{Digits: 4, NoLeadingZero: true}, {Digits: 5, Cards: "123456789"}} {
		if call := must(Analyzer{}.Best(t.Context(), must(r.NewCalculator()))); !slowAllows(r, call) {
			t.Errorf("%+v: Auto opens with %s", r, call)
		}
	}
	c := play(4, "0123 2E0B")
	if call := must(Analyzer{}.Best(t.Context(), c)); slices.Contains(c.Possibilities(), call) {
		t.Fatalf("the book's call %s is a candidate, so this position shows nothing", call)
	}
	if call := must(Analyzer{CandidatesOnly: true}.Best(t.Context(), c)); !slices.Contains(c.Possibilities(), call) {
		t.Errorf("CandidatesOnly advises %s", call)
	}
}

func before(a, b Advice) bool {
	if a.Score != b.Score {
		return a.Score < b.Score
	}
	return a.Candidate && !b.Candidate || a.Candidate == b.Candidate && a.Number < b.Number
}

func TestRankStartsWithBest(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 1))
	games := []Calculator{{}, play(3, "987 0E1B"), play(3, "123 3E0B"), play(4, "9876 1E0B")}
	for i := range trials(10) {
		games = append(games, randomGame(rng, 3, 2+i%3))

		c := must(randomRules(rng, 3+i%2, 6).NewCalculator())
		games = append(games, must(c.Apply(slowAnswer(oneOf(rng, c.Possibilities()), Call{Number: oneOf(rng, c.Possibilities())}))))
	}
	for i, c := range games {
		possible := c.Possibilities()
		for _, mode := range modes {
			if mode == Optimal && c.Count() > 60 {
				continue
			}
			a := Analyzer{Mode: mode, CandidatesOnly: i%3 == 2}
			ranked := must(a.Rank(t.Context(), c))
			if best := must(a.Best(t.Context(), c)); best != ranked[0].Number {
				t.Errorf("%v, %+v: Best is %s, and Rank starts with %+v", c.History(), a, best, ranked[0])
			}
			seen := map[Number]bool{}
			for j, advice := range ranked {
				_, candidate := slices.BinarySearch(possible, advice.Number)
				if seen[advice.Number] || advice.Candidate != candidate || a.CandidatesOnly && !candidate ||
					!slowAllows(c.Rules(), advice.Number) || mode != Auto && !advice.Exact ||
					math.IsInf(advice.Score, 0) || j > 0 && !before(ranked[j-1], advice) {
					t.Fatalf("%v, %+v: advice %d is %+v", c.History(), a, j, advice)
				}
				seen[advice.Number] = true
			}
		}
	}
}

func TestAutoEstimatesTheCallsNeeded(t *testing.T) {
	for digits, mean := range map[int]float64{3: 4.965, 4: 5.213, 5: 5.678} {
		if got := must(Analyzer{}.Rank(t.Context(), must(NewCalculator(digits))))[0].Score; math.Abs(got-mean) > 0.2 {
			t.Errorf("%d digits: Score is %.3f, and play takes %.3f calls", digits, got, mean)
		}
	}
}

func TestAutoScoresStartFromTheBook(t *testing.T) {
	for digits, want := range map[int]float64{4: 26274.0 / 5040, 5: 171711.0 / 30240} {
		if got := must(Analyzer{}.Rank(t.Context(), must(NewCalculator(digits))))[0].Score; got != want {
			t.Errorf("%d digits: Score is %v, and play takes %v calls", digits, got, want)
		}
	}
}

func TestAdviceWeighsByChances(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 2))
	for tried := 0; tried < trials(10); {
		c := playedGame(rng, Rules{Cards: "012567"}, oneOf(rng, []Clue{Shuffle{}, Change{Position: 1}}))
		for c.Count() < 4 && len(c.History()) > 0 {
			c = c.Undo()
		}
		chances, clues := c.Chances(), c.History()
		if len(chances) > 8 || chances[0].Probability == chances[len(chances)-1].Probability {
			continue
		}
		tried++
		known := map[string]float64{}
		least := slowLeast(c.Rules(), chances, known)
		for _, mode := range []Mode{Auto, Optimal} {
			first, best := must(Analyzer{Mode: mode}.Rank(t.Context(), c))[0], must(Analyzer{Mode: mode}.Best(t.Context(), c))
			if !first.Exact || math.Abs(first.Score-least) > 1e-9 || slowMean(c.Rules(), chances, best, known) > least+1e-9 {
				t.Errorf("%v, %v: got %+v and %s, and the least mean is %v", clues, mode, first, best, least)
			}
		}
	}
}

func TestAutoSaysWhichScoresAreExact(t *testing.T) {
	ending := play(3, "123 1E1B|slash 5")
	if diff := cmp.Diff(must(Analyzer{Mode: Optimal}.Rank(t.Context(), ending)), must(Analyzer{}.Rank(t.Context(), ending))); diff != "" {
		t.Errorf("in an ending (-Optimal +Auto):\n%s", diff)
	}
	opening := must(Analyzer{}.Rank(t.Context(), must(NewCalculator(4))))
	if at := slices.IndexFunc(opening, func(a Advice) bool { return a.Exact }); at >= 0 {
		t.Errorf("the opening %+v is exact, though a proof takes seconds", opening[at])
	}
}

func TestAutoBeatsEntropyAfterAnItem(t *testing.T) {
	var total func(a Analyzer, c Calculator) int
	total = func(a Analyzer, c Calculator) int {
		sum := c.Count()
		for _, part := range must(c.Partition(Call{Number: must(a.Best(t.Context(), c))})) {
			if part.Answer.(Call).Eat < c.Digits() {
				sum += total(a, must(c.Apply(part.Answer)))
			}
		}
		return sum
	}
	var auto, entropy int
	for _, clues := range []string{"123 0E1B|shuffle", "123 1E0B|change 0 high", "123 0E0B|double 0 7", "123 0E2B|shuffle"} {
		c := play(3, clues)
		auto, entropy = auto+total(Analyzer{}, c), entropy+total(Analyzer{Mode: Entropy}, c)
	}
	if 1000*auto > 985*entropy {
		t.Errorf("Auto takes %d calls, and Entropy %d", auto, entropy)
	}
}

func TestAnalyzerRefuses(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, mode := range modes {
		for _, ctx := range []context.Context{nil, cancelled} {
			_, bestErr := Analyzer{Mode: mode}.Best(ctx, Calculator{})
			_, rankErr := Analyzer{Mode: mode}.Rank(ctx, Calculator{})
			_, randomErr := RandomCandidate(1)(ctx, Calculator{})
			for _, err := range []error{bestErr, rankErr, randomErr} {
				if ctx == nil {
					wantError(t, err, ErrInvalid, "the context is nil")
				} else if err != context.Canceled {
					t.Errorf("%v, cancelled: got %v", mode, err)
				}
			}
		}
	}
	for _, mode := range []Mode{-1, MostParts + 1} {
		_, err := Analyzer{Mode: mode}.Best(t.Context(), Calculator{})
		wantError(t, err, ErrInvalid, "unknown Mode")
		_, err = Analyzer{Mode: mode}.Rank(t.Context(), Calculator{})
		wantError(t, err, ErrInvalid, "unknown Mode")
	}
}

func TestSharingBetweenGoroutines(t *testing.T) {
	c := play(4, "0123 1E1B|slash 6|highlow LLHL")
	got := make([]Number, 3*len(modes))
	var wg sync.WaitGroup
	for i := range got {
		wg.Go(func() { got[i] = must(Analyzer{Mode: modes[i/3]}.Best(t.Context(), must(c.Apply(Target{Digit: 9})))) })
	}
	wg.Wait()
	for i, call := range got {
		if want := must(Analyzer{Mode: modes[i/3]}.Best(t.Context(), must(c.Apply(Target{Digit: 9})))); call != want {
			t.Errorf("%v: %s in a goroutine, and %s alone", modes[i/3], call, want)
		}
	}
}
