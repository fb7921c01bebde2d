// Package chat finds the word that a message plays.
//
// A message is split into parts at its spaces, signs and brackets (parts.go). Talk is what one table lists
// (talk.go): openings such as じゃあ, endings such as です, and the letters that draw a face's arms.
//
// [Find] takes a part as it stands if the game knows it, and otherwise cuts talk from it until the game does (cut.go).
// Of several parts it drops those that are talk, repeat the last word, or stammer the next.
package chat

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// The ranks of a word that only a dictionary has, and of text that is no known word.
const (
	Unlisted = math.MaxInt - 1
	Unknown  = math.MaxInt
)

// A Game is what a game can tell about a piece of text.
type Game interface {
	Rank(text string) int      // its place in the list, the most familiar first, or else Unlisted or Unknown
	Played(text string) bool   // it has been played
	Answered(text string) bool // it is the last word played
	TakesAnyWord() bool        // a word plays that it does not know
}

// Find returns the word in a message, with the reading that brackets give it, if any. If the message may hold
// several, ok is false and the name has them all. The name is "" if there is none.
func Find(message string, g Game) (name, reading string, ok bool) {
	if isPlainKatakana(message, g) {
		return message, "", true
	}
	parts := split(message)
	if isSpeltOut(parts) {
		parts = []part{{text: joined(parts, "")}}
	}
	whole := joined(parts, " ")
	for i, p := range parts {
		parts[i] = p.bare(g)
	}
	parts = dropUnlessAll(parts, func(p part) bool { return p.talk != 0 && g.Rank(p.text) >= Unlisted }) // じゃあ「かも」で is かも
	for surest := certain; surest >= alone; surest-- {
		parts = dropUnlessAll(parts, func(p part) bool { return p.talk >= surest })
	}
	parts = dropUnlessAll(parts, func(p part) bool { return g.Answered(p.sound()) })
	parts = withoutStammers(parts)
	switch len(parts) {
	case 0:
		return "", "", true
	case 1:
		return parts[0].text, parts[0].reading, true
	}

	// Parts are one word only if the game knows it, and they are not each a word too.
	known := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.isOneKana() || g.Rank(p.sound()) == Unknown })
	if len(known) < len(parts) {
		for _, text := range []string{whole, joined(parts, " ")} {
			if g.Rank(text) != Unknown {
				return text, "", true
			}
		}
	}
	switch {
	case g.TakesAnyWord():
	case len(known) == 1 && g.Rank(known[0].sound()) < Unlisted: // a dictionary has some rare noun for many a scrap of talk
		return known[0].text, known[0].reading, true
	case len(known) == 0:
		return joined(parts, " "), "", true
	}
	return joined(parts, " "), "", false
}

// isPlainKatakana spares most words a look at the table: katakana hold no talk, except perhaps a drawl.
func isPlainKatakana(text string, g Game) bool {
	if g.TakesAnyWord() {
		text = strings.TrimSuffix(text, string(kana.Long))
	}
	return spelling.IsReading(text) && strings.Trim(text, "ーッ") == text
}

// bare returns p without the talk around its word, or marked as talk if it is nothing else.
func (p part) bare(g Game) part {
	if p.talk = talkOf(p.text); p.talk != 0 {
		for _, c := range undrawled(p.text, g) {
			if !(part{text: c.rest}).isOneKana() && g.Rank(c.rest) < Unlisted { // かも～ may be the bird, but えっ is no picture
				p.text = c.rest
			}
		}
		return p
	}
	if !spelling.Reads(p.text, p.note) {
		word := withoutTalk(p.text, g)
		if armless, ok := strings.CutPrefix(word, "ノ"); ok && p.mayHaveArm && g.Rank(word) == Unknown && g.Rank(armless) != Unknown {
			word = armless
		}
		if word == "" || isScrap(word) && g.Rank(word) == Unknown {
			p.talk = certain
			return p
		}
		p.text = word
	}
	if spelling.Reads(p.text, p.note) {
		p.reading = p.note
	}
	return p
}

func dropUnlessAll(parts []part, unwanted func(part) bool) []part {
	if len(parts) < 2 || !slices.ContainsFunc(parts, func(p part) bool { return !unwanted(p) }) {
		return parts
	}
	return slices.DeleteFunc(parts, unwanted)
}

// withoutStammers drops each part that the next one repeats: the た of 「た」だから、たぬき, or a word said twice.
func withoutStammers(parts []part) (kept []part) {
	for i, p := range parts {
		if i+1 < len(parts) {
			this, next := spelling.Of(p.sound()), spelling.Of(parts[i+1].sound())
			if this == next || p.isOneKana() && kana.Sound(firstRune(this)) == kana.Sound(firstRune(next)) {
				continue
			}
		}
		kept = append(kept, p)
	}
	return kept
}

// isSpeltOut reports whether parts give one word a kana at a time, as り・ん・ご does, and 「き」で does not.
func isSpeltOut(parts []part) bool {
	return len(parts) > 1 && !slices.ContainsFunc(parts, func(p part) bool { return !p.isOneKana() }) &&
		(len(parts) > 2 || talkOf(parts[1].text) == 0)
}

func joined(parts []part, between string) string {
	texts := make([]string, len(parts))
	for i, p := range parts {
		texts[i] = p.text
	}
	return strings.Join(texts, between)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
