package marks

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

func TestFavourSolution(t *testing.T) {
	// A capital is sure, and s is a figure that was taken for a stain.
	signs := map[rune]verdict{'Q': {Cat, true}, 'q': {Cat, false}, 'X': {Cross, true}, 'x': {Cross, false}, 's': {None, true}}
	parse := func(rows string) (figures []*figure, verdicts []verdict) {
		for cell, sign := range strings.ReplaceAll(rows, " ", "") {
			if verdicts = append(verdicts, signs[sign]); sign != '.' {
				figures = append(figures, &figure{Figure: &tiles.Figure{Clarity: 2}, cell: cell})
			}
		}
		return figures, verdicts
	}
	for _, tc := range []struct{ name, in, want string }{
		{"a guess too many", ".Q.. ...Q Q... q.Q.", ".Q.. ...Q Q... x.Q."},
		{"a guessed cat", ".Q.. ...Q Q... x.q.", ".Q.. ...Q Q... x.Q."},
		{"a guessed cross", ".Q.. ...Q Q... X.x.", ".Q.. ...Q Q... X.Q."},
		{"a stain", ".Q.. ...Q Q... ..s.", ".Q.. ...Q Q... ..Q."},
		{"a sure cross", ".Q.. ...Q Q... ..X.", ".Q.. ...Q Q... ..X."},
		{"cats that would touch", "Q... .q.. ...Q ..Q.", "Q... .q.. ...Q ..Q."},
	} {
		figures, got := parse(tc.in)
		favourSolution(figures, got, 4)
		_, want := parse(tc.want)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(verdict{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}
