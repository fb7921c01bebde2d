package numeron_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

var mastermind = Rules{Digits: 4, Cards: "123456", Repeats: true}

func TestRulesComeBackInOneForm(t *testing.T) {
	for _, tt := range []struct {
		rules, want Rules
		count       int
	}{
		{Rules{}, Rules{Digits: 3}, 720},
		{Rules{Cards: "9876543210"}, Rules{Digits: 3}, 720},
		{Rules{Digits: 4, NoLeadingZero: true}, Rules{Digits: 4, NoLeadingZero: true}, 4536},
		{Rules{Digits: 4, Cards: "654321", Repeats: true}, mastermind, 1296},
		{Rules{Digits: 5, Repeats: true}, Rules{Digits: 5, Repeats: true}, 100000},
		{Rules{Cards: "7", Repeats: true}, Rules{Digits: 3, Cards: "7", Repeats: true}, 1},
		{Rules{Cards: "210", NoLeadingZero: true}, Rules{Digits: 3, Cards: "012", NoLeadingZero: true}, 4},
	} {
		if c := must(tt.rules.NewCalculator()); c.Rules() != tt.want || c.Count() != tt.count {
			t.Errorf("%+v: got %+v with %d numbers, want %+v with %d", tt.rules, c.Rules(), c.Count(), tt.want, tt.count)
		}
	}
	if must(Rules{}.NewCalculator()) != (Calculator{}) {
		t.Error("the zero Rules do not give the zero Calculator")
	}
}

func TestBadRules(t *testing.T) {
	for _, tt := range []struct {
		rules Rules
		kind  error
		cause string
	}{
		{Rules{Digits: 6}, ErrLength, "not 6"},
		{Rules{Digits: -1}, ErrLength, "not -1"},
		{Rules{Cards: "1-6"}, ErrInvalid, `hold "-"`},
		{Rules{Cards: "1123"}, ErrInvalid, "list 1 twice"},
		{Rules{Cards: strings.Repeat("x", 5000)}, ErrInvalid, `hold "x"`},
		{Rules{Digits: 4, Cards: "123"}, ErrInvalid, "no legal number of 4 digits"},
		{Rules{Cards: "0", NoLeadingZero: true, Repeats: true}, ErrInvalid, "no legal number"},
	} {
		_, newErr := tt.rules.NewCalculator()
		_, parseErr := tt.rules.ParseNumber("123")
		_, judgeErr := tt.rules.Judge("123", "123")
		_, runErr := Simulator{Strategy: always("123"), Rules: tt.rules}.Run(t.Context(), []Number{"123"})
		for _, err := range []error{newErr, parseErr, judgeErr, runErr} {
			wantError(t, err, tt.kind, tt.cause)
		}
	}
}

func TestNumbersKeepToTheRules(t *testing.T) {
	if got, err := mastermind.ParseNumber("１１ ２２"); got != "1122" || err != nil {
		t.Errorf("ParseNumber = %q, %v", got, err)
	}
	for _, tt := range []struct {
		rules  Rules
		number Number
		kind   error
		cause  string
	}{
		{Rules{}, "0123", ErrLength, "has 4 digits, and the secret has 3"},
		{Rules{}, "112", ErrRepeatedDigit, "repeats the digit 1"},
		{Rules{NoLeadingZero: true}, "012", ErrLeadingZero, `"012" starts with 0`},
		{mastermind, "1127", ErrCard, `"1127" holds 7, and the cards in play are 123456`},
		{mastermind, "112", ErrLength, "has 3 digits"},
		{mastermind, "11x2", ErrInvalid, `"x"`},
	} {
		c := must(tt.rules.NewCalculator())
		legal := c.Possibilities()[0]
		_, parseErr := tt.rules.ParseNumber(string(tt.number))
		_, secretErr := tt.rules.Judge(tt.number, legal)
		wantError(t, secretErr, tt.kind, "a secret must be")
		_, callErr := tt.rules.Judge(legal, tt.number)
		_, applyErr := c.Apply(Call{Number: tt.number})
		_, partitionErr := c.Partition(Call{Number: tt.number})
		for _, err := range []error{parseErr, callErr, applyErr, partitionErr} {
			wantError(t, err, tt.kind, tt.cause)
			wantError(t, err, ErrInvalid, "")
		}
	}
}

