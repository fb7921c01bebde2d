package shiritori

import (
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// match returns the places of the words that w may mean. A nil list has none.
func (l *wordList) match(w Word) []int {
	switch {
	case l == nil || spelling.TooLong(w.Name):
		return nil
	case !w.hasReading():
		if places := l.matchSpelling(w.Name); len(places) > 0 {
			return places
		}
	}
	w, err := w.filled()
	if err != nil {
		return nil
	}
	return l.bestNamed(l.withReading(w.Reading), w.Name)
}

// hasAsItStands reports whether text is a listed reading, or a listed name that only looks like talk around a word,
// such as 朝(あさ) or モーニング娘。.
func (l *wordList) hasAsItStands(text string) bool {
	if l == nil {
		return false
	}
	if _, ok := l.byReading[text]; ok {
		return true
	}
	return slices.ContainsFunc(l.matchSpelling(text), func(place int) bool { return strings.ContainsFunc(l.entries[place].Name, isSign) })
}

func isSign(r rune) bool { return !unicode.IsLetter(r) }

// matchSpelling returns the words that text names, or else those that it is the reading of.
func (l *wordList) matchSpelling(text string) []int {
	key := nameKey(text)
	return l.bestNamed(slices.Concat(l.byName[key], l.withReading(key)), text)
}

// bestNamed returns those of places whose names are the most like text, or all of them if none is like it.
func (l *wordList) bestNamed(places []int, text string) []int {
	if len(places) < 2 {
		return places
	}
	for _, alike := range []func(name string) bool{
		func(name string) bool { return name == text },
		func(name string) bool { // tells c++ from C#
			return strings.EqualFold(typed.Narrow(name), strings.TrimSpace(typed.Narrow(text)))
		},
		func(name string) bool { return nameKey(name) == nameKey(text) },
	} {
		var named []int
		for _, place := range places {
			if alike(l.entries[place].Name) {
				named = append(named, place)
			}
		}
		if len(named) > 0 {
			return named
		}
	}
	return places
}

// nameKey is a name's spelling. A name of signs alone, such as ♪, has none and stands for itself.
func nameKey(name string) string {
	if key := spelling.Of(name); key != "" {
		return key
	}
	return strings.TrimSpace(name)
}
