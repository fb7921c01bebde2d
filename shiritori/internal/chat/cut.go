package chat

import (
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// mostCuts is more than people type, as in じゃあ+たぬき+かな+w, and bounds the look-ups for one part.
const mostCuts = 4

// withoutTalk returns the known word that the fewest cuts make of text, and of several the most familiar.
// If there is none, it makes only the cuts that need no look-up.
func withoutTalk(text string, g Game) string {
	if rank := g.Rank(text); rank != Unknown {
		return asWritten(text, rank, g)
	}
	forms := []string{text}
	for from, cuts := 0, 0; cuts < mostCuts; cuts++ {
		latest, best, bestRank := forms[from:], "", Unknown
		from = len(forms)
		for _, form := range latest {
			for _, c := range slices.Concat(cutsOf(form), undrawled(form, g)) {
				if slices.Contains(forms, c.rest) || c.trust < listed && !c.isMarked || c.isDrawled {
					continue
				}
				forms = append(forms, c.rest)
				if rank := g.Rank(c.rest); rank < bestRank && (rank < Unlisted || c.trust > listed || c.isMarked) {
					best, bestRank = c.rest, rank
				}
			}
		}
		if best != "" {
			return asWritten(best, bestRank, g)
		}
	}
	return withoutPlainTalk(text, g)
}

// asWritten returns text, which is spelt as a known word, unless what a spelling does not show points to a listed one.
// パンだ is not how anyone writes パンダ, and らっぱ～ is the more familiar of らっぱ and ラッパー.
func asWritten(text string, rank int, g Game) string {
	for _, c := range cutsOf(text) {
		if c.isMarked && strings.HasPrefix(text, c.rest) && script(lastLetter(text)) == hiragana && g.Rank(c.rest) < Unlisted {
			return c.rest
		}
	}
	if word := strings.TrimRightFunc(text, kana.IsDash); word != text && g.Rank(word) < rank {
		return word
	}
	return text
}

// withoutPlainTalk makes the cuts that need no look-up. A word that has been played is a repeat however it is drawled.
func withoutPlainTalk(text string, g Game) string {
	for range mostCuts {
		cuts := cutsOf(text)
		plain := slices.IndexFunc(cuts, func(c cut) bool { return c.trust == certain || c.isMarked })
		if plain < 0 {
			break
		}
		text = cuts[plain].rest
	}
	for _, c := range undrawled(text, g) {
		if g.Played(c.rest) {
			return c.rest
		}
	}
	return text
}

// A cut is some text without one opening, ending or drawl.
type cut struct {
	rest      string
	trust     trust
	isMarked  bool // whether the script changes at the cut
	isDrawled bool // whether the ending had a drawl, which is a cut of its own: さらだ～ is さらだ before it is さら
}

func cutsOf(text string) (cuts []cut) {
	for _, p := range patterns() {
		if p.trust == alone {
			continue
		}
		if at := p.ending.FindStringSubmatchIndex(text); at != nil {
			cuts = append(cuts, cut{text[:at[0]], p.trust, changesScript(text[:at[0]], text[at[0]:]), at[2] < len(text)})
		}
		if at := p.opening.FindStringIndex(text); at != nil {
			cuts = append(cuts, cut{text[at[1]:], p.trust, changesScript(text[:at[1]], text[at[1]:]), false})
		}
	}
	return cuts
}

// undrawled returns text with the drawl at its end cut shorter, and with no dash at all.
// Where any word plays, katakana are taken to be spelt as meant: スキー is not すき.
func undrawled(text string, g Game) (cuts []cut) {
	const longestKept = 2 // as in ソファー
	word := strings.TrimRightFunc(text, func(r rune) bool { return kana.IsDash(r) || strings.ContainsRune("ーｰっッぁぃぅぇぉ", r) })
	for kept, r := range []rune(text[len(word):]) {
		if word == "" || kept > longestKept {
			break
		}
		if kept > 0 || !g.TakesAnyWord() || kana.IsForeign(r) || script(lastLetter(word)) != katakana {
			if g.Rank(word) != Unknown {
				cuts = nil // ツリーっ is ツリー, and never つり
			}
			cuts = append(cuts, cut{rest: word, trust: lookedUp})
		}
		word += string(r)
	}
	if strings.ContainsFunc(word, kana.IsDash) {
		cuts = append(cuts, cut{rest: spelling.Without(text, kana.IsDash), trust: lookedUp})
	}
	return cuts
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
