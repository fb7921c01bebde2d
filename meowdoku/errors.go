package meowdoku

import (
	"fmt"

	"github.com/asobi/asobi/meowdoku/internal/generator"
)

// These errors are for input that a program has no need to tell apart. They have
// types so that [Language.Message] can word them from their facts.
type (
	boardSizeError      int
	tooManyRegionsError int
	rowLengthError      struct{ row, got, want int }
	paintRegionError    int
	offBoardError       struct {
		cell Cell
		size int
	}
	cellTextError      string
	generateSizeError  int
	generateGradeError Difficulty

	// A misuseError is a fault of the program, which no player can put right.
	misuseError string
)

const errZeroBoard = misuseError("the Board is the zero value: make one with ParseBoard, NewBoard, Read or Generate")

func (e boardSizeError) Error() string {
	return fmt.Sprintf("meowdoku: a board has %d to %d rows, not %d", MinSize, MaxSize, int(e))
}

func (e tooManyRegionsError) Error() string {
	return fmt.Sprintf("meowdoku: the board has %d regions, and the most is %d", int(e), MaxSize)
}

func (e rowLengthError) Error() string {
	return fmt.Sprintf("meowdoku: row %d has %s, and a board of %d rows needs %[3]d", e.row, count(e.got, "cell"), e.want)
}

func (e paintRegionError) Error() string {
	return fmt.Sprintf("meowdoku: cannot paint region %d: regions are numbered 0 to %d", int(e), MaxSize-1)
}

func (e offBoardError) Error() string {
	return fmt.Sprintf("meowdoku: cell %v is off the %d×%[2]d board, whose rows and columns are 0 to %d", e.cell, e.size, e.size-1)
}

func (e cellTextError) Error() string {
	return fmt.Sprintf("meowdoku: %q is not a cell: write its row and column, such as 1,2", string(e))
}

func (e generateSizeError) Error() string {
	return fmt.Sprintf("meowdoku: cannot generate size %d: sizes are %d to %d", int(e), MinSize, generator.MaxSize)
}

func (e generateGradeError) Error() string {
	return fmt.Sprintf("meowdoku: no %d×%[1]d puzzle is %v: ask for Easy, Medium or a larger size", MinSize, Difficulty(e))
}

func (e misuseError) Error() string { return "meowdoku: " + string(e) }
