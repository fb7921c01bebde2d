package shiritori

import (
	"cmp"
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A wordList is a list indexed under one set of rules. All games on it share it, and none changes it.
//
// A word's place is its index in entries. The words with one head have neighbouring places, in
// candidate order, so a game needs only the set of places that it has used. The words whose length
// the rules forbid come last, and are there only to be found by name.
type wordList struct {
	entries  []entry
	openings []int // the places of all the words that can be played, in candidate order

	kanas   []Kana // every head and tail; a kana's number is its index
	numbers map[Kana]int
	starts  []int // the words with head number k have the places from starts[k] up to starts[k+1]

	byReading map[string]int   // the first place with that reading
	byName    map[string][]int // by nameKey, for the names that do not spell their reading

	lenient   *lenientIndex // nil unless the rules are Lenient
	isPokemon bool          // whether every word is a Pokémon, so that messages may say so
}

type entry struct {
	Word
	head, tail int32 // kana numbers, by the rules that the engines search under
	homophone  int32 // the next place with the same reading, or 0
	repeat     bool  // whether an earlier place has the same reading
	loses      bool  // whether it ends in ン
}

var emptyList = phrase.Text{
	En: "there is no word list: give at least one word, or use NewOpenGame",
	Ja: "単語リストが空なので、言葉を1つ以上入れてください",
}

func newWordList(words []Word, rules Rules) (*wordList, error) {
	switch {
	case len(words) == 0:
		return nil, fail(ErrNoWordList, emptyList)
	case len(words) > maxWords:
		return nil, errTooManyWords
	}
	if err := rules.check(); err != nil {
		return nil, err
	}
	ordered, err := inCandidateOrder(words)
	if err != nil {
		return nil, err
	}
	var forbidden []entry
	ordered = slices.DeleteFunc(ordered, func(w Word) bool {
		if rules.lengthError(w.Reading) == nil {
			return false
		}
		forbidden = append(forbidden, entry{Word: w})
		return true
	})
	l := &wordList{numbers: map[Kana]int{}, isPokemon: areAllPokemon(words)}
	l.groupByHead(ordered, rules)
	l.entries = append(l.entries, forbidden...)
	l.indexSpellings()
	if rules.Lenient {
		l.lenient = newLenientIndex(l, rules)
	}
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
			return nil, failAt(i, err.inList())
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
	type numbered struct{ group, head, tail int32 }
	searched, ends := rules.searched(), make([]numbered, len(ordered))
	for i, w := range ordered {
		head, tail := l.number(searched.head(w.Reading)), l.number(searched.tail(w.Reading))
		if ends[i] = (numbered{head, head, tail}); rules.Lenient {
			ends[i].group = l.number(finestRules.head(w.Reading))
		}
	}
	l.starts = make([]int, len(l.kanas)+1)
	for _, e := range ends {
		l.starts[e.group+1]++
	}
	for k := range l.kanas {
		l.starts[k+1] += l.starts[k]
	}
	free := slices.Clone(l.starts)
	l.entries, l.openings = make([]entry, len(ordered)), make([]int, len(ordered))
	for i, e := range ends {
		l.openings[i] = free[e.group]
		l.entries[free[e.group]] = entry{Word: ordered[i], head: e.head, tail: e.tail, loses: rules.loses(l.kanas[e.tail])}
		free[e.group]++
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
		l.indexName(place)
	}
	for place := len(l.openings); place < len(l.entries); place++ {
		l.indexName(place)
	}
}

// indexName lets a word be found by its name, with or without the notes in it.
func (l *wordList) indexName(place int) {
	e := &l.entries[place]
	if e.Name == e.Reading {
		return
	}
	key := nameKey(e.Name)
	if key != e.Reading {
		l.byName[key] = append(l.byName[key], place)
	}
	if bare, _ := spelling.Written(e.Name); bare != e.Name {
		if short := nameKey(bare); short != e.Reading && short != key {
			l.byName[short] = append(l.byName[short], place)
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
