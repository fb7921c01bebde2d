package shiritori

import (
	"slices"

	"github.com/asobi/asobi/shiritori/internal/chat"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// wordIn returns the word that a message plays, and false if it may hold several.
func (g Game) wordIn(message string) (Word, bool) {
	if spelling.TooLong(message) || g.list.hasAsItStands(message) {
		return Word{Name: message}, true
	}
	name, reading, isOne := chat.Find(message, listener{g})
	if reading != "" && !g.takesAnyWord() {
		return g.nameOrNote(name, reading)
	}
	return Word{name, reading}, isOne
}

// nameOrNote settles kana in brackets that the dictionary does not give for the name before them. They may be
// a remark, as in 林檎(くだもの), or a rare reading, as in 本(もと): the one that can follow is meant.
func (g Game) nameOrNote(name, note string) (w Word, isOne bool) {
	readings, spelt := g.readingsOfName(name), spelling.Of(note)
	switch {
	case readings == nil, slices.Contains(readings, spelt):
		return Word{name, note}, true
	case listener{g}.Rank(note) == chat.Unknown, !g.follows(spelt):
		return Word{Name: name}, true
	}
	return Word{name, note}, !slices.ContainsFunc(readings, g.follows)
}

// A listener is a game as package chat questions it.
type listener struct{ g Game }

func (l listener) TakesAnyWord() bool { return l.g.takesAnyWord() }

func (l listener) Rank(text string) int {
	rank, list := chat.Unknown, l.g.list
	var places []int
	if w, inDictionary := l.g.lookUp(Word{Name: text}); inDictionary {
		rank, places = chat.Unlisted, list.match(w)
	} else if list != nil {
		places = list.matchSpelling(text)
	}
	for _, place := range places {
		rank = min(rank, int(list.entries[place].rank))
	}
	return rank
}

func (l listener) Played(text string) bool { return l.g.usedReadings.Has(spelling.Of(text)) }

func (l listener) Answered(text string) bool {
	last := l.g.last
	return last != nil && slices.Contains([]string{last.word.Reading, nameKey(last.word.Name)}, nameKey(text))
}
