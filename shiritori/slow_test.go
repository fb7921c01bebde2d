package shiritori

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A slowGame plays by the rules as they are written, with no index and no graph.
type slowGame struct {
	words        []Word // with distinct readings
	heads, tails []Kana
	known        map[slowPosition]slowValue
}

type slowPosition struct {
	used  uint32
	next  Kana
	ended bool // on ン
}

type slowValue struct {
	moverWins bool
	longest   int
}

func newSlowGame(words []Word, rules Rules) slowGame {
	g := slowGame{known: map[slowPosition]slowValue{}}
	for _, w := range words {
		if g.index(w) < 0 {
			g.words = append(g.words, w)
			g.heads, g.tails = append(g.heads, must(rules.Head(w.Reading))), append(g.tails, must(rules.Tail(w.Reading)))
		}
	}
	return g
}

func (g slowGame) index(w Word) int {
	return slices.IndexFunc(g.words, func(listed Word) bool { return listed.Reading == w.Reading })
}

func (g slowGame) legal(p slowPosition, i int) bool {
	return !p.ended && p.used>>i&1 == 0 && (p.next == "" || p.next == g.heads[i])
}

func (g slowGame) after(p slowPosition, i int) slowPosition {
	return slowPosition{p.used | 1<<i, g.tails[i], g.tails[i] == "ン"}
}

func (g slowGame) value(p slowPosition) slowValue {
	v, ok := g.known[p]
	if ok {
		return v
	}
	v.moverWins = p.ended
	for i := range g.words {
		if g.legal(p, i) {
			next := g.value(g.after(p, i))
			v = slowValue{v.moverWins || !next.moverWins, max(v.longest, 1+next.longest)}
		}
	}
	g.known[p] = v
	return v
}

// smallList draws words from a few sounds that the rules tell apart or merge.
func smallList(random *rand.Rand) []Word {
	sounds := []string{"ア", "イ", "オ", "ヲ", "シ", "ジ", "ヂ", "シャ", "ジャ", "ヤ", "ハ", "パ", "ン"}
	random.Shuffle(len(sounds), func(i, j int) { sounds[i], sounds[j] = sounds[j], sounds[i] })
	sounds = sounds[:3+random.IntN(5)]
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	words := make([]Word, 1+random.IntN(14))
	for i := range words {
		words[i] = Word{string(rune('一' + i)), pick(sounds...) + pick("", "カ", "ッタ") + pick(sounds...) + pick("", "", "", "ー")}
	}
	return words
}

func TestEverythingAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 1))
	for _, rules := range allRules() {
		for range effort(250) {
			words := smallList(random)
			slow, p := newSlowGame(words, rules), slowPosition{}
			if random.IntN(2) == 0 {
				p.next = slow.heads[0]
			}
			g := must(must(NewGame(words, rules)).StartAt(p.next))
			for moves := random.IntN(3); moves > 0 && g.Status() == Playing; moves-- {
				w := g.Candidates()[random.IntN(len(g.Candidates()))]
				g, p = must(g.Play(w.Name)), slow.after(p, slow.index(w))
			}
			checkCandidates(t, g, words, slow, p)
			checkEngines(t, g, slow, p)
			if t.Failed() {
				t.Fatalf("in %v under %+v, at %v", words, rules, g.Record())
			}
		}
	}
}

func checkCandidates(t *testing.T, g Game, words []Word, slow slowGame, p slowPosition) {
	want := slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return !slow.legal(p, slow.index(w)) })
	got := g.Candidates()
	slices.SortFunc(got, func(a, b Word) int { return slices.Index(words, a) - slices.Index(words, b) })
	if !slices.Equal(want, got) || (g.Status() == Playing) != (len(want) > 0) {
		t.Errorf("status %v, candidates (-want +got):\n%s", g.Status(), cmp.Diff(want, got))
	}
}

func checkEngines(t *testing.T, g Game, slow slowGame, p slowPosition) {
	want := slow.value(p)
	verdict, chain := must(Solve(t.Context(), g)), must(Longest(t.Context(), g))
	if got := (slowValue{verdict.MoverWins, len(chain.Words)}); got != want || chain.Bound != want.longest {
		t.Errorf("got %+v with bound %d, want %+v", got, chain.Bound, want)
	}
	end := p
	for _, w := range chain.Words {
		if !slow.legal(end, slow.index(w)) {
			t.Errorf("%v cannot be played in the chain %v", w, chain.Words)
		}
		end = slow.after(end, slow.index(w))
	}
	if g.Status() != Playing {
		return
	}
	moves := []Word{must(CPU{Level: Master}.Choose(t.Context(), g))}
	if verdict.MoverWins {
		moves = append(moves, verdict.Move)
	}
	for _, w := range moves {
		if i := slow.index(w); !slow.legal(p, i) || want.moverWins && slow.value(slow.after(p, i)).moverWins {
			t.Errorf("%v is illegal, or throws the win away", w)
		}
	}
}
