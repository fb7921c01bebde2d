package chat

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A part is a run of letters in a message.
type part struct {
	text    string
	note    string // the kana in round brackets after it
	reading string // the note, if it turns out to read the text
	talk    trust  // how surely the whole part is talk, or 0

	mayHaveArm bool // whether it leans on a closing bracket
}

func (p part) sound() string { return cmp.Or(p.reading, p.text) }

func (p part) isOneKana() bool {
	spelt := spelling.Of(p.text)
	return spelling.IsReading(spelt) && utf8.RuneCountInString(spelt) == 1
}

// markup matches what a chat service or its customs add to a message.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`(?m)^[ 　]*[>＞].*\n`, // a quoted line
		`<a?[@#:!][^<>\s]*>`, // a mention or an emoji of Slack or Discord
		`https?://\S+`,       // a link
		`[@＠#＃][\pL\pN][^\s　、，,。「()（）]*`, // a mention or a hashtag
		`:[a-z0-9_+-]+:`, // an emoji by name
		`※.*`,            // a remark
	}, "|"))
})

// split returns the parts outside a message's brackets. Those inside count only if the rest is talk.
func split(message string) []part {
	var parts []part
	var bracketed string
	pieces := spelling.Pieces(markup().ReplaceAllString(norm.NFC.String(message), " "))
	for i, piece := range pieces {
		switch last := len(parts) - 1; {
		case piece.Bracket == 0:
			if i+1 < len(pieces) {
				piece.Text = strings.TrimRight(piece.Text, "ヽヾ") // an arm, and no mark that repeats a kana
			}
			found := runs(piece.Text)
			if i > 0 && len(found) > 0 {
				found[0].mayHaveArm = strings.HasPrefix(piece.Text, found[0].text)
				if found[0].mayHaveArm && arms().MatchString(found[0].text) {
					found = found[1:]
				}
			}
			parts = append(parts, found...)
		case piece.IsFace():
		case last >= 0 && piece.Reading() != "":
			parts[last].note = cmp.Or(parts[last].note, piece.Reading())
			fallthrough
		default:
			bracketed = cmp.Or(bracketed, piece.Text)
		}
	}
	if bracketed != "" && talkOf(bracketed) == 0 && !slices.ContainsFunc(parts, func(p part) bool { return talkOf(p.text) < listed }) {
		return split(bracketed)
	}
	return parts
}

// runs splits text at its spaces and signs.
func runs(text string) (parts []part) {
	start, before := -1, ' '
	for at, r := range text + " " {
		switch {
		case start < 0 && startsWord(r):
			start = at
		case start >= 0 && !startsWord(r) && !continuesWord(r) && !joinsName(before, r, text[min(at+utf8.RuneLen(r), len(text)):]):
			parts, start = append(parts, part{text: text[start:at]}), -1
		}
		before = r
	}
	return parts
}

func startsWord(r rune) bool {
	return !kana.IsForeign(r) && r != kana.Long || !unicode.IsSpace(r) && !kana.IsDecoration(r) && !continuesWord(r)
}

func continuesWord(r rune) bool {
	return kana.IsDash(r) || kana.IsGenderSign(r) || strings.ContainsRune("ーｰ゛゜ﾞﾟ", r) || unicode.In(r, unicode.Mn, unicode.Cf)
}

// joinsName reports whether a sign stands within a name in katakana, as in カプ・コケコ.
func joinsName(before, sign rune, after string) bool {
	return strings.ContainsRune("・゠＝=：:", sign) && !kana.IsForeign(before) && !kana.IsForeign(firstRune(after))
}

// isScrap reports whether text has nothing that a Japanese word is written with, as the ω of ^ω^ has not.
func isScrap(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) || unicode.IsUpper(r) || spelling.IsJapanese(r) })
}
