package cluetext

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// smallWords say nothing in a move, as in "2nd card", "左から2枚目" and "change to 523!".
var smallWords = []string{"card", "st", "nd", "rd", "th", "左カラ", "枚目", "番目", "to", ".", "!"}

// ReadMove reads a move as a player types it: a word, a number, or a word and then a number.
// A number alone is a [Call]. The Clue has only a Kind and a Number, which may be empty.
func ReadMove(text string) (move Clue, ok bool) {
	f := split(typed.Narrow(strings.TrimPrefix(text, "\ufeff")))
	f = slices.DeleteFunc(f, func(one field) bool { return slices.Contains(smallWords, one.text) })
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
