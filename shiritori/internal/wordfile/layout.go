package wordfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/fault"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// none stands for a column that is not there, or not yet known.
const none = -1

// A layout says where the words are in the rows of a file.
type layout struct {
	header        []string
	name, reading int
	isByRow       bool // each row's first filled cell is its name, and the next its reading
	isStated      bool // by a header or the caller, so a reading is believed however unlike its name it is
	isOneColumn   bool // so kana in a second cell is a reading, or a word that would be lost
	maybeHeader   int  // the line of a first row that has the look of a header, though it can be read
}

var byRow = layout{isByRow: true}

// headed returns the layout under a header, if there is one, with no column known yet.
func headed(header Row) layout {
	return layout{header: header.Cells, name: none, reading: none, isStated: header.Cells != nil, isOneColumn: len(header.Cells) == 1}
}

// entry returns the word in a row.
func (l layout) entry(row Row) (Entry, *Fault) {
	cells, name, reading, isStated := row.Cells, l.name, l.reading, l.isStated
	switch {
	case l.isByRow:
		name = slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
		reading = name + 1
	case reading != none && len(cells) == 1 && strings.HasPrefix(cells[0], "!"): // as IME dictionaries start their comments
		return Entry{}, faultAt(row, fault.MaybeComment, cells[0])
	case row.Unsplit != "" && reading == none && isStated:
		cells = []string{row.Unsplit}
	case reading == none && (row.Unsplit != "" || l.isOneColumn && isKana(cellAt(cells, name+1))):
		reading, isStated = name+1, false
	}
	e, spelt, err := entryOf(row, cellAt(cells, name), cellAt(cells, reading))
	switch {
	case err != nil:
		return Entry{}, err
	case !isStated && startsNumbered(e.Name):
		return Entry{}, faultAt(row, fault.NumberedRows)
	case cellAt(cells, reading) == "":
	case !isStated && isOtherWord(e.Name, spelt), row.Unsplit != "" && isKana(e.Name) && speltCell(e.Name) != spelt:
		return Entry{}, faultAt(row, fault.OtherWord, e.Reading, e.Name)
	}
	return e, nil
}

// entryOf returns the word that two cells hold, and the spelling of its reading.
func entryOf(row Row, name, reading string) (e Entry, spelt string, err *Fault) {
	isAlone := name == "" || reading == "" || spelling.IsNote(reading) && isKana(name) || reading == "-"
	cell := withoutComment(reading)
	if isAlone {
		name = withoutComment(cmp.Or(name, reading))
		cell = name
	}
	switch {
	case name == "":
		return Entry{}, "", faultAt(row, fault.EmptyCell)
	case spelling.TooLong(name) || spelling.TooLong(cell) || !utf8.ValidString(name) || !utf8.ValidString(cell):
		return Entry{}, "", faultAt(row, fault.Unreadable, name, cell)
	}
	word, given := spelling.Written(cell)
	e = Entry{name, spelling.First(cmp.Or(given, word))}
	spelt = spelling.Of(e.Reading)
	switch {
	case strings.Contains(word, "\n") || !isAlone && strings.Contains(name, "\n") && !spelling.HasBrackets(name):
		return Entry{}, "", faultAt(row, fault.SeveralLines)
	case !spelling.IsReading(spelt):
		return Entry{}, "", faultAt(row, fault.Unreadable, name, e.Reading)
	case isAlone && given != "":
		e.Name = word
	case isAlone && isSaidTwice(word):
		return Entry{}, "", faultAt(row, fault.SaidTwice, name)
	case isAlone && reading == "":
		if e.Reading == name {
			e.Reading = ""
		}
		return e, spelt, nil
	}
	if mayBeSeveral(e) {
		return Entry{}, "", faultAt(row, fault.SeveralReadings, e.Reading)
	}
	if isAlone && e.Reading == e.Name {
		e.Reading = ""
	}
	return e, spelt, nil
}

