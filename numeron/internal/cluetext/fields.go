package cluetext

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// field is a number, a word in its standard spelling, or a stray symbol.
type field struct {
	text string
	gap  string // before it
}

// fields is one line.
type fields []field

// separators part fields, beside spaces and dashes. Quotes come from spreadsheets and chat messages.
const separators = ",;:|/=>&()、。・→「」\"'`"

// mostFields is more than any clue has, and enough to judge a heading by.
const mostFields = 64

func split(line string) (f fields) {
	line = fold(line)
	gapStart := 0
	for at := 0; at < len(line) && len(f) < mostFields; {
		rest := line[at:]
		r, size := utf8.DecodeRuneInString(rest)
		afterField := len(f) > 0 && at == gapStart
		switch {
		// A dash that is tied only to the number after it is a minus sign, which no clue allows.
		case unicode.IsSpace(r), strings.ContainsRune(separators, r), isDash(r) && (afterField || !isNumber(rest[size:])):
			at += size
			continue
		// Tools that keep counts as floats write 1.0 for 1.
		case afterField && isNumber(f[len(f)-1].text) && strings.HasPrefix(rest, ".0") && !isNumber(rest[2:]):
			at += 2
			continue
		case isDigit(r):
			size = len(rest) - len(strings.TrimLeftFunc(rest, isDigit))
		case unicode.IsLetter(r):
			size = len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
		}
		f = append(f, field{standardWord(rest[:size]), line[gapStart:at]})
		at += size
		gapStart = at
	}
	return f
}

func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func isNumber(s string) bool { return s != "" && isDigit(rune(s[0])) }

// isDash includes the long-vowel mark, which a Japanese keyboard types for the hyphen key.
func isDash(r rune) bool { return strings.ContainsRune("-‐–—−ー", r) }

// at returns the text of field i, or "" past either end.
func (f fields) at(i int) string {
	if i < 0 || i >= len(f) {
		return ""
	}
	return f[i].text
}

func (f fields) index(match func(text string) bool) int {
	return slices.IndexFunc(f, func(one field) bool { return match(one.text) })
}

func (f fields) has(word string) bool {
	return f.index(func(text string) bool { return text == word }) >= 0
}

func (f fields) shape() string {
	shape := make([]string, len(f))
	for i := range f {
		if shape[i] = f.at(i); isNumber(f.at(i)) {
			shape[i] = "#"
		}
	}
	return strings.Join(shape, " ")
}

func (f fields) numbers() (numbers []int) {
	for i := range f {
		if isNumber(f.at(i)) {
			n, err := strconv.ParseInt(f.at(i), 10, 32)
			if err != nil {
				n = math.MaxInt32 // too long, and so out of every range
			}
			numbers = append(numbers, int(n))
		}
	}
	return numbers
}

// number reads all of f as one number: a single field, or single digits.
// It fails if the first stands apart from a whole number, as in "1: 2 3 4", since that may be a line's number.
func (f fields) number() (number string, ok bool) {
	if isLength(len(f)-1) && f[1].gap != f[2].gap {
		return "", false
	}
	for i := range f {
		if !isNumber(f.at(i)) || len(f) > 1 && len(f.at(i)) > 1 {
			return "", false
		}
		number += f.at(i)
	}
	return number, number != ""
}
