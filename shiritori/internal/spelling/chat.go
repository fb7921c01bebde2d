package spelling

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Typed is [Written] for a chat message. A face ends the word, or stands before it, and is dropped
// with its arms. So is laughter at the end, and a remark after the word.
func Typed(text string) (word, reading string) {
	if !MayBeDecorated(text) {
		return text, ""
	}
	text = remark().ReplaceAllString(text, "$1$2")
	text = strayArm().ReplaceAllString(text, "$1$2$3$4$5$6")
	text = wave().ReplaceAllString(text, "$1")
	if word, reading = written(withoutFaces(pieces(text))); reading == "" {
		word = withoutLaughter(word)
	}
	return word, reading
}

// MayBeDecorated reports whether [Typed] might take anything from text.
func MayBeDecorated(text string) bool {
	return strings.Contains(text, "ノシ") || strings.Contains(text, "ﾉｼ") || strings.Contains(text, "ﾜﾗ") ||
		strings.ContainsFunc(text, func(r rune) bool { return !isLetter(r) || isLaughter(r) })
}

// remark matches all but the word in a message that opens with it in quotes, as 「ごはん」です does,
// and a final note after a ※, a < or a hashtag's #.
var remark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*[「『]([^」』]+)[」』](?:\p{Hiragana}[^(（]*|[^\pL\pN(（]*)$|(\pL[^\pL\pN(（]*?)(?:[※<]|[\s　][#＃])\pL[^)）]*$`)
})

// strayArm matches letters that draw something outside brackets, and keeps their neighbours: a final ノシ or ﾜﾗ,
// the tail of ミ☆, an arm before a face, and the mouth of ^ω^. All but the last are told from a word's own letters
// by the change of script.
var strayArm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\p{Hiragana}[ー～〜~]*|[\s　])(?:ノシ|ﾉｼ)[^\pL\pN]*$|(\p{Hiragana})[ミﾐ][☆★][^\pL\pN]*$|([ぁ-ゖァ-ヶー\p{Han}])(?:ﾉｼ|ﾜﾗ)[^\pL\pN]*$|(\p{Hiragana})[ノシ]([(（][^\pL\pN])|([\^＾])[oωqv][\^＾]`)
})

// wave matches an arm or laughter at the end of a message, where a bracket, a symbol or a full stop has ended
// the word, as in ^^ノ and ♪ノ, and the tail of ☆ミ. A ～ ends nothing: カプチ～ノ is a word.
var wave = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([)）\]］】^＾。!！?？…\p{So}\x{FE0F}])[\s　]*(?:(?:[ノﾉ][シｼ]?|[つっwｗ笑草]+)[^\pL\pN(（]*)+$|[☆★]+[ミﾐ彡]+(?:[^\pL\pN]|[wｗ笑])*$`)
})

// withoutFaces returns the pieces after any faces that come before the word, up to the first face after it.
func withoutFaces(all []piece) []piece {
	for i := 1; i < len(all); i += 2 {
		before := &all[i-1].text
		if !isFace(all[i].text) {
			*before = strings.TrimRight(*before, "ヽヾ") // ヾ(ToT) has a face of letters
			continue
		}
		hadArm := strings.ContainsAny(*before, "ヽヾ")
		*before = withoutLeftArm(*before)
		if slices.ContainsFunc(all[:i], func(p piece) bool { return Of(p.text) != "" }) {
			return all[:i]
		}
		all[i].text, all[i+1].text = "", withoutRightArm(all[i+1].text, hadArm)
	}
	return all
}

// isFace reports whether what is in brackets is a picture. A note is letters, with common punctuation between them.
func isFace(inside string) bool {
	inside = strings.TrimLeft(strings.TrimRight(inside, " 　!！?？。.…～〜~"), " 　～〜~")
	isWritten := func(r rune) bool { return isJapanese(r) || unicode.In(r, unicode.Latin, unicode.Nd, unicode.Mn) }
	first, last := firstRune(inside), lastRune(inside)
	return !isWritten(first) || strings.ContainsRune("ーｰﾞﾟ", first) || !isWritten(last) ||
		strings.ContainsFunc(inside, func(r rune) bool {
			return !isWritten(r) && !strings.ContainsRune(" 　・･、,，。.:：/／;；=＝゠-～〜~!！?？&＆☆★", r)
		})
}

