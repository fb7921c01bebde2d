package numeron_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	. "github.com/asobi/asobi/numeron"
)

// playedGame is won by a player who mostly makes a call that fits. The items are used at random moments, if it lasts.
func playedGame(rng *rand.Rand, r Rules, items ...Clue) Calculator {
	c := must(r.NewCalculator())
	legal := c.Possibilities()
	for {
		if len(items) > 0 && rng.IntN(2) == 0 {
			if parts := must(c.Partition(items[0])); parts != nil {
				c = must(c.Apply(oneOf(rng, parts).Answer))
			}
			items = items[1:]
		}
		call := oneOf(rng, c.Possibilities())
		if rng.IntN(4) == 0 {
			call = oneOf(rng, legal)
		}
		answer := slowAnswer(oneOf(rng, c.Possibilities()), Call{Number: call}).(Call)
		if c = must(c.Apply(answer)); answer.Eat == c.Digits() {
			return c
		}
	}
}

// slowMean returns the mean calls still needed if a call comes first, by trying every later call on every subset.
func slowMean(r Rules, secrets []Chance, first Number, known map[string]float64) float64 {
	var sum, calls float64
	parts := map[Clue][]Chance{}
	for _, s := range secrets {
		if sum += s.Probability; s.Number != first {
			answer := slowAnswer(s.Number, Call{Number: first})
			parts[answer] = append(parts[answer], s)
		}
	}
	for _, part := range parts {
		var chance float64
		for _, s := range part {
			chance += s.Probability
		}
		calls += chance * slowLeast(r, part, known)
	}
	return 1 + calls/sum
}

func slowLeast(r Rules, secrets []Chance, known map[string]float64) float64 {
	key := fmt.Sprint(secrets)
	if _, ok := known[key]; !ok {
		least := math.Inf(1)
		known[key] = least // so a call that tells nothing is never the best
		for _, call := range slowLegal(r) {
			least = min(least, slowMean(r, secrets, call, known))
		}
		known[key] = least
	}
	return known[key]
}

func TestReviewAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 1))
	uneven := 0
	for i := range trials(25) {
		r := Rules{Digits: 3, Cards: "01256", NoLeadingZero: i%2 == 0}
		items := []Clue{Change{Position: i % 3}, Shuffle{}, Target{Digit: 5}}
		if i%5 == 4 {
			r, items = Rules{Digits: 3, Cards: "123", Repeats: true}, nil
		}
		game := playedGame(rng, r, items...)
		verdicts, c, known := must(Review(t.Context(), game)), must(r.NewCalculator()), map[string]float64{}
		for _, clue := range game.History() {
			before := c
			c = must(c.Apply(clue))
			call, isCall := clue.(Call)
			if !isCall {
				continue
			}
			got := verdicts[0]
			if verdicts = verdicts[1:]; before.Count() > 12 {
				continue
			}
			chances := before.Chances()
			if chances[0].Probability != chances[len(chances)-1].Probability {
				uneven++
			}
			least := slowLeast(r, chances, known)
			mean, rest := slowMean(r, chances, call.Number, known), 0.0
			if call.Eat < 3 {
				rest = slowLeast(r, c.Chances(), known)
			}
			want := Verdict{
				Call: call, Before: before.Count(), After: c.Count(), Candidate: slices.Contains(before.Possibilities(), call.Number),
				Best: got.Best, BestIsProbe: !slices.Contains(before.Possibilities(), got.Best), Overlooked: got.Overlooked,
				Loss: mean - least, Luck: mean - 1 - rest, Exact: true,
			}
			if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
				t.Fatalf("%+v, %v: %s", r, c.History(), diff)
			}
			if slowMean(r, chances, got.Best, known) > least+1e-9 || (got.Best == call.Number) != (want.Loss < 1e-9) || (got.Overlooked == nil) != got.Candidate {
				t.Fatalf("%+v, %v: got %+v", r, c.History(), got)
			}
		}
	}
	if uneven == 0 {
		t.Error("every position had even chances")
	}
}

