package shiritori

import (
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/kana"
	"github.com/asobi/asobi/internal/typed"
)

// match returns the places of the words that w may mean, of which there is at least one.
func (l *wordList) match(w Word) ([]int, *WordError) {
	filled, unreadable := w.filled()
	hasReading := strings.TrimSpace(w.Reading) != ""
	if unreadable != nil && (hasReading || unreadable.Err == ErrTooLarge) {
		return nil, unreadable
	}
	if hasReading {
		places := slices.DeleteFunc(l.matchText(filled.Name), func(place int) bool {
			return l.entries[place].Reading != filled.Reading
		})
		if len(places) > 0 {
			return places, nil
		}
	} else if places := l.matchText(w.Name); len(places) > 0 {
		return places, nil
	}
	if unreadable != nil {
		return nil, unreadable
	}
	return nil, &WordError{Err: ErrUnknownWord}
}

// matchText takes each dash in text for a ー at first, then a final one for decoration, and then all.
func (l *wordList) matchText(text string) []int {
	places := l.matchSpelling(text)
	if len(places) == 0 {
		places = l.matchSpelling(strings.TrimRightFunc(text, func(r rune) bool {
			return kana.IsDash(r) || !unicode.In(r, unicode.L, unicode.N, unicode.M)
		}))
	}
	if len(places) == 0 {
		places = l.matchSpelling(without(text, kana.IsDash))
	}
	return places
}

// matchSpelling returns the words that text names most closely, or else those that it is the reading of.
func (l *wordList) matchSpelling(text string) []int {
	key := nameKey(text)
	places := slices.Concat(l.byName[key], l.withReading(key))
	if len(places) < 2 {
		return places
	}
	loose := strings.TrimSpace(typed.Narrow(text))
	for _, names := range []func(name string) bool{
		func(name string) bool { return name == text },
		func(name string) bool { return strings.EqualFold(typed.Narrow(name), loose) }, // tells c++ from C#
		func(name string) bool { return nameKey(name) == key },
	} {
		var named []int
		for _, place := range places {
			if names(l.entries[place].Name) {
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
	if key := spelling(name); key != "" {
		return key
	}
	return strings.TrimSpace(name)
}
