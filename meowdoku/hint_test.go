package meowdoku_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// puzzles returns boards that together need every technique.
func puzzles(t *testing.T) []meowdoku.Board {
	boards := []meowdoku.Board{
		boardOf(t, contradictionRows),
		boardOf(t, deepRows),
		boardOf(t, "ZZZZQQ ZZZQQQ ZZZQCC ZDCCCE DDCFEE DDFFFE"), // gaps in the region numbers
		boardOf(t, "AAAAA AAAAB CCBBB CDDEB CDDEE"),
		boardOf(t, hardRows),
	}
	for seed := range seeds(8) {
		for d := meowdoku.Easy; d <= meowdoku.Expert; d++ {
			boards = append(boards, generated(t, 6+seed%4, d, seed))
		}
	}
	return boards
}

// checkStep compares a step with the oracle: it is true, follows from its units, and nothing simpler applies.
func checkStep(t *testing.T, g slowGame, solution meowdoku.Solution, s meowdoku.Step) {
	t.Helper()
	rung := s.Technique
	if rung == meowdoku.LineInRegion || rung == meowdoku.LinesInRegions || rung == meowdoku.Reveal {
		rung--
	}
	if want := g.simplest(); rung != want {
		t.Fatalf("%q with %v: got %v, and %v is simpler", g.board, g.marks, s.Technique, want)
	}
	if diff := cmp.Diff(g.justify(s), s); diff != "" || len(s.Cats)+len(s.Crosses) == 0 {
		t.Fatalf("%q with %v: %v (-want +got):\n%s", g.board, g.marks, s, diff)
	}
	if rung == meowdoku.RegionsInLines && len(s.Units) != 2*g.smallestGroup() {
		t.Fatalf("%q with %v: %v, and a group of %d would do", g.board, g.marks, s, g.smallestGroup())
	}
	if rung == meowdoku.Blocking || rung == meowdoku.TwoUnits {
		if u, v := s.Units[0], s.Units[len(s.Units)-1]; len(g.open(u))*len(g.open(v)) != g.fewestWays(u == v) {
			t.Fatalf("%q with %v: %v, and there are units with fewer cells to look through", g.board, g.marks, s)
		}
	}
	checkChain(t, g, s)
	for c, mark := range meowdoku.Marks(nil).After(s) {
		if g.marks[c] != meowdoku.Empty || (mark == meowdoku.Cat) != slices.Contains(solution, c) {
			t.Fatalf("%q with %v: %v is not new and true at %v", g.board, g.marks, s, c)
		}
	}
}

func solutionOf(t testing.TB, b meowdoku.Board) meowdoku.Solution {
	t.Helper()
	solution, err := meowdoku.Solve(b)
	if err != nil {
		t.Fatalf("%q: %v", b, err)
	}
	return solution
}

func TestExplainAgreesWithTheOracle(t *testing.T) {
	used := map[meowdoku.Technique]bool{}
	for _, b := range puzzles(t) {
		steps, err := meowdoku.Explain(b)
		if err != nil {
			t.Fatal(err)
		}
		g, solution, hardest := slowGame{board: b}, solutionOf(t, b), meowdoku.LastCell
		for _, s := range steps {
			checkStep(t, g, solution, s)
			if hint, err := meowdoku.Hint(b, g.marks); err != nil || !cmp.Equal(s, hint) {
				t.Fatalf("%q: Explain says %q, and Hint %q, %v", b, s, hint, err)
			}
			g.marks, hardest, used[s.Technique] = g.marks.After(s), max(hardest, s.Technique), true
		}
		if _, err := meowdoku.Hint(b, g.marks); !errors.Is(err, meowdoku.ErrSolved) {
			t.Errorf("%q: after the last step Hint gives %v, want ErrSolved", b, err)
		}
		if got, err := meowdoku.Grade(b); err != nil || got != hardest.Difficulty() {
			t.Errorf("%q: Grade gives %v, %v, and the hardest technique is %v", b, got, err, hardest)
		}
	}
	for technique := meowdoku.LastCell; technique < meowdoku.Reveal; technique++ {
		if !used[technique] && technique != meowdoku.Squeeze && technique != meowdoku.Counting { // those are for several stars
			t.Errorf("no board needed %v", technique)
		}
	}
}

func TestHintFromAnyRightMarks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, b := range puzzles(t) {
		solution := solutionOf(t, b)
		for range seeds(6) {
			marks := meowdoku.Marks{cellOf(0, 0): meowdoku.Empty}
			for range rng.IntN(3 * b.Size()) {
				c := cellOf(1+rng.IntN(b.Size()-1), rng.IntN(b.Size()))
				marks[c] = max(meowdoku.Cross, solution.Marks()[c])
			}
			before := maps.Clone(marks)
			step, err := meowdoku.Hint(b, marks)
			if err != nil || !maps.Equal(before, marks) {
				t.Fatalf("%q with %v: got %v, and the marks became %v", b, before, err, marks)
			}
			checkStep(t, slowGame{b, marks}, solution, step)
		}
	}
}

