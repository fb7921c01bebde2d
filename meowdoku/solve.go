package meowdoku

import (
	"errors"
	"fmt"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Solution is the cell of every cat, in reading order.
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
		columns[c.Row] |= 1 << c.Col
	}
	return columns
}

// Solve returns the only solution of a proper puzzle. Regions need not be connected.
// For any other board the error is a [*RegionCountError], [ErrNoSolution],
// an [*AmbiguousError] or [ErrTooHard]. If the board would be a proper puzzle with
// another number of stars, a [*StarsError] wraps the error and gives that number.
func Solve(b Board) (Solution, error) {
	solution, err := onlySolution(Solutions(b, 2))
	if _, several := err.(*AmbiguousError); several || err == ErrNoSolution {
		if fits := queens.FittingStars(b.size, []byte(b.cells), fittingSteps, b.Stars()); fits != 0 {
			err = &StarsError{Got: b.Stars(), Want: fits, Err: err}
		}
	}
	return solution, err
}

// fittingSteps is the search that each number of stars gets, to see whether it fits.
// It is enough for real puzzles up to 21×21, and most numbers are refuted at once.
const fittingSteps = queens.StepsPerSecond / 8

// SolveFrom is [Solve] with the marks as givens: it returns the only solution that has
// a cat on every [Cat] and none on a [Cross]. That settles many a board with several.
// Marks that no solution fits give [ErrNoSolution], and a mark off the board is an error.
func SolveFrom(b Board, m Marks) (Solution, error) {
	if err := b.checkRegions(); err != nil {
		return nil, err
	}
	solution, err := b.solveFrom(m)
	if _, several := err.(*AmbiguousError); several || errors.Is(err, ErrNoSolution) {
		_, fault := Solve(b)
		if stars, ok := fault.(*StarsError); ok { // a likelier cause than the marks
			err = &StarsError{Got: stars.Got, Want: stars.Want, Err: err}
		}
	}
	return solution, err
}

func (b Board) solveFrom(m Marks) (Solution, error) {
	if err := m.check(b); err != nil {
		return nil, err
	}
	grid := b.grid()
	at, legal := m.position(b, grid)
	if !legal {
		return nil, b.whyNoneFits()
	}
	solution, err := onlySolution(b.solutionsOf(grid.Solve(at, 2, queens.StepsPerSecond)))
	if err == ErrNoSolution && at != grid.Start() { // without marks, that search has just been made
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
	grid := queens.NewGrid(b.size, b.Stars(), []byte(b.cells)) // unlike b.grid(), it stays on the stack
	found, settled := grid.Solve(grid.Start(), limit, queens.StepsPerSecond)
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

func (b Board) grid() *queens.Grid { return queens.NewGrid(b.size, b.Stars(), []byte(b.cells)) }

// solutionsOf translates the solver's answer.
func (b Board) solutionsOf(found []queens.Placement, settled bool) ([]Solution, error) {
	solutions := make([]Solution, len(found))
	for i, columns := range found {
		solutions[i] = make(Solution, 0, b.size*b.Stars())
		for row := range b.size {
			for col := range columns[row].All() {
				solutions[i] = append(solutions[i], Cell{row, col})
			}
		}
	}
	if !settled {
		return solutions, ErrTooHard
	}
	return solutions, nil
}
