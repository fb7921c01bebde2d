package numeron

import (
	"strings"
	"testing"
	"unicode"

	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// A new reason or problem must get its own words in each language.
func TestEveryRefusalHasItsOwnWords(t *testing.T) {
	var all []*refusal
	for r := range reasons {
		all = append(all, &refusal{reason: r, text: "123", char: '1', value: 1, digits: 3, cards: "456", item: slashItem, names: []string{"A", "B"}, detail: "a detail", problem: cluetext.NotAClue})
	}
	for p := cluetext.NotAClue + 1; p <= cluetext.CardsDiffer; p++ {
		all = append(all, &refusal{reason: unreadableLine, problem: p})
	}
	for stage := Attack; stage < Over; stage++ {
		all = append(all, &refusal{reason: wrongStage, stage: stage}, &refusal{reason: notAMove, stage: stage})
	}
	// To a player, these mean the same as the refusal before them.
	sameAsBefore := func(r *refusal) bool {
		return r.reason == wrongLength || r.problem == cluetext.CardsDiffer || nilClue < r.reason && r.reason <= noStrategy
	}
	for _, l := range []Language{English, Japanese} {
		seen := map[string]bool{}
		for _, r := range all {
			got := l.Message(r)
			isJapanese := strings.ContainsFunc(got, func(r rune) bool { return unicode.Is(unicode.Hiragana, r) })
			if seen[got] != sameAsBefore(r) && r.reason != falseAnswer || isJapanese != (l == Japanese) || strings.Contains(got+r.Error(), "%!") ||
				!strings.HasSuffix(got, ".") && !strings.HasSuffix(got, "。") || r.Error() == ErrInvalid.Error() {
				t.Errorf("%q is worded as %q", r, got)
			}
			seen[got] = true
			t.Log(got)
		}
	}
}
