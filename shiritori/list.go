package shiritori

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A wordList is a list indexed under one set of rules. All games on it share it, and none changes it.
//
// A word's place is its index in entries. The words with one head have neighbouring places, in
// candidate order, so a game needs only the set of places that it has used.
type wordList struct {
	entries  []entry
	openings []int // every place, in candidate order

	kanas   []Kana // every head and tail; a kana's number is its index
	numbers map[Kana]int
	starts  []int // the words with head number k have the places from starts[k] up to starts[k+1]

	byReading map[string]int   // the first place with that reading
	byName    map[string][]int // by nameKey, for the names that do not spell their reading
}

type entry struct {
	Word
	head, tail int32 // kana numbers
	homophone  int32 // the next place with the same reading, or 0
	repeat     bool  // whether an earlier place has the same reading
}

func newWordList(words []Word, rules Rules) (*wordList, error) {
	switch {
	case len(words) == 0:
		return nil, fmt.Errorf("%w: give at least one word, or use NewOpenGame", ErrNoWordList)
	case len(words) > maxWords:
		return nil, errTooManyWords
	}
	ordered, err := inCandidateOrder(words)
	if err != nil {
		return nil, err
	}
	l := &wordList{numbers: map[Kana]int{}}
	l.groupByHead(ordered, rules)
	l.indexSpellings()
	return l, nil
}

// inCandidateOrder returns the words sorted, with their readings filled in and without duplicates.
func inCandidateOrder(words []Word) ([]Word, error) {
	type keyed struct {
		key  string
		word *Word
	}
	filled, keys := make([]Word, len(words)), make([]keyed, len(words))
	for i, w := range words {
		w, err := w.filled()
		if err != nil {
			return nil, indexError{"words", i, err}
		}
		filled[i], keys[i] = w, keyed{kana.SortKey(w.Name, w.Reading), &filled[i]}
	}
	slices.SortFunc(keys, func(a, b keyed) int {
		if order := strings.Compare(a.key, b.key); order != 0 {
			return order
		}
		return cmp.Or(strings.Compare(a.word.Name, b.word.Name), strings.Compare(a.word.Reading, b.word.Reading))
	})
	ordered := make([]Word, len(words))
	for i, k := range keys {
		ordered[i] = *k.word
	}
	return slices.Compact(ordered), nil
}

func (l *wordList) groupByHead(ordered []Word, rules Rules) {
	ends := make([][2]int32, len(ordered))
	for i, w := range ordered {
		ends[i] = [2]int32{l.number(rules.head(w.Reading)), l.number(rules.tail(w.Reading))}
	}
	l.starts = make([]int, len(l.kanas)+1)
	for _, e := range ends {
		l.starts[e[0]+1]++
	}
	for k := range l.kanas {
		l.starts[k+1] += l.starts[k]
	}
	free := slices.Clone(l.starts)
	l.entries, l.openings = make([]entry, len(ordered)), make([]int, len(ordered))
	for i, w := range ordered {
		head, tail := ends[i][0], ends[i][1]
		l.entries[free[head]], l.openings[i] = entry{Word: w, head: head, tail: tail}, free[head]
		free[head]++
	}
}

// number returns k's number, and gives it one if it has none.
func (l *wordList) number(k Kana) int32 {
	n, ok := l.numbers[k]
	if !ok {
		n = len(l.kanas)
		l.numbers[k], l.kanas = n, append(l.kanas, k)
	}
	return int32(n)
}

func (l *wordList) indexSpellings() {
	l.byReading = make(map[string]int, len(l.entries))
	ownNames := 0
	for place := len(l.entries) - 1; place >= 0; place-- {
		e := &l.entries[place]
		if next, ok := l.byReading[e.Reading]; ok {
			e.homophone, l.entries[next].repeat = int32(next), true
		}
		l.byReading[e.Reading] = place
		if e.Name != e.Reading {
			ownNames++
		}
	}
	l.byName = make(map[string][]int, ownNames)
	for _, place := range l.openings {
		if e := &l.entries[place]; e.Name != e.Reading {
			if key := nameKey(e.Name); key != e.Reading {
				l.byName[key] = append(l.byName[key], place)
			}
		}
	}
}

// withHead returns the range of places whose words start with k.
func (l *wordList) withHead(k Kana) (from, to int) {
	if n, ok := l.numbers[k]; ok {
		return l.starts[n], l.starts[n+1]
	}
	return 0, 0
}

// withReading returns the places of the words with that reading, ascending.
func (l *wordList) withReading(reading string) (places []int) {
	for place, ok := l.byReading[reading]; ok; ok = place != 0 {
		places, place = append(places, place), int(l.entries[place].homophone)
	}
	return places
}

func (l *wordList) tail(place int) Kana { return l.kanas[l.entries[place].tail] }
