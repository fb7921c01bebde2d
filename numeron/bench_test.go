package numeron_test

import (
	"fmt"
	"testing"

	. "github.com/asobi/asobi/numeron"
)

// BenchmarkAllSecrets plays every secret. No result is kept from one call to the next, and Optimal uses no book.
func BenchmarkAllSecrets(b *testing.B) {
	for digits := 3; digits <= 5; digits++ {
		for _, mode := range modes {
			if mode == Optimal && digits == 5 {
				continue
			}
			b.Run(fmt.Sprint(digits, "/", mode), func(b *testing.B) {
				var stats Stats
				for b.Loop() {
					stats = playAll(b, Simulator{Strategy: Analyzer{Mode: mode}.Best, Rules: Rules{Digits: digits}})
				}
				b.ReportMetric(float64(stats.Total), "calls")
			})
		}
	}
}

// BenchmarkOtherRules proves the least total of other games, and plays every secret.
func BenchmarkOtherRules(b *testing.B) {
	for _, game := range optima {
		b.Run(game.name, func(b *testing.B) {
			var stats Stats
			for b.Loop() {
				stats = playAll(b, Simulator{Strategy: Analyzer{Mode: Optimal}.Best, Rules: game.rules})
			}
			b.ReportMetric(float64(stats.Total), "calls")
		})
	}
}

// BenchmarkNeverWinning shows the memory of the longest games.
func BenchmarkNeverWinning(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		playAll(b, Simulator{Strategy: always("01234"), MaxCalls: MaxClues, Rules: Rules{Digits: 5}})
	}
}

// BenchmarkAutoAfterItem times single answers that no book helps with.
func BenchmarkAutoAfterItem(b *testing.B) {
	for _, c := range []Calculator{
		play(3, "123 0E1B|change 1 low"),
		play(4, "0159 0E2B|change 1 low"),
		play(5, "01589 1E2B|change 1 low"),
		play(5, "01589 0E2B|slash 8|change 1 low|shuffle|target 3 no"),
	} {
		b.Run(fmt.Sprint(c.Digits(), "/", c.Count()), func(b *testing.B) {
			for b.Loop() {
				must(Analyzer{}.Best(b.Context(), c))
			}
		})
	}
}

func BenchmarkApply(b *testing.B) {
	c := play(5, "01234 0E2B")
	for _, clue := range []Clue{Call{Number: "45678", Bite: 3}, Slash(8), Shuffle{}, Change{Position: 2}} {
		b.Run(clue.String(), func(b *testing.B) {
			for b.Loop() {
				must(c.Apply(clue))
			}
		})
	}
}