func isJapanese(r rune) bool {
	return unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han) || strings.ContainsRune("ーｰﾞﾟ゛゜", r)
}

func isLatinOrDigit(r rune) bool {
	return unicode.Is(unicode.Latin, r) || '0' <= r && r <= '9' || '０' <= r && r <= '９'
}

func isHalfWidth(r rune) bool { return 'ｦ' <= r && r <= 'ﾟ' }

// withoutLeftArm returns the text before a face, without the letters that belong to the face.
func withoutLeftArm(text string) string {
	inHiragana := strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hiragana, r) })
	inFullWidth := strings.ContainsFunc(text, func(r rune) bool { return isJapanese(r) && !isHalfWidth(r) })
	return cutEnding(text, func(r rune) bool {
		switch {
		case r == 'ヘ':
			return inHiragana
		case isHalfWidth(r):
			return inFullWidth
		}
		// Other Latin letters may end a name, as in ポリゴンz and ビタミンC.
		return strings.ContainsRune("ヽヾmodbpqvｍｏｄｂｐｑｖ", r) || isLetter(r) && !isJapanese(r) && !isLatinOrDigit(r)
	})
}

// withoutRightArm returns the text after a face that comes before the word, without the face's arm.
// ノ and つ also start words, as in (^^)ノート, so they are arms only where the script changes after them,
// or the face has a left arm to match.
func withoutRightArm(text string, hasLeftArm bool) string {
	for _, arm := range []string{"ノシ", "ﾉｼ", "ノ", "ﾉ", "つ", "っ"} {
		rest, ok := strings.CutPrefix(text, arm)
		if ok && (arm == "っ" || script(firstRune(rest)) != script(firstRune(arm)) || hasLeftArm && len(arm) == len("ノ") && arm != "つ") {
			return rest
		}
	}
	return strings.TrimLeftFunc(text, func(r rune) bool { return !isJapanese(r) && !unicode.In(r, unicode.Lu, unicode.Nd) })
}

func script(r rune) string {
	switch {
	case isHalfWidth(r):
		return "half-width"
	case unicode.Is(unicode.Katakana, r), r == 'ー':
		return "katakana"
	case unicode.Is(unicode.Hiragana, r):
		return "hiragana"
	}
	return "other"
}

func isLaughter(r rune) bool { return r == 'w' || r == 'ｗ' || r == 'W' || r == 'Ｗ' || r == '笑' }

// withoutLaughter keeps the 笑 of 爆笑 and the W of ガンダムW. 草 is left alone, since かすみ草 is a word.
func withoutLaughter(text string) string {
	text = strings.TrimSpace(text)
	word := cutEnding(text, isLaughter)
	laughter := Without(text[len(word):], func(r rune) bool { return !isLaughter(r) })
	switch {
	case word == "" || laughter == "W" || laughter == "Ｗ":
		return text
	case strings.HasPrefix(text, word+"笑") && unicode.Is(unicode.Han, lastRune(word)):
		return word + "笑"
	}
	return word
}

// cutEnding cuts text at the first of the unwanted letters that it ends in, whatever signs are among them.
// It never cuts a Latin word in two.
func cutEnding(text string, unwanted func(rune) bool) string {
	word := strings.TrimRightFunc(text, func(r rune) bool { return unwanted(r) || !isLetter(r) })
	ending := text[len(word):]
	at := strings.IndexFunc(ending, unwanted)
	if at < 0 || at == 0 && unicode.IsLower(lastRune(word)) && unicode.Is(unicode.Latin, firstRune(ending)) && !IsReading(Of(word)) {
		return text
	}
	return strings.TrimSpace(word + ending[:at])
}
