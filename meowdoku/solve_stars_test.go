package meowdoku_test

import (
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// Generate made these.
const (
	generatedTwoStarRows   = "AABBBBBCC DAAEEBCCC DAAEEEFCC DAAEFFFCC DGGGGGFHH DDDDGGFHH IDDDFFFHH IIIIIIFHH IIIIIIIII"
	generatedThreeStarRows = "AAAAABBBBCCCC DDAAAABBBCCCE DDDAAABBBCCCE DDDDFFFBBCCEE GDDDFFFFFECEE GDDFFFFFEEEEE GGGFFFFHHHHEE " +
		"GGGFIIFHHHHJE GGKFILHHHMJJJ GKKKILLLMMMJJ IIKKILLLMMMJJ IIKIILLLMMMJJ IIIIIIIIMMMJJ"
)

func withStars(tb testing.TB, b meowdoku.Board, stars int) meowdoku.Board {
	tb.Helper()
	b, err := b.WithStars(stars)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func TestSolveSaysWhichStarsFit(t *testing.T) {
	for rows, fits := range map[string]int{hardRows: 1, generatedTwoStarRows: 2, generatedThreeStarRows: 3} {
		for stars := 1; stars <= meowdoku.MaxStars; stars++ {
			b := withStars(t, boardOf(t, rows), stars)
			for name, err := range map[string]error{
				"Solve":     errorOf(meowdoku.Solve(b)),
				"SolveFrom": errorOf(meowdoku.SolveFrom(b, nil)),
				"Hint":      errorOf(meowdoku.Hint(b, nil)),
				"Grade":     errorOf(meowdoku.Grade(b)),
			} {
				got, _ := errors.AsType[*meowdoku.StarsError](err)
				_, several := errors.AsType[*meowdoku.AmbiguousError](err)
				switch {
				case stars == fits && err == nil:
				case got == nil || got.Got != stars || got.Want != fits:
					t.Errorf("%s(%s) with %d stars: got %v, want to hear that %d fit", name, rows, stars, err, fits)
				case several != (stars < fits) || errors.Is(err, meowdoku.ErrNoSolution) == several:
					t.Errorf("%s(%s) with %d stars: the error wraps %v", name, rows, stars, got.Err)
				}
			}
		}
	}
}

func TestSolutionsWithStars(t *testing.T) {
	// When the regions are the rows they add no rule. Package queens holds such counts to brute force.
	for _, test := range []struct{ size, stars, want int }{{7, 2, 0}, {8, 2, 2}, {9, 2, 664}, {12, 3, 2}, {24, 6, 2}, {4, 6, 0}} {
		b := withStars(t, newBoardOf(t, test.size, func(row, _ int) int { return row }), test.stars)
		if got, err := meowdoku.Solutions(b, math.MaxInt); err != nil || len(got) != test.want {
			t.Errorf("size %d, %d stars: got %d and %v, want %d", test.size, test.stars, len(got), err, test.want)
		}
	}
}

func TestSolveFromWithStars(t *testing.T) {
	const cat, cross = meowdoku.Cat, meowdoku.Cross
	b := withStars(t, newBoardOf(t, 8, func(row, _ int) int { return row }), 2) // its two solutions are mirror images
	want := meowdoku.Solution(cellsOf(0, 1, 0, 3, 1, 5, 1, 7, 2, 1, 2, 3, 3, 5, 3, 7, 4, 0, 4, 2, 5, 4, 5, 6, 6, 0, 6, 2, 7, 4, 7, 6))
	for name, test := range map[string]struct {
		marks meowdoku.Marks
		want  meowdoku.Solution
		err   error
	}{
		"a cat":          {marks: meowdoku.Marks{cellOf(0, 1): cat}, want: want},
		"two in a row":   {marks: meowdoku.Marks{cellOf(0, 1): cat, cellOf(0, 3): cat}, want: want},
		"a cross":        {marks: meowdoku.Marks{cellOf(0, 4): cross}, want: want},
		"every cat":      {marks: want.Marks(), want: want},
		"a wrong cat":    {marks: meowdoku.Marks{cellOf(0, 0): cat}, err: meowdoku.ErrNoSolution},
		"three in a row": {marks: meowdoku.Marks{cellOf(0, 1): cat, cellOf(0, 3): cat, cellOf(0, 5): cat}, err: meowdoku.ErrNoSolution},
	} {
		got, err := meowdoku.SolveFrom(b, test.marks)
		if diff := cmp.Diff(test.want, got); !errors.Is(err, test.err) || diff != "" {
			t.Errorf("%s: got the error %v, want %v (-want +got):\n%s", name, err, test.err, diff)
		}
	}
}
