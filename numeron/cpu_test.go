package numeron_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	. "github.com/asobi/asobi/numeron"
)

var levels = []Level{Expert, Casual, Beginner}

// randomMatch deals random secrets and items under random rules.
func randomMatch(rng *rand.Rand, digits int) Match {
	r := randomRules(rng, digits, 10)
	r.Repeats = r.Repeats && rng.IntN(2) == 0
	hand := func() Hand {
		has := func() bool { return !r.Repeats && rng.IntN(4) > 0 }
		return Hand{Secret: must(CPU{Seed: rng.Uint64()}.Secret(r)), Items: Items{has(), has(), has(), has(), has(), has()}}
	}
	return must(NewMatch(r, hand(), hand()))
}

// played returns the match after the CPU's move.
func played(tb testing.TB, m Match, cpu CPU) Match {
	tb.Helper()
	v := m.View(m.ToMove())
	move, err := cpu.Choose(tb.Context(), v)
	if err == nil {
		m, _, err = m.Play(move)
	}
	if err != nil {
		tb.Fatalf("%+v chose %v in %+v: %v", cpu, move, v, err)
	}
	return m
}

func TestEveryLevelPlaysLegallyToTheEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range trials(45) {
		m, cpu := randomMatch(rng, []int{3, 3, 3, 4, 5}[i%5]), CPU{Level: levels[i%3], Seed: rng.Uint64()}
		for moves := 0; m.Stage() != Over; moves++ {
			next := played(t, m, cpu)
			if moves > 150 || moves%5 == 0 && next.View(First).Exposed.String() != played(t, m, cpu).View(First).Exposed.String() {
				t.Fatalf("%+v does not finish, or chose two moves, in %+v", cpu, m.View(First))
			}
			m = next
		}
	}
}

// The smallest games leave some items with nothing to do.
func TestEveryLevelPlaysWithFewCards(t *testing.T) {
	for _, r := range []Rules{{Cards: "012", NoLeadingZero: true}, {Digits: 5, Cards: "01234"}, {Cards: "0569"}, {Cards: "7", Repeats: true}} {
		for i := range 12 {
			cpu, items := CPU{Level: levels[i%3], Seed: uint64(i + 1)}, AllItems()
			if r.Repeats {
				items = Items{}
			}
			m := must(NewMatch(r, Hand{Secret: must(cpu.Secret(r)), Items: items}, Hand{Secret: must(CPU{Seed: 99}.Secret(r)), Items: items}))
			for ; m.Stage() != Over; m = played(t, m, cpu) {
				if chance, err := WinChance(t.Context(), m.View(First)); err != nil || !(0 <= chance && chance <= 1) {
					t.Fatalf("WinChance(%+v) = %v, %v", m.View(First), chance, err)
				}
			}
		}
	}
}

func TestSecretsAreDrawnEvenly(t *testing.T) {
	r, drawn := Rules{Cards: "012", NoLeadingZero: true}, map[Number]int{}
	for seed := range uint64(400) {
		drawn[must(CPU{Seed: seed + 1}.Secret(r))]++
	}
	for _, n := range []Number{"102", "120", "201", "210"} {
		if drawn[n] < 70 || len(drawn) != 4 {
			t.Fatalf("drew %v", drawn)
		}
	}
}

// A person may overlook an answer, but nothing that would make the program look broken.
func TestPeopleOverlookOnlyOlderAnswers(t *testing.T) {
	const plain = "678 0E0B|highlow LLL|012 0E2B"
	v := View{Stage: Attack, MyMove: true, Secret: "123", Known: play(3, "345 0E1B|230 1E1B|"+plain)}
	for _, level := range []Level{Casual, Beginner} {
		overlooked := 0
		for seed := range uint64(100) {
			call := must(CPU{Level: level, Seed: seed}.Choose(t.Context(), v)).Question.(Call).Number
			if call == "230" || !slices.Contains(play(3, plain).Possibilities(), call) {
				t.Fatalf("%v called %s", level, call)
			}
			if !slices.Contains(v.Known.Possibilities(), call) {
				overlooked++
			}
		}
		if overlooked == 0 || level == Casual && overlooked > 25 {
			t.Errorf("%v overlooks an answer %d times in 100", level, overlooked)
		}
	}
}

