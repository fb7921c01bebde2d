package shiritori

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/persistent"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A wordList is a list indexed under one set of rules. All games on it share it, and none changes it.
//
// A word's place is its index in entries. The words with one head have neighbouring places, in
// candidate order, so a game needs only the set of places that it has used. The words whose length
// the rules forbid come last, and are there only to be found by name.
type wordList struct {
	entries  []entry
	openings []int   // the places of all the words that can be played, in candidate order
	ranked   []int32 // the same, in the order given, which is taken for that of familiarity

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
	head, tail int16 // kana numbers; under Lenient, the finest head, and the number of the ending
	homophone  int32 // the next place with the same reading, or 0
	rank       int32 // its index in ranked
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
	ordered = slices.DeleteFunc(ordered, func(e entry) bool {
		if rules.lengthError(e.Reading) == nil {
			return false
		}
		forbidden = append(forbidden, e)
		return true
	})
	l := &wordList{numbers: map[Kana]int{}, isPokemon: areAllPokemon(words)}
	l.groupByHead(ordered, rules)
	l.rankWords(len(words))
	l.entries = append(l.entries, forbidden...)
	l.indexSpellings()
	if rules.Lenient {
		l.indexLenient(rules)
	}
	return l, nil
}

// inCandidateOrder returns the words sorted, with their readings filled in and without duplicates.
// Each has its first index in words for a rank.
func inCandidateOrder(words []Word) ([]entry, error) {
	type keyed struct {
		key   string
		index int32
	}
	filled, keys := make([]Word, len(words)), make([]keyed, len(words))
	for i, w := range words {
		w, err := w.filled()
		if err != nil {
			return nil, failAt(i, err.inList())
		}
		filled[i], keys[i] = w, keyed{kana.SortKey(w.Name, w.Reading), int32(i)}
	}
	slices.SortFunc(keys, func(a, b keyed) int {
		if order := strings.Compare(a.key, b.key); order != 0 {
			return order
		}
		v, w := filled[a.index], filled[b.index]
		return cmp.Or(strings.Compare(v.Name, w.Name), strings.Compare(v.Reading, w.Reading), cmp.Compare(a.index, b.index))
	})
	ordered := make([]entry, len(words))
	for i, k := range keys {
		ordered[i] = entry{Word: filled[k.index], rank: k.index}
	}
	return slices.CompactFunc(ordered, func(a, b entry) bool { return a.Word == b.Word }), nil
}

// groupByHead fills the list with the words, and gives them their heads and tails.
func (l *wordList) groupByHead(ordered []entry, rules Rules) {
	heads := rules
	if rules.Lenient {
		heads = finestRules
	}
	for i := range ordered {
		e := &ordered[i]
		tail := rules.tail(e.Reading)
		e.head, e.tail, e.loses = l.number(heads.head(e.Reading)), l.number(tail), rules.loses(tail)
	}
	l.starts = make([]int, len(l.kanas)+1)
	for i := range ordered {
		l.starts[ordered[i].head+1]++
	}
	for k := range l.kanas {
		l.starts[k+1] += l.starts[k]
	}
	free := slices.Clone(l.starts)
	l.entries, l.openings = make([]entry, len(ordered)), make([]int, len(ordered))
	for i, e := range ordered {
		l.openings[i], l.entries[free[e.head]] = free[e.head], e
		free[e.head]++
	}
}

// rankWords closes the gaps that duplicates and forbidden words left among the ranks of so many words.
func (l *wordList) rankWords(given int) {
	const gap = -1
	l.ranked = slices.Repeat([]int32{gap}, given)
	for place := range l.entries {
		l.ranked[l.entries[place].rank] = int32(place)
	}
	if l.ranked = slices.DeleteFunc(l.ranked, func(place int32) bool { return place == gap }); len(l.ranked) < given {
		for rank, place := range l.ranked {
			l.entries[place].rank = int32(rank)
		}
	}
}

// number returns k's number, and gives it one if it has none.
func (l *wordList) number(k Kana) int16 {
	n, ok := l.numbers[k]
	if !ok {
		n = len(l.kanas)
		l.numbers[k], l.kanas = n, append(l.kanas, k)
	}
	return int16(n)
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

// indexName lets a word be found by its name, with or without the notes in it, and with signs such as ™ spelt out.
func (l *wordList) indexName(place int) {
	e := &l.entries[place]
	if e.Name == e.Reading {
		return
	}
	keys := append(make([]string, 0, 4), e.Reading, nameKey(e.Name))
	if strings.ContainsFunc(e.Name, isSign) {
		bare, _ := spelling.Written(e.Name)
		keys = append(keys, nameKey(bare), nameKey(norm.NFKC.String(e.Name)))
	}
	for i, key := range keys {
		if slices.Index(keys, key) == i && i > 0 {
			l.byName[key] = append(l.byName[key], place)
		}
	}
}

// headsAfter yields the numbers of the heads that may follow a word.
func (l *wordList) headsAfter(e *entry) iter.Seq[int] {
	return func(yield func(int) bool) {
		if l.lenient == nil {
			yield(int(e.tail))
			return
		}
		slices.Values(l.lenient.heads[e.tail])(yield)
	}
}

// countAfter returns how many words may follow the one at a place, of those that are unused before it is played.
func (l *wordList) countAfter(place int, used persistent.Bits) (unused int) {
	e := &l.entries[place]
	if l.lenient == nil {
		return l.countUnused(int(e.tail), used)
	}
	for _, head := range l.lenient.heads[e.tail] {
		unused += l.countUnused(head, used)
	}
	return unused
}

// countUnused returns how many unused words have the head of that number.
func (l *wordList) countUnused(head int, used persistent.Bits) int {
	from, to := l.starts[head], l.starts[head+1]
	return to - from - used.Count(from, to)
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
