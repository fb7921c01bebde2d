package shiritori

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A Word is something to play. Its Name is for showing, and is never changed. Its Reading, in kana,
// gives its head and tail. An empty Reading means that the name is read as written.
//
// A Word that comes from a [Game] always has its Reading filled in, in katakana.
type Word struct{ Name, Reading string }

// bracketed matches a name with its reading after it, as in 林檎(りんご), and any punctuation after that.
var bracketed = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.+)[(（]([^()（）]+)[)）][^\pL\pN]*$`)
})

// parseWord splits off a reading in brackets, unless it would make a kana name into another word.
func parseWord(text string) Word {
	if tooLong(text) || !strings.ContainsAny(text, "(（") {
		return Word{Name: text}
	}
	if m := bracketed().FindStringSubmatch(text); m != nil {
		name, reading := spelling(m[1]), spelling(m[2])
		if isReading(reading) && (name == reading || strings.ContainsFunc(name, kana.IsForeign)) {
			return Word{Name: strings.TrimSpace(m[1]), Reading: strings.TrimSpace(m[2])}
		}
	}
	return Word{Name: text}
}

func (w Word) hasReading() bool { return strings.TrimSpace(w.Reading) != "" }

// filled returns w with its Reading in katakana.
func (w Word) filled() (Word, *WordError) {
	if !w.hasReading() {
		reading, err := read(w.Name)
		return Word{w.Name, reading}, err
	}
	switch {
	case tooLong(w.Name):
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
	if tooLong(text) {
		return "", &WordError{Word: text, Err: ErrTooLarge}
	}
	reading := spelling(text)
	if !isReading(reading) {
		return "", &WordError{Word: text, Err: ErrUnreadable, Char: firstForeign(text)}
	}
	return reading, nil
}

func isReading(spelt string) bool { return spelt != "" && !strings.ContainsFunc(spelt, kana.IsForeign) }

// firstForeign returns the character that makes text unreadable, as it was typed.
func firstForeign(text string) rune {
	folded := spelling(text)
	at := strings.IndexFunc(folded, kana.IsForeign)
	if at < 0 {
		return 0
	}
	foreign, _ := utf8.DecodeRuneInString(folded[at:])
	for _, r := range text {
		if kana.Fold(string(r)) == string(foreign) {
			return r
		}
	}
	return foreign
}

// spelling returns what all ways of typing text have in common. For a kana word that is its reading.
func spelling(text string) string {
	folded := kana.Fold(text)
	if !strings.ContainsFunc(folded, kana.IsForeign) {
		return folded
	}
	if reading, ok := ownReadings[strings.TrimRight(folded, string(kana.Long))]; ok {
		return reading
	}
	return strings.TrimLeft(without(folded, kana.IsGenderSign), string(kana.Long))
}

func without(text string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, text)
}

func tooLong(text string) bool {
	return len(text) > maxWordLength &&
		(len(text) > utf8.UTFMax*maxWordLength || utf8.RuneCountInString(text) > maxWordLength)
}
