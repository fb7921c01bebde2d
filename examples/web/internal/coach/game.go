package coach

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/asobi/asobi/meowdoku"
)

// A game is a board with the player's marks. Its methods return a changed copy, so undo is keeping the old one.
type game struct {
	source *source // the same for every game of one puzzle
	board  meowdoku.Board
	marks  meowdoku.Marks

	doubtfulColors, doubtfulMarks []meowdoku.Cell

	// solve can take seconds, so it runs only when asked, and once for each board.
	solve func() (meowdoku.Solution, error)
}

func (g game) on(b meowdoku.Board) game {
	if b != g.board {
		g.board, g.solve = b, sync.OnceValues(func() (meowdoku.Solution, error) { return meowdoku.Solve(b) })
	}
	return g
}

// isAmbiguous reports whether several solutions are all that is wrong with a board.
func isAmbiguous(fault error) bool {
	_, several := errors.AsType[*meowdoku.AmbiguousError](fault)
	return several && fittingStars(fault) == 0
}

// fittingStars returns the number of stars that would make a board proper, or 0.
func fittingStars(fault error) int {
	if wrong, ok := errors.AsType[*meowdoku.StarsError](fault); ok {
		return wrong.Want
	}
	return 0
}

func (g game) marked(mark meowdoku.Mark, cells ...meowdoku.Cell) game {
	marks := meowdoku.Marks{}
	maps.Copy(marks, g.marks)
	for _, c := range cells {
		if marks[c] = mark; mark == meowdoku.Empty {
			delete(marks, c)
		}
	}
	g.marks, g.doubtfulMarks = marks, without(g.doubtfulMarks, cells)
	return g
}

func (g game) painted(region int, cells ...meowdoku.Cell) game {
	if board, err := g.board.Paint(region, cells...); err == nil {
		g = g.on(board)
		g.doubtfulColors = without(g.doubtfulColors, cells)
	}
	return g
}

func (g game) withStars(n int) game {
	board, _ := g.board.WithStars(n) // a number out of range leaves it as it was
	return g.on(board)
}

func (g game) withFittingStars() game {
	if g.solve == nil {
		return g
	}
	_, fault := g.solve()
	return g.withStars(fittingStars(fault))
}

// blurred reports whether the reader was unsure of most marks, which are then too many to point at.
func (g game) blurred() bool { return 2*len(g.doubtfulMarks) > g.board.Size()*g.board.Size() }

// doubts lists the cells that the reader was unsure of, and the player has not touched.
func (g game) doubts() []meowdoku.Cell { return slices.Concat(g.doubtfulColors, g.doubtfulMarks) }

func (g game) trusted() game {
	g.doubtfulColors, g.doubtfulMarks = nil, nil
	return g
}

func without(cells, gone []meowdoku.Cell) []meowdoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c meowdoku.Cell) bool { return slices.Contains(gone, c) })
}

func (g game) looksLike(other game) bool {
	return g.board == other.board && maps.Equal(g.marks, other.marks) && slices.Equal(g.doubts(), other.doubts())
}

// solved reports whether every cat is in place. That is so when there are enough, and none breaks a rule.
func (g game) solved() bool {
	conflicts, err := meowdoku.Conflicts(g.board, g.marks)
	return err == nil && len(conflicts) == 0 && len(catsIn(g.marks)) == g.board.Size()*g.board.Stars() && g.board.RegionCount() == g.board.Size()
}

func catsIn(marks meowdoku.Marks) meowdoku.Marks {
	cats := meowdoku.Marks{}
	for c, mark := range marks {
		if mark == meowdoku.Cat {
			cats[c] = mark
		}
	}
	return cats
}

// cellsOf lists a board's cells in reading order.
func cellsOf(b meowdoku.Board) []meowdoku.Cell {
	cells := make([]meowdoku.Cell, b.Size()*b.Size())
	for i := range cells {
		cells[i] = meowdoku.Cell{Row: i / b.Size(), Col: i % b.Size()}
	}
	return cells
}
