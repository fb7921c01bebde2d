package shiritori

import (
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/persistent"
)

// A Game is one position of a match: the word list, the rules and the words played so far.
//
// It is immutable, cheap to copy and safe to share between goroutines. [Game.Play] returns the next
// position, so undo is keeping the old one, and one new Game serves any number of matches.
// To store a match, use [Game.Record].
//
// The zero Game is an open game under the zero [Rules].
type Game struct {
	rules Rules
	list  *wordList // nil in a game from NewOpenGame
	open  bool      // whether words that the list lacks play too
	start Kana
	last  *turn // nil before the first word

	resigned bool

	dictionary *Dictionary // nil if there is none; a pointer, so that any two Games can be compared

	usedPlaces   persistent.Bits    // of the words in the list
	usedReadings persistent.Strings // of the others
}

// A turn is a word that was played, and leads back to those before it.
type turn struct {
	word   Word
	tail   Kana
	number int    // counted from 1
	digest uint64 // of the readings so far, which a CPU's draws depend on
	before *turn
}

// NewGame returns a game in which only the given words can be played, and any of them may open.
//
// List the most familiar words first: the human levels, hints and suggestions go by that order.
// A word that is listed twice counts once. Words with one reading, such as 橋 and 箸, are used up together.
// A word that cannot be read gives a [*WordError], an empty list [ErrNoWordList], and a list of more than
// a million words [ErrTooLarge]. Rules whose lengths are negative, or allow no word, are an error too.
func NewGame(words []Word, rules Rules) (Game, error) {
	list, err := newWordList(words, rules)
	if err != nil {
		return Game{}, err
	}
	return Game{rules: rules, list: list}.restarted(), nil
}

// NewOpenGame returns a game without a list, in which any word that can be read plays.
// It has no candidates, and ends on ン or by [Game.Resign]. [CPU.Choose], [Solve] and [Longest] give [ErrNoWordList].
// For an open game against a CPU, use [Game.Open].
func NewOpenGame(rules Rules) Game { return Game{rules: rules} }

// Open returns g as people play it: any word that can be read plays, and the list is only what a [CPU] knows.
//
// A word is used up by its reading, in the list or not. [Game.Candidates] are still the list's, but the status
// is never [NoWordLeft]: a CPU with nothing to play gives [ErrGiveUp]. Nothing can be proven about such a game.
func (g Game) Open() Game {
	g.open = true
	return g
}

// isClosed reports whether only listed words play.
func (g Game) isClosed() bool { return g.list != nil && !g.open && g.dictionary == nil }

// takesAnyWord reports whether a word plays that is in neither the list nor the dictionary.
func (g Game) takesAnyWord() bool { return g.open || g.list == nil && g.dictionary == nil }

// restarted returns a game on the same list and rules, with nothing played.
func (g Game) restarted() Game {
	fresh := Game{rules: g.rules, list: g.list, open: g.open, dictionary: g.dictionary}
	if g.list != nil {
		fresh.usedPlaces = persistent.NewBits(len(g.list.entries))
	}
	return fresh
}

// Rules returns the rules that g is played under.
func (g Game) Rules() Rules { return g.rules }

var (
	lateStart = phrase.Text{
		En: "cannot start at {kana}: the game has begun",
		Ja: "しりとりはもう始まっているので、最初の文字を{kana}には変えられません",
	}
	longStart = phrase.Text{
		En: "cannot start at {kana}: it is more than one kana under these rules",
		Ja: "{kana}はこのルールでは1文字と数えないので、最初の文字にはできません",
	}
)

// StartAt returns the game in which the first word must start with k, or may be any word if k is "".
// It reads k as the rules do, so "ば" starts at ハ under IgnoreDakuten.
// It is an error once a word has been played, and then g comes back as it was.
func (g Game) StartAt(k Kana) (Game, error) {
	facts := phrase.Facts{"kana": phrase.Quote(string(k))}
	if g.last != nil || g.resigned {
		return g, fail(nil, lateStart.With(facts))
	}
	if k == "" {
		return g.restarted(), nil
	}
	reading, err := read(string(k))
	if err != nil {
		return g, err
	}
	head := g.rules.head(reading)
	if utf8.RuneCountInString(reading) != utf8.RuneCountInString(string(head)) {
		return g, fail(nil, longStart.With(facts))
	}
	g.start = head
	return g, nil
}

// Next returns the kana that the next word must start with, or "" while any word may open.
// Under [Rules.Lenient] other kana may do as well: see [Game.Heads].
func (g Game) Next() Kana {
	if g.last != nil {
		return g.last.tail
	}
	return g.start
}

// Heads returns every kana that the next word may start with, [Game.Next] first, or nil while any word may open.
// Only under [Rules.Lenient] are there several. It leaves out those that have fallen out of use, such as ヰ.
func (g Game) Heads() []Kana {
	switch {
	case g.Next() == "":
		return nil
	case !g.rules.Lenient:
		return []Kana{g.Next()}
	}
	return g.rules.headsAfter(g.ending(), g.Next())
}

// length returns how many words have been played.
func (g Game) length() int {
	if g.last == nil {
		return 0
	}
	return g.last.number
}

// ending returns the reading that the next word must follow. The starting kana is followed as a word is.
func (g Game) ending() string {
	if g.last != nil {
		return g.last.word.Reading
	}
	return string(g.start)
}

// hasCandidates reports whether an unused word of the list may come next.
func (g Game) hasCandidates() bool {
	switch {
	case g.Next() == "":
		return len(g.list.openings) > 0
	case g.rules.Lenient:
		return slices.ContainsFunc(g.starts(), func(head int) bool { return g.list.countUnused(head, g.usedPlaces) > 0 })
	}
	head, ok := g.list.numbers[g.Next()]
	return ok && g.list.countUnused(head, g.usedPlaces) > 0
}

// Candidates returns the words of the list that can be played now, those that end in ン included:
// shorter names first, and then in the order of a Japanese dictionary.
// A game without a list and a finished one have none.
func (g Game) Candidates() []Word {
	if g.list == nil || g.Status() != Playing {
		return nil
	}
	var words []Word
	for place := range g.candidates() {
		words = append(words, g.list.entries[place].Word)
	}
	return words
}

// candidates yields the places of the candidates of an unfinished game with a list.
func (g Game) candidates() iter.Seq[int] {
	return func(yield func(int) bool) {
		switch {
		case g.Next() == "":
			slices.Values(g.list.openings)(yield)
		case g.rules.Lenient:
			g.lenientCandidates(yield)
		default:
			g.usedPlaces.Missing(g.list.withHead(g.Next()))(yield)
		}
	}
}

// Played returns the words played so far, in order.
func (g Game) Played() []Word {
	if g.last == nil {
		return nil
	}
	words := make([]Word, g.last.number)
	for t := g.last; t != nil; t = t.before {
		words[t.number-1] = t.word
	}
	return words
}
