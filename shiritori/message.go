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
	return Word{name, reading}, isOne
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
