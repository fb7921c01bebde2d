package meowdoku

import (
	"fmt"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Solution is the cell of every cat, one for each row, from the top down.
type Solution []Cell

// Marks returns a [Cat] on each of the solution's cells, for [Render].
func (s Solution) Marks() Marks {
	marks := make(Marks, len(s))
	for _, c := range s {
		marks[c] = Cat
	}
	return marks
}

func (s Solution) placement() (columns queens.Placement) {
	for _, c := range s {
		columns[c.Row] = uint8(c.Col)
	}
	return columns
}

// Solve returns the only solution of a proper puzzle. Regions need not be connected.
// For any other board the error is a [*RegionCountError], [ErrNoSolution],
// an [*AmbiguousError] or [ErrTooHard].
func Solve(b Board) (Solution, error) {
	return onlySolution(Solutions(b, 2))
}

// SolveFrom is [Solve] with the marks as givens: it returns the only solution that has
// a cat on every [Cat] and none on a [Cross]. That settles many a board with several.
// Marks that no solution fits give [ErrNoSolution], and a mark off the board is an error.
func SolveFrom(b Board, m Marks) (Solution, error) {
	if err := b.checkRegions(); err != nil {
		return nil, err
	}
	if err := m.check(b); err != nil {
		return nil, err
	}
	grid := b.grid()
	at, legal := m.position(b, grid)
	if !legal {
		return nil, b.whyNoneFits()
	}
	solution, err := onlySolution(b.solutionsOf(grid.Solve(at, 2, queens.StepsPerSecond)))
	if err == ErrNoSolution && at != grid.Start() {
		err = b.whyNoneFits()
	}
	return solution, err
}

// whyNoneFits blames the marks, unless the board has no solution without them either.
func (b Board) whyNoneFits() error {
	if found, err := Solutions(b, 1); err == nil && len(found) == 0 {
		return ErrNoSolution
	}
	return errWrongGivens
}

func onlySolution(found []Solution, err error) (Solution, error) {
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, ErrNoSolution
	case len(found) > 1:
		return nil, &AmbiguousError{found[0], found[1]}
	}
	return found[0], nil
}

// Solutions returns up to limit solutions, always the same ones in the same order.
// Fewer than limit means that there are no others, and none is not an error.
// The limit must be at least 1.
//
// A board without N regions gives a [*RegionCountError]. With [ErrTooHard] come
// the solutions that were found before the search gave up.
func Solutions(b Board, limit int) ([]Solution, error) {
	if err := b.checkCells(); err != nil {
		return nil, err
	}
	if limit < 1 {
		return nil, misuseError(fmt.Sprintf("the limit is %d solutions, and must be at least 1", limit))
	}
	found, settled := queens.Solve(b.size, []byte(b.cells), limit, queens.StepsPerSecond)
	if len(found) == 0 { // counting first would slow every proper puzzle
		if err := b.checkRegions(); err != nil {
			return nil, err
		}
	}
	return b.solutionsOf(found, settled)
}

// checkRegions returns an error unless b has as many regions as rows.
func (b Board) checkRegions() error {
	if got := b.RegionCount(); got != b.size {
		return &RegionCountError{Got: got, Want: b.size}
	}
	return b.checkCells()
}

func (b Board) grid() *queens.Grid { return queens.NewGrid(b.size, []byte(b.cells)) }

// solutionsOf translates the solver's answer.
func (b Board) solutionsOf(found []queens.Placement, settled bool) ([]Solution, error) {
	solutions := make([]Solution, len(found))
	for i, columns := range found {
		solutions[i] = make(Solution, b.size)
		for row := range solutions[i] {
			solutions[i][row] = Cell{row, int(columns[row])}
		}
	}
	if !settled {
		return solutions, ErrTooHard
	}
	return solutions, nil
}
