package shiritori

import (
	"cmp"
	"strings"
)

// Play returns the game after word is played. A word that ends in ン is a legal move, and loses.
//
// It takes the word as people type it: in hiragana, katakana or half-width kana, with ～ or a dash
// for ー, and with spaces, punctuation or emoji. It looks for a name in the list, and then for a
// reading. Where that fits several words, it plays the first that is legal. A reading in brackets, as in
// 紅葉(もみじ), tells such words apart, and lets an open game take kanji.
//
// If the word is refused, g comes back as it was, with a [*WordError] that wraps the first of these
// that applies: [ErrGameOver], [ErrTooLarge], [ErrUnreadable], [ErrUnknownWord], [ErrUsed], [ErrWrongHead].
func (g Game) Play(word string) (Game, error) {
	w := parseWord(word)
	if w.Reading != "" && g.list != nil && len(g.list.matchSpelling(word)) > 0 {
		w = Word{Name: word} // the brackets are part of a listed name
	}
	return g.play(w, word)
}

// PlayWord is [Game.Play] for a Word from [Game.Candidates] or an engine. It goes by both name and
// reading, so it plays that very word even when the list has one name with two readings.
func (g Game) PlayWord(w Word) (Game, error) { return g.play(w, cmp.Or(w.Name, w.Reading)) }

func (g Game) play(w Word, given string) (Game, error) {
	var next Game
	var err *WordError
	switch {
	case g.Status() != Playing:
		err = &WordError{Err: ErrGameOver}
	case g.list == nil:
		if g.last != nil && g.last.number == maxWords {
			return g, errTooManyWords
		}
		next, err = g.playOpen(w)
	default:
		next, err = g.playListed(w)
	}
	if err != nil {
		err.Word, err.Want = given, g.Next()
		return g, err
	}
	return next, nil
}

func (g Game) playOpen(w Word) (Game, *WordError) {
	w, err := w.filled()
	if err == nil {
		err = g.refusal(w, g.usedReadings.Has(w.Reading))
	}
	if err != nil {
		return g, err
	}
	w.Name = strings.TrimSpace(w.Name)
	g.usedReadings = g.usedReadings.With(w.Reading)
	return g.after(w), nil
}

func (g Game) playListed(w Word) (Game, *WordError) {
	places, err := g.list.match(w)
	for _, place := range places {
		refusal := g.refusal(g.list.entries[place].Word, g.usedPlaces.Has(place))
		if refusal == nil {
			return g.playPlace(place), nil
		}
		if err == nil || refusal.Err == ErrUsed {
			err = refusal
		}
	}
	return g, err
}

// refusal says why a word that the game knows cannot be played now, or returns nil.
func (g Game) refusal(w Word, used bool) *WordError {
	if used {
		return &WordError{Err: ErrUsed}
	}
	if head := g.rules.head(w.Reading); g.Next() != "" && head != g.Next() {
		return &WordError{Err: ErrWrongHead, Got: head}
	}
	return nil
}

// playPlace returns the game after a candidate is played.
func (g Game) playPlace(place int) Game {
	w := g.list.entries[place].Word
	g.usedPlaces = g.usedPlaces.With(g.list.withReading(w.Reading))
	return g.after(w)
}

func (g Game) after(w Word) Game {
	t := &turn{word: w, tail: g.rules.tail(w.Reading), number: 1, digest: g.digest(), before: g.last}
	if g.last != nil {
		t.number += g.last.number
	}
	const fnvPrime = 1099511628211
	for _, r := range w.Reading + " " {
		t.digest = (t.digest ^ uint64(r)) * fnvPrime
	}
	g.last = t
	return g
}

// digest sums up the words played.
func (g Game) digest() uint64 {
	if g.last == nil {
		return 0
	}
	return g.last.digest
}
