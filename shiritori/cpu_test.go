package shiritori

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// match plays g out, and returns its end and the winner: 0 for first, 1 for second.
func match(t testing.TB, g Game, first, second CPU) (end Game, winner int) {
	turn := 0
	for ; g.Status() == Playing; turn = 1 - turn {
		g = must(g.PlayWord(must([]CPU{first, second}[turn].Choose(t.Context(), g))))
	}
	if g.Status() == EndedOnN {
		return g, turn
	}
	return g, 1 - turn
}

func openingKana(g Game) (heads []Kana) {
	for _, w := range g.Candidates() {
		heads = append(heads, g.rules.head(w.Reading))
	}
	slices.Sort(heads)
	return slices.Compact(heads)
}

func TestClassic(t *testing.T) {
	for _, tc := range []struct {
		name, words string
		want        string
	}{
		{"the fewest replies", "アイ アウ イカ イス ウシ", "アウ"},
		{"the first of equals", "アウ アイ イカ ウシ", "アイ"},
		{"replies that end in ン count", "アイ アウ イン イオン ウシ", "アウ"},
		{"words with one reading each count", "アイ アウ 烏賊=いか 以下=いか ウシ", "アウ"},
		{"the word itself counts", "アジア アアイ イカ イス", "アアイ"},
		{"not ン", "アン アイス スイカ", "アイス"},
		{"ン when there is nothing else", "アイロン アン", "アン"},
	} {
		g := must(must(NewGame(list(tc.words), Rules{})).StartAt("ア"))
		if got := must(CPU{}.Choose(t.Context(), g)); got.Name != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got.Name, tc.want)
		}
	}
}

func TestClassicLooksAtTheFirst60SafeCandidates(t *testing.T) {
	for before, want := range map[int]string{59: "アアアアアヌ", 60: "アカカイ"} {
		words := list("アン アアン イカ アアアアアヌ")
		for i := range before {
			letters := []rune("カキクケコサシスセソ")
			words = append(words, Word{Name: fmt.Sprintf("ア%c%cイ", letters[i/10], letters[i%10])})
		}
		if got := must(CPU{}.Choose(t.Context(), must(must(NewGame(words, Rules{})).StartAt("ア")))); got.Name != want {
			t.Errorf("with %d candidates before the one that wins: got %s, want %s", before, got.Name, want)
		}
	}
}

func TestClassicAgreesWithItsDefinitionOnALargeList(t *testing.T) {
	g := must(must(NewGame(dictionary(effort(20_000)), Rules{})).StartAt("シ"))
	for range effort(30) {
		kept := slices.DeleteFunc(g.Candidates(), func(w Word) bool { return strings.HasSuffix(w.Reading, "ン") })
		replies := func(w Word) int {
			asked := g
			asked.last = &turn{tail: must(Tail(w.Reading))}
			return len(asked.Candidates())
		}
		want := slices.MinFunc(kept[:min(60, len(kept))], func(a, b Word) int { return replies(a) - replies(b) })
		if got := must(CPU{}.Choose(t.Context(), g)); got != want {
			t.Fatalf("after %s: got %v, want %v", names(g.Played()), got, want)
		}
		if g = must(g.PlayWord(kept[len(kept)/2])); g.Status() != Playing {
			break
		}
	}
}

func TestRandomness(t *testing.T) {
	const tries = 2000
	g, drawn := must(pokemonGame().StartAt("ウ")), map[string]int{}
	for seed := range uint64(tries) {
		drawn[must(CPU{Randomness: ClassicRandomness, Seed: seed}.Choose(t.Context(), g)).Name]++
	}
	strays, expected := tries-drawn["ウールー"], tries*ClassicRandomness*18/19
	if len(drawn) != 19 || math.Abs(float64(strays)-expected) > 70 {
		t.Errorf("%d of %d moves strayed, want about %.0f, among the 19 safe names: %v", strays, tries, expected, drawn)
	}

	// One seed draws afresh after different words.
	replies := map[Word]bool{}
	for _, opening := range list("ピカチュウ ライチュウ フシギソウ パウワウ ミュウ") {
		replies[must(CPU{Randomness: 1}.Choose(t.Context(), must(pokemonGame().PlayWord(opening))))] = true
	}
	if len(replies) < 3 {
		t.Errorf("five openings drew only %v", replies)
	}
}