func TestLossAndLuckAddUpToTheCallsMade(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 2))
	for _, tt := range []struct {
		rules Rules
		games int
		start float64
		exact bool
	}{
		{Rules{}, 10, 3575.0 / 720, true},
		{mastermind, 2, 5625.0 / 1296, true},
		{Rules{Digits: 4}, 3, 26274.0 / 5040, true},
		{Rules{Digits: 5}, 1, 171711.0 / 30240, false},
	} {
		if !tt.exact && testing.Short() {
			continue
		}
		for range trials(tt.games) {
			game := playedGame(rng, tt.rules)
			verdicts, calls := must(Review(t.Context(), game)), tt.start
			for _, v := range verdicts {
				calls += v.Loss - v.Luck
			}
			exact := !slices.ContainsFunc(verdicts, func(v Verdict) bool { return !v.Exact })
			if math.Abs(calls-float64(len(game.History()))) > 1e-9 || exact != tt.exact || !tt.rules.Repeats && verdicts[0].Loss != 0 {
				t.Errorf("%v adds up to %v: %+v", game.History(), calls, verdicts)
			}
		}
	}
}

func TestAVerdictIsExactOnlyIfAllOfItIsProven(t *testing.T) {
	if testing.Short() {
		t.Skip("each game takes a second or two")
	}
	for _, tt := range []struct {
		rules Rules
		clues string
		want  []bool
	}{
		{Rules{NoLeadingZero: true}, "125 0E1B|change 1 low|shuffle|125 0E1B", []bool{true, true}}, // among the dearest with 3 digits
		{Rules{Digits: 5}, "01234 2E3B|01342 5E0B", []bool{false, true}},
	} {
		game := must(must(tt.rules.NewCalculator()).Apply(must(ParseClues(strings.ReplaceAll(tt.clues, "|", "\n")))...))
		var got []bool
		for _, v := range must(Review(t.Context(), game)) {
			got = append(got, v.Exact)
		}
		if diff := cmp.Diff(tt.want, got); diff != "" {
			t.Errorf("%s: %s", tt.clues, diff)
		}
	}
}

func TestOverlooked(t *testing.T) {
	for clues, want := range map[string]Clue{
		"123 0E1B|456 0E1B|167 0E0B":             Call{Number: "123", Bite: 1},
		"123 0E1B|456 0E1B|789 0E1B":             Call{Number: "456", Bite: 1},
		"123 0E1B|245 0E1B|245 0E1B":             Call{Number: "245", Bite: 1},
		"123 0E0B|target 7 1|745 0E1B":           Target{Digit: 7, Found: true, Position: 1},
		"123 1E2B|shuffle|124 0E2B":              Call{Number: "123", Eat: 1, Bite: 2},
		"123 0E3B|shuffle|123 0E3B":              nil,
		"123 0E0B|change 0 high|045 0E1B":        Change{Position: 0, High: true},
		"123 0E0B|change 0 low|156 1E0B":         nil,
		"123 0E0B|change 0 low|516 0E1B|slash 8": Change{Position: 0},
	} {
		verdicts := must(Review(t.Context(), play(3, clues)))
		if got := verdicts[len(verdicts)-1]; got.Overlooked != want || got.Candidate != (want == nil) {
			t.Errorf("%s: got %+v, want %v", clues, got, want)
		}
	}
}

func TestReviewOfNoCalls(t *testing.T) {
	for _, c := range []Calculator{{}, play(5, "slash 7|shuffle")} {
		if got, err := Review(t.Context(), c); got != nil || err != nil {
			t.Errorf("%v: got %v, %v", c.History(), got, err)
		}
	}
}

func TestACallThatTellsNothingLosesOneCall(t *testing.T) {
	call := Call{Number: "123", Bite: 1}
	verdicts := must(Review(t.Context(), must(Calculator{}.Apply(slices.Repeat([]Clue{call}, MaxClues)...))))
	want := Verdict{Call: call, Before: 252, After: 252, Overlooked: call, Best: "014", Loss: 1, Exact: true}
	want.BestIsProbe = !slices.Contains(play(3, "123 0E1B").Possibilities(), want.Best)
	if diff := cmp.Diff(slices.Repeat([]Verdict{want}, MaxClues-1), verdicts[1:]); diff != "" {
		t.Error(diff)
	}
}

