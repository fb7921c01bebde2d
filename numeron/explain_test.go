package numeron_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

// explanations says everything that a language can say of calls, on each side of each amount that changes the words.
func explanations(l Language) string {
	call, win, earlier := Call{Number: "456", Bite: 1}, Call{Number: "456", Eat: 3}, Call{Number: "123", Bite: 2}
	fair := func(loss, luck float64) Verdict {
		v := Verdict{Call: call, Before: 40, After: 9, Candidate: true, Best: "789", Loss: loss, Luck: luck, Exact: true}
		if loss == 0 {
			v.Best = call.Number
		}
		return v
	}
	var lines []string
	for _, v := range []Verdict{
		fair(0, 0.24), fair(0.04, 0.25), fair(0.05, -0.25), fair(0.94, 0.95), fair(0.95, -0.95), fair(1.6, -0.24),
		{Call: call, Before: 40, After: 9, Candidate: true, Best: "789", BestIsProbe: true, Loss: 0.3, Exact: true},
		{Call: call, Before: 40, After: 9, Overlooked: earlier, Best: "789", BestIsProbe: true, Loss: 0.3, Exact: true},
		{Call: call, Before: 40, After: 9, Overlooked: Target{Digit: 4}, Best: "456", BestIsProbe: true, Exact: true},
		{Call: call, Before: 40, After: 40, Best: "789", Loss: 1, Exact: true},
		{Call: call, Before: 1, After: 1, Overlooked: Slash(7), Best: "729", Loss: 1, Exact: true},
		{Call: win, Before: 1, After: 1, Candidate: true, Best: "456", Exact: true},
		{Call: win, Before: 20, After: 1, Candidate: true, Best: "456", Luck: 1.8, Exact: true},
		{Call: call, Before: 4000, After: 900, Candidate: true, Best: "456"},
		{Call: call, Before: 4000, After: 900, Candidate: true, Best: "789", Loss: 0.1},
	} {
		lines = append(lines, l.Verdict(v))
	}
	for _, verdicts := range [][]Verdict{
		nil, {fair(0, 0)}, {fair(0, 0.1), fair(0, 0.4)}, {fair(0.01, -0.6), fair(0.02, 0.2)},
		{fair(0.1, 0.9), fair(0.6, -0.8), fair(0, 0)}, {{Call: call, Best: "789", Loss: 0.2}, fair(0.2, 0)},
		{fair(0.05, 0.25)}, {fair(0, -0.25)}, {fair(0, 0.05), fair(0, -0.05)},
	} {
		lines = append(lines, l.Summary(verdicts))
	}
	for _, a := range []Advice{
		{"456", 1, true, true, Auto}, {"456", 2.54, false, true, Auto}, {"456", 4.2, true, false, Auto}, {"456", 1.5, true, true, Optimal},
		{"456", 1, true, true, Minimax}, {"456", 12.4, true, true, ExpectedSize}, {"456", 3, true, true, Entropy},
		{"456", -7, true, true, MostParts}, {"456", 5, true, true, OneBite},
	} {
		lines = append(lines, l.Advice(a))
	}
	for _, clue := range []Clue{call, Double{Position: 1, Digit: 7}, Target{Digit: 7, Found: true, Position: 2}, HighLow("HLH"), Shuffle{}, Change{High: true}} {
		lines = append(lines, l.Clue(clue))
	}
	lines = append(lines,
		l.Suspects(play(3, "123 0E0B|456 0E1B"), Call{Number: "178", Eat: 3}),
		l.Suspects(play(3, "123 0E1B|456 0E1B|789 0E1B"), Target{Digit: 0, Found: true}))
	return strings.Join(lines, "\n") + "\n"
}

func TestExplanations(t *testing.T) {
	for _, l := range []Language{English, Japanese} {
		want := strings.ReplaceAll(string(must(os.ReadFile("testdata/explanations/"+string(l)+".txt"))), "\r\n", "\n")
		if diff := cmp.Diff(want, explanations(l)); diff != "" {
			t.Errorf("%s: %s", l, diff)
		}
	}
}

func TestNothingToExplain(t *testing.T) {
	c := play(3, "123 0E0B")
	got := []string{English.Clue(nil), English.Suspects(c, nil), English.Suspects(c, Slash(1)), English.Suspects(c, Slash(5))}
	if diff := cmp.Diff(make([]string, len(got)), got); diff != "" {
		t.Error(diff)
	}
}

func TestExplanationsCannotSteerATerminal(t *testing.T) {
	const text = "1\x1b[2J\n\u202e"
	v := Verdict{Call: Call{Number: text}, Overlooked: Call{Number: text}, Best: text, Loss: 0.5}
	for _, said := range []string{Japanese.Verdict(v), Japanese.Summary([]Verdict{v}), Japanese.Advice(Advice{Number: text}), Japanese.Clue(HighLow(text))} {
		if strings.ContainsAny(said, "\x1b\n\u202e") {
			t.Errorf("got %q", said)
		}
	}
}
