package gridtext

import "fmt"

// A Fault is a way in which text is not a grid.
type Fault int

// The faults, each with the fields of [Error] that it uses.
const (
	NoGrid       Fault = iota
	TooManyBytes       // Got, and Want at most
	TooManyCells       // Want at most
	ZeroBytes          // as in UTF-16
	NotUTF8            // Line
	OpenBracket        // Line
	BadLabel           // Line, Text, Cell
	WrongWidth         // Line, Text; Got cells, where most rows have Want
	WrongSize          // Line, Text; it states Got, where the rows have Want cells
	NotSquare          // Line, where it starts; Got rows of Want cells
	ExtraRow           // Line, Text; it follows a whole grid of size Want
)

// An Error holds the facts of a fault, so that it can be worded in any language.
type Error struct {
	Fault      Fault
	Line       int
	Text, Cell string
	Got, Want  int
	TitleLine  int // if not 0, the text would be a grid were this line a title
}

func (e *Error) Error() string {
	if e.TitleLine != 0 {
		return fmt.Sprintf("%s; if line %d is a title, start it with #", e.cause(), e.TitleLine)
	}
	return e.cause()
}

func (e *Error) cause() string {
	line := fmt.Sprintf("line %d, %q", e.Line, e.Text)
	switch e.Fault {
	case TooManyBytes:
		return fmt.Sprintf("the text has %d bytes, and a board may have %d", e.Got, e.Want)
	case TooManyCells:
		return fmt.Sprintf("the text has over %d cells and words, far more than a board", e.Want)
	case ZeroBytes:
		return "the text has zero bytes in it, as UTF-16 and pictures do: a board is UTF-8 text"
	case NotUTF8:
		return fmt.Sprintf("line %d is not UTF-8 text", e.Line)
	case OpenBracket:
		return fmt.Sprintf("line %d has a [ that is never closed", e.Line)
	case BadLabel:
		return fmt.Sprintf("%s: %q is not one letter or a whole number", line, e.Cell)
	case WrongWidth:
		return fmt.Sprintf("%s: it is %d wide, and most rows are %d", line, e.Got, e.Want)
	case WrongSize:
		return fmt.Sprintf("%s: it gives the size as %d, and the rows are %d wide", line, e.Got, e.Want)
	case NotSquare:
		return fmt.Sprintf("the board that starts on line %d is %d wide and %d high, and must be square", e.Line, e.Want, e.Got)
	case ExtraRow:
		return fmt.Sprintf("%s: it follows a whole %d×%[2]d board, so remove it or start it with #", line, e.Want)
	}
	return "the text has no board in it"
}
