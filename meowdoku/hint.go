package meowdoku

import (
	"errors"
	"fmt"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Step is one deduction. It marks at least one cell, and only cells that had no mark.
// It prints as an English sentence made from these fields alone, so a program
// can word it in another language.
type Step struct {
	Technique Technique
	Cats      []Cell // to place
	Crosses   []Cell // to rule out, in reading order
	Because   []Cell // to look at; each Technique says which
	Units     []Unit // that the reasoning names; each Technique gives their order

	// Chain belongs to a [Contradiction]. It is the steps that follow from the supposed
	// cat, Because[0], until the last of Units has no cell left.
	Chain []Step `json:",omitempty"`
}

// ErrSolved means that there is no hint to give, because every cat is in place.
var ErrSolved = errors.New("meowdoku: the puzzle is already solved")

// A MistakeError lists, in reading order, the marks that disagree with the
// solution: cats where it has none, and crosses where it has one.
// Its message is a hint for the player, so it counts rows and columns from 1.
type MistakeError struct{ Cells []Cell }

func (e *MistakeError) Error() string {
	const mostListed = 6
	switch {
	case e == nil || len(e.Cells) == 0:
		return "meowdoku: a mark is wrong"
	case len(e.Cells) == 1:
		return fmt.Sprintf("meowdoku: the mark at %s is wrong", place(e.Cells[0]))
	case len(e.Cells) > mostListed:
		return fmt.Sprintf("meowdoku: %d marks are wrong, the first at %s", len(e.Cells), place(e.Cells[0]))
	}
	return fmt.Sprintf("meowdoku: the marks at %s are wrong", places(e.Cells, "and"))
}

// Hint returns the simplest step from a player's marks, which may be nil.
//
// Wrong marks come first, as a [*MistakeError]. With every cat in place the error
// is [ErrSolved], crosses or not. A board that is not a proper puzzle gives the
// error of [Solve], and a mark off the board is an error too.
func Hint(b Board, m Marks) (Step, error) {
	player, solution, err := newPlayer(b)
	if err != nil {
		return Step{}, err
	}
	if err := m.check(b); err != nil {
		return Step{}, err
	}
	var wrong []Cell
	for c, mark := range m {
		switch {
		case mark == Empty:
		case (mark == Cat) != (solution[c.Row] == c):
			wrong = append(wrong, c)
		case mark == Cat:
			player.PutCat(b.index(c))
		default:
			player.PutCross(b.index(c))
		}
	}
	if len(wrong) > 0 {
		slices.SortFunc(wrong, compareCells)
		return Step{}, &MistakeError{wrong}
	}
	if player.Position().Solved() {
		return Step{}, ErrSolved
	}
	return b.stepOf(player.Next()), nil
}

// Explain returns the steps from an empty board to the last cat. They are the
// steps that [Hint] gives to a player who follows every one.
// A board that is not a proper puzzle gives the error of [Solve].
func Explain(b Board) ([]Step, error) {
	player, _, err := newPlayer(b)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for !player.Position().Solved() {
		steps = append(steps, b.stepOf(player.Next()))
	}
	return steps, nil
}

// newPlayer starts the ladder on a proper puzzle.
func newPlayer(b Board) (*ladder.Player, Solution, error) {
	solution, err := Solve(b)
	if err != nil {
		return nil, nil, err
	}
	var columns queens.Placement
	for _, c := range solution {
		columns[c.Row] = uint8(c.Col)
	}
	return ladder.NewPlayer(queens.NewGrid(b.size, []byte(b.cells)), columns), solution, nil
}

// stepOf translates a step of the ladder, whose techniques and kinds of unit are numbered as ours.
func (b Board) stepOf(found ladder.Step) Step {
	step := Step{Technique: Technique(found.Technique)}
	if found.Cat != ladder.NoCat {
		step.Cats = []Cell{b.cellAt(found.Cat)}
	}
	for index := range found.Crosses.All() {
		step.Crosses = append(step.Crosses, b.cellAt(index))
	}
	for _, index := range found.Because {
		step.Because = append(step.Because, b.cellAt(index))
	}
	for _, u := range found.Units {
		step.Units = append(step.Units, Unit{UnitKind(u.Kind), u.Index})
	}
	return step
}
