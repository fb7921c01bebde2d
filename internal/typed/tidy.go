package typed

// wideKana holds the full-width forms of ｡ to ﾝ.
var wideKana = []rune("。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン")

// Tidy is [Narrow] for text that holds kana too. It widens half-width kana, joins a voicing mark to its kana,
// and drops byte-order marks.
func Tidy(text string) string {
	var out []rune
	for _, r := range Narrow(text) {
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
