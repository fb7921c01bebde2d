package shiritori

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var pokemonGame = sync.OnceValue(func() Game { return must(NewGame(Pokemon(), Rules{})) })

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// list makes words of fields such as "りんご" and "蜜柑=みかん".
func list(fields string) (words []Word) {
	for field := range strings.FieldsSeq(fields) {
		name, reading, _ := strings.Cut(field, "=")
		words = append(words, Word{name, reading})
	}
	return words
}

func names(words []Word) string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = w.Name
	}
	return strings.Join(all, " ")
}

func playAll(t testing.TB, g Game, words []Word) Game {
	t.Helper()
	for _, w := range words {
		var err error
		if g, err = g.PlayWord(w); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func pick[T any](random *rand.Rand, choices []T) T {
	return choices[random.Uint64N(uint64(len(choices)))]
}

func sameRefusal(a, b WordError) bool {
	return cmp.Equal(a, b, cmpopts.IgnoreUnexported(WordError{}), cmpopts.EquateErrors(), cmpopts.EquateEmpty())
}

func allRules() (all []Rules) {
	for i := range 16 {
		all = append(all, Rules{}.withSetting(i))
	}
	return all
}

// effort returns full, or a tenth of it under -short.
func effort(full int) int {
	if testing.Short() {
		return max(1, full/10)
	}
	return full
}

// dictionary makes n words whose heads and tails are as unevenly spread as a real dictionary's.
func dictionary(n int) []Word {
	heads := []rune("シカコキサアオタイトハフヒマセミクナホチウケジスヤニヨソテツエガユモダゴノリブギムレドネメバワロボゲラヘビゼグデザベプパルヌゾポピペズ")
	tails := []rune("ンウイクリキツシチマトラミカルコスワタダジヤシヨネメサケノレガナズギバゴドヘニロテオビモゲブセボグベムヒホヌデザゼゾプパソエア")
	random := rand.New(rand.NewPCG(6, 1))
	pick := func(from []rune) rune { return from[random.IntN(1+random.IntN(len(from)))] }
	words := make([]Word, n)
	for i := range words {
		word := []rune{pick(heads)}
		for range 2 + random.IntN(4) {
			word = append(word, pick(heads))
		}
		words[i].Name = string(append(word, pick(tails)))
	}
	return words
}
