package shiritori

import (
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/trail"
)

func TestSolveKnownPositions(t *testing.T) {
	for _, tc := range []struct {
		names  int
		start  Kana
		played string
		want   bool
	}{
		{151, "ピ", "", true},
		{151, "ル", "", false},
		{251, "カ", "", true},
		{386, "ル", "", true},
		{386, "リ", "", false},
		{1025, "", "", true},
		{1025, "", "ルチャブル", false},
		{1025, "ウ", "ウールー", true},
	} {
		g := playAll(t, must(must(NewGame(Pokemon()[:tc.names], Rules{})).StartAt(tc.start)), list(tc.played))
		got := must(Solve(t.Context(), g))
		if got.MoverWins != tc.want || got.MoverWins && must(Solve(t.Context(), must(g.PlayWord(got.Move)))).MoverWins {
			t.Errorf("%+v: got %+v", tc, got)
		}
	}
}

func TestLongestKnownChains(t *testing.T) {
	for _, tc := range []struct {
		names int
		rules Rules
		start Kana
		want  int
	}{
		{151, Rules{}, "", 46},
		{386, Rules{}, "", 136},
		{1025, Rules{}, "", 461},
		{1025, Rules{}, "ウ", 457},
		{1025, Rules{IgnoreDakuten: true}, "", 523},
	} {
		g := must(must(NewGame(Pokemon()[:tc.names], tc.rules)).StartAt(tc.start))
		chain := must(Longest(t.Context(), g))
		if end := playAll(t, g, chain.Words); len(chain.Words) != tc.want || chain.Bound != tc.want || end.Status() == Playing {
			t.Errorf("%+v: got %d words, bound %d, ending %v", tc, len(chain.Words), chain.Bound, end.Status())
		}
	}
}

// The limit is a little above what the search takes, and each of its devices saves more than that.
// A position has a budget of its own, so that no hard one decides the sum.
func TestSolveEffort(t *testing.T) {
	const budget, mostSteps = 2_000_000, 44_500_000
	fresh, steps := must(NewGame(Pokemon()[:386], Rules{})), int64(0)
	for _, k := range openingKana(fresh) {
		g := must(fresh.StartAt(k))
		steps += must(geography.Solve(t.Context(), player{Game: g, ctx: t.Context()}.safeGraph(), g.starts(), budget)).Steps
	}
	if steps > mostSteps {
		t.Errorf("the openings take %d steps, want at most %d", steps, mostSteps)
	}
}

func TestWithoutAProofOnlyTheHardestMovesAreOffered(t *testing.T) {
	var positions, offered, exits int
	for _, k := range openingKana(pokemonGame()) {
		g := must(pokemonGame().StartAt(k))
		graph := player{Game: g, ctx: t.Context()}.safeGraph()
		if result := must(geography.Solve(t.Context(), graph, g.starts(), 100_000)); result.Outcome == geography.Unknown {
			positions, offered, exits = positions+1, offered+len(result.Moves), exits+len(graph.Exits(g.starts()...))
		}
	}
	if offered < positions*3/2 || offered > exits/2 {
		t.Errorf("%d positions offer %d of their %d moves, want a choice, but not most", positions, offered, exits)
	}
}

func TestRankProves(t *testing.T) {
	first := must(NewGame(Pokemon()[:151], Rules{}))
	type position struct {
		game  Game
		least int // moves proven
	}
	positions := []position{{first, 151}}
	for _, k := range openingKana(first) {
		g := must(first.StartAt(k))
		positions = append(positions, position{g, len(g.Candidates())})
	}
	if !testing.Short() {
		positions = append(positions, position{pokemonGame(), 140}, position{must(NewGame(Pokemon()[:450], Rules{})), 410})
	}
	for _, p := range positions {
		advice, proven := must(Rank(t.Context(), p.game)), 0
		for _, a := range advice {
			if a.Outcome != Unknown {
				proven++
			}
		}
		if proven < p.least || (advice[0].Outcome == Wins) != must(Solve(t.Context(), p.game)).MoverWins {
			t.Errorf("from %q, %d of %d moves are proven, want %d; the first is %+v", p.game.Next(), proven, len(advice), p.least, advice[0])
		}
	}
}

