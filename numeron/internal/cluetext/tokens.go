package cluetext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// A token is a number or a word. Punctuation, symbols and small words are the gap before it.
type token struct {
	kind       byte
	text, gap  string // folded
	line       string // as it was written
	start, end int
}

type tokens []token

// split cuts a tidy line into tokens.
func split(written string) (f tokens) {
	line := fold(written)
	for at := 0; at < len(line); {
		last := f.at(len(f) - 1)
		kind, size := next(line[at:], last.end == at && at > 0, last.kind)
		t := token{kind, line[at : at+size], line[last.end:at], written, at, at + size}
		switch at += size; {
		case kind == noKind, kind == small, kind == card && last.kind == ordinal:
		case kind == ordinalSuffix && last.kind == number && len(last.text) <= 2 && strings.TrimSpace(t.gap) == "":
			f[len(f)-1].kind, f[len(f)-1].end = ordinal, at
		case kind == number && last.kind == card && size == 1:
			f[len(f)-1] = token{ordinal, t.text, last.gap, written, last.start, at}
		case kind == unknown && last.kind == unknown && t.gap == "":
			f[len(f)-1].text, f[len(f)-1].end = line[last.start:at], at
		default:
			// Tools that keep counts as floats write 1.0 for 1. In 4.0.6 each digit counts.
			if rest, ok := strings.CutPrefix(line[at:], ".0"); ok && kind == number && t.gap != "." && !startsWithDigit(strings.TrimPrefix(rest, ".")) {
				at, t.end = at+2, at+2
			}
			f = append(f, t)
		}
	}
	return f
}

// next returns the kind and size of what text starts with. Japanese has no spaces, so it takes the longest known word,
// and failing that one letter. tied says whether text starts straight after a token, which is of the kind last.
func next(text string, tied bool, last byte) (kind byte, size int) {
	if startsWithDigit(text) {
		return number, len(text) - len(strings.TrimLeft(text, "0123456789"))
	}
	latin := len(text) - len(strings.TrimLeftFunc(text, isLatin))
	for size = min(len(text), longestWord); size >= max(latin, 1); size-- {
		if kind, ok := kindOf[text[:size]]; ok && (size == len(text) || text[size-1] >= utf8.RuneSelf || !isLatin(rune(text[size]))) {
			return kind, size
		}
	}
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case latin > 1 && strings.HasPrefix(text[latin-1:], "n't"):
		return no, latin + 2
	case r == '?':
		return question, size
	case r == 'ー' && (!tied || last != unknown): // a Japanese keyboard's hyphen, or a drawl
	case unicode.In(r, unicode.L, unicode.Nd, unicode.Sc), r == '%', r == utf8.RuneError,
		strings.ContainsRune("+-−", r) && !tied && startsWithDigit(text[size:]): // a sign, which no clue has
		return unknown, max(size, latin)
	}
	return noKind, size
}

func isLatin(r rune) bool           { return 'a' <= r && r <= 'z' }
func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }
func isLength(n int) bool           { return codespace.MinLen <= n && n <= codespace.MaxLen }

func (t token) is(kinds string) bool { return strings.IndexByte(kinds, t.kind) >= 0 }
func (t token) isCall() bool         { return t.kind == number && isLength(len(t.text)) }
func (t token) isDigit() bool        { return t.kind == number && len(t.text) == 1 }

// item returns the item that t names, or 0.
func (t token) item() codespace.Items {
	return codespace.Items(1 << (strings.IndexByte(items, t.kind) + 1) >> 1)
}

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

func (f tokens) only(kinds string) tokens {
	return slices.DeleteFunc(slices.Clone(f), func(t token) bool { return !t.is(kinds) })
}

func (f tokens) without(kinds string) tokens {
	return slices.DeleteFunc(slices.Clone(f), func(t token) bool { return t.is(kinds) })
}

func (f tokens) shape() string {
	shape := make([]byte, len(f))
	for i, t := range f {
		shape[i] = t.kind
	}
	return string(shape)
}

func (f tokens) joined() string {
	var text strings.Builder
	for _, t := range f {
		text.WriteString(t.text)
	}
	return text.String()
}

// digitRun counts the single digits, evenly spaced, that f starts with.
func (f tokens) digitRun() (n int) {
	for f.at(n).isDigit() && (n < 2 || f[n].gap == f[1].gap || n > 2 && strings.TrimSpace(f[n].gap) == strings.TrimSpace(f[1].gap)) {
		n++
	}
	return n
}

// undated drops times of day, and dates that could not be a call with its answer, as 2013-1-2 could.
func (f tokens) undated(repeats bool) (kept tokens) {
	for i := 0; i < len(f); i++ {
		t, second, third := f[i], f.at(i+1), f.at(i+2)
		isYear := t.isCall() && len(t.text) == 4 && strings.HasPrefix(t.text, "20")
		code, _ := codespace.Parse(t.text)
		switch {
		case t.kind == number && len(t.text) <= 2 && second.gap == ":" && second.kind == number && len(second.text) == 2:
			if i++; third.gap == ":" && third.kind == number && len(third.text) == 2 {
				i++
			}
		case isYear && strings.HasPrefix(second.text, "年"):
		case isYear && second.kind == number && third.kind == number && second.gap == third.gap && strings.Contains("-/.", second.gap) &&
			(second.value()+third.value() > 4 || second.text[0] == '0' && second.value() > 0 || code.Repeats() && !repeats):
			i += 2
		default:
			kept = append(kept, t)
		}
	}
	return kept
}
