package nouns

import (
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori"
)

func newGame(t testing.TB) shiritori.Game {
	t.Helper()
	g, err := NewGame(shiritori.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func readings(text string) string {
	var all []string
	for _, w := range Dictionary().Lookup(shiritori.Spelling(text)) {
		all = append(all, w.Reading)
	}
	return strings.Join(all, " ")
}

func TestReadingsAsPeopleSayThem(t *testing.T) {
	for text, want := range map[string]string{
		"唐揚げ": "カラアゲ", "から揚げ": "カラアゲ", "からあげ": "カラアゲ", "子ども": "コドモ", "りんご飴": "リンゴアメ", "林檎あめ": "リンゴアメ",
		"れいぞう庫": "レイゾウコ", "えん筆": "エンピツ", "消しごむ": "ケシゴム", "ひこう機": "ヒコウキ", "がっ校": "ガッコウ", "本だな": "ホンダナ",
		"ｽﾏﾎ": "スマホ", "tシャツ": "ティーシャツ", "リア充": "リアジュウ", "推し": "オシ", "アンデス": "アンデス", "お花": "オハナ",
		"紅葉": "コウヨウ モミジ", "蒲公英": "タンポポ ホコウエイ", "土鍋": "ドナベ ツチナベ",
		"天き": "テンキ", "電わ": "デンワ", "回転寿司": "カイテンズシ カイテンスシ", "パンやさん": "パンヤサン",
		// Of the nouns that fit a mix, the most familiar comes first.
		"大こん": "ダイコン タイコン", "まい子": "マイゴ マイコ", "木きん": "モッキン モクキン",
		// No rare reading saves these from ン, though it may still be said in kana.
		"親子丼": "オヤコドン", "おや子丼": "オヤコドン", "本": "ホン", "牛丼": "ギュウドン", "おやこどんぶり": "オヤコドンブリ",
		// Not nouns, though some look like a mix: 白衣, 小才, 本音.
		"食べる": "", "美しい": "", "静か": "", "こんにちは": "", "さよなら": "", "りりぽこ": "", "白い": "", "小さい": "", "本ね": "", "れ蔵庫": "",
		// Nor are these, though a rare noun sounds the same. That one plays in kanji, and a well-known one in kana too.
		"です": "", "まだ": "", "しかし": "", "やばい": "", "しろい": "", "いつも": "", "少し": "", "好き": "", "おやすみ": "", "お疲れ様": "",
		"野梅": "ヤバイ", "お休み": "オヤスミ", "かえる": "カエル", "すき": "スキ", "ハグ": "ハグ", "もつ": "モツ", "都合": "ツゴウ",
	} {
		if got := readings(text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestNewGame(t *testing.T) {
	g := newGame(t)
	for _, tc := range []struct {
		start      shiritori.Kana
		text, want string
		err        error
	}{
		{"モ", "紅葉", "モミジ", nil},
		{"コ", "紅葉", "コウヨウ", nil},
		{"ニ", "にせ物", "ニセモノ", nil},
		{"ラ", "駱駝", "ラクダ", nil},
		{"ハ", "はなだ！", "ハナ", nil},
		{"ヤ", "やまだ！", "ヤマ", nil},
		{"ナ", "なみだ！", "ナミダ", nil},
		{"イ", "いかだ", "イカダ", nil},
		{"ハ", "縹(はなだ)", "ハナダ", nil},
		{"カ", "じゃあ「かも」で", "カモ", nil},
		{"ク", "草っ！", "クサ", nil},
		{"エ", "えっ！", "", shiritori.ErrUnknownWord},
		{"ヤ", "やだ", "", shiritori.ErrUnknownWord},
		{"オ", "おっす", "", shiritori.ErrUnknownWord},
		{"ソ", "そうかな", "", shiritori.ErrUnknownWord},
		{"モ", "本", "", shiritori.ErrWrongHead},
		{"タ", "食べる", "", shiritori.ErrUnknownWord},
	} {
		next, _ := g.StartAt(tc.start)
		next, err := next.Play(tc.text)
		if !errors.Is(err, tc.err) || err == nil && next.Played()[0].Reading != tc.want {
			t.Errorf("%s at %s: got %v, error %v", tc.text, tc.start, next.Played(), err)
		}
	}
	if _, err := NewGame(shiritori.Rules{MinLength: -1}); err == nil {
		t.Error("bad rules gave no error")
	}
}

// A CPU's word is shown by its name, so a person who copies that must get the same reading.
func TestEverydayWordsAreReadAsTheyAreShown(t *testing.T) {
	words, seen := Everyday(), map[string]bool{}
	if len(words) < 5000 {
		t.Errorf("only %d words", len(words))
	}
	for _, w := range words {
		if first, _, _ := strings.Cut(readings(w.Name), " "); first != w.Reading || seen[w.Name] {
			t.Errorf("%v is listed twice, or is first read as %q", w, first)
		}
		seen[w.Name] = true
	}
}

func TestChildrensWordsComeFirst(t *testing.T) {
	words := Everyday()
	place := func(name string) int {
		return slices.IndexFunc(words, func(w shiritori.Word) bool { return w.Name == name })
	}
	last := -1
	for _, tier := range []string{"りんご ゴリラ ラッパ 学校", "おたまじゃくし お母さん", "てるてる坊主 理科", "ルッコラ", "情報 問屋"} {
		previous := last
		for name := range strings.FieldsSeq(tier) {
			if place(name) <= previous {
				t.Errorf("%s is at %d, want it after %d", name, place(name), previous)
			}
			last = max(last, place(name))
		}
	}
}

func TestNoEverydayWordIsStruck(t *testing.T) {
	file, err := os.ReadFile("internal/cmd/gennouns/review/struck.txt")
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string]bool{}
	for _, w := range Everyday() {
		listed[w.Name], listed["/"+w.Reading] = true, true
	}
	var found []string
	for line := range strings.Lines(string(file) + "盲 気違い 土人 毛唐 非人 白痴 乞食 片輪 陰茎 売春 自殺 殺人 馬鹿 ブス デブ ちんちん") {
		for word := range strings.FieldsSeq(line) {
			if line[0] != '#' && (listed[word] || word[0] == '/' && listed["/"+shiritori.Spelling(word)]) {
				found = append(found, word)
			}
		}
	}
	if diff := cmp.Diff([]string(nil), found); diff != "" {
		t.Errorf("everyday words (-want +got):\n%s", diff)
	}
}

func TestTheDataStaysSmall(t *testing.T) {
	if size := len(everyday) + len(packed); size > 3<<20 {
		t.Errorf("%d bytes are embedded, and the code needs room too within 4 MB", size)
	}
	heap := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	before := heap()
	d, g := unpack(), newGame(t)
	if kept := heap() - before; kept > 25e6 {
		t.Errorf("a dictionary and a game keep %d bytes", kept)
	}
	runtime.KeepAlive(d)
	runtime.KeepAlive(g)
}

func FuzzLookup(f *testing.F) {
	for _, text := range []string{"れいぞう庫", "紅葉", "りんご", "T+a シャツ\n", "\xff", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, w := range Dictionary().Lookup(text) {
			if got := readings(w.Reading); got != w.Reading && got != "" || w.Reading != shiritori.Spelling(w.Reading) {
				t.Errorf("%q is read as %q, and that as %q", text, w.Reading, got)
			}
		}
	})
}

// BenchmarkFirstGame is what the first NewGame in a program costs.
func BenchmarkFirstGame(b *testing.B) {
	newGame(b)
	b.ReportAllocs()
	for b.Loop() {
		unpack()
		newGame(b)
	}
}

func BenchmarkNewGame(b *testing.B) {
	newGame(b)
	b.ReportAllocs()
	for b.Loop() {
		newGame(b)
	}
}

func BenchmarkLookup(b *testing.B) {
	d := Dictionary()
	for _, tc := range [][2]string{{"Kana", "レイゾウコ"}, {"Kanji", "冷蔵庫"}, {"CommonestKanji", "人"}} {
		b.Run(tc[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d.Lookup(tc[1])
			}
		})
	}
}
