package shiritori_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
)

// An arena is a game, and a simulated person who knows so many words, drawn for each match from the first of its list.
type arena struct {
	name         string
	game         shiritori.Game
	words        []shiritori.Word
	knows, among int
}

func arenas(t testing.TB) []arena {
	withNouns, err := nouns.NewGame(shiritori.Rules{})
	withPokemon, err2 := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	return []arena{
		{"Nouns", withNouns, nouns.Everyday(), 400, 4000},
		{"Pokemon", withPokemon, shiritori.Pokemon(), 151, 151},
		{"ManyNouns", withNouns, nouns.Everyday(), 1500, 2000},
	}
}

// A tally sums up matches. Its shares are in percent: of matches, and then of the CPU's words.
type tally struct {
	won, wonEarly, wonOnN float64 // by the person
	onRu, familiar        float64
	medianWords, variety  int
}

// play has the person open, say any word that they know and that does not end in ン, and give up when there is none.
func (a arena) play(t testing.TB, level shiritori.Level, matches int) (sum tally) {
	random, perMatch := rand.New(rand.NewPCG(9, 1)), 100/float64(matches)
	var lengths []int
	var said []string
	for range matches {
		known := slices.Clone(a.words[:a.among])
		random.Shuffle(len(known), func(i, j int) { known[i], known[j] = known[j], known[i] })
		g, cpu := a.game, shiritori.CPU{Level: level, Seed: random.Uint64()}
		for g.Status() == shiritori.Playing {
			if g = personsMove(g, known[:a.knows]); g.Status() != shiritori.Playing {
				break
			}
			reply, err := cpu.Choose(t.Context(), g)
			if errors.Is(err, shiritori.ErrGiveUp) {
				g = g.Resign()
			} else if g, err = g.PlayWord(reply); err != nil {
				t.Fatal(err)
			} else {
				said = append(said, reply.Name)
				if g.Next() == "ル" {
					sum.onRu++
				}
				if slices.ContainsFunc(a.words[:len(a.words)/3], func(w shiritori.Word) bool { return w.Name == reply.Name }) {
					sum.familiar++
				}
			}
		}
		lengths = append(lengths, len(g.Played()))
		if winner, _ := g.Winner(); winner == shiritori.First {
			sum.won += perMatch
			if len(g.Played()) <= 6 {
				sum.wonEarly += perMatch
			}
			if g.Status() == shiritori.EndedOnN {
				sum.wonOnN += perMatch
			}
		}
	}
	slices.Sort(lengths)
	sum.onRu, sum.familiar = 100*sum.onRu/float64(len(said)), 100*sum.familiar/float64(len(said))
	sum.medianWords, sum.variety = lengths[matches/2], len(slices.Compact(slices.Sorted(slices.Values(said))))
	return sum
}

// personsMove plays the first word that will do, which is a random one since known is shuffled.
func personsMove(g shiritori.Game, known []shiritori.Word) shiritori.Game {
	for _, w := range known {
		if strings.HasPrefix(cmp.Or(w.Reading, w.Name), string(g.Next())) {
			if next, err := g.PlayWord(w); err == nil && next.Status() != shiritori.EndedOnN {
				return next
			}
		}
	}
	return g.Resign()
}

func TestTheHumanLevelsMakeALadder(t *testing.T) {
	matches := 200
	if testing.Short() {
		matches = 60
	}
	for _, a := range arenas(t)[:2] {
		beginner, casual, expert := a.play(t, shiritori.Beginner, matches), a.play(t, shiritori.Casual, matches), a.play(t, shiritori.Expert, matches)
		for claim, holds := range map[string]bool{
			"Beginner mostly loses":            beginner.won >= 70,
			"Casual is an even match":          30 <= casual.won && casual.won <= 70,
			"Expert mostly wins":               expert.won <= 20,
			"none loses at once":               max(beginner.wonEarly, casual.wonEarly, expert.wonEarly) <= 5,
			"they slip on ン, and run dry":      0 < beginner.wonOnN && beginner.wonOnN < beginner.won,
			"only Expert hunts for ル":          a.name != "Nouns" || expert.onRu > 2*max(beginner.onRu, casual.onRu),
			"they say familiar words":          min(beginner.familiar, casual.familiar) >= 80,
			"they vary":                        min(beginner.variety, casual.variety, expert.variety) >= matches/2,
			"a match with nouns lasts a while": a.name != "Nouns" || min(beginner.medianWords, casual.medianWords) >= 12,
		} {
			if !holds {
				t.Errorf("%s: it is not so that %s:\n%+v\n%+v\n%+v", a.name, claim, beginner, casual, expert)
			}
		}
	}
}

func TestTheHumanLevelsAnswerOnAnyList(t *testing.T) {
	for _, names := range []string{"りす", "りぼん", "りす りんご すいか", strings.Repeat("あめ ", 50) + "りす"} {
		var words []shiritori.Word
		for name := range strings.FieldsSeq(names) {
			words = append(words, shiritori.Word{Name: name})
		}
		for _, level := range []shiritori.Level{shiritori.Beginner, shiritori.Casual, shiritori.Expert} {
			for seed := range uint64(20) {
				g, _ := shiritori.NewGame(words, shiritori.Rules{Lenient: seed%2 == 0})
				g, _ = g.StartAt("リ")
				if w, err := (shiritori.CPU{Level: level, Seed: seed}).Choose(t.Context(), g); !slices.Contains(g.Candidates(), w) {
					t.Errorf("%v says %v among %s, error %v", level, w, names, err)
				}
			}
		}
	}
}

// With nothing in mind so early, a CPU thinks on, and finds the most familiar word that does not lose.
func TestAHumanLevelsLastResort(t *testing.T) {
	words := append(shiritori.Pokemon(), shiritori.Word{Name: "ぢめん"}, shiritori.Word{Name: "ぢるち"}, shiritori.Word{Name: "ぢず"})
	g, _ := shiritori.NewGame(words, shiritori.Rules{})
	g, _ = g.StartAt("ヂ")
	said := map[string]int{}
	for seed := range uint64(100) {
		w, _ := shiritori.CPU{Level: shiritori.Beginner, Seed: seed}.Choose(t.Context(), g)
		said[w.Name]++
	}
	if said["ぢるち"] < 90 || said["ぢめん"]+said[""] > 0 {
		t.Errorf("it says %v", said)
	}
}

// BenchmarkLevels measures the win rates in the README.
func BenchmarkLevels(b *testing.B) {
	for _, a := range arenas(b) {
		for _, level := range []shiritori.Level{shiritori.Beginner, shiritori.Casual, shiritori.Expert} {
			b.Run(fmt.Sprint(a.name, "/", level), func(b *testing.B) {
				var sum tally
				for b.Loop() {
					sum = a.play(b, level, 2000)
				}
				b.ReportMetric(sum.won, "%won")
				b.ReportMetric(sum.wonEarly, "%won-early")
				b.ReportMetric(float64(sum.medianWords), "words")
				b.ReportMetric(sum.onRu, "%ル")
			})
		}
	}
}
