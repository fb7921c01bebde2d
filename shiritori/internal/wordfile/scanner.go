// Package wordfile splits text into rows of cells, as spreadsheets save it and as people type it.
//
// Quotes work as in RFC 4180. Unlike encoding/csv, it finds the separator itself and lets it change from
// row to row, allows spaces around quoted cells and comments after a row, and takes a lone CR for a line end.
package wordfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

const (
	separators   = "\t,;，；、､|｜"
	hashes       = "#＃"
	maxColumns   = 1 << 14 // as in Excel
	maxLineBytes = 1 << 20
)

// ErrTooLarge reports a row with far more in it than a word list needs.
var ErrTooLarge = errors.New("the row is too long")

// A Row is a line that has something in it, or several lines if a quoted cell spans them.
type Row struct {
	Line  int      // where it starts, counted from 1
	Cells []string // trimmed; the last is not empty
}

// A Scanner reads rows. A copy reads on without moving the original.
type Scanner struct {
	rest      string
	line      int
	separator string // of the last row that had one
}

// NewScanner returns a Scanner at the start of text.
func NewScanner(text string) Scanner {
	return Scanner{rest: typed.Newlines(text), line: 1}
}

// Next returns the next row that is neither blank nor a comment, or io.EOF. With any error, Row.Line is set.
func (s *Scanner) Next() (Row, error) {
	for s.rest != "" {
		row := Row{Line: s.line}
		var err error
		if row.Cells, err = s.cells(); err != nil || len(row.Cells) > 0 {
			return row, err
		}
	}
	return Row{Line: s.line}, io.EOF
}

// cells reads one row, and its line end.
func (s *Scanner) cells() (cells []string, err error) {
	defer s.skipLine()
	// Joining files that each have a byte-order mark leaves one at the start of a line.
	s.rest = strings.TrimPrefix(s.rest, "\ufeff")
	switch line := firstLine(s.rest); {
	case len(line) > maxLineBytes:
		return nil, fmt.Errorf("%w: it has more than %d MB", ErrTooLarge, maxLineBytes>>20)
	case strings.TrimLeft(line, ",;\t ") == "", isCommentLine(strings.TrimSpace(line)):
		return nil, nil
	}
	separator, filled := s.findSeparator(), 0
	for more := true; more; s.rest, more = strings.CutPrefix(s.rest, separator) {
		if len(cells) == maxColumns {
			return nil, fmt.Errorf("%w: it has more than %d columns", ErrTooLarge, maxColumns)
		}
		cell, err := s.cell(separator)
		if err != nil {
			return nil, err
		}
		if cells = append(cells, strings.TrimSpace(cell)); cells[len(cells)-1] != "" {
			filled = len(cells)
		}
	}
	return cells[:filled], nil
}

func (s *Scanner) skipLine() {
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
}

// cell reads up to a separator, a comment or the line's end.
func (s *Scanner) cell(separator string) (string, error) {
	s.rest = strings.TrimLeftFunc(s.rest, func(r rune) bool { return isBlank(r) && string(r) != separator })
	if !strings.HasPrefix(s.rest, `"`) {
		return s.bareText(separator), nil
	}
	cell, rest, ok := cutQuoted(s.rest)
	if !ok {
		return "", errors.New("a quote is never closed")
	}
	s.rest, s.line = rest, s.line+strings.Count(cell, "\n")
	if stray := strings.TrimSpace(s.bareText(separator)); stray != "" {
		return "", fmt.Errorf("%q follows a closing quote: double any quote inside a quoted cell", typed.Excerpt(stray))
	}
	return strings.ReplaceAll(cell, `""`, `"`), nil
}

func (s *Scanner) bareText(separator string) string {
	end := 0
	for end < len(s.rest) && s.rest[end] != '\n' && !strings.HasPrefix(s.rest[end:], separator) && !startsComment(s.rest, end) {
		end++
	}
	text := s.rest[:end]
	s.rest = s.rest[end:]
	return text
}

// findSeparator returns the separator of the row ahead: the last row's if this one has it too, else a tab,
// since a tab-separated file leaves commas unquoted, else the first of any kind.
func (s *Scanner) findSeparator() string {
	row := strings.TrimLeftFunc(s.rest, isBlank)
	if _, rest, ok := cutQuoted(row); ok {
		row = `"` + firstLine(rest) // the quote keeps a tab after it from being trimmed
	}
	row = strings.TrimSpace(beforeQuotedCell(firstLine(row)))
	first := strings.IndexAny(row, separators)
	switch {
	case first < 0:
		return "\t"
	case s.separator != "" && strings.Contains(row, s.separator):
	case strings.Count(row, "\t") > strings.Count(row, ",\t")+strings.Count(row, "\t,"):
		s.separator = "\t"
	case strings.Contains(row, ",") && row[first] != ';':
		s.separator = ","
	default:
		r, _ := utf8.DecodeRuneInString(row[first:])
		s.separator = string(r)
	}
	return s.separator
}

// beforeQuotedCell returns line as far as the first opening quote after a separator, that quote included.
func beforeQuotedCell(line string) string {
	if first := strings.IndexAny(line, separators); first >= 0 {
		if quote := strings.IndexByte(line[first:], '"'); quote >= 0 {
			return line[:first+quote+1]
		}
	}
	return line
}

// cutQuoted splits text that starts with a quoted cell into what is between the quotes and what follows.
func cutQuoted(text string) (inside, rest string, ok bool) {
	for rest, ok = strings.CutPrefix(text, `"`); ok; rest = rest[1:] {
		if _, rest, ok = strings.Cut(rest, `"`); !ok {
			break
		}
		if !strings.HasPrefix(rest, `"`) {
			return text[1 : len(text)-len(rest)-1], rest, true
		}
	}
	return "", "", false
}

func isBlank(r rune) bool { return unicode.IsSpace(r) && r != '\n' }

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// isCommentLine reports whether line starts with a #, other than one that is a whole cell and heads a column.
func isCommentLine(line string) bool {
	hash, size := utf8.DecodeRuneInString(line)
	next, _ := utf8.DecodeRuneInString(line[size:])
	return strings.ContainsRune(hashes, hash) && next != ',' && next != '\t' && next != ';'
}

// startsComment reports whether a comment starts at the given byte of a cell. A # is text when it ends
// a Latin word, as in C#, and when it starts a cell with no space after it, as in #N/A.
func startsComment(cell string, at int) bool {
	if !strings.HasPrefix(cell[at:], "#") && !strings.HasPrefix(cell[at:], "＃") {
		return false
	}
	if at == 0 {
		_, size := utf8.DecodeRuneInString(cell)
		next, _ := utf8.DecodeRuneInString(cell[size:])
		return next == ' ' || next == '　'
	}
	before, _ := utf8.DecodeLastRuneInString(cell[:at])
	return !unicode.Is(unicode.Latin, before)
}
