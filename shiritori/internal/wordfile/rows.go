package wordfile

import (
	"bufio"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

const (
	// allSeparators are in order of trust. The last also stands within names: いま、あいにゆきます.
	allSeparators  = sureSeparators + "、､"
	sureSeparators = "\t,，;；"

	// MaxRowBytes bounds what encoding/csv allocates, which is many times a row of empty cells.
	MaxRowBytes = 1 << 20
)

// A row is a line that has something in it, or several lines if a quoted cell spans them.
type row struct {
	line         int      // where it starts, counted from 1
	cells        []string // trimmed; the last is not empty
	separator    rune
	isQuoted     bool // whether it starts with a quote
	mayBeComment bool // whether it starts with # or !, and no number
	hasBadQuotes bool
	fault        *Fault
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) start() int      { return slices.IndexFunc(r.cells, func(c string) bool { return c != "" }) }
func (r row) first() string   { return r.cell(r.start()) }
func (r row) isLone() bool    { return r.start() == len(r.cells)-1 }
func isHash(r rune) bool      { return r == '#' || r == '＃' }
func firstRune(s string) rune { r, _ := utf8.DecodeRuneInString(s); return r }

// rows yields the rows that are neither blank nor surely comments. Each is split at the first of the separators that it has.
func rows(text, separators string) iter.Seq[row] {
	return func(yield func(row) bool) {
		rest, separators, s := typed.Newlines(text), separators, newSplitter()
		for number := 1; rest != ""; {
			rest = strings.TrimPrefix(rest, "\ufeff") // joining files leaves their byte-order marks inside
			line, _, _ := strings.Cut(rest, "\n")
			r, size := row{line: number}, min(len(line)+1, len(rest))
			start := typed.Narrow(typed.Excerpt(strings.TrimSpace(line)))
			switch stated, ok := strings.CutPrefix(start, "sep="); {
			case ok && number == 1 && len(stated) == 1 && stated != `"`: // Excel's way to state the separator
				separators = stated
			case len(line) > MaxRowBytes:
				r.fault = &Fault{Line: number, Kind: TooLarge, Says: longLine}
			case start != "":
				r.separator, r.isQuoted = separatorOf(line, separators), start[0] == '"'
				r.mayBeComment = (start[0] == '#' || start[0] == '!') && !startsNumbered(start)
				size = s.split(&r, rest, size)
			}
			if (r.fault != nil || len(r.cells) > 0 && !isComment(r.cells[0])) && !yield(r) {
				return
			}
			number, rest = number+strings.Count(rest[:size], "\n"), rest[size:]
		}
	}
}

// isComment reports whether a cell starts with # and a space. A spreadsheet may have put it in quotes.
func isComment(cell string) bool {
	return isHash(firstRune(cell)) && strings.HasPrefix(typed.Narrow(typed.Excerpt(cell)), "# ")
}

// startsNumbered reports whether text starts as #001 does.
func startsNumbered(text string) bool {
	text = typed.Narrow(typed.Excerpt(text))
	return len(text) > 1 && text[0] == '#' && '0' <= text[1] && text[1] <= '9'
}

func separatorOf(line, separators string) rune {
	if strings.Count(line, `"`) >= 2 {
		pieces := strings.Split(line, `"`)
		for i := 1; i < len(pieces); i += 2 {
			pieces[i] = ""
		}
		line = strings.Join(pieces, "")
	}
	for _, separator := range separators {
		if strings.ContainsRune(line, separator) {
			return separator
		}
	}
	if strings.Contains(separators, ",") {
		return ','
	}
	return firstRune(separators)
}

// A splitter aims one csv.Reader at row after row, so that a stray quote spoils only its own line.
type splitter struct {
	source strings.Reader
	buffer *bufio.Reader
	csv    *csv.Reader
}

func newSplitter() *splitter {
	s := &splitter{buffer: bufio.NewReaderSize(nil, 4096)} // the size at which csv.NewReader uses it as it is
	s.csv = csv.NewReader(s.buffer)
	s.csv.FieldsPerRecord = -1
	return s
}

// split fills in the cells of the row at the start of text, and returns how many bytes it takes.
func (s *splitter) split(r *row, text string, lineSize int) (size int) {
	s.csv.Comma, s.csv.TrimLeadingSpace = r.separator, r.separator != '\t' // trimming would take tabs too
	read := func(text string, lazy bool) (err error) {
		s.source.Reset(text)
		s.buffer.Reset(&s.source)
		before := s.csv.InputOffset()
		s.csv.LazyQuotes = lazy
		r.cells, err = s.csv.Read()
		size = int(s.csv.InputOffset() - before)
		return err
	}
	err := read(text[:lineSize], false)
	if err != nil && (r.mayBeComment || read(text[:min(len(text), MaxRowBytes)], false) != nil) {
		read(strings.TrimSuffix(text[:lineSize], "\n"), true) // lazy quotes take any line
		r.hasBadQuotes, size = true, lineSize
	}
	if taken := text[:size]; !utf8.ValidString(taken) || strings.Contains(taken, "\x00") {
		r.fault = &Fault{Line: r.line, Kind: NotText}
	}
	filled := 0
	for i, cell := range r.cells {
		if r.cells[i] = strings.TrimSpace(cell); r.cells[i] != "" {
			filled = i + 1
		}
	}
	r.cells = r.cells[:filled]
	return max(size, lineSize)
}
