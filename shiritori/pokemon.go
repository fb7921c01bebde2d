package shiritori

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

//go:embed pokemon.txt
var pokemonNames string

// Pokemon returns the 1025 Japanese Pokémon names in National Pokédex order, so Pokemon()[:151] is
// the first generation. Only the four that are not read as written have a Reading.
//
// The list comes from the npm package "pokemon" by Sindre Sorhus, under the MIT licence in this
// package's NOTICE file. The names are trademarks of Nintendo, Creatures and Game Freak.
func Pokemon() []Word {
	names := strings.Fields(pokemonNames)
	words := make([]Word, len(names))
	for i, name := range names {
		words[i] = Word{Name: name, Reading: spelling.OwnReading(name)}
	}
	return words
}

var pokemonSet = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(pokemonNames) {
		set[name] = true
	}
	return set
})

func areAllPokemon(words []Word) bool {
	set := pokemonSet()
	return !slices.ContainsFunc(words, func(w Word) bool { return !set[w.Name] })
}
