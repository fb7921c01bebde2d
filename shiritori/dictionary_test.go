package shiritori

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// glossary is a Dictionary of a few words, in the order given.
type glossary []Word

func (d glossary) Lookup(text string) (found []Word) {
	for _, w := range d {
		if Spelling(w.Name) == text || w.Reading != "" && Spelling(w.Reading) == text {
			found = append(found, w)
		}
	}
	return found
}

// spellingsOnly finds no word by its reading.
type spellingsOnly struct{ glossary }

func (d spellingsOnly) Lookup(text string) []Word {
	return slices.DeleteFunc(d.glossary.Lookup(text), func(w Word) bool { return Spelling(w.Name) != text })
}

// A spy is a Dictionary that notes what it is asked.
type spy struct{ asked *[]string }

func (s spy) Lookup(text string) []Word {
	*s.asked = append(*s.asked, text)
	return nil
}

func TestADictionaryIsAskedOnlyForWhatCouldBeAWord(t *testing.T) {
	var asked []string
	g := Game{}.WithDictionary(spy{&asked})
	for _, name := range []string{"", "！？", strings.Repeat("あ", 501)} {
		if _, err := g.PlayWord(Word{Name: name}); err == nil || asked != nil {
			t.Errorf("%.9q: error %v, after asking for %.9q", name, err, asked)
		}
	}
}

func TestDictionary(t *testing.T) {
	words := glossary(list(`親子丼=おやこどん 親子丼=おやこどんぶり 紅葉=こうよう 紅葉=もみじ 橋=はし 箸=はし
		Tシャツ=てぃーしゃつ 痴漢=ちかん 葉=は 母=はは 母=はわ`))
	fresh := must(NewGame(list("橋=はし 紅葉=もみじ 紅葉=くれは ピカチュウ"), Rules{})).WithDictionary(words)
	at := func(k Kana) Game { return must(fresh.StartAt(k)) }
	for _, tc := range []struct {
		game  Game
		typed string
		want  Word
		err   error
	}{
		{fresh, "親子丼", Word{"親子丼", "オヤコドン"}, nil},
		{fresh, "紅葉", Word{"紅葉", "コウヨウ"}, nil},
		{at("モ"), "紅葉", Word{"紅葉", "モミジ"}, nil},
		{at("ク"), "紅葉", Word{"紅葉", "クレハ"}, nil},
		{fresh, "紅葉(もみじ)", Word{"紅葉", "モミジ"}, nil},
		{fresh, "箸(かわいい)", Word{"箸", "ハシ"}, nil},
		{at("ハ"), "箸(もみじ)", Word{"箸", "ハシ"}, nil},
		{at("モ"), "箸(もみじ)", Word{"箸", "モミジ"}, nil},
		{fresh, "箸(もみじ)", Word{}, ErrSeveralWords},
		{fresh.Open(), "箸(もみじ)", Word{"箸", "モミジ"}, nil},
		{fresh, "椛(もみじ)", Word{"椛", "モミジ"}, nil},
		{fresh, "椛(りりぽこ)", Word{}, ErrUnknownWord},
		{fresh, "紅葉(くれは)", Word{"紅葉", "クレハ"}, nil},
		{fresh, "痴漢(ちかん)", Word{"痴漢", "チカン"}, nil},
		{fresh, "端(はし)", Word{"端", "ハシ"}, nil},
		{fresh, "幅(はわ)", Word{"幅", "ハワ"}, nil},
		{Game{}.WithDictionary(glossary(list("は=わ は=は"))), "は", Word{"は", "ハ"}, nil},
		{Game{}.WithDictionary(spellingsOnly{words}), "箸(はし)", Word{"箸", "ハシ"}, nil},
		{fresh, "箸", Word{"箸", "ハシ"}, nil},
		{fresh, "ちかん", Word{"ちかん", "チカン"}, nil}, // never a name that the player did not type
		{fresh, "ｔｼｬﾂ", Word{"ｔｼｬﾂ", "ティーシャツ"}, nil},
		{fresh, "ぴかちゅう", Word{"ピカチュウ", "ピカチュウ"}, nil},
		{fresh.Open(), "りりぽこ", Word{"りりぽこ", "リリポコ"}, nil},
		{fresh, "りりぽこ", Word{}, ErrUnknownWord},
		{fresh, "食べる", Word{}, ErrUnknownWord},
		{fresh.Open(), "食べる", Word{}, ErrUnreadable},
		{at("ア"), "紅葉", Word{}, ErrWrongHead},
		{must(fresh.Play("母")), "母", Word{}, ErrUsed},
		{fresh.WithDictionary(nil), "ちかん", Word{}, ErrUnknownWord},
		{Game{}.WithDictionary(words), "箸", Word{"箸", "ハシ"}, nil},
		{Game{}.WithDictionary(words), "りりぽこ", Word{}, ErrUnknownWord},
	} {
		g, err := tc.game.Play(tc.typed)
		if !errors.Is(err, tc.err) {
			t.Errorf("Play(%q): error %v, want %v", tc.typed, err, tc.err)
		}
		if err != nil {
			continue
		}
		if diff := cmp.Diff([]Word{tc.want}, must(tc.game.Resume(g.Record())).Played()); diff != "" || g.Status() == NoWordLeft {
			t.Errorf("Play(%q): %v (-want +got):\n%s", tc.typed, g.Status(), diff)
		}
	}
}
