package cluetext

import (
	"strings"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Said is what a line of chat says: an item, a number, one of each, a pass or a resignation.
type Said struct {
	Item          codespace.Items
	Number        string
	Ordinal       bool // Number is a card's place, as in "2nd"
	Pass, Resigns bool
}

// ReadMove reads a line that holds a move and small talk such as じゃあ or please. Any other word makes it no move.
func ReadMove(text string) (said Said, ok bool) {
	if len(text) > longestLine {
		return Said{}, false
	}
	all := split(tidy(text))
	f := all.drop(func(t token) bool { return t.is("c?g") || t.text == "次" || strings.Trim(t.text, "w") == "" }).withHighLow()
	switch last := len(f) - 1; {
	case f.at(0).is(items + "pnx"):
		said.Item, said.Pass, said.Resigns, f = f[0].item(), f[0].is("pn"), f[0].kind == resign, f[1:]
	case f.at(last).is(items): // Japanese order, as in 5をターゲット
		said.Item, f = f[last].item(), f[:last]
	}
	if len(f) == 0 { // "ダブル?" asks, and does not use it
		return said, said != Said{} && len(all.only("?")) == 0
	}
	said.Number, said.Ordinal = f.text(), f[0].kind == ordinal
	return said, !said.Pass && !said.Resigns && (len(f) == 1 && f[0].is("#o") || f.digitRun() == len(f))
}
