package wordfile

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

const (
	separators = "\t,;，；、､|｜"
	// These separators also stand within cells: in いま、あいにゆきます, and between two readings.
	punctuation  = ";；、､"
	maxColumns   = 1 << 14 // as in Excel
	maxLineBytes = 1 << 20
)

// A Row is a line that has something in it, or several lines if a quoted cell spans them.
type Row struct {
	Line    int      // where it starts, counted from 1
	Text    string   // that line
	Cells   []string // trimmed; the last is not empty
	HasHash bool     // whether it starts with a # and no space or number, so that it may be a comment
	Unsplit string   // the line, if it was split at punctuation that is not the file's separator
}

func (r Row) filled() (n int) {
	for _, cell := range r.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// first returns the first filled cell.
func (r Row) first() string {
	return r.Cells[slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" })]
}

// A Scanner splits text into rows. A copy reads on without moving the original.
//
// Quotes work as in RFC 4180. Unlike encoding/csv, it finds the separator itself and lets a row have another,
// allows spaces around quoted cells and comments after a row, and takes a lone CR for a line end.
type Scanner struct {
	rest      string
	line      int
	separator string // the file's, if it has one
}

// NewScanner returns a Scanner at the start of text.
func NewScanner(text string) Scanner {
	text = typed.Newlines(text)
	return Scanner{rest: text, line: 1, separator: usualSeparator(text)}
}

// under returns the rows under a header that s has just read. Its separator is theirs.
func (s Scanner) under(header Row) Scanner {
	s.separator = separatorOf(unquotedStart(header.Text))
	return s
}

// All yields the rows that are neither blank nor comments, and moves s past each.
// A row with a fault has only its Line, and the next starts on the line after.
func (s *Scanner) All() iter.Seq2[Row, *Fault] {
	return func(yield func(Row, *Fault) bool) {
		for s.rest != "" {
			if row, err := s.row(); (err != nil || len(row.Cells) > 0) && !yield(row, err) {
				return
			}
		}
	}
}

// row reads one row, and its line end.
func (s *Scanner) row() (Row, *Fault) {
	defer s.skipLine()
	// Joining files that each have a byte-order mark leaves one at the start of a line.
	s.rest = strings.TrimPrefix(s.rest, "\ufeff")
	row := Row{Line: s.line, Text: firstLine(s.rest)}
	trimmed := strings.TrimSpace(row.Text)
	first, _ := utf8.DecodeRuneInString(trimmed)
	switch {
	case len(row.Text) > maxLineBytes:
		return row, faultAt(row, LongLine, strconv.Itoa(maxLineBytes>>20))
	case startsComment(trimmed):
		return row, nil
	case isHash(first) && !startsNumbered(trimmed):
		alone := Scanner{row.Text, s.line, s.separator} // a quote in a comment opens nothing
		alone.split(&row)
		row.HasHash = true
		return row, nil
	}
	ahead := *s
	if err := ahead.split(&row); err != nil {
		return row, err
	}
	if *s = ahead; len(row.Cells) > 0 && strings.HasPrefix(row.Cells[0], "# ") { // a comment that a spreadsheet has put in quotes
		row.Cells = nil
	}
	return row, nil
}

// split reads the cells of a row.
func (s *Scanner) split(row *Row) *Fault {
	separator, filled := s.findSeparator(), 0
	cells := make([]string, 0, 2)
	for more := true; more; s.rest, more = strings.CutPrefix(s.rest, separator) {
		if len(cells) == maxColumns {
			return faultAt(*row, ManyCells, strconv.Itoa(maxColumns))
		}
		cell, err := s.cell(separator)
		if err != nil {
			err.Line = row.Line
			return err
		}
		if cells = append(cells, strings.TrimSpace(cell)); cells[len(cells)-1] != "" {
			filled = len(cells)
		}
	}
	if row.Cells = cells[:filled]; filled > 1 && separator != s.separator && strings.Contains(punctuation, separator) {
		row.Unsplit = strings.TrimSpace(row.Text)
	}
	return nil
}

func (s *Scanner) skipLine() {
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
}

// cell reads up to a separator, a comment or the line's end.
func (s *Scanner) cell(separator string) (string, *Fault) {
	s.rest = strings.TrimLeftFunc(s.rest, func(r rune) bool { return isBlank(r) && string(r) != separator })
	if !strings.HasPrefix(s.rest, `"`) {
		return s.bareText(separator), nil
	}
	cell, rest, isClosed := cutQuoted(s.rest)
	after := Scanner{rest: rest}
	switch stray := strings.TrimSpace(after.bareText(separator)); {
	case isClosed && (stray == "" || strings.IndexFunc(stray, isHash) == 0):
		s.rest, s.line = after.rest, s.line+strings.Count(cell, "\n")
		return strings.ReplaceAll(cell, `""`, `"`), nil
	case separator == "\t" && s.separator == "\t": // such files often leave their quotes as they are
		return s.bareText(separator), nil
	case isClosed && !strings.Contains(cell, "\n"):
		return "", &Fault{Kind: AfterQuote, Facts: []string{stray}}
	}
	return "", &Fault{Kind: UnclosedQuote}
}

func (s *Scanner) bareText(separator string) string {
	end, before := len(s.rest), ' '
	mark, _ := utf8.DecodeRuneInString(separator)
	for at, r := range s.rest {
		if r == '\n' || r == mark || isHash(r) && unicode.IsSpace(before) && startsComment(s.rest[at:]) {
			end = at
			break
		}
		before = r
	}
	text := s.rest[:end]
	s.rest = s.rest[end:]
	return text
}

// findSeparator returns the separator of the row ahead: the file's if the row has it, or else its own.
func (s *Scanner) findSeparator() string {
	row := unquotedStart(s.rest)
	if s.separator != "" && strings.Contains(row, s.separator) {
		return s.separator
	}
	if own := separatorOf(row); own != "" {
		return own
	}
	return "\t"
}

// usualSeparator returns the separator that most of the first lines have. Punctuation needs over half of them.
func usualSeparator(text string) (usual string) {
	const enough = 100
	votes, lines := map[string]int{}, 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || startsComment(line) || len(line) > maxLineBytes {
			continue
		}
		if separator := separatorOf(unquotedStart(line)); separator != "" {
			if votes[separator]++; votes[separator] > votes[usual] {
				usual = separator
			}
		}
		if lines++; lines == enough {
			break
		}
	}
	if strings.Contains(punctuation, usual) && 2*votes[usual] <= lines {
		return ""
	}
	return usual
}

// separatorOf returns a tab if a line has one, since a tab-separated file leaves commas unquoted,
// or else a comma unless a semicolon comes first, or else the first separator of any kind.
func separatorOf(line string) string {
	first := strings.IndexAny(line, separators)
	switch {
	case first < 0:
		return ""
	case strings.Count(line, "\t") > strings.Count(line, ",\t")+strings.Count(line, "\t,"):
		return "\t"
	case strings.Contains(line, ",") && line[first] != ';':
		return ","
	}
	_, size := utf8.DecodeRuneInString(line[first:])
	return line[first : first+size]
}

// unquotedStart returns as much of the row that text starts with as shows its separator, with no quoted text in it.
func unquotedStart(text string) string {
	row := strings.TrimLeftFunc(text, isBlank)
	if _, rest, ok := cutQuoted(row); ok {
		row = `"` + firstLine(rest) // the quote keeps a tab after it from being trimmed
	}
	return strings.TrimSpace(beforeQuotedCell(firstLine(row)))
}

// beforeQuotedCell returns line as far as the first opening quote after a separator, that quote included.
func beforeQuotedCell(line string) string {
	if !strings.Contains(line, `"`) {
		return line
	}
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

func isHash(r rune) bool { return r == '#' || r == '＃' }

// startsComment reports whether text starts with a # and then a space or nothing.
func startsComment(text string) bool {
	hash, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	return isHash(hash) && (len(text) == size || next != '\t' && unicode.IsSpace(next))
}

// startsNumbered reports whether text starts with a # and then a digit, as in #001.
func startsNumbered(text string) bool {
	hash, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	return isHash(hash) && unicode.IsDigit(next)
}
