package shiritori

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A layout says where the words are in the rows of a file.
// Without a header, a row's first filled cell is the name and the next is the reading.
type layout struct {
	header        []string
	name, reading int // columns under the header; reading is -1 if there is none
}

// skips reports whether a row is the header again, as in files that were joined, or a comment that starts "#,".
func (l layout) skips(cells []string) bool {
	return cells[0] == "#" || cells[0] == "＃" || slices.Equal(cells, l.header)
}

// word returns the word in a row, if it can be read.
func (l layout) word(cells []string) (Word, error) {
	name, reading := l.name, l.reading
	if l.header == nil {
		name = slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
		reading = name + 1
	}
	w := Word{cellAt(cells, name), cellAt(cells, reading)}
	switch {
	case w == Word{}:
		return Word{}, fmt.Errorf("the row has nothing under %q", typed.Excerpt(l.header[name]))
	case strings.Contains(w.Name, "\n") || strings.Contains(w.Reading, "\n"):
		return Word{}, errors.New("a word spans several lines: give each word a line of its own, and check the quotes")
	case w.Reading == "":
		w = parseWord(w.Name)
	case w.Name == "":
		w = parseWord(w.Reading)
	}
	filled, err := w.filled()
	const listMarks = "/／,，、;；"
	switch {
	case err != nil:
		return Word{}, err
	case strings.ContainsAny(w.Reading, listMarks) && !strings.ContainsAny(w.Name, listMarks):
		return Word{}, fmt.Errorf("%q seems to be several readings: give each a line of its own", typed.Excerpt(w.Reading))
	case l.header == nil && isOtherWord(w.Name, filled.Reading):
		return Word{}, fmt.Errorf("%q is not how %q is read: give each word a line of its own, or name the columns in a header",
			typed.Excerpt(w.Reading), typed.Excerpt(w.Name))
	}
	return w, nil
}

// withAdvice adds to a row's error what to do if the fault is really in the title, the header or the separator.
func (l layout) withAdvice(err error, cells []string, firstRow bool) error {
	switch {
	case errors.Is(err, ErrUnreadable) && len(cells) == 1 && endsInSpacedKana(cells[0]):
		return fmt.Errorf("%w (put a comma or tab before a reading, and a # before a title)", err)
	case l.header == nil && firstRow:
		return fmt.Errorf(`%w (start a title with #, and call a header's columns "name" and "reading")`, err)
	case l.header != nil && l.reading < 0 && errors.Is(err, ErrUnreadable):
		return fmt.Errorf(`%w (the header has no column called "reading" or 読み)`, err)
	}
	return err
}

// endsInSpacedKana reports whether cell looks like a name and its reading with only a space between them.
func endsInSpacedKana(cell string) bool {
	at := strings.LastIndexFunc(cell, unicode.IsSpace)
	return at >= 0 && !tooLong(cell) && isReading(spelling(cell[at:]))
}

// checkNames refuses a file without a header whose first column numbers its rows, as in 25,ピカチュウ.
// One row alone cannot show that, since 110,ひゃくとうばん is a word.
func (l layout) checkNames(words []Word) error {
	isNamed := func(w Word) bool { return strings.Trim(typed.Narrow(w.Name), "0123456789.") != "" }
	if l.header != nil || len(words) < 2 || slices.ContainsFunc(words, isNamed) {
		return nil
	}
	return errors.New(`every name is a number: add a header, "no,name" if the rows are numbered or "name,reading" if these are the words`)
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// isOtherWord reports whether name is kana that reading is too unlike to be a respelling, as こんにちわ is
// of こんにちは. The cell after such a name is the next word or some other column, as in ミズゴロウ,みず.
func isOtherWord(name, reading string) bool {
	written := spelling(name)
	if !isReading(written) {
		return false
	}
	lenient := Rules{IgnoreDakuten: true, Homophones: true}
	sameHead, sameTail := lenient.head(written) == lenient.head(reading), lenient.tail(written) == lenient.tail(reading)
	if sameHead == sameTail {
		return !sameHead
	}
	// A sign may be read aloud, as in ラブ+,らぶぷらす, so only a name of letters has a known length.
	hasSign := strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
	return !hasSign && beats(written) != beats(reading)
}

// beats returns how long a reading is when spoken: a small kana shares the beat of the one before it.
func beats(reading string) int { return utf8.RuneCountInString(without(reading, kana.IsGlide)) }