func TestCancelling(t *testing.T) {
	hard := must(pokemonGame().StartAt("ア"))
	longest := must(Longest(t.Context(), hard)).Bound
	for name, search := range map[string]func(context.Context) error{
		"Solve":  func(ctx context.Context) error { _, err := Solve(ctx, hard); return err },
		"Master": func(ctx context.Context) error { _, err := CPU{Level: Master}.Choose(ctx, hard); return err },
		"Rank":   func(ctx context.Context) error { _, err := Rank(ctx, hard); return err },
		"Master under Lenient": func(ctx context.Context) error {
			return errorOf(CPU{Level: Master}.Choose(ctx, must(must(NewGame(Pokemon(), Rules{Lenient: true})).StartAt("ア"))))
		},
		"Longest": func(ctx context.Context) error {
			chain, err := Longest(ctx, hard)
			if playAll(t, hard, chain.Words); len(chain.Words) == 0 || chain.Bound < longest {
				t.Errorf("a cancelled Longest gave %d words and the bound %d", len(chain.Words), chain.Bound)
			}
			return err
		},
	} {
		for _, looks := range []int{2, 0} { // once the search is under way, and before it starts
			if err := search(interrupttest.CancelledAfter(t.Context(), looks)); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v, want the context's error", name, err)
			}
		}
	}
}

func TestADeadlineStopsSolve(t *testing.T) {
	hard := must(pokemonGame().StartAt("ア")) // no proof is in reach
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if verdict, err := Solve(ctx, hard); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %+v, %v; want the deadline's error", verdict, err)
	}
}

// WebAssembly preempts nothing, so there a deadline fires only if the search lets its timer run.
func TestSearchesYieldInWebAssembly(t *testing.T) {
	if runtime.GOARCH != "wasm" {
		t.Skip("elsewhere a short search may fairly end before another goroutine runs")
	}
	hard := must(pokemonGame().StartAt("ア"))
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would yield on the search's behalf
	for name, search := range map[string]func(context.Context) error{
		"Solve":   func(ctx context.Context) error { _, err := Solve(ctx, pokemonGame()); return err },
		"Master":  func(ctx context.Context) error { _, err := CPU{Level: Master}.Choose(ctx, hard); return err },
		"Longest": func(ctx context.Context) error { _, err := Longest(ctx, hard); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(0, cancel) // a timer, as a deadline has
		if err := search(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", name, err)
		}
	}
}

func TestALongChainIsCutShortOnceTheContextEnds(t *testing.T) {
	g := must(NewGame(dictionary(12*wordsPerLook), Rules{}))
	vertices, _, _ := trail.Longest(t.Context(), player{Game: g, ctx: t.Context()}.graph(), g.starts())
	whole := must(g.wordsAlong(t.Context(), vertices))
	for looks, want := range []int{afterTheEnd, afterTheEnd, afterTheEnd + wordsPerLook} {
		words, err := g.wordsAlong(interrupttest.CancelledAfter(t.Context(), looks), vertices)
		if !errors.Is(err, context.Canceled) || !slices.Equal(words, whole[:want]) {
			t.Errorf("after %d looks: %d words of %d, error %v; want the first %d", looks, len(words), len(whole), err, want)
		}
	}
}

// Each pass over a long list looks at the context as it goes, so a call cancelled at any look gives that error,
// and not a result from the words that it had seen by then.
func TestCancellingOnALongList(t *testing.T) {
	g := must(NewGame(dictionary(3*wordsPerLook), Rules{}))
	calls := map[string]func(context.Context) error{
		"Rank":  func(ctx context.Context) error { return errorOf(Rank(ctx, g.Open())) },
		"Solve": func(ctx context.Context) error { return errorOf(Solve(ctx, g)) },
		"Longest": func(ctx context.Context) error {
			chain, err := Longest(ctx, g)
			if err != nil && chain.Bound < wordsPerLook {
				t.Errorf("a cancelled Longest gave the bound %d", chain.Bound)
			}
			return err
		},
		"a stray": func(ctx context.Context) error { return errorOf(CPU{Randomness: 1}.Choose(ctx, g)) },
	}
	for _, level := range []Level{Master, Beginner} {
		calls[level.String()] = func(ctx context.Context) error { return errorOf(CPU{Level: level}.Choose(ctx, g)) }
	}
	for name, call := range calls {
		for looks := range 3 {
			if err := call(interrupttest.CancelledAfter(t.Context(), looks)); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, cancelled after %d looks: got %v", name, looks, err)
			}
		}
	}
}
