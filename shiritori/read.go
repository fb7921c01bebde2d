package shiritori

import (
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

// ReadWords reads a word list of your own: a name a line, and its reading, if any, after a comma or tab.
// For a file that someone else made, use [WordFile].
//
//	# fruit
//	りんご
//	蜜柑,みかん
//
// It also takes CSV and TSV as a spreadsheet saves them, with quotes, blank rows and extra columns, and
// with semicolons or full-width commas between the cells. A header row that has "name" or 名前 and
// "reading" or 読み, or the like, says which columns to use, and a title above it is skipped.
//
// Words come back in the file's order, with their names as written. A note in brackets is not part of a reading,
// and of several readings parted by / or ; the first counts.
//
// The text is UTF-8, or UTF-16 with a byte-order mark. Anything else gives [ErrNotUTF8]: decode it first,
// as the Shift_JIS example does. A line that holds no readable word, or could be read in two ways, gives
// a [*LineError], a file with no words [ErrNoWordList], and one past the package's limits [ErrTooLarge].
func ReadWords(r io.Reader) ([]Word, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	if err := checkEncoding(text); err != nil {
		return nil, err
	}
	file, unusable := wordfile.Plain(text)
	if unusable != nil {
		return nil, lineError(unusable)
	}
	words, skipped, err := collect(file, 1)
	if len(skipped) > 0 {
		return nil, skipped[0]
	}
	return words, err
}

// A WordFile says which columns of a file hold the words. Each is given by its header, or by its number from 1.
// With Name alone, the names are read as written. With Reading alone, the readings are the names too.
//
// The zero WordFile takes the columns that a header names, as [ReadWords] does, and finds the others by one rule:
// the readings are the column of kana that differs from row to row, and the names are the column that those spell,
// if any does. It knows an IME dictionary by the part of speech in its third column.
type WordFile struct{ Name, Reading string }

// Read reads a word list that someone else made. It takes the same text as [ReadWords], but skips
// the lines that it cannot use, and reports each in skipped.
//
// If the columns are in doubt, or one that f names is not there, the error is a [*ColumnError] that lists them.
// If no line has a word, it is [ErrNoWordList], and skipped says why.
func (f WordFile) Read(r io.Reader) (words []Word, skipped []*LineError, err error) {
	text, err := readText(r)
	if err != nil {
		return nil, nil, err
	}
	var file wordfile.File
	var unusable *wordfile.Fault
	if f == (WordFile{}) {
		file, unusable = wordfile.Find(text)
	} else {
		file, unusable = wordfile.Open(text, f.Name, f.Reading)
	}
	if unusable != nil {
		err = lineError(unusable).Err
	} else {
		words, skipped, err = collect(file, maxWords)
	}
	// A garbled line among good ones is only skipped. Where little else could be read, the encoding is the cause.
	if len(words) <= len(skipped) {
		if garbled := checkEncoding(text); garbled != nil {
			return nil, nil, garbled
		}
	}
	return words, skipped, err
}

// collect reads a file until it ends, or so many lines have been skipped.
func collect(file wordfile.File, mostSkipped int) (words []Word, skipped []*LineError, err error) {
	for entry, unusable := range file.Entries() {
		switch {
		case unusable != nil:
			if skipped = append(skipped, lineError(unusable)); len(skipped) == mostSkipped {
				return nil, skipped[:1], errTooManyWords
			}
		case len(words) == maxWords:
			return nil, nil, errTooManyWords
		default:
			// A copy lets the rest of the file go, which may be far larger than its words.
			words = append(words, Word{strings.Clone(entry.Name), strings.Clone(entry.Reading)})
		}
	}
	if len(words) == 0 {
		return nil, skipped, fail(ErrNoWordList, fileHasNoWords)
	}
	return words, skipped, nil
}

func readText(r io.Reader) (string, error) {
	if isNil(r) {
		return "", nilError("reader")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return "", fail(err, cannotRead.With(phrase.Facts{"cause": phrase.Plain(phrase.Harmless(err.Error()))}))
	}
	if len(data) > maxFileBytes {
		return "", fail(ErrTooLarge, fileTooLarge.With(phrase.Facts{"most": phrase.Int(maxFileBytes >> 20)}))
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return "", ErrNotUTF8
	}
	return string(data), nil
}

// isNil also finds a nil pointer or function within r, such as a *bytes.Buffer that was never made.
func isNil(r io.Reader) bool {
	v := reflect.ValueOf(r)
	return r == nil || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil()
}

func checkEncoding(text string) *LineError {
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return nil
	}
	for at, r := range text {
		var err error
		switch {
		case r == 0:
			err = fail(ErrNotUTF8, fileHasNUL)
		case r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)):
			err = ErrNotUTF8
		default:
			continue
		}
		return &LineError{1 + strings.Count(typed.Newlines(text[:at]), "\n"), err}
	}
	return nil
}
