package wordfile

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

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
		return Entry{}, "", faultAt(row, EmptyCell)
	case spelling.TooLong(name) || spelling.TooLong(cell) || !utf8.ValidString(name) || !utf8.ValidString(cell):
		return Entry{}, "", faultAt(row, Unreadable, name, cell)
	}
	word, given := spelling.Written(cell)
	e = Entry{name, spelling.First(cmp.Or(given, word))}
	spelt = spelling.Of(e.Reading)
	switch {
	case strings.Contains(word, "\n") || !isAlone && strings.Contains(name, "\n") && !spelling.HasBrackets(name):
		return Entry{}, "", faultAt(row, SeveralLines)
	case !spelling.IsReading(spelt):
		return Entry{}, "", faultAt(row, Unreadable, name, e.Reading)
	case isAlone && given != "":
		e.Name = word
	case isAlone && isSaidTwice(word):
		return Entry{}, "", faultAt(row, SaidTwice, name)
	}
	if isAlone && e.Reading == e.Name {
		e.Reading = ""
	}
	return e, spelt, nil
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
// of こんにちは. The cell after such a name is the next word or some other column, as in カメレオン,かべ.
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
