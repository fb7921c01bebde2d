package numeron_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	. "github.com/asobi/asobi/numeron"
)

func TestKnownCounts(t *testing.T) {
	for _, tt := range []struct {
		digits int
		clues  string
		want   int
	}{
		{3, "", 720}, {4, "", 5040}, {5, "", 30240},
		{3, "123 0E1B|245 2E0B", 11},
		{3, "123 0E3B|shuffle", 6},
		{3, "123 1E1B", 42},
		{3, "123 1E1B|shuffle", 126},
		{3, "234 0E3B|change 0 low", 4},
		{3, "123 3E0B|change 2 low", 2},
	} {
		if got := play(tt.digits, tt.clues).Count(); got != tt.want {
			t.Errorf("%d digits, %q: %d possibilities, want %d", tt.digits, tt.clues, got, tt.want)
		}
	}
}

func TestCluesAgreeWithPlainRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	for digits, games := range []int{3: 100, 4: 20, 5: 4} {
		for range trials(games) {
			c := must(NewCalculator(digits))
			all := c.Possibilities()
			for range 8 {
				possible, question := c.Possibilities(), randomQuestion(rng, digits)
				if digits == 5 && len(possible) > 500 && question == (Shuffle{}) {
					continue // too slow on strings
				}
				// Most answers are true, and some are those of any secret.
				from := [][]Number{possible, possible, possible, all}[rng.IntN(4)]
				secret := from[rng.IntN(len(from))]
				clue := slowAnswer(secret, question)
				if got, err := Answer(secret, question); got != clue && len(slowApply([]Number{secret}, clue)) > 0 {
					t.Fatalf("Answer(%s, %v) = %v, %v, want %v", secret, question, got, err, clue)
				}
				next, err := c.Apply(clue)
				want := slowApply(possible, clue)
				if len(want) == 0 {
					wantError(t, err, ErrContradiction, "contradicts the earlier clues")
					want = possible
				}
				if !slices.Equal(want, next.Possibilities()) {
					t.Fatalf("%v, then %v: %d possibilities, want %d", c.History(), clue, next.Count(), len(want))
				}
				c = next
			}
		}
	}
}

func TestApplyRefuses(t *testing.T) {
	start := play(3, "123 0E1B")
	for _, tt := range []struct {
		clue  Clue
		kind  error
		cause string
	}{
		{Call{Number: "112"}, ErrRepeatedDigit, "repeats the digit 1"},
		{Call{Number: "0123"}, ErrLength, "has 4 digits"},
		{Call{}, ErrLength, "a number of 3 digits"},
		{Call{Number: "456", Eat: 2, Bite: 1}, ErrImpossibleAnswer, "2E1B cannot happen with 3 digits"},
		{Call{Number: "456", Eat: 4}, ErrImpossibleAnswer, "4E0B"},
		{Call{Number: "456", Eat: -1, Bite: 2}, ErrImpossibleAnswer, "-1E2B"},
		{Call{Number: "456", Eat: 1, Bite: -1}, ErrImpossibleAnswer, "1E-1B"},
		{Call{Number: "456", Eat: math.MaxInt, Bite: math.MaxInt}, ErrImpossibleAnswer, "cannot happen"},
		{Double{Position: 3}, ErrInvalid, "no card 4"},
		{Double{Digit: 10}, ErrInvalid, "not 10"},
		{Target{Digit: -1}, ErrInvalid, "not -1"},
		{Target{Found: true, Position: -1}, ErrInvalid, "no card 0"},
		{HighLow(""), ErrLength, "for each of 3 digits"},
		{HighLow("HLHL"), ErrLength, "HLHL"},
		{HighLow("hlh"), ErrInvalid, "neither H nor L"},
		{Slash(0), ErrImpossibleAnswer, "from 2 to 9"},
		{Slash(10), ErrImpossibleAnswer, "not 10"},
		{Change{Position: 5}, ErrInvalid, "no card 6"},
		{nil, ErrInvalid, "nil"},
		{(*Call)(nil), ErrInvalid, "*numeron.Call"},
		{&Shuffle{}, ErrInvalid, "*numeron.Shuffle"},
		{struct{ Clue }{}, ErrInvalid, "struct"},
		{Call{Number: "123", Eat: 1}, ErrContradiction, "numeron: 123 1E0B contradicts the earlier clues"},
	} {
		got, err := start.Apply(Target{Digit: 9}, tt.clue)
		wantError(t, err, tt.kind, tt.cause)
		if errors.Is(err, ErrInvalid) == errors.Is(err, ErrContradiction) {
			t.Errorf("%v is both invalid and a contradiction, or neither", err)
		}
		if e, ok := errors.AsType[*ClueError](err); !ok || e.Index != 1 || e.Clue != tt.clue {
			t.Errorf("%v: got %#v", tt.clue, err)
		}
		if got != start {
			t.Errorf("%v: the game changed", tt.clue)
		}
	}
}