func TestHintPointsOutMistakes(t *testing.T) {
	b := boardOf(t, smallRows)
	solved := solutionOf(t, b).Marks()
	for _, test := range []struct {
		marks   meowdoku.Marks
		want    []meowdoku.Cell
		message string
	}{
		{meowdoku.Marks{cellOf(0, 3): meowdoku.Cross, cellOf(0, 0): meowdoku.Cross}, cellsOf(0, 3), "the mark at row 1 column 4 is wrong"},
		{solved.After(meowdoku.Step{Cats: cellsOf(4, 4, 0, 0)}), cellsOf(0, 0, 4, 4), "the marks at row 1 column 1 and row 5 column 5 are wrong"},
		{
			solved.After(meowdoku.Step{Cats: cellsOf(4, 4, 0, 0), Crosses: solutionOf(t, b)}),
			cellsOf(0, 0, 0, 3, 1, 1, 2, 4, 3, 2, 4, 0, 4, 4), "7 marks are wrong, the first at row 1 column 1",
		},
	} {
		_, err := meowdoku.Hint(b, test.marks)
		if wantError(t, "Hint", err, test.message); !cmp.Equal(error(&meowdoku.MistakeError{Cells: test.want}), err) {
			t.Errorf("%v: got %#v, want the cells %v", test.marks, err, test.want)
		}
	}
	if _, err := meowdoku.Hint(b, solved); !errors.Is(err, meowdoku.ErrSolved) {
		t.Errorf("cats without crosses: got %v, want ErrSolved", err)
	}
	wantError(t, "off the board", errorOf(meowdoku.Hint(b, meowdoku.Marks{cellOf(5, 0): meowdoku.Cat})), "row 6 column 1 is off")
	wantError(t, "unknown mark", errorOf(meowdoku.Hint(b, meowdoku.Marks{cellOf(0, 0): 9})), "unknown Mark 9")
}

func TestGradeIgnoresOrientation(t *testing.T) {
	for _, b := range puzzles(t) {
		want, err := meowdoku.Grade(b)
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range []func(row, col int) meowdoku.Cell{
			func(row, col int) meowdoku.Cell { return cellOf(col, row) },
			func(row, col int) meowdoku.Cell { return cellOf(b.Size()-1-col, row) },
		} {
			turned := newBoardOf(t, b.Size(), func(row, col int) int { return b.Region(turn(row, col)) })
			if got, err := meowdoku.Grade(turned); err != nil || got != want {
				t.Errorf("%q is %v, and turned it is %v, %v", b, want, got, err)
			}
		}
	}
}

func TestTechniqueDifficulty(t *testing.T) {
	var got []string
	for technique := meowdoku.LastCell - 1; technique <= meowdoku.Reveal+1; technique++ {
		got = append(got, technique.String()+" "+technique.Difficulty().String())
	}
	want := []string{
		"Technique(-1) Any", "LastCell Easy", "CatRulesOut Easy", "RegionInLine Easy", "LineInRegion Easy", "Blocking Medium",
		"RegionsInLines Hard", "LinesInRegions Hard", "Squeeze Hard", "Counting Expert", "TwoUnits Expert", "Contradiction Expert", "Reveal Expert", "Technique(12) Any",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSharedBetweenGoroutines(t *testing.T) {
	b := newBoardOf(t, 23, func(row, col int) int { // a size that no other test has used yet
		if col == 2*row%23 {
			return row
		}
		return 0
	})
	marks := meowdoku.Marks{cellOf(0, 1): meowdoku.Cross}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if step, err := meowdoku.Hint(b, marks); err != nil || !slices.Equal(step.Cats, cellsOf(1, 2)) {
				t.Errorf("got %v, %v, want a cat at 1,2", step, err)
			}
		})
	}
	group.Wait()
}

func TestUpToSixMistakesAreListed(t *testing.T) {
	cells := cellsOf(0, 0, 0, 1, 0, 2, 1, 0, 2, 0, 2, 5, 3, 3)
	for n, want := range map[int]string{
		6: "The marks at row 1 columns 1, 2 and 3, row 2 column 1 and row 3 columns 1 and 6 are wrong.",
		7: "7 marks are wrong, the first at row 1 column 1.",
	} {
		if got := meowdoku.English.Message(&meowdoku.MistakeError{Cells: cells[:n]}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
