package wordfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// entry returns the word in a row.
func (l layout) entry(r row) (e Entry, f *Fault) {
	switch {
	case r.fault != nil:
		return Entry{}, r.fault
	case l.isStated, l.name != none && (r.isLone() || !l.header.isLone() && r.separator == l.header.separator):
		e, f = entryOf(r, r.cell(l.name), r.cell(l.reading))
	case isIME(r):
		e, f = entryOf(r, r.cells[1], r.cells[0])
	default:
		e, f = unlabelledEntry(r)
	}
	if f != nil && r.hasBadQuotes {
		f = r.faultOf(badQuotes, "")
	}
	return e, f
}

// Input methods name their parts of speech with these: 固有名詞, 人名, 短縮よみ.
var partsOfSpeech = strings.Fields("詞 人名 地名 姓 組織 短縮 顔文字 単漢字 独立語 記号 その他 サジェスト ja-JP")

// isIME reports whether a row is as in the dictionaries of input methods: a reading, a name and a part of speech.
func isIME(r row) bool {
	reading, name, part := r.cell(0), r.cell(1), r.cell(2)
	switch {
	case name == "" || part == "" || part == "品詞":
		return false
	case !unicode.Is(unicode.Hiragana, firstRune(reading)) || strings.ContainsFunc(reading, isKanji):
		return false
	case r.separator != '\t' && isLatinWord(name): // a word, its meaning and its part of speech
		return false
	}
	return part == "名" || slices.ContainsFunc(partsOfSpeech, func(known string) bool { return strings.Contains(part, known) })
}

func isKanji(r rune) bool { return unicode.Is(unicode.Han, r) }

// unlabelledEntry reads a name and then its reading. As no header vouches for that, it refuses what looks otherwise.
func unlabelledEntry(r row) (Entry, *Fault) {
	name, reading := r.first(), r.cell(r.start()+1)
	if r.start() > 0 && isKana(name) { // a reading whose name is empty
		reading = ""
	}
	e, f := entryOf(r, name, reading)
	switch {
	case f != nil:
		return e, f
	case r.isLone() && !r.isQuoted && !isOneWord(name):
		return Entry{}, r.faultOf(notOneWord, name)
	case reading == "":
	case isNumber(name):
		return Entry{}, r.faultOf(numberedRows, name)
	case isLatinWord(name):
		return Entry{}, r.faultOf(maybeTranslation, name)
	case e.Reading != "" && !mayRead(name, e.Reading):
		return Entry{}, r.faultOf(otherWord, name)
	}
	return e, nil
}

// entryOf returns the word that two cells hold.
func entryOf(r row, name, reading string) (Entry, *Fault) {
	isAlone := name == "" || reading == "" || reading == "-" || spelling.IsNote(reading) && isKana(name)
	cell := withoutComment(reading)
	if isAlone {
		name = withoutComment(cmp.Or(name, reading))
		cell = name
	}
	switch {
	case name == "":
		return Entry{}, r.faultOf(emptyCell, "")
	case spelling.TooLong(name) || spelling.TooLong(cell):
		return Entry{}, &Fault{Line: r.line, Kind: Unreadable, Entry: Entry{name, cell}}
	}
	word, given := spelling.Written(cell)
	e := Entry{name, spelling.First(cmp.Or(given, word))}
	switch {
	case strings.Contains(word, "\n") || strings.Contains(name, "\n") && !spelling.HasBrackets(name):
		return Entry{}, r.faultOf(severalLines, "")
	case !spelling.IsReading(spelling.Of(e.Reading)):
		return Entry{}, &Fault{Line: r.line, Kind: Unreadable, Entry: e}
	case isAlone && given != "":
		e.Name = word
	}
	if (reading != "" || given != "") && mayBeSeveral(e) {
		return Entry{}, r.faultOf(severalReadings, e.Reading)
	}
	if isAlone && e.Reading == e.Name {
		e.Reading = ""
	}
	return e, nil
}