func TestChangeNeedsASpareCard(t *testing.T) {
	_, err := Answer("40312", Change{})
	wantError(t, err, ErrInvalid, "no other card of its half")
	c := play(5, "highlow HHHHH")
	_, err = c.Apply(Change{High: true})
	wantError(t, err, ErrContradiction, "Change (the 1st card is high)")
	if parts, err := c.Partition(Change{}); parts != nil || err != nil {
		t.Errorf("Partition = %v, %v", parts, err)
	}
}

func TestBadQuestions(t *testing.T) {
	for _, question := range []Clue{nil, (*Slash)(nil), Call{}, Call{Number: "0123"}, Double{Position: -1}, Target{Digit: 10}, Change{Position: 3}} {
		_, err := Answer("123", question)
		wantError(t, err, ErrInvalid, "")
		_, err = Calculator{}.Partition(question)
		wantError(t, err, ErrInvalid, "")
	}
	_, err := Answer("11", Slash(0))
	wantError(t, err, ErrLength, "3, 4 or 5")
}

func TestAQuestionsAnswerIsIgnored(t *testing.T) {
	for question, want := range map[Clue]Clue{
		Call{Number: "321", Eat: 9, Bite: -1}:       Call{Number: "321", Eat: 1, Bite: 2},
		Double{Position: 2, Digit: 99}:              Double{Position: 2, Digit: 3},
		Target{Digit: 9, Found: true, Position: 99}: Target{Digit: 9},
		HighLow("?"):                    HighLow("LLL"),
		Slash(-1):                       Slash(2),
		Change{Position: 1, High: true}: Change{Position: 1},
	} {
		if got, err := Answer("123", question); got != want || err != nil {
			t.Errorf("Answer(123, %#v) = %v, %v, want %v", question, got, err, want)
		}
	}
}

func TestNewCalculator(t *testing.T) {
	if must(NewCalculator(3)) != (Calculator{}) {
		t.Error("the zero Calculator is not a new 3-digit game")
	}
	for _, digits := range []int{math.MinInt, 0, 2, 6} {
		_, err := NewCalculator(digits)
		wantError(t, err, ErrLength, "3, 4 or 5")
	}
}

func TestValuesDoNotChange(t *testing.T) {
	base := play(4, "0123 1E1B")
	left, right := must(base.Apply(Slash(5))), must(base.Apply(Target{Digit: 9, Position: 2}))
	left.History()[0], left.Possibilities()[0] = nil, ""
	first := Call{Number: "0123", Eat: 1, Bite: 1}
	got := [][]Clue{left.History(), right.History(), left.Undo().History(), left.Undo().Undo().Undo().History()}
	want := [][]Clue{{first, Slash(5)}, {first, Target{Digit: 9, Position: 2}}, {first}, nil}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if left.Possibilities()[0] == "" || left.Undo().Count() != 720 || left.Undo().Undo().Undo().Count() != 5040 {
		t.Error("the possibilities changed")
	}
}

func TestUndoThroughALongGame(t *testing.T) {
	c := randomGame(rand.New(rand.NewPCG(2, 4)), 3, 40)
	for clues := c.History(); len(clues) > 0; clues, c = clues[:len(clues)-1], c.Undo() {
		if !cmp.Equal(must(Calculator{}.Apply(clues...)), c, sameGame) {
			t.Fatalf("undoing back to %v gives another game", clues)
		}
	}
}

func TestMaxClues(t *testing.T) {
	full := must(Calculator{}.Apply(slices.Repeat([]Clue{Slash(5)}, MaxClues)...))
	_, err := full.Undo().Apply(Slash(5), Shuffle{})
	wantError(t, err, ErrInvalid, `"shuffle": a game has at most 1000 clues`)
	var back Calculator
	if err := back.UnmarshalText(must(full.MarshalText())); err != nil || len(back.History()) != MaxClues {
		t.Errorf("the longest game cannot be restored: %v", err)
	}
}

