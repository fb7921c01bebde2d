package shiritori

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
)

func TestHeadAndTail(t *testing.T) {
	long, digraphs := Rules{LongVowel: true}, Rules{Digraphs: true}
	dakuten, homophones, all := Rules{IgnoreDakuten: true}, Rules{Homophones: true}, Rules{}.withSetting(15)
	for _, tc := range []struct {
		rules      Rules
		word, want string
	}{
		{Rules{}, "ピカチュウ", "ピ ウ"},
		{Rules{}, "ミュウツー", "ミ ツ"},
		{Rules{}, "カイリュー", "カ ユ"},
		{Rules{}, "リザードン", "リ ン"},
		{Rules{}, "ニドラン♀", "ニ ス"},
		{Rules{}, "にどらん♂️！", "ニ ス"},
		{Rules{}, "ポリゴン２", "ポ ツ"},
		{Rules{}, "ポリゴンＺ", "ポ ト"},
		{Rules{}, "ピカチュウ♀", "ピ ウ"},
		{Rules{}, "レッキングクルー", "レ ル"},
		{Rules{}, "パーティ", "パ イ"},
		{Rules{}, "はなぢ", "ハ ヂ"},
		{Rules{}, "ソリャァ", "ソ ア"},
		{Rules{}, "ジュッ", "ジ ツ"},
		{Rules{}, "クヮルテット", "ク ト"},
		{Rules{}, "ンジャメナ", "ン ナ"},
		{Rules{}, "いすゞ", "イ ズ"},
		{Rules{}, "ミクヴェ", "ミ エ"},
		{Rules{}, "ヶ", "ケ ケ"},
		{Rules{}, "林檎（りんご）！", "リ ゴ"},
		{Rules{}, "ゴリラ(ごりら)", "ゴ ラ"},
		{Rules{}, "（りんご）", "リ ゴ"},

		{long, "レッキングクルー", "レ ウ"},
		{long, "ルビ～", "ル イ"},
		{long, "ｶｲﾘｭｰｰ", "カ ウ"},
		{long, "ドカンー", "ド ン"},
		{long, "コーラ", "コ ラ"},

		{digraphs, "パーティ", "パ ティ"},
		{digraphs, "パーティー", "パ ティ"},
		{digraphs, "ティッシュ", "ティ シュ"},
		{digraphs, "ッャク", "ツ ク"},
		{digraphs, "ソリャァ", "ソ リャ"},
		{digraphs, "ジュッ", "ジュ ツ"},
		{digraphs, "クヮルテット", "クヮ ト"},
		{digraphs, "ンジャメナ", "ン ナ"},
		{digraphs, "いすゞ", "イ ズ"},
		{digraphs, "ミクヴェ", "ミ ヴェ"},
		{digraphs, "ャーァ", "ヤ ア"},
		{digraphs, "ラッコ", "ラ コ"},

		{dakuten, "バッグ", "ハ ク"},
		{dakuten, "パヴ", "ハ ウ"},
		{dakuten, "はなぢ", "ハ チ"},
		{homophones, "はなぢ", "ハ ジ"},
		{homophones, "ヲヅ", "オ ズ"},
		{homophones, "ゐゑ", "イ エ"},

		{Rules{SkipN: true}, "ミカン", "ミ カ"},
		{Rules{SkipN: true}, "ルナトーン", "ル ト"},
		{Rules{SkipN: true}, "ン", "ン ン"},
		{Rules{SkipN: true, LongVowel: true}, "ルナトーン", "ル オ"},
		{Rules{SkipN: true, LongVowel: true}, "ドカンー", "ド カ"},
		{Rules{SkipN: true, Digraphs: true}, "マンション", "マ ショ"},

		{all, "はなぢ", "ハ シ"},
		{all, "ヂャヴェ", "シャ ウェ"},
		{all, "パーティー", "ハ イ"},
		{all, "ヺ", "オ オ"},
	} {
		head, headErr := tc.rules.Head(tc.word)
		tail, tailErr := tc.rules.Tail(tc.word)
		if got := string(head + " " + tail); got != tc.want || headErr != nil || tailErr != nil {
			t.Errorf("%s under %+v: got %s, errors %v and %v; want %s", tc.word, tc.rules, got, headErr, tailErr, tc.want)
		}
	}
}

func TestUnreadableWords(t *testing.T) {
	for _, tc := range []struct {
		word    string
		char    rune
		message string
	}{
		{"お茶", '茶', "add its reading"},
		{"ポリゴン３", '３', "cannot be read"},
		{"すしbar", 'b', "cannot be read"},
		{"林檎(笑)", '林', "cannot be read"},
		{"ね\xffこ", utf8.RuneError, "not UTF-8"},
		{"", 0, "there is no word"},
		{"ー！🍎", 0, "there is no word"},
	} {
		_, err := Tail(tc.word)
		got, _ := errors.AsType[*WordError](err)
		if want := (WordError{Word: tc.word, Err: ErrUnreadable, Char: tc.char}); got == nil || !sameRefusal(*got, want) || !strings.Contains(err.Error(), tc.message) {
			t.Errorf("Tail(%q): got %#v (%v), want %#v saying %q", tc.word, got, err, want, tc.message)
		}
	}
}

func TestPokemon(t *testing.T) {
	type counts struct{ Names, StartWithU, EndInN, OwnReading int }
	var got counts
	Pokemon()[0].Name = "changed by a caller"
	for _, w := range Pokemon() {
		got.Names++
		if must(Head(w.Name)) == "ウ" {
			got.StartWithU++
		}
		if must(Tail(w.Name)) == "ン" {
			got.EndInN++
		}
		if w.Reading != "" {
			got.OwnReading++
		}
	}
	if diff := cmp.Diff(counts{1025, 22, 143, 4}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func FuzzHeadAndTail(f *testing.F) {
	for _, word := range []string{"ソリャァ", "ﾊﾟｰﾃｨ~", "いすゞ", "林檎(りんご)", "ニドラン♀", "ヺ", "ーン"} {
		f.Add(word, uint8(15))
	}
	f.Fuzz(func(t *testing.T, word string, rule uint8) {
		rules := allRules()[rule%16]
		head, headErr := rules.Head(word)
		tail, tailErr := rules.Tail(word)
		if headErr != nil || tailErr != nil {
			if !errors.Is(headErr, ErrUnreadable) && !errors.Is(headErr, ErrTooLarge) || headErr.Error() != tailErr.Error() {
				t.Fatalf("errors %v and %v", headErr, tailErr)
			}
			return
		}
		for _, k := range []Kana{head, tail} {
			if got := must(NewOpenGame(rules).StartAt(k)).Next(); got != k {
				t.Fatalf("%q has the kana %q, which counts as %q", word, k, got)
			}
		}
		reading := must(NewOpenGame(rules).Play(word)).Played()[0].Reading
		if again, err := rules.Tail(norm.NFD.String(reading)); again != tail && !errors.Is(err, ErrTooLarge) {
			t.Fatalf("%q ends on %q, and its reading %q on %q (%v)", word, tail, reading, again, err)
		}
	})
}
