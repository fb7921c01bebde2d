package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// Written returns a word without its notes. If that needs a reading, and round brackets after it
// give one, as in 紅葉(もみじ), it returns that too. A word that is all in brackets is not a note.
func Written(text string) (word, reading string) {
	if !HasBrackets(text) {
		return text, ""
	}
	return written(Pieces(text))
}

// HasBrackets reports whether text may have a note or a face. 「 and 『 are quotation marks, and do not count.
func HasBrackets(text string) bool { return strings.ContainsFunc(text, isOpening) }

// IsNote reports whether text has no word outside its brackets.
func IsNote(text string) bool { return HasBrackets(text) && Of(outside(Pieces(text))) == "" }

// First returns the first of several readings that are parted by / or ;.
func First(readings string) string {
	for reading := range strings.FieldsFuncSeq(readings, func(r rune) bool { return r == '/' || r == '／' || r == ';' || r == '；' }) {
		if len(reading) == len(readings) || Of(reading) != "" {
			return strings.TrimSpace(reading)
		}
	}
	return readings
}

func isOpening(r rune) bool {
	switch r {
	case '(', '（', '[', '［', '{', '｛', '【', '〔', '《', '〈', '＜':
		return true
	}
	return false
}

func isClosing(r rune) bool {
	switch r {
	case ')', '）', ']', '］', '}', '｝', '】', '〕', '》', '〉', '＞':
		return true
	}
	return false
}

// A Piece is the text within a pair of brackets, or between two pairs.
type Piece struct {
	Text    string
	Bracket rune // the opening one, or 0
}

// Pieces splits text at its outermost brackets. Pieces outside and inside alternate, and the first and last
// are outside. A bracket that is never closed, as in ゴリラ（笑, runs to the end.
func Pieces(text string) (all []Piece) {
	var bracket rune
	start, depth := 0, 0
	for at, r := range text {
		switch {
		case isOpening(r):
			if depth++; depth == 1 {
				all, start, bracket = append(all, Piece{Text: text[start:at]}), at+len(string(r)), r
			}
		case isClosing(r) && depth > 0:
			if depth--; depth == 0 {
				all, start = append(all, Piece{text[start:at], bracket}), at+len(string(r))
			}
		}
	}
	if depth > 0 {
		return append(all, Piece{text[start:], bracket}, Piece{})
	}
	return append(all, Piece{Text: text[start:]})
}

func outside(all []Piece) string {
	var text strings.Builder
	for _, p := range all {
		if p.Bracket == 0 {
			text.WriteString(p.Text)
		}
	}
	return strings.TrimSpace(text.String())
}

func written(all []Piece) (word, reading string) {
	word = outside(all)
	if Of(word) == "" {
		if i := slices.IndexFunc(all, func(p Piece) bool { return Of(p.Text) != "" }); i >= 0 {
			return written(slices.Concat(Pieces(all[i].Text), all[i+1:]))
		}
	}
	// A reading stands after the whole word: 東京(とうきょう)タワー gives none.
	for i := len(all) - 1; i > 0 && (all[i].Bracket != 0 || Of(all[i].Text) == ""); i-- {
		if given := all[i].Reading(); Reads(word, given) && outside(all[:i]) != "" {
			reading = given
		}
	}
	return word, reading
}

// Reading returns the kana that p may give as a reading, or "". Only round brackets give one.
func (p Piece) Reading() string {
	given := strings.TrimSpace(First(p.Text))
	if p.Bracket != '(' && p.Bracket != '（' || p.IsFace() || !IsReading(Of(given)) {
		return ""
	}
	return given
}

// IsFace reports whether what is in brackets is a picture. A note is letters, with common punctuation between them.
func (p Piece) IsFace() bool {
	inside := strings.TrimLeft(strings.TrimRight(p.Text, " 　!！?？。.…～〜~"), " 　～〜~")
	isWritten := func(r rune) bool { return IsJapanese(r) || unicode.In(r, unicode.Latin, unicode.Nd, unicode.Mn) }
	first, last := firstRune(inside), lastRune(inside)
	return !isWritten(first) || strings.ContainsRune("ーｰﾞﾟ", first) || !isWritten(last) ||
		strings.ContainsFunc(inside, func(r rune) bool {
			return !isWritten(r) && !strings.ContainsRune(" 　・･、,，。.:：/／;；=＝゠-～〜~!！?？&＆☆★", r)
		})
}

// Reads reports whether what brackets give is the reading of the name before them, and not a note.
func Reads(name, bracketed string) bool {
	if bracketed == "" {
		return false
	}
	name, bracketed = Of(name), Of(bracketed)
	if !IsReading(bracketed) || IsReading(name) {
		return name == bracketed && name != ""
	}
	// お茶(ちゃ) reads only a part, and ゴリラ2(わら) none of it. But ヶ is read カ, and ヴ as バ or the like.
	head := firstRune(name)
	return kana.IsForeign(head) || head == 'ヶ' || head == 'ヴ' || kana.Sound(head) == kana.Sound(firstRune(bracketed))
}
