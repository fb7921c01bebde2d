package numeron

import (
	"strings"

	"github.com/asobi/asobi/numeron/internal/cluetext"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Move is what a player does at one [Stage].
type Move struct {
	Question Clue   // its answer is ignored; nil passes
	Secret   Number // the new secret, with Shuffle and Change
}

// ParseMove reads the viewer's move as a person types it, in English or Japanese, in any letter case or width.
// These are the forms that [Language.Prompt] asks for:
//
//	123          a call
//	target 7     also highlow, slash and double
//	2            at Show, the card to be shown, counted from 1
//	shuffle 321  the new secret
//	change 124   the new secret, which says which card is changed
//	pass
//
// Text that is no move is an [ErrNotAMove], and a move out of turn an [ErrNotNow].
// The last word on whether the rules allow the move is [Match.Play]'s.
func (v View) ParseMove(text string) (Move, error) {
	if err := checkTextSize(len(text)); err != nil {
		return Move{}, err
	}
	if err := v.checkMyMove(); err != nil {
		return Move{}, err
	}
	written, ok := cluetext.ReadMove(text)
	number, kind := Number(written.Number), written.Kind
	movesCards := kind == cluetext.Shuffle || kind == cluetext.Change
	switch {
	case !ok:
	case v.Stage == Show && len(number) == 1 && (kind == cluetext.Call || kind == cluetext.Double):
		return Move{Question: Double{Position: int(number[0]-'0') - 1}}, nil
	case v.Stage == Show, // where a bare "double" must not pass for the first card
		kind == cluetext.Target && v.Stage != Attack, movesCards && v.Stage != Defend:
		return Move{}, &refusal{reason: wrongStage, stage: v.Stage}
	case movesCards && len(number) < codespace.MinLen: // such as "change 3 4", for one card and the next
		return Move{}, &refusal{reason: noNewSecret, item: itemOf(clueOf(written))}
	case kind == cluetext.Change && v.Secret == "":
		return Move{}, &refusal{reason: viewNoSecret}
	case kind == cluetext.Call && number != "":
		return Move{Question: Call{Number: number}}, nil
	case kind == cluetext.Target && len(number) == 1:
		return Move{Question: Target{Digit: int(number[0] - '0')}}, nil
	case kind == cluetext.Target:
		return Move{}, &refusal{reason: noTargetDigit}
	case kind == cluetext.Shuffle:
		return Move{Shuffle{}, number}, nil
	case kind == cluetext.Change:
		return Move{Change{Position: firstDifference(v.Secret, number)}, number}, nil
	case number == "":
		return Move{Question: clueOf(written)}, nil
	}
	return Move{}, &refusal{reason: notAMove, text: strings.TrimSpace(text), stage: v.Stage}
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
