package codebreak

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// A heuristic that only saves work changes no result, so it is held by the steps that it saves.
// Each ceiling is 2% above what the search takes. Lower it when the search gets cheaper.

var mastermind = codespace.Rules{Length: 4, Without: 0b11100_00001, Repeats: true}

// after returns the problem after calls such as "012 0E1B, 345 1E0B".
func after(s codespace.Rules, calls string) Problem {
	p := Problem{Set: s.All(), Rules: s}
	for text := range strings.SplitSeq(calls, ", ") {
		if number, result, ok := strings.Cut(text, " "); ok {
			call, _ := codespace.Parse(number)
			answer := codespace.NewAnswer(int(result[0]-'0'), int(result[2]-'0'))
			p.Set = codespace.Filter(p.Set, func(secret code) bool { return codespace.Judge(secret, call) == answer })
		}
	}
	return p
}

// changed returns p after a Change of the low card at position 1, which leaves little symmetry.
func changed(p Problem) Problem {
	p.Set = p.Rules.Replaced(p.Set, 1, codespace.LowDigits)
	return p
}

func candidatesOnly(p Problem) Problem {
	p.CandidatesOnly = true
	return p
}

func TestStepsTaken(t *testing.T) {
	prove := func(b *breaker) { b.optimal() }
	lookAhead := func(b *breaker) { b.lookAhead() }
	plan := func(steps int64) func(*breaker) { return func(b *breaker) { b.plan(steps) } }
	best := func(r Rule) func(*breaker) { return func(b *breaker) { b.best(r) } }
	for _, tt := range []struct {
		name    string
		problem Problem
		work    func(*breaker)
		ceiling int64
	}{
		{"proof, 3 digits", after(standard(3), "012 0E1B"), prove, 224_000},
		{"proof, 4 digits", after(standard(4), "0123 1E0B"), prove, 293_000},
		{"proof, 5 digits", after(standard(5), "01234 1E2B, 01567 2E0B"), prove, 1_420_000},
		{"proof after a Change", changed(after(standard(3), "123 1E0B")), prove, 679_000},
		{"proof with candidates only", candidatesOnly(after(standard(4), "0123 1E1B")), prove, 64_800},
		{"proof of Mastermind", after(mastermind, ""), prove, 1_300_000},
		{"proof of a small set", after(standard(4), "0123 1E1B, 0145 2E0B"), prove, 96_800},
		{"proof with uneven chances", favouring(after(standard(3), "012 1E0B"), 0, 0), prove, 88_500},
		{"plan where a proof fits", after(standard(3), "012 1E0B"), plan(1e7), 57_100},
		{"ranking where no proof fits", after(standard(4), "0123 0E1B"), func(b *breaker) { b.rankWithin(1e6) }, 14_100},
		{"proof of every call", after(standard(3), "012 1E1B"), func(b *breaker) { b.rankOptimal() }, 66_200},
		{"look-ahead, 3 digits", after(standard(3), "012 0E1B"), lookAhead, 495_000},
		{"look-ahead, 4 digits", after(standard(4), "0123 1E1B, 0145 0E1B"), lookAhead, 766_000},
		{"look-ahead, Mastermind", after(mastermind, "1123 0E2B"), lookAhead, 535_000},
		{"Entropy on a new game", after(standard(5), ""), best(Entropy), 156_000},
		{"Minimax on a small set", after(standard(5), "01234 1E2B, 01567 2E1B, 05289 2E1B"), best(Minimax), 5_900},
		{"OneHit on a few secrets", after(standard(4), "0123 2E0B, 0145 2E1B"), best(OneHit), 584},
		{"Entropy on a large set", changed(after(standard(5), "01589 1E2B")), best(Entropy), 95_200},
		{"Minimax on a large set", changed(after(standard(5), "01589 1E2B")), best(Minimax), 96_900},
		{"Entropy on a small set", after(standard(5), "01234 1E2B, 01567 2E1B, 05289 2E1B"), best(Entropy), 12_600},
		{"OneBite on a small set", after(standard(4), "0123 1E1B, 0145 2E0B"), best(OneBite), 5_340},
	} {
		b := tt.problem.start(t.Context())
		b.maxSteps = 1e8
		tt.work(b)
		b.finish()
		if b.steps > tt.ceiling {
			t.Errorf("%s: %d steps, and the ceiling is %d", tt.name, b.steps, tt.ceiling)
		}
	}
}

func setOf(numbers string) (set []code) {
	for number := range strings.FieldsSeq(numbers) {
		c, _ := codespace.Parse(number)
		set = append(set, c)
	}
	return set
}

// The first step of a search looks at the context, so an answer under a cancelled one took no step.
func TestObviousCallsTakeNoSteps(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	newGame, separable := after(standard(5), ""), Problem{Rules: standard(3), Set: setOf("012 013 021")}
	shuffled := newGame
	shuffled.Chances = slices.Repeat([]float64{1.0 / 30240}, 30240)
	for _, tt := range []struct {
		name   string
		choose func() (code, error)
		want   string
	}{
		{"Optimal, a new game", func() (code, error) { return newGame.Optimal(ctx) }, "01234"},
		{"Optimal, even chances spelled out", func() (code, error) { return shuffled.Optimal(ctx) }, "01234"},
		{"Plan, a new game", func() (code, error) { return newGame.Plan(ctx, 1e6) }, "01234"},
		{"Optimal, a separator", func() (code, error) { return separable.Optimal(ctx) }, "012"},
		{"Best, a separator", func() (code, error) { return separable.Best(ctx, Entropy) }, "012"},
	} {
		if call, err := tt.choose(); err != nil || call.String() != tt.want {
			t.Errorf("%s: got %v, %v, want %s", tt.name, call, err, tt.want)
		}
	}
}

func TestTinySetsTakeNoSteps(t *testing.T) {
	type bound struct {
		Known known
		Steps int64
	}
	for numbers, want := range map[string]total{"012 013 021": 5, "012 013 014": 6, "012 013 021 120": 7} {
		b := Problem{Rules: standard(3), Set: setOf(numbers)}.start(t.Context())
		k := b.quickBound(&part{set: b.Set, weight: b.weight, floor: b.loosestFloor()})
		b.finish()
		if diff := cmp.Diff(bound{exactly(want), 0}, bound{k, b.steps}); diff != "" {
			t.Errorf("%s: %s", numbers, diff)
		}
	}
}

func TestCheckingManyMirrorsIsCounted(t *testing.T) {
	// No digit has a twin, and every order of the positions is a mirror.
	p := Problem{Rules: standard(5), Set: standard(5).Reordered(setOf("01234 01235 01256 01567 05678"))}
	b := p.start(t.Context())
	defer b.finish()
	if b.findSymmetry(p.Set); len(b.symmetry.mirrors) != mostOrders-1 || b.steps < 50*int64(len(p.Set)) {
		t.Errorf("%d mirrors in %d steps", len(b.symmetry.mirrors), b.steps)
	}
}

func TestPlanStartsNoHopelessProof(t *testing.T) {
	p := after(standard(4), "0123 2E0B")
	planner, looker := p.start(t.Context()), p.start(t.Context())
	defer planner.finish()
	defer looker.finish()
	planner.plan(100_000)
	looker.maxSteps = 100_000
	looker.lookAhead()
	if planner.steps != looker.steps {
		t.Errorf("the plan takes %d steps, and looking ahead alone %d", planner.steps, looker.steps)
	}
}
