package meowdoku_test

import (
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func TestSolve(t *testing.T) {
	want := meowdoku.Solution(cellsOf(0, 3, 1, 1, 2, 4, 3, 2, 4, 0))
	for name, rows := range map[string]string{
		"connected regions":   smallRows,
		"gaps in the numbers": "ZBBBB ZCCBB ZZCBQ ZZZQQ EZZQQ",
		"split regions":       "AAABA ACAAA AAAAD AAAAA EAAAA",
	} {
		got, err := meowdoku.Solve(boardOf(t, rows))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestImproperBoards(t *testing.T) {
	for _, test := range []struct {
		rows    string
		want    error
		message string
	}{
		{threeRegions, &meowdoku.RegionCountError{Got: 3, Want: 4}, "the board has 3 regions, and a 4×4 puzzle needs 4"},
		{"AAAE BBBB CCCC DDDD", &meowdoku.RegionCountError{Got: 5, Want: 4}, "has 5 regions"},
		{"AAAA AAAA AAAA AAAA", &meowdoku.RegionCountError{Got: 1, Want: 4}, "has 1 region,"},
		{impossibleRows, meowdoku.ErrNoSolution, "no solution"},
		{
			ambiguousRows,
			&meowdoku.AmbiguousError{First: cellsOf(0, 1, 1, 3, 2, 0, 3, 2), Second: cellsOf(0, 2, 1, 0, 2, 3, 3, 1)},
			"more than one solution",
		},
	} {
		b := boardOf(t, test.rows)
		for name, err := range map[string]error{
			"Solve":   errorOf(meowdoku.Solve(b)),
			"Hint":    errorOf(meowdoku.Hint(b, nil)),
			"Explain": errorOf(meowdoku.Explain(b)),
			"Grade":   errorOf(meowdoku.Grade(b)),
		} {
			if wantError(t, name, err, test.message); !errors.Is(err, test.want) && !cmp.Equal(test.want, err) {
				t.Errorf("%s(%s): got %#v, want %#v", name, test.rows, err, test.want)
			}
		}
	}
}

func TestSolutions(t *testing.T) {
	// When the regions are the rows, the solutions are the permutations in which no neighbours differ by one.
	for _, test := range []struct{ size, limit, want int }{
		{4, 10, 2}, {5, 1, 1}, {5, 13, 13}, {5, 14, 14}, {5, 15, 14}, {6, math.MaxInt, 90}, {8, math.MaxInt, 5242}, {26, 1000, 1000},
	} {
		got, err := meowdoku.Solutions(newBoardOf(t, test.size, func(row, _ int) int { return row }), test.limit)
		if err != nil || len(got) != test.want {
			t.Errorf("size %d, limit %d: got %d and %v, want %d", test.size, test.limit, len(got), err, test.want)
		}
	}
	if got, err := meowdoku.Solutions(boardOf(t, impossibleRows), 5); err != nil || len(got) != 0 {
		t.Errorf("an impossible board: got %v, %v, want neither", got, err)
	}
	wantError(t, "limit 0", errorOf(meowdoku.Solutions(boardOf(t, smallRows), 0)), "at least 1")
	wantError(t, "three regions", errorOf(meowdoku.Solutions(boardOf(t, threeRegions), 1)), "3 regions")
}

func TestSolveGivesUp(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes the whole limit")
	}
	// Diagonal stripes of an even size have no solution, for a reason of parity that no search sees.
	stripes := newBoardOf(t, 14, func(row, col int) int { return (row + col) % 14 })
	if _, err := meowdoku.Solve(stripes); !errors.Is(err, meowdoku.ErrTooHard) {
		t.Errorf("got %v, want ErrTooHard", err)
	}
}

func TestANilStarsErrorWrapsNothing(t *testing.T) {
	if err := (*meowdoku.StarsError)(nil).Unwrap(); err != nil {
		t.Errorf("got %v", err)
	}
}

func TestEmptyErrorsPrint(t *testing.T) {
	for _, err := range []error{
		(*meowdoku.RegionCountError)(nil), &meowdoku.RegionCountError{},
		(*meowdoku.AmbiguousError)(nil), &meowdoku.AmbiguousError{First: cellsOf(0, 0)},
		(*meowdoku.StarsError)(nil), &meowdoku.StarsError{},
		(*meowdoku.MistakeError)(nil), &meowdoku.MistakeError{},
	} {
		wantError(t, "an empty error", err, "")
	}
}

func TestGivensThatRuleEachOtherOutFitNoSolution(t *testing.T) {
	b := boardOf(t, "AAAAA BBBBB CCCCC DDDDD EEEEE")
	for name, cats := range map[string]meowdoku.Solution{"touching": cellsOf(0, 0, 1, 1), "in one row": cellsOf(0, 0, 0, 4), "in one column": cellsOf(0, 0, 4, 0)} {
		if _, err := meowdoku.SolveFrom(b, cats.Marks()); !errors.Is(err, meowdoku.ErrNoSolution) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
