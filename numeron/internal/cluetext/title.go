package cluetext

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// cutRules takes the rules that a line states out of it, and sets them in rules.
func (f tokens) cutRules(rules *codespace.Rules) (rest tokens, problem phrase.Phrase) {
	if f.shape() == "2#" {
		rules.Without = codespace.AllDigits
		for _, card := range f[1].text {
			if rules.Without ^= 1 << (card - '0'); rules.Without>>(card-'0')&1 != 0 {
				return nil, badRule
			}
		}
		return nil, nil
	}
	for i := 0; i < len(f); i++ {
		t, before, after := f[i], f.at(i-1), f.at(i+1)
		isOn := before.kind != no && after.kind != no
		switch {
		case t.kind == digits && before.kind == number && isLength(before.value()) && strings.Trim(t.gap, " -") == "" && len(rest) > 0:
			rules.Length, rest = before.value(), rest[:len(rest)-1]
		case t.kind == digits && after.kind == number && isLength(after.value()):
			rules.Length = after.value()
			i++
		case t.kind == digits && (i == 0 || before.kind == number), t.kind == cards && len(after.text) > 1 && after.kind == number,
			t.is("30") && isOn && after.kind != yes && len(f) > 1:
			return nil, badRule
		case t.kind == repeats:
			rules.Repeats = isOn
		case t.kind == leadingZero:
			rules.NoLeadingZero = !isOn
		case t.kind != no || !before.is("30") && !after.is("30"):
			rest = append(rest, t)
		}
	}
	return rest, nil
}

// isTitle reports whether a line has no part of a clue in it. A clue lost in silence would spoil the whole game.
func (f tokens) isTitle() bool {
	isYear := func(t token) bool { return len(t.text) == 4 && strings.HasPrefix(t.text, "20") }
	for i := 0; i < len(f); i++ {
		t, after := f[i], f.at(i+1)
		switch {
		case isYear(t) && after.kind == number && strings.Contains("-/.", after.gap) && f.at(i+2).kind != number:
			i++
		case t.isCall() && !isYear(t), t.is(items), t.kind == number && after.is("#ohln"+countNames),
			t.kind == unknown && (isSlipOf(t.text, 'U') || after.kind == number && isSlipOf(t.text, 'S')):
			return false
		}
	}
	return true
}

// isSlipOf reports whether word is an item's name cut short, or with one letter wrong, added, missing or out of place.
// Shuffle and Slash need this, since their names are all that marks them as clues.
func isSlipOf(word string, item byte) bool {
	return slices.ContainsFunc(strings.Fields(vocabulary[item]), func(name string) bool {
		a, b := []rune(word), []rune(name)
		for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		cutShort := len(a) == 0 && len(word) >= 3
		for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		return cutShort || len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	})
}
