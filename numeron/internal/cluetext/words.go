package cluetext

import (
	_ "embed"
	"strings"
)

// The kinds of token that the code names. words.txt explains them all, but for numbers and unknown words.
const (
	number, ordinal, unknown, small     = '#', 'o', 'w', '.'
	eat, bite, yes, no, resign          = 'e', 'i', 'y', 'n', 'x'
	digits, cards, repeats, leadingZero = 'd', 'a', 's', 'z'
	guess, counter                      = 'g', 'k'

	countNames               = "eib"
	players, writer          = "PM", "M"
	items                    = "DTHSUC" // in the order of their bits
	longestWord, longestLine = 21, 1024 // in bytes, and without a comment
)

//go:embed words.txt
var vocabulary string

var kindOf = func() map[string]byte {
	kinds := map[string]byte{}
	for line := range strings.Lines(vocabulary) {
		if words := strings.Fields(line); len(words) > 1 && words[0] != "//" {
			for _, word := range words[1:] {
				kinds[strings.ReplaceAll(word, "_", " ")] = line[0]
			}
		}
	}
	return kinds
}()
