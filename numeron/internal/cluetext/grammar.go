package numeron

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// itemForms shows how each item is written.
var itemForms = [...]struct {
	name     string
	japanese [3]string // in katakana, hiragana and half-width katakana
	usage    string
}{
	{"double", [...]string{"ダブル", "だぶる", "ﾀﾞﾌﾞﾙ"}, `"double POSITION DIGIT", such as "double 1 7"`},
	{"target", [...]string{"ターゲット", "たーげっと", "ﾀｰｹﾞｯﾄ"}, `"target DIGIT POSITION" or "target DIGIT no", such as "target 7 1"`},
	{"highlow", [...]string{"ハイアンドロー", "はいあんどろー", "ﾊｲｱﾝﾄﾞﾛｰ"}, `H or L for each digit, such as "highlow HLH"`},
	{"slash", [...]string{"スラッシュ", "すらっしゅ", "ｽﾗｯｼｭ"}, `the largest digit minus the smallest, such as "slash 7"`},
	{"shuffle", [...]string{"シャッフル", "しゃっふる", "ｼｬｯﾌﾙ"}, `"shuffle" alone`},
	{"change", [...]string{"チェンジ", "ちぇんじ", "ﾁｪﾝｼﾞ"}, `"change POSITION high" or "change POSITION low", such as "change 0 low"`},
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

// highLow reads a pattern such as "HLH", "H L H" or "high low high", alone or after "highlow" or "high low".
func (f fields) highLow() HighLow {
	switch {
	case f[0] == "highlow":
		f = f[1:]
	case len(f) < 3 || f[0] != "high" || f[1] != "low": // no name comes first
	case len(f) > codespace.MaxLen, f[2] != "high" && f[2] != "low":
		f = f[2:]
	case len(f) == codespace.MaxLen:
		return "" // five cards, or the name and three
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

func (f fields) continuesPastCall() bool {
	shape := f.shape()
	return checkDigits(len(f[0])) == nil && (strings.HasPrefix(shape, "# # # ") || strings.HasPrefix(shape, "# # eat # bite "))
}

func (f fields) whyNotClue() error {
	for _, form := range itemForms {
		if f[0] == form.name {
			return faultf(ErrInvalid, "write %s", form.usage)
		}
	}
	switch {
	case f.hasBadBytes():
		return faultf(ErrInvalid, "the text is not UTF-8: save or decode it as UTF-8")
	case f.continuesPastCall():
		return faultf(ErrInvalid, "there is more after the answer: write one clue a line, and start a comment with #")
	case isNumber(f[0]):
		return faultf(ErrInvalid, `write a call and its answer, such as "123 0E1B"`)
	case len(f) > 1 && f[0] == "high" && f[1] == "low":
		return faultf(ErrInvalid, `write "highlow" and then H or L for each digit, such as "highlow HLH"`)
	case f.namesBiteBeforeEat():
		return faultf(ErrInvalid, "the columns must be the number, Eat and Bite, in that order")
	}
	return faultf(ErrInvalid, `a clue is a call such as "123 0E1B", or starts with double, target, highlow, slash, shuffle or change; a comment starts with #`)
}
