package meowdoku_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/asobi/asobi/meowdoku"
)

func TestConflictsWithTwoStars(t *testing.T) {
	b := withStars(t, boardOf(t, generatedTwoStarRows), 2)
	sevenInARow := cellsOf(8, 0, 8, 1, 8, 2, 8, 3, 8, 4, 8, 5, 8, 6)
	eightInARow := append(sevenInARow[:7:7], cellOf(8, 7))
	for name, test := range map[string]struct{ cats, crosses, want []meowdoku.Cell }{
		"the solution":          {cats: solutionOf(t, b)},
		"two in each unit":      {cats: cellsOf(0, 2, 0, 4, 2, 4)},
		"three in a row":        {cats: cellsOf(0, 0, 0, 2, 0, 8, 4, 4), want: cellsOf(0, 0, 0, 2, 0, 8)},
		"three in a column":     {cats: cellsOf(0, 0, 2, 0, 8, 0), want: cellsOf(0, 0, 2, 0, 8, 0)},
		"three in a region":     {cats: cellsOf(6, 0, 7, 2, 8, 8), want: cellsOf(6, 0, 7, 2, 8, 8)},
		"touching":              {cats: cellsOf(0, 1, 1, 2, 5, 5), want: cellsOf(0, 1, 1, 2)},
		"two cells left":        {crosses: sevenInARow},
		"one cell left":         {crosses: eightInARow, want: eightInARow},
		"a cat and no more":     {cats: cellsOf(8, 8), crosses: eightInARow, want: eightInARow},
		"a cat and a cell left": {cats: cellsOf(8, 8), crosses: sevenInARow},
	} {
		got, err := meowdoku.Conflicts(b, meowdoku.Marks{}.After(meowdoku.Step{Cats: test.cats, Crosses: test.crosses}))
		if diff := cmp.Diff(test.want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}