// Every opening is played in BenchmarkMasterAgainstClassic.
func TestMasterBeatsClassic(t *testing.T) {
	heads := openingKana(pokemonGame())
	for i := range effort(6) {
		if end, won := masterAgainstClassic(t, heads[11*i], i); !won {
			t.Errorf("Master lost game %d: %s", i, names(end.Played()))
		}
	}
}

// masterAgainstClassic plays one game. Any four numbers in a row give both seats, against a Classic CPU
// that never strays and one that does.
func masterAgainstClassic(t testing.TB, start Kana, number int) (end Game, masterWon bool) {
	seat, players := number%2, [2]CPU{}
	players[seat] = CPU{Level: Master}
	players[1-seat] = CPU{Randomness: ClassicRandomness * float64(number/2%2), Seed: uint64(number)}
	end, winner := match(t, must(pokemonGame().StartAt(start)), players[0], players[1])
	return end, winner == seat
}

func TestMasterWinsTheFreeOpeningAgainstItself(t *testing.T) {
	if end, winner := match(t, pokemonGame(), CPU{Level: Master}, CPU{Level: Master}); winner != 0 {
		t.Errorf("the first player lost: %s", names(end.Played()))
	}
}

func TestMasterSetsATrapWhenItIsLost(t *testing.T) {
	// Both moves lose. But after アウ the reply that leaves the fewest words, ウカ, loses too: only ウシ wins.
	g := must(must(NewGame(list("アイ イヌ アウ ウカ カヌ ウシ シン シオン"), Rules{})).StartAt("ア"))
	if must(Solve(t.Context(), g)).MoverWins {
		t.Fatal("the position is not lost")
	}
	if end, winner := match(t, g, CPU{Level: Master}, CPU{}); winner != 0 {
		t.Errorf("Master lost to Classic: %s", names(end.Played()))
	}
}

func TestVocabulary(t *testing.T) {
	known := func(vocabulary float64, seed uint64) (words []Word) {
		for _, w := range Pokemon() {
			_, err := CPU{Level: Level(len(w.Name) % 2), Vocabulary: vocabulary, Seed: seed}.Choose(t.Context(), must(NewGame([]Word{w}, Rules{})))
			if !errors.Is(err, ErrGiveUp) {
				words = append(words, w)
			}
		}
		return words
	}
	few, more, others := known(0.2, 1), known(0.5, 1), known(0.2, 2)
	among := func(words []Word) int {
		return len(slices.DeleteFunc(slices.Clone(few), func(w Word) bool { return !slices.Contains(words, w) }))
	}
	if math.Abs(float64(len(few))-205) > 40 || math.Abs(float64(len(more))-512) > 50 || among(more) != len(few) || among(others) > len(few)/3 {
		t.Errorf("it knows %d and %d of 1025 names; the second has %d of the first, and another seed %d", len(few), len(more), among(more), among(others))
	}
	for level := range Level(2) {
		cpu := CPU{Level: level, Randomness: 0.5, Vocabulary: 0.2, Seed: 1}
		for _, k := range openingKana(pokemonGame()) {
			w, err := cpu.Choose(t.Context(), must(pokemonGame().StartAt(k)))
			if err == nil && !slices.ContainsFunc(few, func(f Word) bool { return f.Name == w.Name }) {
				t.Errorf("%v plays %v, which it does not know", level, w)
			}
		}
	}
}

