package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

// small returns a few lines in the form of each source.
func small() sources {
	nouns, others := parseEDICT(`林檎 [りんご] /(n) (1) (uk) apple/(n) (2) apple tree/(P)/
林檎 [りんき] /(ok) (n) apple/
学校 [がっこう] /(n) school/(P)/
受付 [うけつけ] /(n) reception/(P)/
本棚 [ほんだな] /(n) bookshelf/
門 [かど] /(n) gate/
門 [もん] /(n) gate/(P)/
土鍋 [つちなべ] /(n) pot/
土鍋 [どなべ] /(n) pot/
土鍋 [はになべ] /(n) (arch) pot/
間抜け [まぬけ] /(n) (derog) fool/(P)/
自殺 [じさつ] /(n,vs) suicide/(P)/
本だな [ほんだな] /(exp) it is a book/
出州 [です] /(n) spit/
です /(exp) be/(P)/
少し [すこし] /(adv,n) little/(P)/
門だ [もんだ] /(n) a rare noun/
食べる [たべる] /(v1,vt) to eat/(P)/
さよなら /(int) (1) goodbye/(n) (2) farewell/(P)/
`)
	var juman strings.Builder
	for _, w := range [][4]string{
		{"がっこう", "学校 (がっこう 1.6)", "学校", "場所-施設"}, {"りんご", "林檎 リンゴ りんご", "林檎", "植物"}, {"もん", "門", "門", "場所-施設部位"},
		{"まぬけ", "間抜け", "間抜け", "人"}, {"じさつ", "自殺", "自殺", "抽象物"}, {"うけつけ", "受付", "受付", "抽象物"},
	} {
		juman.WriteString("(名詞 (普通名詞 ((読み " + w[0] + ")(見出し語 " + w[1] + `)(意味情報 "代表表記:` + w[2] + "/" + w[0] + " カテゴリ:" + w[3] + "\"))))\n")
	}
	return sources{
		edict: nouns, notNouns: others, juman: parseJUMAN(juman.String()),
		ipadic:    parseIPADIC("土鍋,1285,1285,5622,名詞,一般,*,*,*,*,土鍋,ドナベ,ドナベ\n"),
		kanji:     parseKanjidic("学 G1 ガク {study}\n校 G1 コウ\n受 G3 う.ける\n付 G4 つ.ける\n本 G1 ホン T1 まと\n棚 G8 たな\n林 G1 リン\n"),
		frequency: map[string]int{"学校": 500, "林檎": 380, "りんご": 430, "リンゴ": 420, "門": 500, "間抜け": 500, "自殺": 500, "受付": 300},
	}
}

func TestFromSourcesToData(t *testing.T) {
	s := small()
	r := review{familiar: [][]string{{"本棚"}, {"門"}}, notNouns: []string{"カド"}, struck: map[string]bool{"自殺": true}, readings: map[string][]string{"オ花": {"オハナ"}}}
	entries := dictionary(s, r)
	table := lexicon.Format(entries, lookalikes(s, r, entries))
	const want = `カド スコシ デス モンダ 少シ 本ダナ
ウケツケ 受b付b
オハナ オ花b
カド
ガッコウ 学b校b
ジサツ 自殺c
スコシ 少bシ
ツチナベ 土鍋d+
デス 出州b
ドナベ 土鍋c
ハニナベ
ホンダナ 本b棚b
マヌケ 間抜bケ
モン 門b
モンダ 門bダ
リンゴ 林b檎a
`
	if diff := cmp.Diff(want, table); diff != "" {
		t.Errorf("the table (-want +got):\n%s", diff)
	}
	words, err := everyday(s, r, lexicon.New(table))
	if diff := cmp.Diff([]term{{"本棚", "ホンダナ"}, {"門", "モン"}, {"りんご", "リンゴ"}, {"学校", "ガッコウ"}}, words, cmp.AllowUnexported(term{})); diff != "" || err != nil {
		t.Errorf("everyday: error %v (-want +got):\n%s", err, diff)
	}
	for _, name := range []string{"自殺", "食べる"} {
		r.familiar = [][]string{{name}}
		if _, err := everyday(s, r, lexicon.New(table)); err == nil {
			t.Errorf("%s was taken for a familiar word", name)
		}
	}
}

func TestParseWordfreq(t *testing.T) {
	got := parseWordfreq("\xdc\x00\x04\x82\xa6format\xa2cB\xa7version\x01" + "\x91\xa3の" + "\x90" + "\xdc\x00\x02\xa3猫\xd9\x03犬")
	if diff := cmp.Diff(map[string]int{"の": 900, "猫": 898, "犬": 898}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestOtherVersionsAreRefused(t *testing.T) {
	if _, err := readSources(t.TempDir(), "main.go"); err == nil || !strings.Contains(err.Error(), "main.go is not that of wordfreq") {
		t.Errorf("got %v", err)
	}
}
