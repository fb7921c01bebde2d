package cluetext

import (
	_ "embed"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// The kinds of token that the code names. words.txt explains them all, but for numbers and unknown words.
const (
	number, ordinal, unknown, small     = '#', 'o', 'w', '.'
	eat, bite, yes, no, resign          = 'e', 'i', 'y', 'n', 'x'
	digits, cards, repeats, leadingZero = 'd', 'a', 's', 'z'
	guess, counter, player              = 'g', 'k', 'P'

	countNames  = "eib"
	items       = "DTHSUC" // in the order of their bits
	longestWord = 21       // in bytes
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

// wideKana holds the full-width forms of ｡ to ﾝ.
var wideKana = []rune("。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン")

// tidy gives each character its usual width, and joins a voicing mark to its kana.
func tidy(line string) string {
	var out []rune
	for _, r := range typed.Narrow(line) {
		last := len(out) - 1
		afterKana := last >= 0 && ('カ' <= out[last] && out[last] <= 'ホ' || 'か' <= out[last] && out[last] <= 'ほ')
		switch {
		case '｡' <= r && r <= 'ﾝ':
			out = append(out, wideKana[r-'｡'])
		case afterKana && (r == 'ﾞ' || r == '\u3099'): // Unicode puts バ and パ straight after ハ
			out[last]++
		case afterKana && (r == 'ﾟ' || r == '\u309a'):
			out[last] += 2
		case r != '\ufeff':
			out = append(out, r)
		}
	}
	return string(out)
}
