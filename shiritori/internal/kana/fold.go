package kana

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Fold returns the one spelling that all ways of typing a word share: kana as full-width katakana,
// other letters in NFKC and upper case, and no spaces, punctuation or emoji.
// A dash or wave after a kana is a [Long]. A gender sign straight after a kana stays, as some names need it.
func Fold(word string) string {
	if !strings.HasPrefix(word, string(Long)) && !strings.ContainsFunc(word, IsForeign) {
		return word
	}
	runes := katakana(normalized(word))
	folded := runes[:0]
	var before rune // the last letter or sign, kept or not
	for _, r := range runes {
		switch {
		case isLetter(r), isCommonKanji(r):
			folded = append(folded, r)
		case unicode.IsSpace(r):
			continue
		case IsDash(r):
			if !isLetter(before) {
				continue
			}
			r = Long
			folded = append(folded, r)
		case r == Long:
			if len(folded) > 0 {
				folded = append(folded, r)
			}
		case IsGenderSign(r) && isLetter(before), !IsDecoration(r):
			folded = append(folded, unicode.ToUpper(r))
		}
		before = r
	}
	return string(folded)
}

// IsForeign reports whether r has no place in a reading, which is katakana and [Long] alone.
func IsForeign(r rune) bool { return !isLetter(r) && r != Long }

// IsDash reports whether r is a dash or wave that people type for [Long].
func IsDash(r rune) bool {
	const doubleHyphen = '゠' // parts foreign names, as ・ does
	return unicode.Is(unicode.Pd, r) && r != doubleHyphen || strings.ContainsRune("~～∼−─━", r)
}

// IsGenderSign reports whether r is ♀ or ♂.
func IsGenderSign(r rune) bool { return r == '♀' || r == '♂' }

// IsDecoration reports whether r adds no sound to a word.
func IsDecoration(r rune) bool {
	switch {
	case r == utf8.RuneError, '㋐' <= r && r <= '㏿': // lost text, and letters drawn as symbols, such as ㌔
		return false
	case 0x1F000 <= r && r <= 0x1FAFF: // emoji, those newer than Go's tables included
		return true
	}
	return unicode.In(r, unicode.P, unicode.S, unicode.Cf, unicode.Me, unicode.Variation_Selector)
}

// ainuLarge holds the large forms of ㇰ to ㇿ, the small kana that end syllables in Ainu.
var ainuLarge = []rune("クシストヌハヒフヘホムラリルレロ")

// katakana writes each kana of word as one full-width katakana, and leaves the rest alone.
func katakana(word string) []rune {
	runes := make([]rune, 0, utf8.RuneCountInString(word))
	var before rune
	for _, r := range word {
		switch {
		case 'ぁ' <= r && r <= 'ゖ', r == 'ゝ', r == 'ゞ':
			r += 'ァ' - 'ぁ'
		case 'ｦ' <= r && r <= 'ﾟ':
			r = width.LookupRune(r).Wide()
		case 'ㇰ' <= r && r <= 'ㇿ':
			r = ainuLarge[r-'ㇰ']
		}
		switch {
		case r == '\u3099' || r == '゛':
			markLast(runes, voiced)
			continue
		case r == '\u309a' || r == '゜':
			markLast(runes, semiVoiced)
			continue
		case r == 'ヽ' && isLetter(before):
			r = Plain(before)
		case r == 'ヾ' && isLetter(before):
			r = withMark(before, voiced)
		}
		runes, before = append(runes, r), r
	}
	return runes
}

func markLast(runes []rune, v voicing) {
	if n := len(runes); n > 0 {
		runes[n-1] = withMark(runes[n-1], v)
	}
}

// normalized returns word with its letters in NFKC. Signs stay, or ™ and ㊗ would turn into letters.
func normalized(word string) string {
	isCommon := func(r rune) bool {
		return r < utf8.RuneSelf || 'ぁ' <= r && r <= 'ゖ' || !IsForeign(r) || isCommonKanji(r)
	}
	if !strings.ContainsFunc(word, func(r rune) bool { return !isCommon(r) }) {
		return word
	}
	var letters []byte
	for _, r := range word {
		if isCommon(r) || IsDecoration(r) {
			letters = utf8.AppendRune(letters, r)
		} else {
			letters = append(letters, norm.NFKC.String(string(r))...)
		}
	}
	return string(norm.NFC.Bytes(letters))
}

// isCommonKanji spares nearly all of a dictionary a look at Unicode's tables.
func isCommonKanji(r rune) bool { return '一' <= r && r <= '鿿' }
