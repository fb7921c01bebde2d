package meowdoku_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// checkWay compares steps with the oracle: each follows and points at the right cells, and holds fails without any one.
func checkWay(t *testing.T, g slowGame, steps []meowdoku.Step, holds func([]meowdoku.Step) bool) {
	t.Helper()
	if !holds(steps) {
		t.Fatalf("%q with %v: %q does not follow", g.board, g.marks, steps)
	}
	for i, s := range steps {
		if holds(slices.Delete(slices.Clone(steps), i, i+1)) {
			t.Fatalf("%q with %v: %q can do without step %d", g.board, g.marks, steps, i)
		}
		if diff := cmp.Diff(g.justify(s).Because, s.Because); diff != "" {
			t.Fatalf("%q with %v: %v points at (-want +got):\n%s", g.board, g.marks, s, diff)
		}
		clearsTheRest := len(s.Units) > 1 && s.Technique != meowdoku.TwoUnits
		if want := g.justify(s).Crosses; clearsTheRest && !slices.Equal(want, s.Crosses) {
			t.Fatalf("%q with %v: %v crosses %v, and claims %v", g.board, g.marks, s, s.Crosses, want)
		}
		checkChain(t, g, s)
		g = slowGame{g.board, g.marks.After(s)}.settled()
	}
}

func checkChain(t *testing.T, g slowGame, s meowdoku.Step) {
	t.Helper()
	if (s.Technique == meowdoku.Contradiction) != (len(s.Chain) > 0) {
		t.Fatalf("%q with %v: %v has the chain %q", g.board, g.marks, s.Technique, s.Chain)
	}
	if slices.ContainsFunc(s.Chain, func(link meowdoku.Step) bool { return !link.Supposed }) {
		t.Fatalf("%q with %v: a step of %q is not Supposed", g.board, g.marks, s.Chain)
	}
	if len(s.Chain) > 0 {
		checkWay(t, g.withCat(s.Because[0]), s.Chain, func(chain []meowdoku.Step) bool { return g.contradicts(s, chain) })
	}
}

func checkWayToCat(t *testing.T, g slowGame, steps []meowdoku.Step) {
	t.Helper()
	g = g.settled()
	checkWay(t, g, steps, func(steps []meowdoku.Step) bool {
		_, ok := g.follow(steps)
		return ok && len(steps) > 0 && slices.IndexFunc(steps, placesCat) == len(steps)-1
	})
}

func placesCat(s meowdoku.Step) bool { return len(s.Cats) > 0 }

// measure counts steps, with those of their chains, and grades the hardest.
func measure(steps []meowdoku.Step) (length int, grade meowdoku.Difficulty) {
	for _, s := range steps {
		inside, _ := measure(s.Chain)
		length, grade = length+1+inside, max(grade, s.Technique.Difficulty())
	}
	return length, grade
}

// hintsToCat returns the hints that lead to one more cat.
func hintsToCat(t *testing.T, g slowGame) (steps []meowdoku.Step) {
	t.Helper()
	for len(steps) == 0 || !placesCat(steps[len(steps)-1]) {
		s, err := meowdoku.Hint(g.board, g.marks)
		if err != nil {
			t.Fatal(err)
		}
		steps, g.marks = append(steps, s), g.marks.After(s)
	}
	return steps
}

func TestNextCatAgreesWithTheOracle(t *testing.T) {
	for i, b := range puzzles(t) {
		g := slowGame{board: b}
		for range b.Size() {
			before := maps.Clone(g.marks)
			steps, err := meowdoku.NextCat(b, g.marks)
			if err != nil || !maps.Equal(before, g.marks) {
				t.Fatalf("%q with %v: got %v, and the marks became %v", b, before, err, g.marks)
			}
			checkWayToCat(t, g, steps)
			length, grade := measure(steps)
			if longest, hardest := measure(hintsToCat(t, g.settled())); length > longest || grade > hardest {
				t.Errorf("%q with %v: %d steps up to %v, and Hint takes %d up to %v", b, g.marks, length, grade, longest, hardest)
			}
			if i%2 == 0 { // a player who draws no crosses
				steps = steps[len(steps)-1:]
			}
			for _, s := range steps {
				g.marks = g.marks.After(s)
			}
		}
		if _, err := meowdoku.NextCat(b, g.marks); !errors.Is(err, meowdoku.ErrSolved) {
			t.Errorf("%q: with every cat placed got %v, want ErrSolved", b, err)
		}
	}
}