func TestMasterPlansOnlyWithTheWordsThatItKnows(t *testing.T) {
	g := must(must(NewGame(list("りす すいか かめ りんご ごま"), Rules{})).StartAt("リ"))
	for seed := range uint64(40) {
		cpu := CPU{Level: Master, Vocabulary: 0.5, Seed: seed}
		knows := func(w Word) bool { return cpu.knows(&entry{Word: w}) }
		if _, err := cpu.Choose(t.Context(), g); (err == nil) != slices.ContainsFunc(g.Candidates(), knows) {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

// casualWins returns the percentage of games on the Pokémon names that a person wins who knows 150 of them,
// and plays any that does not end in ン. The opening kana is drawn, and the two take turns to go first.
func casualWins(t testing.TB, vocabulary float64, games int) float64 {
	random, all, wins := rand.New(rand.NewPCG(8, 1)), pokemonGame().Candidates(), 0
	for game := range games {
		knows := map[Word]bool{}
		for len(knows) < 150 {
			knows[pick(random, all)] = true
		}
		cpu := CPU{Vocabulary: vocabulary, Randomness: ClassicRandomness, Seed: random.Uint64()}
		g := must(pokemonGame().StartAt(must(Head(pick(random, all).Reading))))
		for isCPU := game%2 == 0; ; isCPU = !isCPU {
			w, err := cpu.Choose(t.Context(), g)
			if !isCPU {
				safe := slices.DeleteFunc(g.Candidates(), func(w Word) bool { return !knows[w] || strings.HasSuffix(w.Reading, "ン") })
				if len(safe) == 0 {
					break
				}
				w, err = pick(random, safe), nil
			}
			if g, _ = g.PlayWord(w); err != nil || g.Status() == EndedOnN {
				wins++
				break
			}
		}
	}
	return 100 * float64(wins) / float64(games)
}

func TestVocabularyMakesALadder(t *testing.T) {
	for _, tc := range []struct{ vocabulary, least, most float64 }{{0.03, 75, 95}, {0.15, 30, 55}, {0.25, 10, 28}, {1, 0, 3}} {
		if got := casualWins(t, tc.vocabulary, 300); got < tc.least || got > tc.most {
			t.Errorf("%+v: a casual player wins %.0f%%", tc, got)
		}
	}
}

func TestMasterVariesWithItsSeed(t *testing.T) {
	for _, tc := range []struct {
		name, words string
		want        string
	}{
		{"among wins", "アイ アウ アキウ アカ カメ", "アイ アウ アキウ"},
		{"among the quickest only", "アイ アカ カキ キク", "アイ"},
		{"among traps", "アイ イヌ アウ ウカ カヌ ウシ シン シオン アエ エカ エシ", "アウ アエ"},
	} {
		g, played := must(must(NewGame(list(tc.words), Rules{})).StartAt("ア")), []string{}
		for seed := range uint64(30) {
			played = append(played, must(CPU{Level: Master, Seed: seed}.Choose(t.Context(), g)).Name)
		}
		slices.Sort(played)
		if got := strings.Join(slices.Compact(played), " "); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got, tc.want)
		}
	}
}

func TestMasterHoldsOutWhenItIsLostAndHasNoTrap(t *testing.T) {
	// アイ loses to イヌ at once. After アカ every word is forced, and the loss takes a search to see.
	g := must(must(NewGame(list("アイ イヌ アカ カサ サタ タカ カキサ サキタ タキカ カクサ"), Rules{})).StartAt("ア"))
	if got := must(CPU{Level: Master}.Choose(t.Context(), g)); got.Name != "アカ" || must(Solve(t.Context(), g)).MoverWins {
		t.Errorf("got %v, want アカ in a lost position", got)
	}
}

func TestMasterSeesLenientReplies(t *testing.T) {
	g := must(must(NewGame(list("アバ ハヌ アカ カメ メヌ"), Rules{Lenient: true})).StartAt("ア"))
	if got := must(CPU{Level: Master}.Choose(t.Context(), g)); got.Name != "アカ" {
		t.Errorf("got %v, want アカ: ハヌ answers アバ", got)
	}
}

func TestTheSearchForTrapsKeepsToItsBudget(t *testing.T) {
	// Each look at アイ costs more than its share, since the list has many kana. The trap, アウ, comes too late.
	words := list("アイ イヌ アウ ウカ カヌ ウシ シン シオン")
	for _, k := range "タチツテトハヒフヘホマミムメモヤユヨラリルレロガギグゲゴザジズゼゾダデドバビブベボ" {
		words = append(words, Word{Name: string(k) + "ン"})
	}
	p := player{Game: must(must(NewGame(words, Rules{})).StartAt("ア")), ctx: t.Context()}
	graph := p.safeGraph()
	plain, trap := p.list.edge(p.list.byReading["アイ"]), p.list.edge(p.list.byReading["アウ"])
	for looks, want := range map[int]multigraph.Edge{10: trap, 2000: plain} {
		if got := must(p.traps(graph, append(slices.Repeat([]multigraph.Edge{plain}, looks), trap))); got[0] != want {
			t.Errorf("after %d other moves: got %v, want %v", looks, got, want)
		}
	}
}
