package gridtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

// separators part cells, as any white space does. Quotes and brackets are among
// them, since no label can hold one, and so are the backticks of a chat message.
const separators = ` ,;|/、"'“”‘’[](){}` + "`"

func isSeparator(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(separators, c) }

// A row is a line or a bracketed list: a row of the grid, or perhaps a title.
type row struct {
	line  int // where it starts, from 1
	text  string
	cells []string
}

// fault places an error on r.
func (r row) fault(e *Error) *Error {
	if strings.ContainsRune(r.text, utf8.RuneError) {
		return &Error{Fault: NotUTF8, Line: r.line}
	}
	e.Line, e.Text = r.line, typed.Excerpt(r.text)
	return e
}

func (r row) wellFormed() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		_, ok := label(cell)
		return !ok
	})
}

// split cuts text into rows at each bracket, and at each line's end outside square brackets.
func split(text string) ([]row, error) {
	var rows []row
	var pending strings.Builder
	start, depth, opened, room := 0, 0, 0, maxCells
	flush := func() {
		text := strings.TrimSpace(pending.String())
		pending.Reset()
		if cells := cellsOf(text, room+1); len(cells) > 0 {
			rows, room = append(rows, row{start, text, cells}), room-len(cells)
		}
		start = 0
	}
	for number, line := range typed.Lines(text) {
		line, _, _ = strings.Cut(line, "dtype=") // NumPy's note after an array
		for _, c := range line {
			switch c {
			case '[':
				if depth++; depth == 1 {
					opened = number
				}
				flush()
			case ']':
				depth = max(depth-1, 0)
				flush()
			case ')', '}':
				flush()
			default:
				if start == 0 && !isSeparator(c) {
					start = number
				}
				pending.WriteRune(c)
			}
		}
		if pending.WriteByte(' '); depth == 0 {
			flush()
		}
		if room < 0 {
			return nil, &Error{Fault: TooManyCells, Want: maxCells}
		}
	}
	if depth > 0 { // the text may be cut off in the middle of a number
		return nil, &Error{Fault: OpenBracket, Line: opened}
	}
	return spreadWords(rows), nil
}

// cellsOf returns a row's words, or the characters of its only word, up to a limit.
func cellsOf(text string, limit int) (cells []string) {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(cells) == limit {
			break
		}
		cells = append(cells, word)
	}
	if len(cells) == 1 {
		return strings.SplitN(cells[0], "", limit)
	}
	return cells
}

// spreadWords makes rows of a last row that is a whole grid, such as ["AABB", "ACCB", "DCCB", "DDDB"].
// Its words may differ in length by one, so that a mistyped one gets the usual error.
func spreadWords(rows []row) []row {
	const fewestWords = 3
	if len(rows) == 0 {
		return nil
	}
	before, last := rows[:len(rows)-1], rows[len(rows)-1]
	n := len(last.cells)
	if n < fewestWords || len(before) >= n-1 && commonestWidth(before) == n {
		return rows // the words are the labels of a last row
	}
	var words []row
	for _, word := range last.cells {
		cells := strings.Split(word, "")
		if len(cells) < n-1 || len(cells) > n+1 {
			return rows
		}
		words = append(words, row{last.line, word, cells})
	}
	return append(before, words...)
}
