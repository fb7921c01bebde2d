package numeron

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// fields is a line of clue text cut into numbers, words and stray symbols. Words have their standard spelling.
type fields []string

// separators part fields, beside spaces and dashes. Quotes come from spreadsheets.
const separators = `,;:|/=>"'()、・→`

// mostFields is more than any clue has, and enough to judge a heading by.
const mostFields = 64

func splitFields(line string) fields {
	var f fields
	line = strings.ToLower(line)
	afterField := false
	for line != "" && len(f) < mostFields {
		r, size := utf8.DecodeRuneInString(line)
		switch {
		// A dash that is tied only to the number after it is a minus sign, which no clue allows.
		case unicode.IsSpace(r), strings.ContainsRune(separators, r), isDash(r) && (afterField || !isNumber(line[size:])):
			line, afterField = line[size:], false
			continue
		case isDigit(r):
			size = len(line) - len(strings.TrimLeftFunc(line, isDigit))
		case unicode.IsLetter(r):
			size = len(line) - len(strings.TrimLeftFunc(line, isWordRune))
		}
		f, line, afterField = append(f, standardWord(line[:size])), line[size:], true
	}
	return f
}

func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func isNumber(s string) bool { return s != "" && isDigit(rune(s[0])) }
func isWordRune(r rune) bool { return unicode.IsLetter(r) || r == '&' }

// isDash includes the long-vowel mark, which a Japanese keyboard types for the hyphen key.
func isDash(r rune) bool { return strings.ContainsRune("-‐–—−ー", r) }

func standardWord(word string) string {
	switch word {
	case "e", "eats", "イート":
		return "eat"
	case "b", "bites", "バイト":
		return "bite"
	case "h", "ハイ":
		return "high"
	case "l", "ロー":
		return "low"
	case "none", "なし":
		return "no"
	case "digit", "桁":
		return "digits"
	case "ダブル":
		return "double"
	case "ターゲット":
		return "target"
	case "high&low", "ハイ&ロー", "ハイアンドロー", "ハイロー":
		return "highlow"
	case "スラッシュ":
		return "slash"
	case "シャッフル":
		return "shuffle"
	case "チェンジ":
		return "change"
	}
	return word
}

// shape joins the fields with each number written as #.
func (f fields) shape() string {
	shape := slices.Clone(f)
	for i, field := range f {
		if isNumber(field) {
			shape[i] = "#"
		}
	}
	return strings.Join(shape, " ")
}

func (f fields) numbers() []int {
	var numbers []int
	for _, field := range f {
		if isNumber(field) {
			n, err := strconv.ParseInt(field, 10, 32)
			if err != nil {
				n = math.MaxInt32 // too long, and so out of every range
			}
			numbers = append(numbers, int(n))
		}
	}
	return numbers
}

// isHeading reports whether a line that is no clue can be passed over as a title or column names.
// Anything that might be a mistyped clue cannot, since a clue lost in silence spoils the whole game.
func (f fields) isHeading() bool {
	shape := f.shape()
	if !strings.ContainsFunc(shape, unicode.IsLetter) || f.namesBiteBeforeEat() || f.highLow() != "" {
		return false
	}
	for _, part := range []string{"# eat", "# bite", "eat #", "bite #", "digits #", "# digits", "high low", "high & low"} {
		if strings.Contains(" "+shape+" ", " "+part+" ") {
			return false
		}
	}
	for i, field := range f {
		isCall := isNumber(field) && checkDigits(len(field)) == nil && !f.isYear(i)
		if isCall || resemblesItem(field) || len(field) >= 3 && strings.Trim(field, "hl") == "" {
			return false
		}
	}
	return !isNumber(f[0]) || f.isYear(0)
}

// isYear reports whether field i is a year in a title, which a call's answer does not follow.
func (f fields) isYear(i int) bool {
	if len(f[i]) != 4 || !strings.HasPrefix(f[i], "20") {
		return false
	}
	return i+1 == len(f) || !isNumber(f[i+1]) || len(f[i+1]) > 1
}

func (f fields) namesBiteBeforeEat() bool {
	bite := slices.Index(f, "bite")
	return bite >= 0 && bite < slices.Index(f, "eat")
}

// resemblesItem reports whether word is an item's name, the start of one, or one with a slip of the finger.
func resemblesItem(word string) bool {
	for _, form := range itemForms {
		if len(word) >= 3 && strings.HasPrefix(form.name, word) || oneSlipApart(word, form.name) {
			return true
		}
	}
	return false
}

// oneSlipApart reports whether a and b differ by at most one letter changed, added or left out, or two swapped.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
