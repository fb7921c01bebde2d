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

// separators part fields, beside spaces and dashes. Quotes come from spreadsheets and chat messages.
const separators = ",;:|/=>&()、・→\"'`"

// mostFields is more than any clue has, and enough to judge a heading by.
const mostFields = 64

// joinHighLow makes one word of the item's full name, which would otherwise read as two cards.
var joinHighLow = strings.NewReplacer("high&low", "highlow ", "high & low", "highlow ", "ハイ&ロー", "highlow ")

func splitFields(line string) fields {
	var f fields
	line = joinHighLow.Replace(strings.ToLower(line))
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
			size = len(line) - len(strings.TrimLeftFunc(line, unicode.IsLetter))
		}
		f, line, afterField = append(f, standardWord(line[:size])), line[size:], true
	}
	return f
}

func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func isNumber(s string) bool { return s != "" && isDigit(rune(s[0])) }

// isDash includes the long-vowel mark, which a Japanese keyboard types for the hyphen key.
func isDash(r rune) bool { return strings.ContainsRune("-‐–—−ー", r) }

func standardWord(word string) string {
	switch word {
	case "e", "eats", "イート", "いーと", "ｲｰﾄ":
		return "eat"
	case "b", "bites", "バイト", "ばいと", "ﾊﾞｲﾄ":
		return "bite"
	case "h", "ハイ", "ﾊｲ":
		return "high"
	case "l", "ロー", "ろー", "ﾛｰ":
		return "low"
	case "none", "なし":
		return "no"
	case "digit", "桁":
		return "digits"
	}
	for _, item := range itemForms {
		if slices.Contains(item.japanese[:], word) {
			return item.name
		}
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
