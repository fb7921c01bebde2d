package shiritori

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A Kana is the sound that links two words, in katakana: "ウ", or "シャ" under [Rules.Digraphs].
type Kana string

// losingKana ends the game.
const losingKana = Kana(kana.N)

// Rules are the house rules. The first four, the kana rules, decide which kana a word starts and ends on.
// All combine freely.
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

	// MinLength and MaxLength limit the characters in a word's reading, small kana and ー included. 0 is no limit.
	// Other words give [ErrLength], and are not candidates.
	MinLength, MaxLength int `json:",omitzero"`

	// SkipN skips a final ン as ー is skipped: ミカン ends on カ, so nobody loses by it.
	SkipN bool `json:",omitzero"`

	// Lenient lets a word follow if it would under some setting of the four kana rules: after ルビー
	// come ビ, ヒ, ピ and イ. [Game.Next] is still the kana by the other rules.
	Lenient bool `json:",omitzero"`
}

// kanaSettings is how many ways there are to set the four kana rules.
const kanaSettings = 1 << 4

// withSetting returns r with its kana rules set in one of those ways.
func (r Rules) withSetting(n int) Rules {
	r.LongVowel, r.Digraphs, r.IgnoreDakuten, r.Homophones = n&1 != 0, n&2 != 0, n&4 != 0, n&8 != 0
	return r
}

var badLengths = phrase.Text{
	En: "MinLength is {least} and MaxLength {most}: neither may be negative, and the first may not be the greater",
	Ja: "「{least}文字以上、{most}文字以下」という文字数の設定は使えません",
}

func (r Rules) check() error {
	if r.MinLength < 0 || r.MaxLength < 0 || r.MaxLength > 0 && r.MinLength > r.MaxLength {
		return fail(nil, badLengths.With(phrase.Facts{"least": phrase.Int(r.MinLength), "most": phrase.Int(r.MaxLength)}))
	}
	return nil
}

// lengthError returns nil if r allows a reading of that length.
func (r Rules) lengthError(reading string) *WordError {
	if r.MinLength == 0 && r.MaxLength == 0 {
		return nil
	}
	length := utf8.RuneCountInString(reading)
	if length < r.MinLength || r.MaxLength > 0 && length > r.MaxLength {
		return &WordError{Err: ErrLength, Length: length, MinLength: r.MinLength, MaxLength: r.MaxLength}
	}
	return nil
}

// loses reports whether a word with that tail loses. Under SkipN only the word ン itself ends on ン.
func (r Rules) loses(tail Kana) bool { return tail == losingKana && !r.SkipN }

// mayFollow reports whether one reading may follow another under Lenient.
func (r Rules) mayFollow(before, reading string) bool {
	for n := range kanaSettings {
		if by := r.withSetting(n); by.tail(before) == by.head(reading) {
			return true
		}
	}
	return false
}

// headsAfter returns next, and then the other kana in use today that may follow a reading under Lenient.
func (r Rules) headsAfter(before string, next Kana) []Kana {
	var heads []Kana
	for n := range kanaSettings {
		by := r.withSetting(n)
		tail := []rune(by.tail(before))
		for _, letter := range kana.InUse {
			if by.count(letter) == tail[0] {
				heads = append(heads, Kana(letter)+Kana(tail[1:]))
			}
		}
	}
	slices.Sort(heads)
	return append([]Kana{next}, slices.DeleteFunc(slices.Compact(heads), func(k Kana) bool { return k == next })...)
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
	w, err := ParseWord(text).filled()
	if err != nil {
		err.Word = text
		return "", err
	}
	return of(w.Reading), nil
}

func (r Rules) head(reading string) Kana {
	letter, size := utf8.DecodeRuneInString(reading)
	next, _ := utf8.DecodeRuneInString(reading[size:])
	if r.Digraphs && kana.TakesGlide(letter) && kana.IsGlide(next) {
		return Kana(r.count(letter)) + Kana(next)
	}
	return Kana(r.count(letter))
}

func (r Rules) tail(reading string) Kana {
	if r.SkipN {
		reading = withoutFinalN(reading)
	}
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
	return Kana(r.count(letter))
}

// withoutFinalN cuts a reading at the first ン of its ending, so ルナトーン keeps its ー and ドカンー does not.
func withoutFinalN(reading string) string {
	stem := strings.TrimRight(reading, string(kana.N)+string(kana.Long))
	if at := strings.IndexRune(reading[len(stem):], kana.N); at >= 0 && stem != "" {
		return reading[:len(stem)+at]
	}
	return reading
}

// count returns the letter that one counts as.
func (r Rules) count(letter rune) rune {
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
	return letter
}