func TestPeopleRememberThatDigitsAreAllInOrAllOut(t *testing.T) {
	for _, clues := range []string{"678 0E0B|012 0E1B", "678 0E3B|601 0E1B"} {
		v := View{Stage: Attack, MyMove: true, Secret: "123", Known: play(3, clues)}
		for seed := range uint64(40) {
			if call := must(CPU{Level: Beginner, Seed: seed}.Choose(t.Context(), v)).Question.(Call); !slices.Contains(v.Known.Possibilities(), call.Number) {
				t.Fatalf("after %s it called %s", clues, call.Number)
			}
		}
	}
}

func isCall(m Move) bool {
	_, ok := m.Question.(Call)
	return ok
}

func TestPeopleUseItemsToSomePurpose(t *testing.T) {
	for seed := range uint64(40) {
		cpu := CPU{Level: levels[1+seed%2], Seed: seed}
		choose := func(v View) Move { v.MyMove, v.Secret = true, "123"; return must(cpu.Choose(t.Context(), v)) }
		if m := choose(View{Stage: Attack, Items: Items{HighLow: true, Slash: true}, Known: play(3, "012 0E3B")}); !isCall(m) {
			t.Errorf("%+v asks what it knows: %v", cpu, m)
		}
		if m := choose(View{Stage: Show, Known: play(3, "target 1 0|target 2 2")}); m.Question != (Double{Position: 1}) {
			t.Errorf("%+v asks for a card that it knows: %v", cpu, m)
		}
		if m := choose(View{Stage: Defend, Items: AllItems()}); m != (Move{}) {
			t.Errorf("%+v defends a secret that nobody is near: %v", cpu, m)
		}
		if m := choose(View{Stage: Defend, Items: AllItems(), Exposed: play(3, "123 3E0B")}); m.Secret == "123" {
			t.Errorf("%+v defends without moving a card: %v", cpu, m)
		}
	}
}

func TestWhenPeopleUseItems(t *testing.T) {
	const never, sometimes, mostly = "never", "sometimes", "mostly"
	one, two, three, six := play(3, "123 3E0B"), play(3, "231 0E3B"), play(3, "target 1 0|target 2 1|highlow LLL"), play(3, "123 0E3B|shuffle")
	for _, tt := range []struct {
		name             string
		view             View
		casual, beginner string
	}{
		{"two left of its own", View{Stage: Defend, Items: AllItems(), Exposed: two}, mostly, sometimes},
		{"three left of its own", View{Stage: Defend, Items: AllItems(), Exposed: three}, mostly, never},
		{"six left of its own", View{Stage: Defend, Items: AllItems(), Exposed: six}, never, never},
		{"Double with one left", View{Stage: Attack, Items: Items{Double: true}, Known: one}, never, never},
		{"Double with two left", View{Stage: Attack, Items: Items{Double: true}, Known: two}, mostly, sometimes},
		{"Double with six left", View{Stage: Attack, Items: Items{Double: true}, Known: six}, never, sometimes},
		{"Double at the start", View{Stage: Attack, Items: Items{Double: true}}, never, never},
		{"Slash at the start", View{Stage: Attack, Items: Items{Slash: true}}, mostly, sometimes},
	} {
		tt.view.MyMove, tt.view.Secret = true, "123"
		for level, want := range map[Level]string{Casual: tt.casual, Beginner: tt.beginner} {
			used := 0
			for seed := range uint64(40) {
				if m := must(CPU{Level: level, Seed: seed}.Choose(t.Context(), tt.view)); m.Question != nil && !isCall(m) {
					used++
				}
			}
			if got := []string{never, sometimes, mostly}[min(used, 1)+used/36]; got != want {
				t.Errorf("%s: %v uses an item %d times in 40, want %s", tt.name, level, used, want)
			}
		}
	}
}

func TestExpertKnowsTheChancesAfterAChange(t *testing.T) {
	v := View{Stage: Attack, MyMove: true, Secret: "123", Known: play(3, "529 1E0B|583 1E0B|789 0E0B|564 0E0B|change 0 low"), Exposed: play(3, "123 3E0B")}
	for seed := range uint64(8) {
		if got := must(CPU{Seed: seed}.Choose(t.Context(), v)); got.Question != (Call{Number: "423"}) {
			t.Errorf("got %v, and 423 has one chance in two", got)
		}
	}
}

