package shiritori

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A slowGame plays by the rules as they are written, with no index and no graph.
type slowGame struct {
	words        []Word // with distinct readings
	heads, tails []Kana
	skipN        bool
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
	g := slowGame{skipN: rules.SkipN, known: map[slowPosition]slowValue{}}
	for _, w := range words {
		if length := len([]rune(w.Reading)); g.index(w) < 0 && length >= rules.MinLength && (rules.MaxLength == 0 || length <= rules.MaxLength) {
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
	return i >= 0 && !p.ended && p.used>>i&1 == 0 && (p.next == "" || p.next == g.heads[i])
}

func (g slowGame) after(p slowPosition, i int) slowPosition {
	return slowPosition{p.used | 1<<i, g.tails[i], g.tails[i] == "ン" && !g.skipN}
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

// withHouseRules sets the rules that all engines honour, each in one game of four.
func withHouseRules(r Rules, random *rand.Rand) Rules {
	r.MinLength, r.MaxLength, r.SkipN = 3*(random.IntN(4)/3), 4*(random.IntN(4)/3), random.IntN(4) == 0
	return r
}

func TestEverythingAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 1))
	for _, rules := range allRules() {
		for range effort(250) {
			words := smallList(random)
			rules = withHouseRules(rules, random)
			slow, p := newSlowGame(words, rules), slowPosition{}
			if random.IntN(2) == 0 && len(slow.heads) > 0 {
				p.next = slow.heads[0]
			}
			g := must(must(NewGame(words, rules)).StartAt(p.next))
			for moves := random.IntN(3); moves > 0 && g.Status() == Playing; moves-- {
				w := g.Candidates()[random.IntN(len(g.Candidates()))]
				g, p = must(g.Play(w.Name)), slow.after(p, slow.index(w))
			}
			checkCandidates(t, g, words, slow, p)
			checkEngines(t, g, slow, p)
			checkRank(t, g, slow, p)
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
	moves := []Word{must(CPU{Level: Master, Seed: uint64(p.used)}.Choose(t.Context(), g))}
	if verdict.MoverWins {
		moves = append(moves, verdict.Move)
	}
	for _, w := range moves {
		if i := slow.index(w); !slow.legal(p, i) || want.moverWins && slow.value(slow.after(p, i)).moverWins {
			t.Errorf("%v is illegal, or throws the win away", w)
		}
	}
}

func checkRank(t *testing.T, g Game, slow slowGame, p slowPosition) {
	var want []Advice
	for _, w := range g.Candidates() {
		advice := Advice{w, Wins, len(must(g.PlayWord(w)).Candidates())}
		if slow.value(slow.after(p, slow.index(w))).moverWins {
			advice.Outcome = Loses
		}
		want = append(want, advice)
	}
	place := func(a Advice) int {
		if a.Outcome == Loses && a.Replies == 0 { // it ends in ン
			return 1000
		}
		return 100*int(a.Outcome) + a.Replies
	}
	slices.SortFunc(want, func(a, b Advice) int { return strings.Compare(a.Word.Name, b.Word.Name) }) // as the list was given
	slices.SortStableFunc(want, func(a, b Advice) int { return place(a) - place(b) })
	if got := must(Rank(t.Context(), g)); !slices.Equal(want, got) {
		t.Errorf("Rank (-want +got):\n%s", cmp.Diff(want, got))
	}
}

// Lenient and opened games have no proofs, so they are played out beside the rules as written.
func TestLenientAndOpenedGamesAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 2))
	for i := range effort(1500) {
		rules, opened := withHouseRules(allRules()[i%16], random), i%3 > 0
		rules.Lenient = i%3 < 2
		words := append(smallList(random), smallList(random)...)
		g := must(NewGame(words[:len(words)/2], rules))
		listed := must(NewGame(words[:len(words)/2], Rules{})).Candidates()
		if opened {
			g = g.Open()
		} else {
			words = listed
		}
		for legal := words; len(legal) > 0; {
			legal = nil
			for _, w := range words {
				after, err := g.PlayWord(w)
				if want := isLegal(rules, g.Played(), w); want != (err == nil) || want && after.Played()[len(g.Played())] != w {
					t.Fatalf("%v after %v under %+v: played %v, error %v", w, g.Played(), rules, after.Played(), err)
				} else if want {
					legal = append(legal, w)
				}
			}
			want := slices.DeleteFunc(slices.Clone(listed), func(w Word) bool { return !isLegal(rules, g.Played(), w) })
			reply, err := CPU{Level: Level(i / 3 % 2), Seed: uint64(i)}.Choose(t.Context(), g)
			if !slices.Equal(want, g.Candidates()) || (g.Status() == NoWordLeft) != (!opened && len(want) == 0 && g.Status() != EndedOnN) ||
				len(want) > 0 && !slices.Contains(want, reply) || len(want) == 0 && g.Status() == Playing && err != ErrGiveUp {
				t.Fatalf("after %v under %+v: %v, candidates %v, want %v; reply %v, error %v", g.Played(), rules, g.Status(), g.Candidates(), want, reply, err)
			}
			if resumed, err := g.Resume(g.Record()); err != nil || !slices.Equal(resumed.Played(), g.Played()) {
				t.Fatalf("%v resumed as %v, error %v", g.Played(), resumed.Played(), err)
			}
			if len(legal) > 0 {
				g = must(g.PlayWord(pick(random, legal)))
			}
		}
	}
}

func isLegal(rules Rules, played []Word, w Word) bool {
	length := len([]rune(w.Reading))
	switch {
	case length < rules.MinLength, rules.MaxLength > 0 && length > rules.MaxLength,
		slices.ContainsFunc(played, func(p Word) bool { return p.Reading == w.Reading }):
		return false
	case len(played) == 0:
		return true
	}
	last, settings := played[len(played)-1].Reading, []Rules{rules}
	if rules.Lenient {
		settings = allRules()
	}
	return (rules.SkipN || must(rules.Tail(last)) != "ン") && slices.ContainsFunc(settings, func(by Rules) bool {
		by.SkipN = rules.SkipN
		return must(by.Tail(last)) == must(by.Head(w.Reading))
	})
}

// lenientWins reports, by plain search, whether the player to move wins.
func lenientWins(g Game) bool {
	return g.Status() == EndedOnN || slices.ContainsFunc(g.Candidates(), func(w Word) bool { return !lenientWins(must(g.PlayWord(w))) })
}

func TestMasterAndRankSeeEveryLenientReply(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 3))
	for i := range effort(600) {
		rules, words := withHouseRules(allRules()[i%16], random), smallList(random)
		rules.Lenient = true
		g := must(NewGame(words[:min(len(words), 9)], rules))
		for g.Status() == Playing {
			after := must(g.PlayWord(must(CPU{Level: Master, Seed: uint64(i)}.Choose(t.Context(), g))))
			if lenientWins(g) && lenientWins(after) {
				t.Fatalf("in %v under %+v, %v throws the win away", words, rules, after.Played())
			}
			for _, a := range must(Rank(t.Context(), g)) {
				next := must(g.PlayWord(a.Word))
				if a.Replies != len(next.Candidates()) || (a.Outcome != Unknown) != (next.Status() == EndedOnN) {
					t.Fatalf("in %v under %+v after %v: %+v, with the replies %v", words, rules, g.Played(), a, next.Candidates())
				}
			}
			g = must(g.PlayWord(pick(random, g.Candidates())))
		}
	}
}
