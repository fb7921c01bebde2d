package numeron_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

func always(call Number) Strategy {
	return func(context.Context, Calculator) (Number, error) { return call, nil }
}

func TestRunAgreesWithPlayingEachGame(t *testing.T) {
	secrets := []Number{"987", "012", "345", "987", "210", "346", "120"}
	asked := map[string]int{}
	var progress []int
	s := Simulator{
		Strategy: func(ctx context.Context, c Calculator) (Number, error) {
			asked[fmt.Sprint(c.History())]++
			return RandomCandidate(7)(ctx, c)
		},
		First:    "012",
		Progress: func(done, total int) { progress = append(progress, done, total) },
	}
	got := must(s.Run(t.Context(), secrets))

	var want Report
	wantAsked := map[string]int{}
	for _, secret := range secrets {
		game, c := Game{Secret: secret}, Calculator{}
		for call := s.First; !game.Solved; call = must(RandomCandidate(7)(t.Context(), c)) {
			clue := slowAnswer(secret, Call{Number: call}).(Call)
			game.Calls, game.Solved, c = append(game.Calls, clue), call == secret, must(c.Apply(clue))
			if !game.Solved {
				wantAsked[fmt.Sprint(c.History())] = 1
			}
		}
		want.Games = append(want.Games, game)
	}
	if diff := cmp.Diff(want, got) + cmp.Diff(wantAsked, asked) + cmp.Diff([]int{1, 7, 2, 7, 3, 7, 4, 7, 5, 7, 6, 7, 7, 7}, progress); diff != "" {
		t.Error(diff)
	}
	if got.Games[0].Calls[0].Eat = 9; got.Games[3].Calls[0].Eat == 9 {
		t.Error("two games share their calls")
	}
}

func TestMaxCalls(t *testing.T) {
	for maxCalls, want := range map[int]int{0: 20, 1: 1, 3: 3, math.MaxInt: MaxClues} {
		games := must(Simulator{Strategy: always("123"), MaxCalls: maxCalls}.Run(t.Context(), []Number{"123", "456"})).Games
		if !games[0].Solved || games[1].Solved || len(games[1].Calls) != want {
			t.Errorf("MaxCalls %d: solved %v and %v, in %d calls", maxCalls, games[0].Solved, games[1].Solved, len(games[1].Calls))
		}
	}
}

func TestGamesThatAreNeverWonCostNothingEach(t *testing.T) {
	s := Simulator{Strategy: always("0123"), MaxCalls: MaxClues}
	secrets := must(NewCalculator(4)).Possibilities()
	var report Report
	megabytes := allocatedBytes(func() { report = must(s.Run(t.Context(), secrets)) }) >> 20
	if megabytes > 10 { // a record for each game would take 160, and a set for each turn 20
		t.Errorf("Run allocates %d MB", megabytes)
	}
	last := report.Games[len(secrets)-1]
	if diff := cmp.Diff(Game{Secret: "9876", Calls: slices.Repeat([]Call{{Number: "0123"}}, MaxClues)}, last); diff != "" {
		t.Error(diff)
	}
	if cap(last.Calls) != len(last.Calls) {
		t.Error("appending to one game's calls would write over another's")
	}
}

