package main

import (
	"slices"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

// lookalikes returns the texts that would be taken for a noun, and are meant as something else: those of the review,
// other words that fit a mix (小さい for 小才), and those that fit none but rare nouns, and are also a common word
// (です for 出州) or a familiar noun with だ (はなだ for 縹).
func lookalikes(s sources, r review, entries []lexicon.Entry) []string {
	texts, nouns, known := slices.Clone(r.notNouns), lexicon.New(lexicon.Format(entries, nil)), wellKnown(s, r)
	isRare := func(reading string) bool { return !known[reading] && nouns.Readings(reading) != nil }
	for _, e := range s.notNouns {
		name := kana.Fold(e.name)
		if nouns.IsMix(name) {
			texts = append(texts, name)
		}
		if e.common && isRare(e.reading) {
			texts = append(texts, e.reading)
			if slices.Equal(nouns.Readings(name), []string{e.reading}) {
				texts = append(texts, name)
			}
		}
	}
	for _, name := range slices.Concat(r.familiar...) {
		if readings := nouns.Readings(kana.Fold(name)); readings != nil && isRare(readings[0]+"ダ") {
			texts = append(texts, readings[0]+"ダ")
		}
	}
	return texts
}

// wellKnown returns the readings of the nouns that are not rare.
func wellKnown(s sources, r review) map[string]bool {
	known := map[string]bool{}
	for _, e := range s.edict {
		known[e.reading] = known[e.reading] || e.common && !e.adverb
	}
	for _, e := range s.juman {
		known[e.reading] = known[e.reading] || !e.place
	}
	for _, readings := range r.readings {
		for _, reading := range readings {
			known[reading] = true
		}
	}
	return known
}
