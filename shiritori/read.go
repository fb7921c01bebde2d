package shiritori

import (
	"io"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

// ReadWords reads a word list of your own: a name a line, and its reading, if any, after a comma or tab.
//
//	# fruit
//	りんご
//	蜜柑,みかん
//
// It reads a file just as the zero [WordFile] does, but stops at the first line that it cannot use, with a [*LineError].
func ReadWords(r io.Reader) ([]Word, error) {
	words, _, err := WordFile{}.read(r, true)
	return words, err
}

// A WordFile says which columns of a file hold the words. Each is given by its header, or by its number from 1.
// With Name alone, the names are read as written. With Reading alone, the readings are the names too.
//
// The zero WordFile follows one rule. A header that has "name" or 名前 and "reading" or 読み, or the like, says which
// columns to use, and what stands above it is a title. With no header, each row has a name and then its reading, if any.
// A row from an IME dictionary, with a part of speech in third place, has them the other way round.
// No row but the header bears on how another is read.
//
// A file is CSV in UTF-8, or in UTF-16 with a byte-order mark. Its separator is the header's, or else the first of
// tab , ， ; ； 、 that a row has. Blank rows and # comments are left out. A name stays as written. In a reading,
// a note in brackets is not read, and of several parted by / or ; the first counts.
type WordFile struct{ Name, Reading string }

// Read returns a file's words in order. It skips the lines that it cannot use, or could read in two ways,
// and reports each in skipped.
//
// If a column that f names is not there, or the first row of a table does not fit the rule, the error is a [*ColumnError]
// that lists the columns. Text in another encoding gives [ErrNotUTF8]: decode it first, as the Shift_JIS example does.
// A file with no words gives [ErrNoWordList], and skipped says why. One past the package's limits gives [ErrTooLarge].
func (f WordFile) Read(r io.Reader) (words []Word, skipped []*LineError, err error) {
	return f.read(r, false)
}

func (f WordFile) read(r io.Reader, strict bool) (words []Word, skipped []*LineError, err error) {
	text, err := readText(r)
	if err != nil {
		return nil, nil, err
	}
	for entry, fault := range wordfile.Entries(text, f.Name, f.Reading) {
		switch {
		case len(words) == maxWords || len(skipped) == maxWords:
			return nil, nil, errTooManyWords
		case fault == nil:
			// A copy lets the rest of the row go, which may be far larger than its word.
			words = append(words, Word{strings.Clone(entry.Name), strings.Clone(entry.Reading)})
		case strict, fault.IsFatal && fault.Kind == wordfile.NotText:
			return nil, nil, lineError(fault)
		case fault.IsFatal:
			return nil, nil, &ColumnError{fault.Columns, fault.Missing}
		default:
			skipped = append(skipped, lineError(fault))
		}
	}
	if len(words) == 0 {
		return nil, skipped, fail(ErrNoWordList, fileHasNoWords)
	}
	return words, skipped, nil
}

func readText(r io.Reader) (string, error) {
	if v := reflect.ValueOf(r); r == nil || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil() {
		return "", nilError("reader")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err == nil && len(data) > maxFileBytes {
		return "", fail(ErrTooLarge, fileTooLarge.With(phrase.Facts{"most": phrase.Int(maxFileBytes >> 20)}))
	}
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return "", fail(err, cannotRead.With(phrase.Facts{"cause": saying(err)}))
	}
	return string(data), nil
}

// UnmarshalJSON refuses a field that is unknown, doubled or null, and then leaves f as it was.
func (f *WordFile) UnmarshalJSON(data []byte) error {
	type fields WordFile
	return stored.Settings(pkg, data, (*fields)(f))
}
