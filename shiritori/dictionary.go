package shiritori

import (
	"slices"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A Dictionary knows the nouns that a person may say. Package nouns has one, and [Game.WithDictionary] takes any.
// It must be safe to use from many goroutines, and always give the same answer.
type Dictionary interface {
	// Lookup returns the nouns that are written or read as text, which is a [Spelling] and never empty.
	//
	// The commonest reading comes first, and one that nobody uses is left out. A game takes the first that starts
	// with the wanted kana, and only then judges it, so a later one never saves a word from ン or from being a repeat.
	// The game does not change the slice, and never shows its names: a word keeps the name that its player typed.
	Lookup(text string) []Word
}

// Spelling returns the form that all ways of typing a word share, by which a [Dictionary] is asked: から揚げ is カラ揚ゲ,
// and ｔｼｬﾂ is Tシャツ. Kana are full-width katakana, other letters are upper case and in Unicode's NFKC,
// a dash after a kana is ー, and there are no spaces, punctuation or emoji.
func Spelling(text string) string { return spelling.Of(text) }

// WithDictionary returns g in which a person may say the words of its list, if it has one, and those of d.
// Any other gives [ErrUnknownWord], until [Game.Open] lets it play too. A nil d takes the dictionary away.
//
// What the package says on its own still comes from the list alone: a CPU's words, [Game.Candidates], hints and
// suggestions. As in an opened game, the status is never [NoWordLeft], and nothing can be proven.
func (g Game) WithDictionary(d Dictionary) Game {
	if g.dictionary = nil; d != nil {
		g.dictionary = &d
	}
	return g
}

// readingsOf returns how the dictionary reads text, the commonest first. Kana that it knows are read as written.
func (g Game) readingsOf(text string) (readings []string) {
	if g.dictionary == nil || spelling.TooLong(text) {
		return nil
	}
	spelt := spelling.Of(text)
	if spelt == "" {
		return nil
	}
	for _, w := range (*g.dictionary).Lookup(spelt) {
		if w, err := w.filled(); err == nil {
			readings = append(readings, w.Reading)
		}
	}
	if slices.Contains(readings, spelt) {
		return []string{spelt}
	}
	return readings
}

// lookUp returns w with the reading that counts now, and whether the dictionary has it.
func (g Game) lookUp(w Word) (Word, bool) {
	if g.dictionary == nil {
		return w, false
	}
	if w.hasReading() {
		return w, g.readingsOf(w.Reading) != nil || slices.Contains(g.readingsOf(w.Name), spelling.Of(w.Reading))
	}
	readings := g.readingsOfName(w.Name)
	if readings == nil {
		return w, false
	}
	return Word{w.Name, readings[max(0, slices.IndexFunc(readings, g.follows))]}, true
}

// readingsOfName returns the dictionary's readings of a name that it has, and then the list's.
func (g Game) readingsOfName(name string) []string {
	readings := g.readingsOf(name)
	if readings != nil {
		for _, place := range g.list.match(Word{Name: name}) {
			readings = append(readings, g.list.entries[place].Reading)
		}
	}
	return readings
}
