package meowdoku

import (
	"errors"

	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// NextCat returns the short way from a player's marks, which may be nil, to one more cat.
// The last step places it, with several stars perhaps with others, and a later step needs
// each of the rest. The way is of no harder a [Difficulty] than the one that [Hint] would take.
//
// A cell that a cat rules out counts as crossed, so there is no [CatRulesOut] step, and a step
// that points at its crosses has only those that matter. One supposition stands within another
// only where the search finds no way without. If it finds no way at all within its limit,
// which no real puzzle of up to three stars has reached, the only step is a [Reveal].
//
// On a proper puzzle the errors are those of [Hint]. On a board with several solutions the
// marks are givens: the error is [ErrNoSolution] if no solution fits them, and an [*AmbiguousError]
// if several do and the techniques force no cat. If the board is a proper puzzle with another
// number of stars, and no mark is wrong in that puzzle, the error is the [*StarsError] of [Solve].
func NextCat(b Board, m Marks) ([]Step, error) {
	solution, err := solutionFor(b, m)
	several, _ := err.(*AmbiguousError)
	if err != nil && several == nil {
		return nil, err
	}
	grid := b.grid()
	at, _ := m.position(b, grid)
	if at.Solved() {
		return nil, ErrSolved
	}
	known := []queens.Placement{solution.placement()}
	if several != nil {
		var someCatStays bool
		if known, someCatStays = grid.Rivals(at, several.First.placement(), several.Second.placement()); !someCatStays {
			return nil, err
		}
	}
	player := ladder.NewPlayer(grid, known...)
	player.Resume(at)
	steps := player.NextCat()
	switch {
	case steps == nil && several != nil:
		return nil, err
	case steps == nil:
		steps = append(steps, player.Reveal())
	}
	return b.stepsOf(steps), nil
}

// solutionFor returns the solution that a player's marks are to be held to.
// They can be mistakes on a proper puzzle, and are givens on a board with several solutions.
func solutionFor(b Board, m Marks) (Solution, error) {
	solution, err := Solve(b)
	stars, otherStars := err.(*StarsError)
	if _, several := errors.AsType[*AmbiguousError](err); several && !(otherStars && m.suit(b, stars.Want)) {
		return b.solveFrom(m)
	} else if err != nil {
		return nil, err
	}
	if err := m.check(b); err != nil {
		return nil, err
	}
	return solution, m.mistakes(solution)
}

// suit reports whether the marks are all right on b with a number of stars that makes it a proper puzzle.
func (m Marks) suit(b Board, stars int) bool {
	b, _ = b.WithStars(stars)
	solution, _ := Solve(b)
	return m.mistakes(solution) == nil
}
