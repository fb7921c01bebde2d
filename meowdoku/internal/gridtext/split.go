package gridtext

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
)

// separators part cells, as any white space does. Quotes and brackets are among
// them, since no label can hold one, and so are the backticks of a chat message.
const separators = ` ,;|/、"'“”‘’[](){}` + "`"

func isSeparator(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(separators, c) }

// withoutSelectors drops what may follow an emoji to ask for it in colour, or as plain text.
func withoutSelectors(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\ufe0f", ""), "\ufe0e", "")
}

// split cuts text into rows at each bracket, and at each line's end outside square brackets.
// A line that is a statement, or holds a link, is not cut.
func split(text string) (rows []row, statements []statement, err error) {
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
	for number, line := range typed.Lines(withoutSelectors(text)) {
		whole := row{line: number, text: line}
		if s, ok := statementOf(whole); ok && depth == 0 {
			statements, room, line = append(statements, s), room-1, ""
		} else if isLink(line) {
			rows, room, line = append(rows, whole), room-1, ""
		}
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
			return nil, nil, refuse(tooManyCells.With(phrase.Facts{"most": phrase.Int(maxCells)}))
		}
	}
	if depth > 0 { // the text may be cut off in the middle of a number
		return nil, nil, refuse(openBracket.With(phrase.Facts{"line": phrase.Int(opened)}))
	}
	return rows, statements, nil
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

// A statement is a line that gives only the grid's size, or only its number of stars.
type statement struct {
	row
	number  int
	ofStars bool
}

var (
	sizeLine  = regexp.MustCompile(`^(?:size|n)?[ :=]*(\d\d?)(?:[ x×*]+(\d\d?))?$`)
	starsLine = regexp.MustCompile(`^(?:(?:stars?|星の数|星)[ :=]*(\d\d?)[つ個]?|(\d\d?)[ つ-]*(?:stars?|★|星))$`)
)

func statementOf(r row) (s statement, ok bool) {
	const longest = 100 // in bytes, with a spreadsheet's empty cells
	if len(r.text) > longest || !strings.ContainsAny(r.text, "0123456789") || strings.ContainsAny(r.text, "[]") {
		return s, false
	}
	words := strings.Join(strings.FieldsFunc(strings.ToLower(r.text), isSeparator), " ")
	if m := starsLine.FindStringSubmatch(words); m != nil {
		number, _ := strconv.Atoi(m[1] + m[2])
		return statement{r, number, true}, true
	}
	if m := sizeLine.FindStringSubmatch(words); m != nil && (m[2] == "" || m[2] == m[1]) {
		number, _ := strconv.Atoi(m[1])
		return statement{r, number, false}, true
	}
	return s, false
}