func TestBadViews(t *testing.T) {
	good := View{Stage: Attack, MyMove: true, Secret: "123"}
	for cause, spoil := range map[string]func(v *View){
		"unknown Stage 9":     func(v *View) { v.Stage = 9 },
		"different rules":     func(v *View) { v.Known = play(4, "") },
		"3 different digits":  func(v *View) { v.Secret = "1234" },
		"does not fit":        func(v *View) { v.Exposed = play(3, "123 0E0B") },
		"has 2 Calls":         func(v *View) { v.Calls = 2 },
		"has 0 Calls":         func(v *View) { v.Stage = Calling },
		"neither Shuffle":     func(v *View) { v.Stage = Defend },
		"Double is under way": func(v *View) { v.Stage, v.TheirItems = Show, AllItems() },
		"has not spent":       func(v *View) { v.Stage, v.Calls, v.Items = Calling, 2, AllItems() },
		"a Double is": func(v *View) {
			v.Known = must(Rules{Repeats: true}.NewCalculator())
			v.Exposed, v.Stage = v.Known, Show
		},
		"no items": func(v *View) {
			v.Known = must(Rules{Repeats: true}.NewCalculator())
			v.Exposed, v.Items = v.Known, AllItems()
		},
	} {
		v := good
		spoil(&v)
		_, err := CPU{}.Choose(t.Context(), v)
		wantError(t, err, ErrInvalid, cause)
		_, err = WinChance(t.Context(), v)
		wantError(t, err, ErrInvalid, cause)
	}
	for cause, v := range map[string]View{"no Secret": {}, "opponent's move": {Stage: Attack, Secret: "123"}, "over": {Stage: Over, Secret: "123"}} {
		_, err := CPU{}.Choose(t.Context(), v)
		wantError(t, err, ErrInvalid, cause)
	}
	_, err := CPU{Level: 3}.Choose(t.Context(), good)
	wantError(t, err, ErrInvalid, "unknown Level 3")
	_, err = CPU{Level: -1}.Secret(Rules{})
	wantError(t, err, ErrInvalid, "unknown Level -1")
	_, err = CPU{}.Secret(Rules{Cards: "12"})
	wantError(t, err, ErrInvalid, "no legal number")
}

func TestCancellingStopsTheCPU(t *testing.T) {
	for _, moves := range []string{"pass", "pass|double", "pass|slash", "pass|012|pass|132|pass|345|pass|213|pass|789"} {
		m := after(dealt(AllItems()), moves)
		for _, looks := range []int{0, 1, 2, 20} {
			v := m.View(m.ToMove())
			if move, err := (CPU{}).Choose(interrupttest.CancelledAfter(t.Context(), looks), v); !errors.Is(err, context.Canceled) || move != (Move{}) {
				t.Errorf("after %s and %d looks, Choose gave %v, %v", moves, looks, move, err)
			}
			if chance, err := WinChance(interrupttest.CancelledAfter(t.Context(), looks), v); !errors.Is(err, context.Canceled) || chance != 0 {
				t.Errorf("after %s and %d looks, WinChance gave %v, %v", moves, looks, chance, err)
			}
		}
	}
}

// A history is gone through before any search, and a long one takes seconds with 5 digits.
func TestCancellingStopsTheCPUInALongHistory(t *testing.T) {
	long := must(play(3, "").Apply(append(slices.Repeat([]Clue{Shuffle{}}, 100), Call{Number: "123", Bite: 3})...))
	v := View{Stage: Attack, MyMove: true, Secret: "231", Known: long, Exposed: long} // an ending, whose search is short
	for _, level := range levels {
		if move, err := (CPU{Level: level}).Choose(interrupttest.CancelledAfter(t.Context(), 50), v); !errors.Is(err, context.Canceled) || move != (Move{}) {
			t.Errorf("%v gave %v, %v", level, move, err)
		}
	}
}

// slowRace is the chance that the player who faces mine, with so many calls in this turn, is the first to call right.
func slowRace(r Rules, mine, theirs []Number, calls int, known map[[3]string]float64) (best float64) {
	key := [3]string{joined(mine), joined(theirs), string(rune(calls))}
	if chance, ok := known[key]; ok {
		return chance
	}
	for _, call := range must(r.NewCalculator()).Possibilities() {
		parts, won := map[Result][]Number{}, 0.0
		for _, secret := range mine {
			answer := must(r.Judge(secret, call))
			parts[answer] = append(parts[answer], secret)
		}
		for answer, part := range parts {
			switch size := float64(len(part)); {
			case answer.Eat == r.Digits:
				won++
			case len(part) == len(mine): // a call that tells nothing is never best
			case calls == 2:
				won += size * slowRace(r, part, theirs, 1, known)
			default:
				won += size * (1 - slowRace(r, theirs, part, 1, known))
			}
		}
		best = max(best, won/float64(len(mine)))
	}
	known[key] = best
	return best
}

func joined(numbers []Number) (text string) {
	for _, n := range numbers {
		text += string(n)
	}
	return text
}

func TestSmallEndingsAreExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for i := range trials(30) {
		r := randomRules(rng, 3, 6)
		all := slowLegal(r)
		narrowed := func() (c Calculator, secret Number) {
			for c, secret = must(r.NewCalculator()), oneOf(rng, all); c.Count() > 8; {
				call := oneOf(rng, all)
				answer := must(r.Judge(secret, call))
				c = must(c.Apply(Call{Number: call, Eat: answer.Eat, Bite: answer.Bite}))
			}
			return c, secret
		}
		v, known := View{Stage: Calling, MyMove: true, Calls: 1}, map[[3]string]float64{}
		v.Known, _ = narrowed()
		v.Exposed, v.Secret = narrowed()
		if !r.Repeats {
			v.Calls += i % 2
		}
		mine, theirs := v.Known.Possibilities(), v.Exposed.Possibilities()
		want := slowRace(r, mine, theirs, v.Calls, known)
		if got := must(WinChance(t.Context(), v)); math.Abs(got-want) > 1e-9 {
			t.Errorf("WinChance(%+v) = %v, want %v", v, got, want)
		}

		call, kept := must(CPU{}.Choose(t.Context(), v)).Question, 0.0
		for _, part := range must(v.Known.Partition(call)) {
			left, chance := must(v.Known.Apply(part.Answer)).Possibilities(), 1.0
			if missed := part.Answer.(Call).Eat < r.Digits; missed && v.Calls == 2 {
				chance = slowRace(r, left, theirs, 1, known)
			} else if missed {
				chance = 1 - slowRace(r, theirs, left, 1, known)
			}
			kept += chance * float64(part.Count) / float64(len(mine))
		}
		if kept < want-1e-9 {
			t.Errorf("in %+v Expert's %v wins %v, and the best call %v", v, call, kept, want)
		}

		if v.Calls == 2 { // just before, the opponent picked the card that serves them best
			v.Stage, v.MyMove, want = Show, false, 1
			for position := range r.Digits {
				chance := 0.0
				for _, part := range must(v.Exposed.Partition(Double{Position: position})) {
					chance += float64(part.Count) * slowRace(r, mine, must(v.Exposed.Apply(part.Answer)).Possibilities(), 2, known)
				}
				want = min(want, chance/float64(len(theirs)))
			}
			if got := must(WinChance(t.Context(), v)); math.Abs(got-want) > 1e-9 {
				t.Errorf("WinChance(%+v) = %v, want %v", v, got, want)
			}
		}
	}
}

func TestWinChancesSumToOne(t *testing.T) {
	for m := dealt(AllItems()); ; m = played(t, m, CPU{Level: Casual}) {
		first, second := must(WinChance(t.Context(), m.View(First))), must(WinChance(t.Context(), m.View(Second)))
		if math.Abs(first+second-1) > 1e-12 || first < 0 || first > 1 {
			t.Errorf("%v and %v in %+v", first, second, m.View(First))
		}
		if m.Stage() == Over {
			if winner := must(WinChance(t.Context(), m.View(m.ToMove()))); winner != 1 {
				t.Errorf("the winner's chance is %v", winner)
			}
			return
		}
	}
}

func TestWinChanceIsSensible(t *testing.T) {
	near := play(3, "123 0E1B|245 2E0B")
	for _, tt := range []struct {
		name        string
		view        View
		least, most float64
	}{
		{"moving first", View{}, 0.58, 0.68},
		{"moving first with every item", View{Items: AllItems(), TheirItems: AllItems()}, 0.52, 0.68},
		{"moving first with 5 digits", View{Known: play(5, ""), Exposed: play(5, "")}, 0.58, 0.72},
		{"against every item", View{TheirItems: AllItems()}, 0.002, 0.1},
		{"with a Target more", View{Items: Items{Target: true}}, 0.7, 0.9},
		{"against a Change", View{TheirItems: Items{Change: true}}, 0.3, 0.55},
		{"far ahead", View{Known: near}, 0.95, 1},
		{"far behind", View{Exposed: near}, 0.002, 0.1},
		{"with their number known", View{Known: play(3, "123 3E0B"), Exposed: near, TheirItems: AllItems()}, 1 - 1e-9, 1},
	} {
		tt.view.Stage, tt.view.MyMove = Attack, true
		if got := must(WinChance(t.Context(), tt.view)); got < tt.least || got > tt.most {
			t.Errorf("%s: got %.3f, want %g to %g", tt.name, got, tt.least, tt.most)
		}
	}
}
