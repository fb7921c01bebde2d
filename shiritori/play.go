package shiritori

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"strings"
	"unicode"
)

// Play returns the game after the word in a chat message is played. A word that ends in ン is a legal move, and loses.
//
// A word may be in hiragana, katakana or half-width kana, with ～ or a dash for ー, and in kanji if the list or
// the dictionary has it so. Round brackets give the reading of a name that needs one, as in 紅葉(もみじ).
// Signs, emoji, faces, mentions, quoted lines and other notes in brackets are not read.
//
// Play first looks the word up as it stands. Only if that fails does it drop the talk around it, such as じゃあ,
// です, かな or w, so さかな stays whole. A word that the game does not know loses only talk that could hardly be
// part of one. Words with a space or a sign between them are never joined, unless they make one that the game knows.
//
// If the word is refused, g comes back as it was, with a [*WordError] that wraps the first of these that applies:
// [ErrGameOver], [ErrTooLarge], [ErrSeveralWords], [ErrUnreadable], [ErrLength], [ErrUnknownWord], [ErrUsed],
// [ErrWrongHead].
func (g Game) Play(message string) (Game, error) {
	w, isOne := g.wordIn(message)
	if !isOne && g.Status() == Playing {
		return g, &WordError{Word: message, Want: g.Next(), Err: ErrSeveralWords}
	}
	return g.play(w, message)
}

// PlayWord is [Game.Play] for a Word from [Game.Candidates] or an engine. It drops no talk, and goes by both name
// and reading, so it plays that very word even when the list has one name with two readings.
func (g Game) PlayWord(w Word) (Game, error) { return g.play(w, cmp.Or(w.Name, w.Reading)) }

func (g Game) play(w Word, given string) (Game, error) {
	if err := g.rules.check(); err != nil { // NewOpenGame has no error to give
		return g, err
	}
	if g.length() == maxWords && g.Status() == Playing {
		return g, errTooManyWords
	}
	next, err := g.try(w)
	if err == nil {
		return next, nil
	}
	err.Word, err.Want, err.meant, err.setting = given, g.Next(), w.Name, g.setting()
	if err.Err == ErrUnknownWord {
		err.Suggestions = g.near(w)
	}
	return g, err
}

func (g Game) try(w Word) (Game, *WordError) {
	if g.Status() != Playing {
		return g, &WordError{Err: ErrGameOver}
	}
	w, inDictionary := g.lookUp(w)
	places := g.list.match(w)
	if len(places) == 0 {
		return g.playUnlisted(w, inDictionary)
	}
	var err *WordError
	for _, place := range places {
		listed := g.list.entries[place].Word
		refusal := g.refusal(listed, g.usedPlaces.Has(place))
		if refusal == nil {
			if !g.isClosed() && w.hasReading() && strings.TrimSpace(w.Name) != "" && nameKey(w.Name) != nameKey(listed.Name) {
				listed.Name = strings.TrimSpace(w.Name) // the player's own word, which only sounds like a listed one
			}
			return g.playListed(listed), nil
		}
		if err == nil || refusal.Err == ErrUsed {
			err = refusal
		}
	}
	return g, err
}

func (g Game) playUnlisted(w Word, inDictionary bool) (Game, *WordError) {
	w, err := w.filled()
	switch {
	case err != nil && g.dictionary != nil && !g.open && unicode.IsLetter(err.Char):
		return g, &WordError{Err: ErrUnknownWord} // a reading would not help
	case err != nil:
		return g, err
	case !inDictionary && !g.takesAnyWord():
		return g, cmp.Or(g.rules.lengthError(w.Reading), &WordError{Err: ErrUnknownWord})
	}
	if err := g.refusal(w, g.usedReadings.Has(w.Reading)); err != nil {
		return g, err
	}
	w.Name = strings.TrimSpace(w.Name)
	g.usedReadings = g.usedReadings.With(w.Reading)
	return g.after(w), nil
}

// refusal says why a word that can be read cannot be played now, or returns nil.
func (g Game) refusal(w Word, used bool) *WordError {
	if err := g.rules.lengthError(w.Reading); err != nil {
		return err
	}
	if used {
		return &WordError{Err: ErrUsed}
	}
	if !g.follows(w.Reading) {
		return &WordError{Err: ErrWrongHead, Got: g.rules.head(w.Reading), Also: g.Heads()[1:]}
	}
	return nil
}

// follows reports whether a reading starts as the next word must.
func (g Game) follows(reading string) bool {
	return g.Next() == "" || g.rules.head(reading) == g.Next() || g.rules.Lenient && g.rules.mayFollow(g.ending(), reading)
}

// playListed returns the game after a legal word whose reading is in the list.
func (g Game) playListed(w Word) Game {
	g.usedPlaces = g.usedPlaces.With(g.list.withReading(w.Reading))
	return g.after(w)
}

func (g Game) after(w Word) Game {
	g.last = &turn{word: w, tail: g.rules.tail(w.Reading), number: g.length() + 1, digest: hash(g.digest(), w.Reading), before: g.last}
	return g
}

// digest sums up the words played.
func (g Game) digest() uint64 {
	if g.last == nil {
		return 0
	}
	return g.last.digest
}

// hash sums up a number and a reading, the same on every machine.
func hash(number uint64, reading string) uint64 {
	h := fnv.New64a()
	h.Write(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), number))
	h.Write([]byte(reading))
	return h.Sum64()
}