func TestReviewStops(t *testing.T) {
	game := play(5, "01234 0E2B|45678 1E1B")
	for _, looks := range []int{0, 1, 3, 30} {
		if got, err := Review(interrupttest.CancelledAfter(t.Context(), looks), game); got != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at look %d: got %v, %v", looks, got, err)
		}
	}
	var none context.Context
	wantError(t, errorOf(Review(none, game)), ErrInvalid, "the context is nil")
}

func TestResultsOpenOnlyWhole(t *testing.T) {
	game := play(3, "123 0E1B|target 7 no|745 0E1B|456 0E1B")
	for _, verdict := range must(Review(t.Context(), game)) {
		wantWholeOnly(t, verdict, "Call", "Before", "After", "Candidate", "Best", "Loss", "Luck", "Exact")
	}
	wantWholeOnly(t, must(Analyzer{Mode: Minimax}.Rank(t.Context(), game))[0], "Number", "Score", "Candidate")
	wantWholeOnly(t, game.Chances()[0], "Number", "Probability")
	report := must(Simulator{Strategy: Analyzer{}.Best}.Run(t.Context(), []Number{"120"}))
	wantWholeOnly(t, report, "Games")
	wantWholeOnly(t, report.Games[0], "Secret", "Calls", "Solved")
	wantWholeOnly(t, report.Stats(), "Solved", "Unsolved", "Total", "Mean", "Median", "Min", "Max", "Histogram")
	wantWholeOnly(t, CPU{Level: Casual, Seed: 7}, "Level", "Seed")
	wantWholeOnly(t, Analyzer{Mode: Entropy, CandidatesOnly: true})
}

// wantWholeOnly checks that a value comes back from JSON, and that damaged JSON leaves its target as it was.
func wantWholeOnly[T any](t *testing.T, value T, needed ...string) {
	t.Helper()
	data := string(must(json.Marshal(value)))
	damaged := []string{"null", `{"Other":1,` + data[1:], data[:len(data)-1] + "," + data[1:]}
	for _, name := range needed {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal([]byte(data), &fields); err != nil {
			t.Fatal(err)
		}
		delete(fields, name)
		damaged = append(damaged, string(must(json.Marshal(fields))))
	}
	var got T
	if err := json.Unmarshal([]byte(data), &got); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	for _, text := range damaged {
		if err := json.Unmarshal([]byte(text), &got); !errors.Is(err, ErrInvalid) {
			t.Errorf("%T from %s: got %v", value, text, err)
		}
	}
	if diff := cmp.Diff(value, got); diff != "" {
		t.Error(diff)
	}
	var nowhere *T
	wantError(t, any(nowhere).(json.Unmarshaler).UnmarshalJSON([]byte(data)), ErrInvalid, "nil")
}

// BenchmarkReview reports the median and the slowest of some games, in milliseconds.
func BenchmarkReview(b *testing.B) {
	defences := []Clue{Change{Position: 1}, Shuffle{}}
	for _, tt := range []struct {
		name  string
		rules Rules
		games int
		items []Clue
	}{
		{"3", Rules{}, 60, nil}, {"3 with items", Rules{}, 60, defences},
		{"4", Rules{Digits: 4}, 30, nil}, {"4 with items", Rules{Digits: 4}, 15, defences},
		{"5", Rules{Digits: 5}, 9, nil}, {"5 with repeats", Rules{Digits: 5, Repeats: true}, 3, nil},
	} {
		b.Run(strings.ReplaceAll(tt.name, " ", "-"), func(b *testing.B) {
			var times []float64
			exact, calls := 0, 0
			for b.Loop() {
				rng := rand.New(rand.NewPCG(7, 3))
				for range tt.games {
					game := playedGame(rng, tt.rules, tt.items...)
					start := b.Elapsed()
					verdicts := must(Review(b.Context(), game))
					times, calls = append(times, (b.Elapsed()-start).Seconds()*1000), calls+len(verdicts)
					exact += len(slices.DeleteFunc(verdicts, func(v Verdict) bool { return !v.Exact }))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(times), "slowest-ms")
			b.ReportMetric(100*float64(exact)/float64(calls), "%exact")
		})
	}
}
