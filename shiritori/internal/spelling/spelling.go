// Package spelling finds the word in a piece of text, and how it is read.
//
// A spelling is what all ways of typing a word share. A reading is a spelling that is kana alone.
// A note is text in brackets, as in おやすみ (かん). A face is an emoticon in brackets, as in (^^).
//
// [Of] gives a spelling, and [Written] takes the notes from a word in a list or file (notes.go).
package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// MaxLength is the most characters in a word. The longest name in folklore, Jugemu's, has about 140 kana.
const MaxLength = 500

// ownReadings holds the Pokémon names that are not read as written, by their folded spelling.
var ownReadings = map[string]string{
	"ニドラン♀": "ニドランメス",
	"ニドラン♂": "ニドランオス",
	"ポリゴン2": "ポリゴンツー",
	"ポリゴンZ": "ポリゴンゼット",
}

// OwnReading returns the reading of a Pokémon name that is not read as written, and "" for any other.
func OwnReading(name string) string { return ownReadings[kana.Fold(name)] }

// Of returns the spelling of text. For a kana word that is its reading.
func Of(text string) string {
	folded := kana.Fold(text)
	if !strings.ContainsFunc(folded, kana.IsForeign) {
		return folded
	}
	if reading, ok := ownReadings[strings.TrimRight(folded, string(kana.Long))]; ok {
		return reading
	}
	return strings.TrimLeft(Without(folded, kana.IsGenderSign), string(kana.Long))
}

// IsReading reports whether a spelling is a reading.
func IsReading(spelt string) bool { return spelt != "" && !strings.ContainsFunc(spelt, kana.IsForeign) }

// FirstForeign returns the character that keeps text from being read, as it was typed, or 0 if it has no letters.
func FirstForeign(text string) rune {
	spelt := Of(text)
	at := strings.IndexFunc(spelt, kana.IsForeign)
	if at < 0 {
		return 0
	}
	foreign, _ := utf8.DecodeRuneInString(spelt[at:])
	for _, r := range text {
		if kana.Fold(string(r)) == string(foreign) {
			return r
		}
	}
	return foreign
}

// TooLong reports whether text has more than [MaxLength] characters.
func TooLong(text string) bool {
	return len(text) > MaxLength && (len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength)
}

// Without returns text without the unwanted characters.
func Without(text string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, text)
}

// IsJapanese reports whether r is a kana, a kanji or one of their marks.
func IsJapanese(r rune) bool {
	return unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han) || strings.ContainsRune("ーｰﾞﾟ゛゜", r)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}
