package shiritori

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A Word is something to play. Its Name is for showing, and is never changed. Its Reading, in kana,
// gives its head and tail. An empty Reading means that the name is read as written. A note in brackets is not read.
//
// A Word that comes from a [Game] always has its Reading filled in, in katakana.
type Word struct{ Name, Reading string }

// ParseWord returns the word in a chat message without the talk around it, as [Game.Play] takes it in a game that
// knows no words. Its Reading is what brackets give, as in 紅葉(もみじ), or "". Of several words it returns them all.
func ParseWord(text string) Word {
	w, _ := Game{}.wordIn(text)
	return w
}

func (w Word) hasReading() bool { return strings.TrimSpace(w.Reading) != "" }

// filled returns w with its Reading in katakana.
func (w Word) filled() (Word, *WordError) {
	if !w.hasReading() {
		reading, err := read(w.Name)
		return Word{w.Name, reading}, err
	}
	switch {
	case spelling.TooLong(w.Name):
		return Word{}, &WordError{Word: w.Name, Err: ErrTooLarge}
	case !utf8.ValidString(w.Name):
		return Word{}, &WordError{Word: w.Name, Err: ErrUnreadable, Char: utf8.RuneError}
	case strings.TrimSpace(w.Name) == "":
		w.Name = w.Reading
	}
	reading, err := read(w.Reading)
	return Word{w.Name, reading}, err
}

// read returns how text is read, in katakana.
func read(text string) (string, *WordError) {
	switch {
	case spelling.TooLong(text):
		return "", &WordError{Word: text, Err: ErrTooLarge}
	case spelling.IsReading(text) && !strings.HasPrefix(text, string(kana.Long)):
		return text, nil
	case !utf8.ValidString(text):
		return "", &WordError{Word: text, Err: ErrUnreadable, Char: utf8.RuneError}
	}
	word, given := spelling.Written(text)
	reading := spelling.Of(cmp.Or(given, word))
	if !spelling.IsReading(reading) {
		return "", &WordError{Word: text, Err: ErrUnreadable, Char: spelling.FirstForeign(word)}
	}
	return reading, nil
}
