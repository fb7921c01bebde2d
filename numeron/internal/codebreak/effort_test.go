package codebreak

import (
	"strings"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// A heuristic that only saves work changes no result, so it is held by the steps that it saves.
// Each ceiling is 2% above what the search takes. Lower it when the search gets cheaper.

var mastermind = codespace.Space{Variant: codespace.Variant{Without: 0b11100_00001, Repeats: true}, Length: 4}

// after returns the problem after calls such as "012 0E1B, 345 1E0B".
func after(s codespace.Space, calls string) Problem {
	p := Problem{Set: s.All(s.Length), Variant: s.Variant}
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
	p.Set = p.Variant.Replaced(p.Set, 1, codespace.LowDigits)
	return p
}

func candidatesOnly(p Problem) Problem {
	p.CandidatesOnly = true
	return p
}

func TestStepsTaken(t *testing.T) {
	prove := func(b *breaker) { b.optimal() }
	lookAhead := func(b *breaker) { b.lookAhead() }
	best := func(r Rule) func(*breaker) { return func(b *breaker) { b.best(r) } }
	for _, tt := range []struct {
		name    string
		problem Problem
		work    func(*breaker)
		ceiling int64
	}{
		{"proof, 3 digits", after(standard(3), "012 0E1B"), prove, 226_000},
		{"proof, 4 digits", after(standard(4), "0123 1E0B"), prove, 305_000},
		{"proof, 5 digits", after(standard(5), "01234 1E2B, 01567 2E0B"), prove, 1_420_000},
		{"proof after a Change", changed(after(standard(3), "123 1E0B")), prove, 684_000},
		{"proof with candidates only", candidatesOnly(after(standard(4), "0123 1E1B")), prove, 69_900},
		{"proof of Mastermind", after(mastermind, ""), prove, 1_340_000},
		{"proof of every call", after(standard(3), "012 1E1B"), func(b *breaker) { b.rankOptimal() }, 66_200},
		{"look-ahead, 3 digits", after(standard(3), "012 0E1B"), lookAhead, 498_000},
		{"look-ahead, 4 digits", after(standard(4), "0123 1E1B, 0145 0E1B"), lookAhead, 772_000},
		{"look-ahead, Mastermind", after(mastermind, "1123 0E2B"), lookAhead, 532_000},
		{"Entropy on a new game", after(standard(5), ""), best(Entropy), 156_000},
		{"Minimax on a small set", after(standard(5), "01234 1E2B, 01567 2E1B, 05289 2E1B"), best(Minimax), 5_900},
		{"Entropy on a large set", changed(after(standard(5), "01589 1E2B")), best(Entropy), 101_000},
		{"Minimax on a large set", changed(after(standard(5), "01589 1E2B")), best(Minimax), 103_000},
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
