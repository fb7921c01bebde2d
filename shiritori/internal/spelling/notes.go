package spelling

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// Written returns a word without its notes. If that needs a reading, and round brackets after it
// give one, as in 紅葉(もみじ), it returns that too. A word that is all in brackets is not a note.
func Written(text string) (word, reading string) {
	if !HasBrackets(text) {
		return text, ""
	}
	return written(pieces(text))
}

// HasBrackets reports whether text may have a note or a face. 「 and 『 are quotation marks, and do not count.
func HasBrackets(text string) bool { return strings.ContainsFunc(text, isOpening) }

// IsNote reports whether text has no word outside its brackets.
func IsNote(text string) bool { return HasBrackets(text) && Of(outside(pieces(text))) == "" }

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

// A piece is the text within a pair of brackets, or between two pairs.
type piece struct {
	text    string
	bracket rune // the opening one, or 0
}

// pieces splits text at its outermost brackets. Pieces outside and inside alternate, and the first and last
// are outside. A bracket that is never closed, as in ゴリラ（笑, runs to the end.
func pieces(text string) (all []piece) {
	var bracket rune
	start, depth := 0, 0
	for at, r := range text {
		switch {
		case isOpening(r):
			if depth++; depth == 1 {
				all, start, bracket = append(all, piece{text: text[start:at]}), at+len(string(r)), r
			}
		case isClosing(r) && depth > 0:
			if depth--; depth == 0 {
				all, start = append(all, piece{text[start:at], bracket}), at+len(string(r))
			}
		}
	}
	if depth > 0 {
		return append(all, piece{text[start:], bracket}, piece{})
	}
	return append(all, piece{text: text[start:]})
}

func outside(all []piece) string {
	var text strings.Builder
	for _, p := range all {
		if p.bracket == 0 {
			text.WriteString(p.text)
		}
	}
	return strings.TrimSpace(text.String())
}

func written(all []piece) (word, reading string) {
	word = outside(all)
	if Of(word) == "" {
		if i := slices.IndexFunc(all, func(p piece) bool { return Of(p.text) != "" }); i >= 0 {
			return written(slices.Concat(pieces(all[i].text), all[i+1:]))
		}
	}
	// A reading stands after the whole word: 東京(とうきょう)タワー gives none.
	for i := len(all) - 1; i > 0 && (all[i].bracket != 0 || Of(all[i].text) == ""); i-- {
		if p := all[i]; (p.bracket == '(' || p.bracket == '（') && !isFace(p.text) && outside(all[:i]) != "" {
			if given := First(p.text); mayRead(Of(word), Of(given)) {
				reading = strings.TrimSpace(given)
			}
		}
	}
	return word, reading
}

// mayRead reports whether a spelling in brackets is the reading of the name before it, and not a note.
func mayRead(name, bracketed string) bool {
	if !IsReading(bracketed) || IsReading(name) {
		return name == bracketed && name != ""
	}
	// お茶(ちゃ) reads only a part, and ゴリラ2(わら) none of it. But ヶ is read カ, and ヴ as バ or the like.
	head := firstRune(name)
	return kana.IsForeign(head) || head == 'ヶ' || head == 'ヴ' || kana.Sound(head) == kana.Sound(firstRune(bracketed))
}
