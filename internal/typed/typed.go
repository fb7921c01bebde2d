// Package typed cleans text as people type and save it, for the line-based parsers.
// It links no Unicode tables beyond the standard library's.
package typed

import (
	"iter"
	"strings"
)

// Narrow turns full-width letters, digits, punctuation and spaces into ASCII.
func Narrow(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '　' || r == '\u00a0':
			return ' '
		}
		return r
	}, s)
}

// Newlines turns each CRLF and each lone CR into a newline.
func Newlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Lines yields each line that says something, with its number counted from 1.
// A line comes narrowed and trimmed, without a byte-order mark or a # comment.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(Newlines(text)) {
			number++
			line, _, _ = strings.Cut(Narrow(strings.TrimPrefix(line, "\ufeff")), "#")
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// Excerpt shortens s to a length that an error message can quote.
func Excerpt(s string) string {
	const mostRunes = 40
	runes := 0
	for at := range s {
		if runes++; runes > mostRunes {
			return s[:at] + "…"
		}
	}
	return s
}
