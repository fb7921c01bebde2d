// Package kana knows the Japanese syllabary: how its letters relate, how people type them and how
// dictionaries order them. Its functions on single letters take and return katakana.
//
// A letter's voicing is its mark: none (ハ), a dakuten (バ) or a handakuten (パ), and its plain form has none.
// A glide is a small letter that blends with the one before it, as ャ does in シャ. To fold a word is to write it
// in full-width katakana without its signs (fold.go). order.go sorts words.
package kana

import "strings"

const (
	// Long draws out the vowel before it.
	Long = 'ー'
	// N is the only letter without a vowel.
	N = 'ン'

	// InUse is the large letters that words are written in today.
	InUse = "アイウヴエオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモヤユヨラリルレロワヲン"

	first, last = 'ァ', 'ヺ'
)

// voicing is the mark on a letter, in dictionary order.
type voicing uint8

const (
	unvoiced   voicing = iota // ハ
	voiced                    // バ, with a dakuten
	semiVoiced                // パ, with a handakuten
)

type letter struct {
	large, plain, vowel rune
	voicing             voicing
	marked              [3]rune // by voicing; 0 where the mark does not exist
}

var letters = describeLetters()

func describeLetters() (table [last - first + 1]letter) {
	for i := range table {
		r := first + rune(i)
		table[i] = letter{large: r, plain: r, vowel: r}
	}
	for pair := range strings.FieldsSeq("ァア ィイ ゥウ ェエ ォオ ッツ ャヤ ュユ ョヨ ヮワ ヵカ ヶケ") {
		forms := []rune(pair)
		table[forms[0]-first].large = forms[1]
	}
	for family := range strings.FieldsSeq(`ウヴ カガ キギ クグ ケゲ コゴ サザ シジ スズ セゼ ソゾ タダ チヂ ツヅ テデ トド
		ハバパ ヒビピ フブプ ヘベペ ホボポ ワヷ ヰヸ ヱヹ ヲヺ`) {
		forms := []rune(family)
		for v, r := range forms {
			table[r-first].plain, table[r-first].voicing = forms[0], voicing(v)
			copy(table[r-first].marked[:], forms)
		}
	}
	for row := range strings.FieldsSeq("アカサタナハマヤラワ イキシチニヒミリヰ ウクスツヌフムユル エケセテネヘメレヱ オコソトノホモヨロヲ") {
		forms := []rune(row)
		for _, r := range forms {
			table[r-first].vowel = forms[0]
		}
	}
	return table
}

// isLetter reports whether r is a katakana letter. [Long] is not one.
func isLetter(r rune) bool { return first <= r && r <= last }

func describe(r rune) letter {
	if isLetter(r) {
		return letters[r-first]
	}
	return letter{large: r, plain: r, vowel: r}
}

// Large returns the large form of a small letter, and any other as it is.
func Large(r rune) rune { return describe(r).large }

// Plain returns r without its dakuten or handakuten.
func Plain(r rune) rune { return describe(r).plain }

// Vowel returns the vowel that r ends on. [N] ends on itself.
func Vowel(r rune) rune { return describe(Plain(Large(r))).vowel }

// IsGlide reports whether r is a small letter that blends with the one before it, as in シャ.
// ッ, ヵ and ヶ are small, but are sounds of their own.
func IsGlide(r rune) bool { return Large(r) != r && r != 'ッ' && r != 'ヵ' && r != 'ヶ' }

// TakesGlide reports whether a glide can blend with r.
func TakesGlide(r rune) bool { return isLetter(r) && Large(r) == r && r != N }

// Modern returns the letter that r sounds the same as today: ジ for ヂ, オ for ヲ.
func Modern(r rune) rune {
	switch r {
	case 'ヂ':
		return 'ジ'
	case 'ヅ':
		return 'ズ'
	case 'ヲ':
		return 'オ'
	case 'ヰ':
		return 'イ'
	case 'ヱ':
		return 'エ'
	}
	return r
}

// Sound returns the letter that stands for r and for all that loose spelling mixes up with it.
func Sound(r rune) rune { return Modern(Plain(Modern(Large(r)))) }

// withMark returns r with the mark v, or r itself if there is no such letter.
func withMark(r rune, v voicing) rune {
	if marked := describe(r).marked[v]; marked != 0 {
		return marked
	}
	return r
}

// Lengthens reports whether r spells the vowel before it as a long one, as ー does, ウ after オ, and イ after エ.
func Lengthens(r, vowel rune) bool {
	return r == Long || r == 'ウ' && vowel == 'オ' || r == 'イ' && vowel == 'エ'
}
