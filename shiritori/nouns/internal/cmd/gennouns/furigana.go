package main

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

type kanji struct {
	sounds []string // how it may be read inside a word
	taught bool     // whether it is one of the jōyō kanji, which schools teach
}

// parseKanjidic reads lines such as: 消 3E43 U6d88 G3 ショウ き.える け.す {extinguish}
func parseKanjidic(text string) map[rune]kanji {
	all := map[rune]kanji{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "{")
		line, _, _ = strings.Cut(line, " T1 ") // readings in names follow
		var k kanji
		for field := range strings.FieldsSeq(line) {
			k.taught = k.taught || len(field) == 2 && "G1" <= field && field <= "G8"
			stem, ending, _ := strings.Cut(strings.Trim(field, "-"), ".")
			if stem, ending = kana.Fold(stem), kana.Fold(ending); spelling.IsReading(stem) {
				k.sounds = append(k.sounds, inWords(stem, ending)...)
			}
		}
		r, _ := utf8.DecodeRuneInString(line)
		all[r] = k
	}
	return all
}

// A verb's last kana changes when it becomes a noun: 消す gives 消し, and 受ける gives 受け.
var nounEndings = strings.NewReplacer("ウ", "イ", "ク", "キ", "グ", "ギ", "ス", "シ", "ツ", "チ", "ブ", "ビ", "ム", "ミ", "ル", "リ")

// inWords returns the forms that a kanji's reading takes in compounds.
func inWords(stem, ending string) []string {
	forms := []string{stem}
	if rest, last := cutLast(ending); ending != "" {
		forms = append(forms, stem+rest, stem+rest+nounEndings.Replace(last)) // the 受 of 受付
	}
	if rest, last := cutLast(stem); rest != "" && strings.Contains("キクチツ", last) {
		forms = append(forms, rest+"ッ") // the 学 of 学校
	}
	for _, form := range forms {
		first, size := utf8.DecodeRuneInString(form)
		for _, mark := range []string{"゛", "゜"} {
			forms = append(forms, kana.Fold(string(first)+mark)+form[size:]) // the 棚 of 本棚
		}
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

func cutLast(text string) (rest, last string) {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size], text[len(text)-size:]
}

// furigana shares a reading out among the parts of a folded spelling, or returns nil if it cannot.
// Each kanji is a part where its own sounds allow. The others share what is left, in as few parts as will do.
func furigana(name, reading string, all map[rune]kanji) []lexicon.Part {
	for guesses := range 3 {
		if parts, ok := share(name, reading, guesses, all); ok {
			return parts
		}
	}
	if first, _ := utf8.DecodeRuneInString(name); kana.IsForeign(first) && utf8.RuneCountInString(reading) <= lexicon.MaxPart {
		return []lexicon.Part{{Text: name, Reading: reading}}
	}
	return nil
}

// share is furigana with a limit on the guesses: the parts that are not read by a kanji's own sound.
func share(name, reading string, guesses int, all map[rune]kanji) ([]lexicon.Part, bool) {
	if name == "" || reading == "" {
		return nil, name == reading
	}
	try := func(text, sound string, guesses int) ([]lexicon.Part, bool) {
		if !strings.HasPrefix(reading, sound) {
			return nil, false
		}
		rest, ok := share(name[len(text):], reading[len(sound):], guesses, all)
		return append([]lexicon.Part{{Text: text, Reading: sound}}, rest...), ok
	}
	first, size := utf8.DecodeRuneInString(name)
	if !kana.IsForeign(first) {
		return try(name[:size], name[:size], guesses)
	}
	for _, sound := range all[first].sounds {
		if parts, ok := try(name[:size], sound, guesses); ok {
			return parts, true
		}
	}
	for at, r := range name {
		if guesses == 0 || !kana.IsForeign(r) && r != 'ヶ' {
			break
		}
		sounds := []rune(reading)
		for n := 1; n <= min(len(sounds), lexicon.MaxPart); n++ {
			if parts, ok := try(name[:at+utf8.RuneLen(r)], string(sounds[:n]), guesses-1); ok {
				return parts, true
			}
		}
	}
	return nil, false
}
