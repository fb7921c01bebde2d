package kana

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

func TestLetters(t *testing.T) {
	for _, tc := range []struct {
		name     string
		f        func(rune) rune
		in, want string
	}{
		{"Large", Large, "ァィゥェォッャュョヮヵヶアガー林", "アイウエオツヤユヨワカケアガー林"},
		{"Plain", Plain, "ガヂヅバパヴヷヺャン", "カチツハハウワヲャン"},
		{"Vowel", Vowel, "ガピュヴヶヲヰッンョ", "アイウウエオイウンオ"},
		{"Modern", Modern, "ヂヅヲヰヱチワ", "ジズオイエチワ"},
	} {
		if diff := cmp.Diff(tc.want, strings.Map(tc.f, tc.in)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}

func TestEveryLetterAgreesWithUnicode(t *testing.T) {
	for r := rune(first); r <= last; r++ {
		decomposed := norm.NFD.String(string(r))
		if want := []rune(decomposed)[0]; Plain(r) != want {
			t.Errorf("Plain(%c) = %c, want %c", r, Plain(r), want)
		}
		if !strings.ContainsRune("アイウエオ", Vowel(r)) && r != N {
			t.Errorf("Vowel(%c) = %c", r, Vowel(r))
		}
		for _, form := range []string{decomposed, width.Narrow.String(decomposed)} {
			if got := Fold(form); got != string(r) {
				t.Errorf("Fold(%+q) = %q, want %c", form, got, r)
			}
		}
	}
}

func TestFold(t *testing.T) {
	for _, tc := range []struct{ typed, want string }{
		{"ぴかちゅう", "ピカチュウ"},
		{"ﾙﾋﾞｰ", "ルビー"},
		{"は゜ん", "パン"},
		{"あ゛", "ア"},
		{"ゔぁゕゖ", "ヴァヵヶ"},
		{"いすゞ", "イスズ"},
		{"こゝろ", "ココロ"},
		{"つづゝ", "ツヅツ"},
		{"ゝ", "ヽ"},
		{"ルビ～", "ルビー"},
		{"ル〜ル", "ルール"},
		{"ル-ル", "ルール"},
		{"ル―ル−", "ルールー"},
		{"ルビー～～", "ルビー"},
		{"ルビ！～", "ルビ"},
		{"- ールビ", "ルビ"},
		{"ジャン゠ポール", "ジャンポール"},
		{"　「カプ･コケコ」！？ ", "カプコケコ"},
		{"🍎りんご❤️👨‍👩‍👧🇯🇵\U0001FAE9", "リンゴ"},
		{"ねこ🙋‍♀️", "ネコ"},
		{"ニドラン ♀️", "ニドラン♀"},
		{"ぽりごんｚ", "ポリゴンZ"},
		{"Wi-Fi", "WIFI"},
		{"林檎", "林檎"},
		{"㌔", "キロ"},
		{"あ\xff", "ア\ufffd"},
		{"", ""},
	} {
		if got := Fold(tc.typed); got != tc.want {
			t.Errorf("Fold(%q) = %q, want %q", tc.typed, got, tc.want)
		}
	}
}

func TestSortKey(t *testing.T) {
	readings := map[string]string{"橋": "ハシ", "愛": "アイ", "端午": "タンゴ"}
	want := strings.Fields(`愛 ハ 橋
		カー カァ カア ガー かい キー ｷﾞｲ 端午 ハハ ハバ ハパ バハ バー2
		ピッチ ヒツト ヒット2 ビット2 ピット2 ニドラン♀ ニドラン♂`)
	key := func(name string) string { return SortKey(name, readings[name]) }
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("order (-want +got):\n%s", diff)
	}
}
