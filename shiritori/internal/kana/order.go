package kana

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// SortKey returns a key whose byte order lists words with fewer characters in the name first,
// and then as a Japanese dictionary does. A name with kanji is ordered by its reading.
//
// A dictionary compares whole words three times over, and the key holds the three in turn:
// the plain large letters, with ー as its vowel; then their voicing; then ー, small, large.
// Anything but kana goes by its code point.
func SortKey(name, reading string) string {
	runes := katakana(name)
	length := len(runes)
	if name != reading && strings.ContainsFunc(name, isKanji) {
		runes = []rune(reading)
	}
	key := make([]byte, 0, 128)
	key = append(key, byte(length>>8), byte(length))
	var before rune
	for _, r := range runes {
		if r == Long && isLetter(before) {
			r = Vowel(before)
		}
		key, before = utf8.AppendRune(key, Plain(Large(r))), r
	}
	key = append(key, 0) // a word comes before the longer ones that start with it
	for _, r := range runes {
		key = append(key, byte(describe(r).voicing))
	}
	for _, r := range runes {
		key = append(key, sizeRank(r))
	}
	return string(key)
}

func isKanji(r rune) bool { return unicode.Is(unicode.Han, r) }

func sizeRank(r rune) byte {
	switch {
	case r == Long:
		return 0
	case Large(r) != r:
		return 1
	}
	return 2
}