// mayBeSeveral reports whether a reading is parted by a mark that its name gives no reason for. A comma is
// in 今、会いにゆきます for a reason, and a space in the reading of 山田太郎, but not in じゅう とお for 十.
func mayBeSeveral(e Entry) bool {
	const shortName, ordinaryName = 2, 3 // in characters; a longer name may be a family name and a given one
	if spelling.IsReading(e.Reading) {
		return false
	}
	inside := strings.TrimFunc(e.Reading, func(r rune) bool { return !unicode.IsLetter(r) })
	switch length := utf8.RuneCountInString(e.Name); {
	case strings.ContainsAny(inside, commas):
		return !strings.ContainsAny(e.Name, commas) || isKana(e.Name)
	case strings.ContainsAny(inside, partings) || strings.Contains(inside, " - "):
		return !strings.ContainsAny(e.Name, partings+"-")
	case strings.ContainsAny(inside, "・･"):
		return length <= ordinaryName && !strings.ContainsFunc(e.Name, func(r rune) bool { return !unicode.In(r, unicode.Han, unicode.Hiragana) })
	default:
		return length <= shortName && strings.ContainsFunc(inside, unicode.IsSpace)
	}
}

const commas, partings = ",，、､", "|｜:：<>→「『"

// isSaidTwice reports whether a cell is a kana name and then its reading, as in ネコ ねこ, and not one word.
func isSaidTwice(cell string) bool {
	at := strings.IndexAny(cell, " 　:：=＝")
	if at < 0 {
		return false
	}
	name, reading := cell[:at], strings.TrimLeft(cell[at:], " 　:：=＝")
	return name != reading && spelling.Of(name) == spelling.Of(reading)
}

// withoutComment cuts a word or a reading at a # or ※ that has text after it, as in りんご#くだもの.
// In C#, ドレミ# and ノクターン #2 it is a sign.
func withoutComment(cell string) string {
	at := strings.IndexFunc(cell, func(r rune) bool { return isHash(r) || r == '※' })
	if at <= 0 || utf8.RuneCountInString(cell[at:]) == 1 || startsNumbered(cell[at:]) {
		return cell
	}
	return strings.TrimSpace(cell[:at])
}

// advice says what to do if a row's fault is really in the title, the header or the separator.
func (l layout) advice(err *Fault, row Row, isFirst bool) fault.Kind {
	switch {
	case err.Kind == fault.Unreadable && l.isByRow && len(row.Cells) == 1 && endsInSpacedKana(row.Cells[0]):
		return fault.PartTheReading
	case l.isByRow && isFirst && err.Kind != fault.NumberedRows:
		return fault.MarkTheTitle
	case err.Kind == fault.Unreadable && len(l.header) > 1 && l.reading == none && isFirst:
		return fault.LabelTheReading
	case err.Kind == fault.Unreadable && l.header == nil && isFirst:
		return fault.FineIfAHeader
	}
	return fault.None
}

// endsInSpacedKana reports whether cell looks like a name and its reading with only a space between them.
func endsInSpacedKana(cell string) bool {
	at := strings.LastIndexFunc(cell, unicode.IsSpace)
	return at >= 0 && isKana(cell[at:])
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// speltCell returns the spelling of a cell's first word, without notes. Text too long for a word stays as it is.
func speltCell(cell string) string {
	if spelling.TooLong(cell) {
		return cell
	}
	word, given := spelling.Written(cell)
	return spelling.Of(spelling.First(cmp.Or(given, word)))
}

func isKana(cell string) bool { return spelling.IsReading(speltCell(cell)) }

// isOtherWord reports whether name is kana that reading is too unlike to be a respelling, as こんにちわ is
// of こんにちは. The cell after such a name is the next word or some other column, as in ミズゴロウ,みず.
func isOtherWord(name, reading string) bool {
	written := speltCell(name)
	if !spelling.IsReading(written) {
		return false
	}
	head, tail := ends(written)
	readHead, readTail := ends(reading)
	if sameHead := head == readHead; sameHead == (tail == readTail) {
		return !sameHead
	}
	// A sign may be read aloud, as in ラブ+,らぶぷらす, so only a name of letters has a known length.
	hasSign := strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
	return !hasSign && beats(written) != beats(reading)
}

// ends returns the sounds that a reading starts and ends on.
func ends(reading string) (head, tail rune) {
	head, _ = utf8.DecodeRuneInString(reading)
	tail, _ = utf8.DecodeLastRuneInString(strings.TrimRight(reading, string(kana.Long)))
	return kana.Sound(head), kana.Sound(tail)
}

// beats returns how long a reading is when spoken: a small kana shares the beat of the one before it.
func beats(reading string) int {
	return utf8.RuneCountInString(spelling.Without(reading, kana.IsGlide))
}
