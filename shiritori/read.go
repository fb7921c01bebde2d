package shiritori

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

// ReadWords reads a word list: a name a line, and its reading, if any, after a comma or tab.
//
//	# fruit
//	りんご
//	蜜柑,みかん
//
// It also takes CSV and TSV as a spreadsheet saves them, with quotes, blank rows and extra columns, and
// with semicolons or full-width commas between the cells. A header row that has "name" or 名前 and
// "reading" or 読み, or the like, says which columns to use, and a title above it is skipped.
// Names and readings come back as written, in the file's order.
//
// The text is UTF-8, or UTF-16 with a byte-order mark. Anything else gives [ErrNotUTF8]: decode it first,
// as the Shift_JIS example does. A line that holds no readable word gives a [*LineError], a file
// with no words [ErrNoWordList], and one past the package's limits [ErrTooLarge].
func ReadWords(r io.Reader) ([]Word, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	layout, rows := findLayout(wordfile.NewScanner(text))
	var words []Word
	var firstLine int
	for {
		row, err := nextRow(&rows)
		if err == io.EOF {
			break
		}
		if errors.Is(err, wordfile.ErrTooLarge) {
			err = fmt.Errorf("%w: %v", ErrTooLarge, err)
		}
		if err != nil {
			return nil, &LineError{row.Line, err}
		}
		if layout.skips(row.Cells) {
			continue
		}
		w, err := layout.word(row.Cells)
		if err != nil {
			return nil, &LineError{row.Line, layout.withAdvice(err, row.Cells, len(words) == 0)}
		}
		if len(words) == maxWords {
			return nil, errTooManyWords
		}
		firstLine = cmp.Or(firstLine, row.Line)
		// A copy lets the rest of the file go, which may be far larger than its words.
		words = append(words, Word{strings.Clone(w.Name), strings.Clone(w.Reading)})
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("%w: the file has no words", ErrNoWordList)
	}
	if err := layout.checkNames(words); err != nil {
		return nil, &LineError{firstLine, err}
	}
	return words, nil
}

// nextRow passes over comments that a spreadsheet has put in quotes.
func nextRow(rows *wordfile.Scanner) (wordfile.Row, error) {
	for {
		if row, err := rows.Next(); err != nil || !strings.HasPrefix(row.Cells[0], "# ") {
			return row, err
		}
	}
}

func readText(r io.Reader) (string, error) {
	if r == nil {
		return "", errors.New(prefix + "the reader is nil")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return "", fmt.Errorf("%sreading the word list: %w", prefix, err)
	}
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("%w: the file has more than %d MB", ErrTooLarge, maxFileBytes>>20)
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNotUTF8, err)
	}
	text := string(data)
	return text, checkEncoding(text)
}

func checkEncoding(text string) error {
	for at, r := range text {
		var advice string
		switch {
		case r == 0:
			advice = `it has a NUL byte, as a workbook or UTF-16 does: save it as "CSV UTF-8"`
		case r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)):
			advice = `save it as "CSV UTF-8", or if it is Shift_JIS, read it through ` +
				"japanese.ShiftJIS.NewDecoder().Reader from golang.org/x/text/encoding/japanese"
		default:
			continue
		}
		line := 1 + strings.Count(typed.Newlines(text[:at]), "\n")
		return &LineError{line, fmt.Errorf("%w: %s", ErrNotUTF8, advice)}
	}
	return nil
}