// fewestSteps tries every order of LastCell and Blocking, which does all that the Easy techniques do.
func (g slowGame) fewestSteps() int {
	units := g.free(meowdoku.Row, meowdoku.Column, meowdoku.Region)
	for steps, games := 1, []slowGame{g}; ; steps++ {
		var next []slowGame
		for _, g := range games {
			for _, u := range units {
				if len(g.open(u)) == 1 {
					return steps
				}
				after := slowGame{g.board, g.marks.After(meowdoku.Step{Crosses: g.ruledOutByAll(u, u)})}
				if len(after.marks) > len(g.marks) && !slices.ContainsFunc(next, func(h slowGame) bool { return maps.Equal(h.marks, after.marks) }) {
					next = append(next, after)
				}
			}
		}
		games = next
	}
}

func TestNextCatIsShortest(t *testing.T) {
	for seed := range seeds(40) {
		g := slowGame{board: generated(t, 7+seed%2, meowdoku.Medium, seed)}
		steps, err := meowdoku.NextCat(g.board, nil)
		if _, grade := measure(hintsToCat(t, g)); err != nil || grade == meowdoku.Medium && len(steps) != g.fewestSteps() {
			t.Errorf("%q: got %q, %v, and %d steps would do", g.board, steps, err, g.fewestSteps())
		}
	}
}

// randomBoard has a solution, and as a rule many.
func randomBoard(t *testing.T, size int, rng *rand.Rand) meowdoku.Board {
	b := generated(t, size, meowdoku.Any, rng.IntN(1000))
	cats := solutionOf(t, b)
	return newBoardOf(t, size, func(row, col int) int {
		if cats[row].Col != col && rng.IntN(6) == 0 {
			return rng.IntN(size)
		}
		return b.Region(cellOf(row, col))
	})
}

func TestMarksAreGivensAmongSeveralSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range seeds(150) {
		b := randomBoard(t, 5+rng.IntN(3), rng)
		all, err := meowdoku.Solutions(b, 10_000)
		if err != nil {
			t.Fatal(err)
		}
		marks := meowdoku.Marks{}
		for range rng.IntN(4) {
			marks[all[rng.IntN(len(all))][rng.IntN(b.Size())]] = meowdoku.Mark(rng.IntN(3))
		}
		fitting := slices.DeleteFunc(slices.Clone(all), func(s meowdoku.Solution) bool {
			for c, mark := range marks {
				if mark != meowdoku.Empty && (mark == meowdoku.Cat) != slices.Contains(s, c) {
					return true
				}
			}
			return false
		})
		solution, solveErr := meowdoku.SolveFrom(b, marks)
		steps, coachErr := meowdoku.NextCat(b, marks)
		_, mistaken := errors.AsType[*meowdoku.MistakeError](coachErr)
		several, ambiguous := errors.AsType[*meowdoku.AmbiguousError](solveErr)
		fits := func(s meowdoku.Solution) bool {
			return slices.ContainsFunc(fitting, func(f meowdoku.Solution) bool { return slices.Equal(f, s) })
		}
		forced := func(c meowdoku.Cell) bool {
			return marks[c] != meowdoku.Cat && !slices.ContainsFunc(fitting, func(s meowdoku.Solution) bool { return s[c.Row] != c })
		}
		var ok bool
		switch {
		case len(fitting) == 0:
			ok = errors.Is(solveErr, meowdoku.ErrNoSolution) && errors.Is(coachErr, meowdoku.ErrNoSolution) == (len(all) > 1) && mistaken == (len(all) == 1)
		case len(fitting) == 1:
			ok = fits(solution) && coachErr == nil
		case slices.ContainsFunc(fitting[0], forced):
			ok = ambiguous && fits(several.First) && fits(several.Second) && coachErr == nil
		default:
			ok = ambiguous && cmp.Equal(solveErr, coachErr)
		}
		if !ok {
			t.Fatalf("%q with %v has %d solutions: SolveFrom gives %v, %v, and NextCat %v", b, marks, len(fitting), solution, solveErr, coachErr)
		}
		if coachErr == nil {
			checkWayToCat(t, slowGame{b, marks}, steps)
		}
	}
}

