package shiritori

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
)

var wordFile = flag.String("words", "", "a word list for the Large benchmarks (default 150,000 made-up words)")

var largeList = sync.OnceValue(func() []Word {
	if *wordFile == "" {
		return dictionary(150_000)
	}
	return must(ReadWords(strings.NewReader(string(must(os.ReadFile(*wordFile))))))
})

// onBothLists runs a benchmark on the Pokémon names and on the large list.
func onBothLists(b *testing.B, run func(b *testing.B, words []Word, fresh Game)) {
	for i, words := range []func() []Word{Pokemon, largeList} {
		b.Run([]string{"Pokemon", "Large"}[i], func(b *testing.B) {
			b.ReportAllocs()
			run(b, words(), must(NewGame(words(), Rules{})))
		})
	}
}

func BenchmarkReadWords(b *testing.B) {
	onBothLists(b, func(b *testing.B, words []Word, _ Game) {
		var file strings.Builder
		for _, w := range words {
			file.WriteString(w.Name + "," + w.Reading + "\r\n")
		}
		for b.Loop() {
			must(ReadWords(strings.NewReader(file.String())))
		}
	})
}

func BenchmarkNewGame(b *testing.B) {
	onBothLists(b, func(b *testing.B, words []Word, _ Game) {
		for b.Loop() {
			must(NewGame(words, Rules{}))
		}
	})
}

// BenchmarkPlay times one move, averaged along the longest game that the list allows.
func BenchmarkPlay(b *testing.B) { benchmarkPlay(b, func(g Game) Game { return g }) }

func BenchmarkPlayOpened(b *testing.B) { benchmarkPlay(b, Game.Open) }

func benchmarkPlay(b *testing.B, prepared func(Game) Game) {
	onBothLists(b, func(b *testing.B, _ []Word, closed Game) {
		chain, fresh := must(Longest(b.Context(), closed)).Words, prepared(closed)
		g := fresh
		for move := 0; b.Loop(); move = (move + 1) % len(chain) {
			if move == 0 {
				g = fresh
			}
			g = must(g.Play(chain[move].Reading))
		}
	})
}

func BenchmarkChoose(b *testing.B) {
	for _, level := range []Level{Classic, Master, Casual} {
		b.Run(level.String(), func(b *testing.B) {
			onBothLists(b, func(b *testing.B, _ []Word, fresh Game) {
				g := must(fresh.StartAt("リ"))
				for b.Loop() {
					must(CPU{Level: level}.Choose(b.Context(), g))
				}
			})
		})
	}
}

func BenchmarkChooseLenient(b *testing.B) {
	g := must(must(NewGame(Pokemon(), Rules{Lenient: true})).StartAt("リ"))
	for b.Loop() {
		must(CPU{Level: Master}.Choose(b.Context(), g))
	}
}

func BenchmarkPlayChat(b *testing.B) {
	for b.Loop() {
		must(pokemonGame().Play("@bot じゃあ、ぴかちゅうかな？"))
	}
}

func BenchmarkLongest(b *testing.B) {
	onBothLists(b, func(b *testing.B, _ []Word, fresh Game) {
		var chain Chain
		for b.Loop() {
			chain = must(Longest(b.Context(), fresh))
		}
		b.ReportMetric(float64(chain.Bound), "words")
	})
}

func BenchmarkSolve(b *testing.B) {
	b.Run("FreeOpeningOf1025", func(b *testing.B) {
		for b.Loop() {
			must(Solve(b.Context(), pokemonGame()))
		}
	})
	b.Run("EveryKanaOf386", func(b *testing.B) {
		fresh := must(NewGame(Pokemon()[:386], Rules{}))
		for b.Loop() {
			for _, k := range openingKana(fresh) {
				must(Solve(b.Context(), must(fresh.StartAt(k))))
			}
		}
	})
}

// BenchmarkMasterAgainstClassic plays from every opening kana and either seat, against a Classic CPU
// that never strays and one that does.
func BenchmarkMasterAgainstClassic(b *testing.B) {
	var games, wins int
	for b.Loop() {
		for _, k := range openingKana(pokemonGame()) {
			for range 4 {
				if _, won := masterAgainstClassic(b, k, games); won {
					wins++
				}
				games++
			}
		}
	}
	b.ReportMetric(float64(games), "games")
	b.ReportMetric(float64(wins), "wins")
}

// BenchmarkVocabulary measures how a smaller Vocabulary weakens Classic.
func BenchmarkVocabulary(b *testing.B) {
	for _, vocabulary := range []float64{0.03, 0.15, 0.25, 1} {
		b.Run(fmt.Sprint(vocabulary), func(b *testing.B) {
			var wins float64
			for b.Loop() {
				wins = casualWins(b, vocabulary, 4000)
			}
			b.ReportMetric(wins, "%won")
		})
	}
}

func BenchmarkRank(b *testing.B) {
	onBothLists(b, func(b *testing.B, _ []Word, fresh Game) {
		g := must(fresh.StartAt("リ"))
		for b.Loop() {
			must(Rank(b.Context(), g))
		}
	})
}