func allocatedBytes(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestRunTakesTheLengthFromTheSecrets(t *testing.T) {
	var seen Rules
	spy := func(_ context.Context, c Calculator) (Number, error) {
		seen = c.Rules()
		return "1122", nil
	}
	report := must(Simulator{Strategy: spy, Rules: Rules{Cards: "123456", Repeats: true}}.Run(t.Context(), []Number{"1122"}))
	if seen != mastermind || !report.Games[0].Solved {
		t.Errorf("played by %+v, with the report %+v", seen, report)
	}
}

func TestRunRefuses(t *testing.T) {
	errGaveUp := errors.New("gave up")
	failing := func(context.Context, Calculator) (Number, error) { return "", errGaveUp }
	for _, tt := range []struct {
		s       Simulator
		secrets []Number
		kind    error
		cause   string
	}{
		{Simulator{}, nil, ErrInvalid, "no Strategy"},
		{Simulator{Strategy: failing, MaxCalls: -1}, nil, ErrInvalid, "MaxCalls is -1"},
		{Simulator{Strategy: failing}, []Number{"123", "122"}, ErrRepeatedDigit, `"122"`},
		{Simulator{Strategy: failing}, []Number{"123", "0123"}, ErrLength, "differ in length"},
		{Simulator{Strategy: failing, First: "0123"}, []Number{"123"}, ErrLength, "first call"},
		{Simulator{Strategy: failing, First: "012"}, []Number{"123"}, errGaveUp, "after the calls [012 0E2B]: gave up"},
		{Simulator{Strategy: failing, Rules: mastermind}, []Number{"123"}, ErrLength, "has 3 digits"},
		{Simulator{Strategy: failing, Rules: mastermind}, []Number{"1122", "1127"}, ErrCard, `"1127"`},
		{Simulator{Strategy: failing, Rules: mastermind, First: "0123"}, []Number{"1122"}, ErrCard, "first call"},
		{Simulator{Strategy: always("012"), Rules: Rules{NoLeadingZero: true}}, []Number{"123"}, ErrLeadingZero, "the strategy failed"},
		{Simulator{Strategy: always("12")}, []Number{"123"}, ErrLength, "the strategy failed"},
	} {
		_, err := tt.s.Run(t.Context(), tt.secrets)
		wantError(t, err, tt.kind, tt.cause)
	}
	var none context.Context
	_, err := Simulator{Strategy: failing}.Run(none, nil)
	wantError(t, err, ErrInvalid, "context is nil")
	if report, err := (Simulator{Strategy: failing}).Run(t.Context(), nil); report.Games != nil || err != nil {
		t.Errorf("no secrets: got %v, %v", report, err)
	}
}

func TestCancellingStopsRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	asked := 0
	stubborn := func(context.Context, Calculator) (Number, error) {
		if asked++; asked == 3 {
			cancel()
		}
		return "123", nil
	}
	if _, err := (Simulator{Strategy: stubborn}).Run(ctx, []Number{"456"}); err != context.Canceled || asked != 3 {
		t.Errorf("got %v after %d calls", err, asked)
	}
}

func TestRandomCandidateIsFair(t *testing.T) {
	c := play(3, "123 0E3B|shuffle")
	drawn := map[Number]int{}
	for seed := range uint64(600) {
		drawn[must(RandomCandidate(seed)(t.Context(), c))]++
	}
	for _, secret := range c.Possibilities() {
		if drawn[secret] < 70 || drawn[secret] > 130 || len(drawn) != 6 {
			t.Fatalf("600 draws from 6 possibilities: %v", drawn)
		}
	}
}

func TestStats(t *testing.T) {
	game := func(calls int, solved bool) Game {
		return Game{Calls: slices.Repeat([]Call{{}}, calls), Solved: solved}
	}
	for _, tt := range []struct {
		games []Game
		want  Stats
	}{
		{nil, Stats{}},
		{[]Game{game(20, false)}, Stats{Unsolved: 1}},
		{[]Game{game(4, true), game(1, true), game(1, true)}, Stats{Solved: 3, Total: 6, Mean: 2, Median: 1, Min: 1, Max: 4, Histogram: []int{0, 2, 0, 0, 1}}},
		{[]Game{game(3, true), game(9, false), game(2, true)}, Stats{Solved: 2, Unsolved: 1, Total: 5, Mean: 2.5, Median: 2.5, Min: 2, Max: 3, Histogram: []int{0, 0, 1, 1}}},
	} {
		if diff := cmp.Diff(tt.want, Report{Games: tt.games}.Stats()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAStrategyThatIsCancelledGivesTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	obedient := func(ctx context.Context, _ Calculator) (Number, error) {
		cancel()
		return "", ctx.Err()
	}
	if _, err := (Simulator{Strategy: obedient}).Run(ctx, []Number{"456"}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
