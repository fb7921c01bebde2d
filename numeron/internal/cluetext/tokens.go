package cluetext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// A token is a number or a word. Punctuation, symbols and small words are the gap before it.
type token struct {
	kind      byte
	text, gap string // folded
	written   string // with its gap
}

type tokens []token

var (
	// A date needs a form that no call and answer has, as 2013-1-2 does. No standard call starts with 202.
	dates    = regexp.MustCompile(`\b(20\d\d(年|-\d\d-\d\dT[\d:.+]+Z?| \d\d?月|-20\d\d\b|[-/.](0[1-9]|1[0-2])([-/.]\d\d?)?\b|[-/. ]\d\d?[-/. ][1-3]\d\b|\.\d\.\d\b)|202\d[-/]\d[-/]\d\b|\d\d?(:\d\d)+(\.\d{3})?\b)`)
	ordinals = regexp.MustCompile(`^(?:(\d\d?) ?(?:(?:st|nd|rd|th)\b|枚目|マイメ|番目|バンメ|ツ目|番)|(?:card|カード) ?(\d)\b)`)
	numbers  = regexp.MustCompile(`^(\d+)(\.0([^.\d]|$))?`) // tools that keep counts as floats write 1.0
	words    = regexp.MustCompile(`^(?:[a-z]+n't|\p{Latin}+|(?s:.))`)
)

// split cuts a tidy line into tokens, and leaves out dates, times of day, and what lies past the longest line.
func split(line string) (f tokens) {
	line = dates.ReplaceAllString(strings.ToValidUTF8(line[:min(len(line), longestLine)], ""), " ")
	folded, end := strings.Map(fold, line), 0
	for at := 0; at < len(folded); {
		t, size := f.next(folded[at:], folded[end:at])
		t.written, at = line[end:at+size], at+size
		if last := len(f) - 1; t.kind == unknown && t.gap == "" && f.at(last).kind == unknown {
			t.text, t.written, t.gap, f = f[last].text+t.text, f[last].written+t.written, f[last].gap, f[:last]
		}
		if t.kind != small {
			f, end = append(f, t), at
		}
	}
	return f
}

// fold writes a letter in lower case or in katakana, in as many bytes as it had.
func fold(r rune) rune {
	switch {
	case 'ぁ' <= r && r <= 'ゖ':
		return r - 'ぁ' + 'ァ'
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	}
	return r
}

// next returns the token that follows f and a gap. Japanese has no spaces, so it takes the longest known word, or else one letter.
func (f tokens) next(text, gap string) (t token, size int) {
	last := f.at(len(f) - 1)
	if m := ordinals.FindStringSubmatch(text); m != nil && (m[1] != "" || last.kind != ordinal) { // not in "2nd card 7"
		return token{kind: ordinal, text: m[1] + m[2], gap: gap}, len(m[0])
	}
	if m := numbers.FindStringSubmatch(text); m != nil {
		if size = len(m[0]) - len(m[3]); gap == "." { // in 4.6.0 each digit counts
			size = len(m[1])
		}
		return token{kind: number, text: m[1], gap: gap}, size
	}
	word := words.FindString(text)
	for size = min(len(text), longestWord); size >= len(word); size-- {
		if kind, ok := kindOf[text[:size]]; ok && (text[size-1] >= utf8.RuneSelf || len(words.FindString(text[size-1:])) == 1) {
			return token{kind: kind, text: text[:size], gap: gap}, size
		}
	}
	t, tied := token{kind: small, text: word, gap: gap}, gap == "" && f != nil
	switch r, _ := utf8.DecodeRuneInString(word); {
	case strings.HasSuffix(word, "n't"):
		t.kind = no
	case r == 'ー' && (!tied || last.kind != unknown): // a Japanese keyboard's hyphen, or a drawl
	case unicode.In(r, unicode.L, unicode.Nd, unicode.Sc), r == '%', r == utf8.RuneError,
		strings.ContainsRune("+-−", r) && !tied && numbers.MatchString(text[len(word):]): // a sign, which no clue has
		t.kind = unknown
	}
	return t, len(word)
}

func isLength(n int) bool { return codespace.MinLen <= n && n <= codespace.MaxLen }

func (t token) is(kinds string) bool { return strings.IndexByte(kinds, t.kind) >= 0 }
func (t token) isCall() bool         { return t.kind == number && isLength(len(t.text)) }
func (t token) isDigit() bool        { return t.kind == number && len(t.text) == 1 }

// item returns the item that t names, or 0.
func (t token) item() codespace.Items { return 1 << (strings.IndexByte(items, t.kind) + 1) >> 1 }

// value returns a number's value. One that is too long is out of every range.
func (t token) value() int {
	n, _ := strconv.ParseInt(t.text, 10, 24)
	return int(n)
}

// at returns token i, or the zero token past either end.
func (f tokens) at(i int) token {
	if i < 0 || i >= len(f) {
		return token{}
	}
	return f[i]
}

func (f tokens) has(kinds string) bool { return strings.ContainsAny(f.shape(), kinds) }

func (f tokens) only(kinds string) tokens {
	return slices.DeleteFunc(slices.Clone(f), func(t token) bool { return !t.is(kinds) })
}

func (f tokens) without(kinds string) tokens {
	return slices.DeleteFunc(slices.Clone(f), func(t token) bool { return t.is(kinds) })
}

func (f tokens) shape() string { return f.join(func(t token) string { return string(t.kind) }) }
func (f tokens) text() string  { return f.join(func(t token) string { return t.text }) }

func (f tokens) join(part func(token) string) string {
	var all strings.Builder
	for _, t := range f {
		all.WriteString(part(t))
	}
	return all.String()
}

// digitRun counts the single digits that f starts with, and that one mark parts, or spaces.
func (f tokens) digitRun() (n int) {
	for f.at(n).isDigit() && (n < 2 || strings.TrimSpace(f[n].gap) == strings.TrimSpace(f[1].gap)) {
		n++
	}
	return n
}
