package numeron

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/codespace"
)

// itemForms shows how each item is written.
var itemForms = [...]struct{ name, japanese, usage string }{
	{"double", "ダブル", `"double POSITION DIGIT", such as "double 1 7"`},
	{"target", "ターゲット", `"target DIGIT POSITION" or "target DIGIT no", such as "target 7 1"`},
	{"highlow", "ハイアンドロー", `H or L for each digit, such as "highlow HLH"`},
	{"slash", "スラッシュ", `the largest digit minus the smallest, such as "slash 7"`},
	{"shuffle", "シャッフル", `"shuffle" alone`},
	{"change", "チェンジ", `"change POSITION high" or "change POSITION low", such as "change 0 low"`},
}

func (f fields) clue() (Clue, error) {
	n := f.numbers()
	switch shape := f.shape(); shape {
	case "# # #", "# # eat # bite", "# eat # bite #":
		return Call{Number(f[0]), n[1], n[2]}, nil
	case "# # bite # eat", "# bite # eat #":
		return Call{Number(f[0]), n[2], n[1]}, nil
	case "# # # # eat # bite", "# # # # # eat # bite", "# # # # # # eat # bite":
		if digits := f[:len(n)-2]; !slices.ContainsFunc(digits, func(d string) bool { return len(d) > 1 }) {
			return Call{Number(strings.Join(digits, "")), n[len(n)-2], n[len(n)-1]}, nil
		}
	case "# # eat":
		if n[1] == len(f[0]) { // the winning call, which has no bites to mention
			return Call{Number: Number(f[0]), Eat: n[1]}, nil
		}
	case "double # #":
		return Double{n[0], n[1]}, nil
	case "target # #":
		return Target{Digit: n[0], Found: true, Position: n[1]}, nil
	case "target # no":
		return Target{Digit: n[0]}, nil
	case "slash #":
		_, err := Slash(n[0]).reply(codespace.MinLen) // else "slash 0" would pass for the bare question
		return Slash(n[0]), err
	case "slash ?":
		return Slash(0), nil
	case "highlow ?":
		return HighLow(""), nil
	case "shuffle":
		return Shuffle{}, nil
	case "change # high", "change # low":
		return Change{Position: n[0], High: f[2] == "high"}, nil
	}
	if pattern := f.highLow(); pattern != "" {
		return pattern, nil
	}
	return nil, f.whyNotClue()
}

// highLow reads "HLH", "High&Low HLH" or "highlow HLH".
// Only the last may have its letters apart, since the others could not be told from their pattern.
func (f fields) highLow() HighLow {
	switch {
	case f[0] == "highlow":
		f = f[1:]
	case len(f) == 3 && f[0] == "high" && f[1] == "low" && len(f[2]) >= codespace.MinLen:
		f = f[2:]
	case len(f) > 1:
		return ""
	}
	var letters []byte
	for _, word := range f {
		if word == "high" || word == "low" {
			word = word[:1]
		}
		if strings.Trim(word, "hl") != "" {
			return ""
		}
		letters = append(letters, strings.ToUpper(word)...)
	}
	return HighLow(letters)
}

func (f fields) hasBadBytes() bool { return slices.Contains(f, string(utf8.RuneError)) }

func (f fields) whyNotClue() error {
	for _, form := range itemForms {
		if f[0] == form.name {
			return faultf(ErrInvalid, "write %s", form.usage)
		}
	}
	switch {
	case f.hasBadBytes():
		return faultf(ErrInvalid, "the text is not UTF-8: save or decode it as UTF-8")
	case isNumber(f[0]):
		return faultf(ErrInvalid, `write a call and its answer, such as "123 0E1B"`)
	case f.namesBiteBeforeEat():
		return faultf(ErrInvalid, "the columns must be the number, Eat and Bite, in that order")
	}
	return faultf(ErrInvalid, `a clue is a call such as "123 0E1B", or starts with double, target, highlow, slash, shuffle or change; a comment starts with #`)
}