// withoutComment cuts a cell at a # or ※ that has text after it. In C#, ドレミ# and ノクターン#2 it is a sign.
func withoutComment(cell string) string {
	at := strings.IndexFunc(cell, func(r rune) bool { return isHash(r) || r == '※' })
	if at <= 0 || utf8.RuneCountInString(cell[at:]) == 1 || startsNumbered(cell[at:]) {
		return cell
	}
	return strings.TrimSpace(cell[:at])
}

// spelt returns the spelling of a cell's first word, without its notes.
func spelt(cell string) string {
	if spelling.TooLong(cell) {
		return ""
	}
	word, _ := spelling.Written(withoutComment(cell))
	return spelling.Of(spelling.First(word))
}

func isKana(cell string) bool { return spelling.IsReading(spelt(cell)) }

// mayRead reports whether a reading may be a name's. Kana must sound the same, unless a sign is read aloud, as in ラブ+.
// Kanji need a kana each.
func mayRead(name, reading string) bool {
	switch written := spelt(name); {
	case name == reading:
		return true
	case spelling.IsReading(written):
		reading = spelling.Of(reading)
		return written == reading || sounds(written) == sounds(reading) || strings.ContainsAny(typed.Narrow(name), "#&%+@×☆★♂♀")
	default:
		kanji := spelling.Without(written, func(r rune) bool { return !isKanji(r) })
		return utf8.RuneCountInString(kanji) <= utf8.RuneCountInString(reading)
	}
}

// isLatinWord reports whether a name is such as apple or ringo, and not CD or Tシャツ.
func isLatinWord(name string) bool {
	return strings.ContainsFunc(name, unicode.IsLower) &&
		!strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) })
}

var withoutV = strings.NewReplacer("ヴァ", "バ", "ヴィ", "ビ", "ヴェ", "ベ", "ヴォ", "ボ", "ヴ", "ブ", "ワ", "ハ")

// sounds returns what the ways to spell a kana word share: こんにちは and こんにちわ, とうきょう and トーキョー.
func sounds(reading string) string {
	var vowel rune
	return strings.Map(func(r rune) rune {
		r = kana.Sound(r)
		if r == vowel || kana.Lengthens(r, vowel) {
			return -1
		}
		vowel = kana.Vowel(r)
		return r
	}, withoutV.Replace(reading))
}

// isNumber reports whether a name is such as 25, #001 or No.1.
func isNumber(name string) bool {
	if last, _ := utf8.DecodeLastRuneInString(name); !unicode.IsDigit(last) && last != '.' {
		return false
	}
	rest := strings.TrimRight(typed.Narrow(name), ".0123456789")
	return !strings.ContainsFunc(rest, func(r rune) bool { return r > unicode.MaxASCII })
}

// Commas and partings stand between things. Spaces, colons and dots stand within names too: タイプ：ヌル.
const commas, partings, colons, dots = ",，、､", "|｜=＝<>→⇒「『", ":：", "・･"

func isGap(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(commas+partings+colons+dots, r)
}

// isOneWord reports whether a line can only be a word: not りんご ごりら, nor a heading such as ■どうぶつ or どうぶつ:.
func isOneWord(line string) bool {
	word, _ := spelling.Written(withoutComment(line))
	first := firstRune(line)
	return (unicode.IsLetter(first) || unicode.IsNumber(first) || strings.ContainsRune(dots, first)) && strings.TrimRight(word, colons) == word &&
		!strings.ContainsFunc(word, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(partings, r) })
}

// mayBeSeveral reports whether a reading is in pieces, and its name gives no reason for that. A name in pieces is
// a reason, but for a list of kana words. So is a piece too short to read the whole name: やまだ たろう for 山田太郎.
func mayBeSeveral(e Entry) bool {
	if !strings.ContainsFunc(e.Reading, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return false
	}
	pieces := slices.DeleteFunc(strings.FieldsFunc(e.Reading, isGap), func(piece string) bool { return spelling.Of(piece) == "" })
	switch {
	case len(pieces) < 2:
		return false
	case strings.ContainsFunc(e.Name, isGap):
		return isKana(e.Name) && strings.ContainsAny(e.Reading, commas)
	}
	return strings.ContainsAny(e.Reading, commas) ||
		!slices.ContainsFunc(pieces, func(piece string) bool { return utf8.RuneCountInString(piece) < utf8.RuneCountInString(e.Name) })
}
