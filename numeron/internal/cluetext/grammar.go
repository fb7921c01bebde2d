package cluetext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Clue is a clue or a move as it was written. Its numbers may be out of range.
type Clue struct {
	Kind      Kind
	Number    string // a call, or a move's new secret
	Eat, Bite int
	Position  int
	Digit     int    // also Slash's answer
	Halves    string // H or L for each card, or for the one that was changed
	Found     bool   // by a Target
	Bare      bool   // a HighLow or a Slash without its answer
}

// Problem says why a line cannot be read.
type Problem int

// The problems.
const (
	NotAClue Problem = iota + 1
	NotUTF8
	BadCall
	MoreAfterAnswer
	LoneB        // which may count bites or bulls
	UnevenDigits // of a call, so the first may be a line's number
	SwappedColumns
	BadDouble
	BadTarget
	BadHighLow
	BadSlash
	BadShuffle
	BadChange
	BadSetting
	LateSetting
	DigitsDiffer // from an earlier line's
	CardsDiffer
)

func (f fields) clue() (Clue, Problem) {
	n := f.numbers()
	switch f.shape() {
	case "double # #":
		return Clue{Kind: Double, Position: n[0], Digit: n[1]}, 0
	case "target # #":
		return Clue{Kind: Target, Digit: n[0], Found: true, Position: n[1]}, 0
	case "target # no":
		return Clue{Kind: Target, Digit: n[0]}, 0
	case "slash #":
		return Clue{Kind: Slash, Digit: n[0]}, 0
	case "slash ?", "highlow ?":
		return Clue{Kind: Kind(f.at(0)), Bare: true}, 0
	case "shuffle":
		return Clue{Kind: Shuffle}, 0
	case "change # high", "change # h", "change # low":
		return Clue{Kind: Change, Position: n[0], Halves: halfOf(f.at(2))}, 0
	}
	if isNumber(f.at(0)) {
		return f.call()
	}
	if halves := f.halves(); halves != "" {
		return Clue{Kind: HighLow, Halves: halves}, 0
	}
	return Clue{}, f.whyNotClue()
}

// call reads a line that starts with a number.
func (f fields) call() (Clue, Problem) {
	f = slices.DeleteFunc(slices.Clone(f), func(one field) bool { return one.text == "and" })
	first := f.index(func(word string) bool { return labelOf(word) != noLabel })
	n, shape := f.numbers(), f.shape()
	switch {
	case shape == "# # #":
		return Clue{Kind: Call, Number: f.at(0), Eat: n[1], Bite: n[2]}, 0
	case first < 0 && strings.HasPrefix(shape, "# # # ") && isLength(len(f.at(0))):
		return Clue{}, MoreAfterAnswer
	case first < 0:
		return Clue{}, BadCall
	}
	start := first - 1 // of the answer
	if first == 1 {
		start = first // the labels come before their counts, as in "123 E0 B1"
	}
	number, ok := f[:start].number()
	answer := f[start:]
	counts, labels := answer[:min(len(answer), 4)].numbers(), [2]label{labelOf(f.at(first)), labelOf(f.at(first + 2))}
	switch {
	case !ok && len(f[:start].numbers()) == start && len(f.at(1)) == 1:
		return Clue{}, UnevenDigits
	case !ok || len(counts) == 0:
		return Clue{}, BadCall
	case len(answer) == 2 && labels[0] == eitherLabel:
		return Clue{}, LoneB
	case len(answer) == 2 && labels[0] == eatLabel && counts[0] == len(number): // the winning call has no bites to mention
		return Clue{Kind: Call, Number: number, Eat: counts[0]}, 0
	case len(counts) != 2 || labels[1] == noLabel || labels[0] == labels[1]:
		return Clue{}, BadCall
	case len(answer) > 4:
		return Clue{}, MoreAfterAnswer
	case labels[0] == biteLabel || labels[1] == eatLabel:
		slices.Reverse(counts)
	}
	return Clue{Kind: Call, Number: number, Eat: counts[0], Bite: counts[1]}, 0
}

func isLength(digits int) bool { return codespace.MinLen <= digits && digits <= codespace.MaxLen }

// halves reads a pattern such as "HLH", "H L H" or "high low high", alone or after "highlow" or "high low".
func (f fields) halves() (letters string) {
	switch {
	case f.at(0) == "highlow":
		f = f[1:]
	case len(f) < 3 || halfOf(f.at(0)) != "H" || halfOf(f.at(1)) != "L": // no name comes first
	case len(f) > codespace.MaxLen, halfOf(f.at(2)) == "":
		f = f[2:]
	case len(f) == codespace.MaxLen:
		return "" // five cards, or the name and three
	}
	for i := range f {
		switch word := f.at(i); {
		case halfOf(word) != "":
			letters += halfOf(word)
		case strings.Trim(word, "hl") == "":
			letters += strings.ToUpper(word)
		default:
			return ""
		}
	}
	return letters
}

func (f fields) hasBadBytes() bool { return f.has(string(utf8.RuneError)) }

func (f fields) whyNotClue() Problem {
	switch item := slices.Index(items, Kind(f.at(0))); {
	case item >= 0:
		return []Problem{BadDouble, BadTarget, BadHighLow, BadSlash, BadShuffle, BadChange}[item]
	case f.hasBadBytes():
		return NotUTF8
	case halfOf(f.at(0)) == "H" && halfOf(f.at(1)) == "L":
		return BadHighLow
	case f.at(0) == "digits", f.at(0) == "cards" && isNumber(f.at(1)):
		return BadSetting
	}
	return NotAClue
}
