package shiritori

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

const mostSuggestions = 3

// near returns the candidates that a word which the game does not know may have been meant for:
// the nearest first, and then the most familiar.
func (g Game) near(w Word) (words []Word) {
	w, err := w.filled()
	if err != nil || g.list == nil {
		return nil
	}
	type found struct {
		*entry
		slip kana.Slip
	}
	var all []found
	typed := kana.NewMistyped(w.Reading)
	for place := range g.candidates() {
		e := &g.list.entries[place]
		if slip := typed.For(e.Reading); slip != kana.TooFar && !e.repeat {
			all = append(all, found{e, slip})
		}
	}
	slices.SortFunc(all, func(a, b found) int { return cmp.Or(cmp.Compare(a.slip, b.slip), cmp.Compare(a.rank, b.rank)) })
	for _, f := range all[:min(len(all), mostSuggestions)] {
		if f.slip == all[0].slip { // a worse guess beside a better one is only noise
			words = append(words, f.Word)
		}
	}
	return words
}