func TestMarksAndBoardsAreChecked(t *testing.T) {
	for _, test := range []struct {
		board meowdoku.Board
		marks meowdoku.Marks
		cause string
	}{
		{meowdoku.Board{}, nil, "zero value"},
		{boardOf(t, smallRows), meowdoku.Marks{cellOf(5, 0): meowdoku.Cat}, "row 6 column 1 is off"},
		{boardOf(t, ambiguousRows), meowdoku.Marks{cellOf(0, -1): meowdoku.Cross}, "row 1 column 0 is off"},
		{boardOf(t, smallRows), meowdoku.Marks{cellOf(0, 0): 9}, "unknown Mark 9"},
	} {
		wantError(t, "NextCat", errorOf(meowdoku.NextCat(test.board, test.marks)), test.cause)
		wantError(t, "SolveFrom", errorOf(meowdoku.SolveFrom(test.board, test.marks)), test.cause)
		wantError(t, "Conflicts", errorOf(meowdoku.Conflicts(test.board, test.marks)), test.cause)
	}
	for rows, cause := range map[string]string{threeRegions: "has 3 regions", impossibleRows: "no solution"} {
		wantError(t, "NextCat", errorOf(meowdoku.NextCat(boardOf(t, rows), nil)), cause)
		wantError(t, "SolveFrom", errorOf(meowdoku.SolveFrom(boardOf(t, rows), nil)), cause)
	}
}

func TestConflicts(t *testing.T) {
	for _, test := range []struct {
		about         string
		cats, crosses []meowdoku.Cell
		want          []meowdoku.Cell
	}{
		{"no marks", nil, nil, nil},
		{"wrong, but against no rule", cellsOf(0, 0, 1, 2), cellsOf(0, 1, 0, 2), nil},
		{"one column", cellsOf(0, 0, 3, 0, 1, 2), nil, cellsOf(0, 0, 3, 0)},
		{"one region", cellsOf(2, 0, 3, 3), nil, cellsOf(2, 0, 3, 3)},
		{"corners touch", cellsOf(0, 0, 1, 1), nil, cellsOf(0, 0, 1, 1)},
		{"a column of crosses", nil, cellsOf(0, 1, 1, 1, 2, 1, 3, 1, 0, 0), cellsOf(0, 1, 1, 1, 2, 1, 3, 1)},
		{"crosses round a cat", cellsOf(0, 0), cellsOf(0, 1, 0, 2, 0, 3), nil},
	} {
		got, err := meowdoku.Conflicts(boardOf(t, threeRegions), meowdoku.Marks{}.After(meowdoku.Step{Cats: test.cats, Crosses: test.crosses}))
		if diff := cmp.Diff(test.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", test.about, err, diff)
		}
	}
}

func TestNestedChainsAgreeWithTheOracle(t *testing.T) {
	b := madeHard(t, 12, 2)
	steps, err := meowdoku.NextCat(b, nil)
	nests := func(s meowdoku.Step) bool {
		return slices.ContainsFunc(s.Chain, func(link meowdoku.Step) bool { return link.Technique == meowdoku.Contradiction })
	}
	if err != nil || !slices.ContainsFunc(steps, nests) {
		t.Fatalf("%q: got %v, %v, want a chain within a chain", b, steps, err)
	}
	if _, ok := (slowGame{board: b}).follow(steps); !ok {
		t.Errorf("%q: %q does not follow", b, steps)
	}
}

func TestPastItsLimitNextCatRevealsTheMostUsefulCat(t *testing.T) {
	text, err := os.ReadFile("internal/ladder/testdata/scattered.txt")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Fields(string(text))
	slices.Reverse(rows) // so that the most useful cat is not the first
	g := slowGame{board: boardOf(t, strings.Join(rows[:20], " "))}
	best := slices.MaxFunc(solutionOf(t, g.board), func(a, b meowdoku.Cell) int { return len(g.withCat(a).marks) - len(g.withCat(b).marks) })
	got, err := meowdoku.NextCat(g.board, nil)
	if diff := cmp.Diff([]meowdoku.Step{{Technique: meowdoku.Reveal, Cats: []meowdoku.Cell{best}}}, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
