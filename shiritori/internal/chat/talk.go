package chat

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// trust is what it takes to believe that some letters are talk, and not part of a word.
type trust uint8

const (
	alone    trust = iota + 1 // they are a whole part
	setOff                    // that, or the script changes where they meet the word
	lookedUp                  // that, or what is left is a known word
	certain                   // nothing: they could hardly be part of one
)

const (
	dashes = `\p{Pd}~～∼−─━`
	drawl  = `[ーｰっぁぃぅぇぉ` + dashes + `]*`
)

// table is all the talk that is known. In it, ー stands for any dash. The longer endings come before
// those of one kana, so that いかだよ is いか.
var table = []struct {
	trust             trust
	openings, endings string
}{
	{certain,
		`(?:それ|そん|ん)?じゃ[あぁ]|それでは|それなら|だったら|えー?っと|えーと|ええと|うーんと?|(?:次|つぎ|答え|こたえ|私|わたし|僕|ぼく)は|っ`,
		`でー?す[ねよか]?|だよね?|にします|にしよう|でどう(?:だ|ですか)?|はどう(?:ですか)?|で(?:お願い|おねがい)します|っ|ﾜﾗ|[WＷ]{2,}`},
	{lookedUp,
		`では|それじゃ|じゃー|(?:俺|おれ)は|やっぱり`,
		`かな|かも|かしら|だ[ねぞぜな]|だから|だもん|でしょう?|にする|でいい|とか|じゃん|やで|っす|[wｗ]+|笑+`},
	{lookedUp, ``, `[だでねよ]`},
	{setOff, `じゃ|なら|ノシ?|ﾉｼ?|つ|m`, `なら|ノシ?|ﾉｼ?|[ミﾐヘmΣε٩]`},
	{alone,
		`あ|え|ん|お|か|は|はー?い|うん|あの|ええ|よー?し|次|つぎ|答え|こたえ|やっぱ|どう(?:だ|ぞ|かな)?|草|[ミﾐ]?彡[wｗ]*|` +
			`なん[でだ]|またね|じゃあね|ごめんね|おはよ|いいね|そう(?:だね|ですね)`, ``},
}

// A pattern matches one row of the table at the start of a text, at its end, and as all of it.
type pattern struct {
	trust                  trust
	opening, ending, whole *regexp.Regexp
}

var patterns = sync.OnceValue(func() (all []pattern) {
	const nothing = `[^\s\S]`
	for _, row := range table {
		either := func(entries string) string {
			if entries == "" {
				return nothing
			}
			return `(?:` + strings.ReplaceAll(entries, "ー", `(?:[ー`+dashes+`]+)`) + `)`
		}
		opening, ending := either(row.openings), either(row.endings)
		all = append(all, pattern{
			row.trust,
			regexp.MustCompile(`^` + opening + `[ー` + dashes + `]*`),
			regexp.MustCompile(ending + drawl + `$`),
			regexp.MustCompile(`^(?:` + opening + `|` + ending + `)` + drawl + `$`),
		})
	}
	return all
})

// arms matches a part that, after a bracket, is only the arm of a face.
var arms = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:ノシ?|ﾉｼ?|[つっゞ])[wｗ]*$`) })

// talkOf returns how surely all of text is talk, or 0 if the table lacks it.
func talkOf(text string) trust {
	for _, p := range patterns() {
		if p.whole.MatchString(text) {
			return p.trust
		}
	}
	return 0
}

// mostCuts is more than people type, as in じゃあ+たぬき+かな+w, and bounds the look-ups for one part.
const mostCuts = 4

// withoutTalk returns the known word that the fewest cuts make of text. If there is none, it makes only
// the cuts that need no look-up.
func withoutTalk(text string, g Game) string {
	forms := []string{text}
	for from, cuts := 0, 0; cuts <= mostCuts; cuts++ {
		latest := forms[from:]
		if i := slices.IndexFunc(latest, g.Knows); i >= 0 {
			return latest[i]
		}
		from = len(forms)
		for _, form := range latest {
			for _, shorter := range slices.Concat(undrawled(form, g), cutsOf(form, lookedUp)) {
				if !slices.Contains(forms, shorter) {
					forms = append(forms, shorter)
				}
			}
		}
	}
	for range mostCuts {
		shorter := cutsOf(text, certain)
		if len(shorter) == 0 {
			break
		}
		text = shorter[0]
	}
	if shorter := undrawled(text, g); slices.ContainsFunc(shorter, g.Played) { // a repeat, however long it is drawn out
		return shorter[slices.IndexFunc(shorter, g.Played)]
	}
	return text
}

// cutsOf returns text without each opening or ending that has the least trust given, or that its script sets off.
func cutsOf(text string, least trust) (shorter []string) {
	for _, p := range patterns() {
		isTalk := func(at int) bool { return p.trust >= least || p.trust >= setOff && changesScript(text[:at], text[at:]) }
		if at := p.ending.FindStringIndex(text); at != nil && isTalk(at[0]) {
			shorter = append(shorter, text[:at[0]])
		}
		if at := p.opening.FindStringIndex(text); at != nil && isTalk(at[1]) {
			shorter = append(shorter, text[at[1]:])
		}
	}
	return shorter
}

// undrawled returns text with the drawl at its end cut short, with it cut off, and with no dash at all.
// Where any word plays, katakana are taken to be spelt as meant: スキー is not すき.
func undrawled(text string, g Game) (shorter []string) {
	word := strings.TrimRightFunc(text, func(r rune) bool { return kana.IsDash(r) || strings.ContainsRune("ーｰっッぁぃぅぇぉ", r) })
	first := firstRune(text[len(word):])
	if word != text && word != "" {
		shorter = append(shorter, word+string(first))
		if !g.TakesAnyWord() || kana.IsForeign(first) || script(lastLetter(word)) != katakana {
			shorter = append(shorter, word)
		}
	}
	if strings.ContainsFunc(word, kana.IsDash) {
		shorter = append(shorter, strings.Join(strings.FieldsFunc(text, kana.IsDash), ""))
	}
	return shorter
}

type alphabet uint8

const (
	other alphabet = iota
	hiragana
	katakana
	halfWidth
	kanji
	lowerCase
)

func script(r rune) alphabet {
	switch {
	case 'ｦ' <= r && r <= 'ﾟ':
		return halfWidth
	case unicode.Is(unicode.Hiragana, r):
		return hiragana
	case unicode.Is(unicode.Katakana, r):
		return katakana
	case unicode.Is(unicode.Han, r):
		return kanji
	case unicode.IsLower(r):
		return lowerCase
	}
	return other
}

// changesScript reports whether two texts meet in different scripts. Hiragana after kanji are how words are spelt.
func changesScript(before, after string) bool {
	left, right := script(lastLetter(before)), script(firstRune(after))
	return left != right && (left != kanji || right != hiragana)
}

// lastLetter returns the last letter of text that has a script of its own, as ー has not.
func lastLetter(text string) (last rune) {
	for _, r := range text {
		if unicode.In(r, unicode.L, unicode.N) && !continuesWord(r) {
			last = r
		}
	}
	return last
}
