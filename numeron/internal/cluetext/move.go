package cluetext

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// smallWords say nothing in a move, as in "2nd card", "use slash" and "change to 523!".
var smallWords = []string{"card", "st", "nd", "rd", "th", "use", "to", ".", "!"}

// plainJapanese takes the like out of a folded line, which has no spaces: "左から2枚目", "ダブルを使う", "321にします".
// A refusal, such as "ダブルは使わない", keeps words that are no move.
var plainJapanese = strings.NewReplacer(
	"左カラ", " ", "枚目", " ", "マイメ", " ", "番目", " ", "使ウ", " ", "使イマス", " ", "スル", " ", "シマス", " ",
	"デス", " ", "デ", " ", "ニ", " ", "ヲ", " ", "ソノママ", " pass ")

// ReadMove reads a move as a player types it: a word, a number, or one of each.
// A number alone is a [Call]. The Clue has only a Kind and a Number, which may be empty.
func ReadMove(text string) (move Clue, ok bool) {
	f := split(plainJapanese.Replace(fold(typed.Narrow(strings.TrimPrefix(text, "\ufeff")))))
	f = slices.DeleteFunc(f, func(one field) bool { return slices.Contains(smallWords, one.text) })
	if len(f) == 2 && isNumber(f.at(0)) && !isNumber(f.at(1)) { // Japanese order, as in "5をターゲット"
		slices.Reverse(f)
	}
	move.Kind = Call
	switch word := Kind(f.at(0)); {
	case slices.Contains(items, word), word == Call, word == Pass:
		move.Kind, f = word, f[1:]
	case word == "high" && f.at(1) == "low":
		move.Kind, f = HighLow, f[2:]
	}
	move.Number, ok = f.number()
	return move, ok || len(f) == 0 && move.Kind != Call
}