func TestCluesKeepToTheRules(t *testing.T) {
	six := Rules{Digits: 4, Cards: "123456"}
	for _, tt := range []struct {
		rules Rules
		clue  Clue
		kind  error
		cause string
	}{
		{mastermind, Shuffle{}, ErrInvalid, "no items"},
		{mastermind, Target{Digit: 1}, ErrInvalid, "no items"},
		{mastermind, Call{Number: "1111", Bite: 1}, ErrImpossibleAnswer, "gives 1111 0E1B"},
		{six, Call{Number: "1234"}, ErrImpossibleAnswer, "gives 1234 0E0B"},
		{six, Target{Digit: 7}, ErrCard, "123456, without 7"},
		{six, Double{Digit: 7}, ErrImpossibleAnswer, "double 0 7"},
		{six, Slash(6), ErrImpossibleAnswer, "slash 6"},
		{six, HighLow("HHHL"), ErrImpossibleAnswer, "highlow HHHL"},
		{Rules{Cards: "12345"}, Change{High: true}, ErrImpossibleAnswer, "change 0 high"},
		{Rules{NoLeadingZero: true}, Double{}, ErrImpossibleAnswer, "double 0 0"},
	} {
		_, err := must(tt.rules.NewCalculator()).Apply(tt.clue)
		wantError(t, err, tt.kind, tt.cause)
	}
	if items := must(mastermind.NewCalculator()).RankItems(); items != nil {
		t.Errorf("Mastermind has the items %v", items)
	}
	if items := must(six.NewCalculator()).RankItems(); len(items) != 6+4+2 {
		t.Errorf("4 of 6 cards have the items %v", items)
	}
}

func TestOtherRulesAgreeWithPlainRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 1))
	for i := range trials(45) {
		digits := 3 + i%3
		r := randomRules(rng, digits, []int{3: 10, 4: 8, 5: 6}[digits])
		c, legal := must(r.NewCalculator()), slowLegal(r)
		for want := legal; ; {
			if diff := cmp.Diff(want, c.Possibilities(), cmp.Comparer(slices.Equal[[]Number])); diff != "" {
				t.Fatalf("%+v, %v: %s", r, c.History(), diff)
			}
			if len(c.History()) == 5 {
				break
			}
			secret, call := oneOf(rng, want), oneOf(rng, legal)
			answer := slowAnswer(secret, Call{Number: call}).(Call)
			if got := must(r.Judge(secret, call)); got != (Result{Eat: answer.Eat, Bite: answer.Bite}) {
				t.Fatalf("%+v: Judge(%s, %s) = %v, want %v", r, secret, call, got, answer)
			}
			clue := Clue(answer)
			if !r.Repeats && rng.IntN(2) == 0 {
				position := rng.IntN(digits)
				clue = slowAnswer(secret, oneOf(rng, []Clue{Shuffle{}, Change{Position: position}, Double{Position: position}, Slash(0), HighLow("")}))
			}
			left := slices.DeleteFunc(slowApply(want, clue), func(n Number) bool { return !slowAllows(r, n) })
			next, err := c.Apply(clue)
			if (err != nil) != (len(left) == 0) {
				t.Fatalf("%+v, %v, then %v: got error %v with %d left", r, c.History(), clue, err, len(left))
			}
			if err == nil {
				c, want = next, left
			}
		}
	}
}

func FuzzRules(f *testing.F) {
	f.Add(4, "123456", false, true, "１１２２")
	f.Add(0, "", true, false, "012")
	f.Add(3, "0", true, true, "000")
	f.Fuzz(func(t *testing.T, digits int, cards string, noLeadingZero, repeats bool, typed string) {
		r := Rules{Digits: digits, Cards: cards, NoLeadingZero: noLeadingZero, Repeats: repeats}
		n, err := r.ParseNumber(typed)
		if err != nil {
			if !errors.Is(err, ErrInvalid) {
				t.Errorf("%+v: ParseNumber(%q) gives %v", r, typed, err)
			}
			return
		}
		c, err := must(r.NewCalculator()).Apply(Call{Number: n, Eat: len(n)})
		if err != nil || !slowAllows(r, n) || !slices.Equal(c.Possibilities(), []Number{n}) {
			t.Errorf("%+v: ParseNumber(%q) = %q, which is not legal: %v", r, typed, n, err)
		}
	})
}
