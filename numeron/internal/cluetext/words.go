package cluetext

import (
	"slices"
	"strings"
)

// Kind is a kind of clue or move, named by the word that starts it.
type Kind string

// The kinds.
const (
	Call    Kind = "call"
	Double  Kind = "double"
	Target  Kind = "target"
	HighLow Kind = "highlow"
	Slash   Kind = "slash"
	Shuffle Kind = "shuffle"
	Change  Kind = "change"
	Pass    Kind = "pass" // a move only
)

var items = []Kind{Double, Target, HighLow, Slash, Shuffle, Change}

// spellings gives the other ways to write each standard word, after [fold].
// Letters that mean something else in other places, such as H, are left to [labelOf] and [halfOf].
var spellings = map[string][]string{
	"eat":     {"e", "eats", "イート", "hit", "hits", "ヒット", "bull", "bulls", "ブル", "black", "blacks", "黒"},
	"bite":    {"bites", "バイト", "blow", "blows", "ブロー", "ブロウ", "cow", "cows", "カウ", "white", "whites", "白"},
	"high":    {"ハイ"},
	"low":     {"l", "ロー"},
	"no":      {"none", "ナシ", "無シ"},
	"digits":  {"digit", "桁"},
	"double":  {"ダブル"},
	"target":  {"ターゲット"},
	"slash":   {"スラッシュ"},
	"shuffle": {"シャッフル"},
	"change":  {"チェンジ"},
	"call":    {"コール"},
	"pass":    {"パス"},
}

func standardWord(word string) string {
	for standard, others := range spellings {
		if slices.Contains(others, word) {
			return standard
		}
	}
	return word
}

// joinHighLow makes one word of the item's full name, which would otherwise read as two cards, or run into its answer.
var joinHighLow = strings.NewReplacer("high&low", "highlow ", "high & low", "highlow ", "ハイ&ロー", "highlow ", "ハイアンドロー", "highlow ", "ハイロー", "highlow ")

// wideKana holds the full-width forms of ｦ to ﾝ.
var wideKana = []rune("ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン")

// fold writes letters in lower case, and kana as full-width katakana.
func fold(line string) string {
	var folded []rune
	for _, r := range strings.ToLower(line) {
		last := len(folded) - 1
		afterKana := last >= 0 && 'カ' <= folded[last] && folded[last] <= 'ホ'
		switch {
		case 'ぁ' <= r && r <= 'ゖ':
			folded = append(folded, r-'ぁ'+'ァ')
		case 'ｦ' <= r && r <= 'ﾝ':
			folded = append(folded, wideKana[r-'ｦ'])
		case afterKana && (r == 'ﾞ' || r == '\u3099'): // Unicode puts バ and パ straight after ハ
			folded[last]++
		case afterKana && (r == 'ﾟ' || r == '\u309a'):
			folded[last] += 2
		default:
			folded = append(folded, r)
		}
	}
	return joinHighLow.Replace(string(folded))
}

// label is the count that a word names.
type label int

const (
	noLabel label = iota
	eatLabel
	biteLabel
	eitherLabel // B is a bite or a blow beside E, H or A, and a bull or a black peg beside C or W
)

func labelOf(word string) label {
	switch word {
	case "eat", "h", "a":
		return eatLabel
	case "bite", "c", "w":
		return biteLabel
	case "b":
		return eitherLabel
	}
	return noLabel
}

// halfOf returns "H" or "L" for a word that names a half, and otherwise "".
func halfOf(word string) string {
	return map[string]string{"high": "H", "h": "H", "low": "L"}[word]
}