func TestDigitsAt(t *testing.T) {
	c := play(3, "123 0E1B|245 2E0B")
	got := [][]int{c.DigitsAt(-1), c.DigitsAt(0), c.DigitsAt(1), c.DigitsAt(2), c.DigitsAt(3)}
	if diff := cmp.Diff([][]int{nil, {2, 3}, {0, 4, 6, 7, 8, 9}, {0, 5, 6, 7, 8, 9}, nil}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPartitionAndRankItems(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range trials(40) {
		c := randomGame(rng, 3+i%2, 1+i%4)
		chances := c.Chances()
		check := func(question Clue) (expected float64) {
			want, got := map[Clue]int{}, map[Clue]int{}
			for _, secret := range c.Possibilities() {
				want[slowAnswer(secret, question)]++
			}
			for _, part := range must(c.Partition(question)) {
				got[part.Answer] = part.Count
			}
			for _, chance := range chances {
				expected += chance.Probability * float64(want[slowAnswer(chance.Number, question)])
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%v, question %v: %s", c.History(), question, diff)
			}
			return expected
		}
		check(randomQuestion(rng, c.Digits()))
		items, seen := c.RankItems(), map[Clue]bool{}
		for j, item := range items {
			seen[item.Question] = true
			if !cmp.Equal(check(item.Question), item.ExpectedCount, cmpopts.EquateApprox(1e-12, 0)) || j > 0 && items[j-1].ExpectedCount > item.ExpectedCount {
				t.Fatalf("%v: item %d of %v is wrong", c.History(), j, items)
			}
		}
		if len(seen) != 12+c.Digits() {
			t.Fatalf("%v: %d different items", c.History(), len(seen))
		}
	}
}

func TestSuspectsAgreeWithReplaying(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 3))
	found := 0
	for i := range trials(300) {
		c := randomGame(rng, 3+i%10/9, i%14)
		rejected := randomGame(rng, c.Digits(), 1).History()[0]
		var want []int
		if _, err := c.Apply(rejected); err != nil {
			for skip := range c.History() {
				if _, err := must(NewCalculator(c.Digits())).Apply(append(slices.Delete(c.History(), skip, skip+1), rejected)...); err == nil {
					want = append(want, skip)
				}
			}
		}
		found += len(want)
		if diff := cmp.Diff(want, c.Suspects(rejected)); diff != "" {
			t.Fatalf("%v, then %v: %s", c.History(), rejected, diff)
		}
	}
	if found == 0 {
		t.Error("no game had a suspect")
	}
	if got := play(3, "slash 2").Suspects(nil); got != nil {
		t.Errorf("suspects of nil: %v", got)
	}
}

func TestZeroErrorsPrint(t *testing.T) {
	for _, err := range []error{&ClueError{}, (*ClueError)(nil), &LineError{}, (*LineError)(nil)} {
		if err.Error() == "" || errors.Unwrap(err) != nil {
			t.Errorf("%#v", err)
		}
	}
}

// Sums of uneven chances round, and must not break a tie or make a useless item look useful.
func TestRankItemsIsExactInItsTies(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range trials(40) {
		c := playedUntilMoved(rng)
		advice := c.RankItems()
		for i, a := range advice {
			if useless := len(must(c.Partition(a.Question))) == 1; useless != (a.ExpectedCount == float64(c.Count())) {
				t.Fatalf("%v: %+v of %d", c.History(), a, c.Count())
			}
			if gap := a.ExpectedCount - advice[max(i-1, 0)].ExpectedCount; 0 < gap && gap < 1e-10 {
				t.Fatalf("%v: %+v is a hair behind %+v", c.History(), a, advice[i-1])
			}
		}
	}
}

func playedUntilMoved(rng *rand.Rand) Calculator {
	c := Calculator{}
	for _, question := range []Clue{Call{Number: "125"}, Call{Number: "346"}, Change{Position: 1}, Shuffle{}, Target{Digit: 7}} {
		if parts, _ := c.Partition(question); parts != nil {
			c = must(c.Apply(oneOf(rng, parts).Answer))
		}
	}
	return c
}
