package shiritori

import (
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A Kana is the sound that links two words, in katakana: "ウ", or "シャ" under [Rules.Digraphs].
type Kana string

// losingKana ends the game.
const losingKana = Kana(kana.N)

// Rules are the house rules that decide which kana a word starts and ends on. They combine freely.
//
// Under the zero Rules a final ー is skipped (ルビー ends on ビ), a small kana counts as its large form
// (カイシャ ends on ヤ), and every other kana stands for itself.
type Rules struct {
	// LongVowel counts a final ー as its vowel: ルビー ends on イ.
	LongVowel bool

	// Digraphs keeps a small kana with the one before it: カイシャ ends on シャ, and ティッシュ starts with ティ.
	// Only the first small kana joins, so ソリャァ ends on リャ. ッ, ヵ and ヶ never join, so ジュッ ends on ツ.
	Digraphs bool

	// IgnoreDakuten drops the marks that voice a kana: バ and パ count as ハ, and ヴ as ウ.
	IgnoreDakuten bool

	// Homophones counts ヂ ヅ ヲ ヰ ヱ as ジ ズ オ イ エ, which sound the same.
	// It applies before IgnoreDakuten, so under both ヂ counts as シ.
	Homophones bool
}

// Head returns the kana that word starts with under the zero [Rules].
func Head(word string) (Kana, error) { return Rules{}.Head(word) }

// Tail returns the kana that word ends on under the zero [Rules].
func Tail(word string) (Kana, error) { return Rules{}.Tail(word) }

// Head returns the kana that word starts with. It takes the word as people type it, as [Game.Play] does.
// If it cannot be read, the error is a [*WordError] that wraps [ErrUnreadable] and names the character.
func (r Rules) Head(word string) (Kana, error) { return end(word, r.head) }

// Tail returns the kana that word ends on, which the next word must start with.
// It reads the word as [Rules.Head] does.
func (r Rules) Tail(word string) (Kana, error) { return end(word, r.tail) }

func end(text string, of func(reading string) Kana) (Kana, error) {
	w, err := parseWord(text).filled()
	if err != nil {
		return "", err
	}
	return of(w.Reading), nil
}

func (r Rules) head(reading string) Kana {
	letter, size := utf8.DecodeRuneInString(reading)
	next, _ := utf8.DecodeRuneInString(reading[size:])
	if r.Digraphs && kana.TakesGlide(letter) && kana.IsGlide(next) {
		return r.count(letter) + Kana(next)
	}
	return r.count(letter)
}

func (r Rules) tail(reading string) Kana {
	short := strings.TrimRight(reading, string(kana.Long))
	letter, _ := utf8.DecodeLastRuneInString(short)
	if r.LongVowel && short != reading {
		return Kana(kana.Vowel(letter))
	}
	if r.Digraphs {
		stem := strings.TrimRightFunc(short, kana.IsGlide)
		if base, size := utf8.DecodeLastRuneInString(stem); kana.TakesGlide(base) {
			return r.head(short[len(stem)-size:])
		}
	}
	return r.count(letter)
}

// count returns the kana that one letter counts as.
func (r Rules) count(letter rune) Kana {
	letter = kana.Large(letter)
	if r.Homophones {
		letter = kana.Modern(letter)
	}
	if r.IgnoreDakuten {
		letter = kana.Plain(letter)
	}
	if r.Homophones {
		letter = kana.Modern(letter) // ヺ has only now become ヲ
	}
	return Kana(letter)
}
