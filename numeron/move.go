package numeron

import (
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/cluetext"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Move is what a player does at one [Stage].
type Move struct {
	Question Clue   // its answer is ignored; nil passes
	Secret   Number // the new secret, with Shuffle and Change
	Resign   bool   `json:",omitzero"` // the player gives up, as by [Match.Resign], and asks nothing
}

// ParseMove reads the viewer's move as a person types it, in English or Japanese, in any letter case or width.
// These are the forms that [Language.Prompt] and [Language.Instructions] ask for:
//
//	123          a call
//	target 7     also highlow, slash and double
//	2            at Show, the card to be shown, counted from 1
//	shuffle 321  the new secret
//	change 124   the new secret, which says which card is changed
//	pass
//	resign
//
// Punctuation, emoji and small talk such as じゃあ, かな or please may stand around a move.
// Any other word makes the text an [ErrNotAMove]. A move out of turn is an [ErrNotNow], and a call that the rules
// do not allow a [*NumberError]. The last word on the rest is [Match.Play]'s.
func (v View) ParseMove(text string) (Move, error) {
	if err := checkTextSize(len(text)); err != nil {
		return Move{}, err
	}
	said, ok := cluetext.ReadMove(text)
	ok = ok && (!said.Ordinal || said.Item != 0 || v.Stage == Show)
	if err := v.checkMyMove(); err != nil {
		if !ok && stageNames.Check(v.Stage) == nil {
			err = ErrNotAMove
		}
		return Move{}, err
	}
	number, item, defends := Number(said.Number), said.Item, said.Item&codespace.Defences != 0
	switch {
	case !ok:
		return Move{}, v.Stage.notAMove(text)
	case said.Resigns:
		return Move{Resign: true}, nil
	case v.Stage == Show && len(number) == 1 && item&^codespace.Double == 0:
		return moveOf(codespace.Double, int(number[0]-'0')-1, ""), nil
	case v.Stage == Show, said.Pass && v.Stage != Defend, !said.Pass && !v.Stage.allows(moveOf(item, 0, "").Question):
		return Move{}, v.Stage.refusal()
	case said.Pass:
		return Move{}, nil
	case item == 0:
		if _, err := v.Known.space().code(number); err != nil {
			return Move{}, err
		}
	case defends && len(number) < codespace.MinLen: // such as "change 3 4", for one card and the next
		return Move{}, refuse(ErrNewSecret, noNewSecret, facts{"item": itemWords[item].name})
	case item == codespace.Change && v.Secret == "":
		return Move{}, invalid(viewNoSecret)
	case item == codespace.Change:
		return moveOf(item, firstDifference(v.Secret, number), number), nil
	case item == codespace.Target && (len(number) != 1 || said.Ordinal):
		return Move{}, invalid(noTargetDigit)
	case item == codespace.Target:
		return moveOf(item, int(number[0]-'0'), ""), nil
	case !defends && number != "":
		return Move{}, refuse(ErrInvalid, strayNumber, facts{"item": itemWords[item].name})
	}
	return moveOf(item, 0, number), nil
}

// moveOf returns the use of an item on a digit or a position, with any new secret. With no item it is a call.
func moveOf(item codespace.Items, detail int, number Number) Move {
	written := cluetext.Clue{Item: item, Number: string(number), Position: detail}
	if item == codespace.Target {
		written.Digit, written.Position = detail, 0
	}
	if item&codespace.Defences != 0 {
		return Move{Question: clueOf(written), Secret: number}
	}
	return Move{Question: clueOf(written)}
}

// notAMove quotes only a text with no digit, since "567を587にチェンジ" holds two secrets,
// and none from a defender, who may have spelled one out.
func (s Stage) notAMove(text string) error {
	quoted := phrase.Quote(text)
	if s == Defend || strings.ContainsFunc(text, unicode.IsNumber) || strings.TrimSpace(text) == "" {
		quoted = thatText
	}
	return refuse(ErrNotAMove, notAMove, facts{"text": quoted, "wanted": stageWords[s].wanted})
}

// firstDifference returns the first position where two numbers differ, or 0 if there is none.
func firstDifference(a, b Number) int {
	for position := range min(len(a), len(b)) {
		if a[position] != b[position] {
			return position
		}
	}
	return 0
}
