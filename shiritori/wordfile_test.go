package shiritori

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// Ten stations, which are enough rows to tell a column of words from a column of kinds.
var stations = list("渋谷=しぶや 上野=うえの 新宿=しんじゅく 池袋=いけぶくろ 品川=しながわ 函館=はこだて 札幌=さっぽろ 小樽=おたる 旭川=あさひかわ 釧路=くしろ")

// table writes a row for each word. In it {no} is its number, {name} its name, {kana} its reading, {KANA} that
// in katakana, {other} another word's reading, {kanji} another word's name, and {latin} a Latin word of its own.
func table(words []Word, row string) string {
	var text strings.Builder
	for i, w := range words {
		other := words[(i+3)%len(words)]
		strings.NewReplacer("{no}", fmt.Sprint(i+1), "{name}", w.Name, "{kana}", w.Reading, "{KANA}", spelling.Of(w.Reading),
			"{other}", other.Reading, "{kanji}", other.Name, "{latin}", "Place"+string(rune('A'+i))).WriteString(&text, row+"\n")
	}
	return text.String()
}

func skippedLines(skipped []*LineError) (lines []int) {
	for _, e := range skipped {
		lines = append(lines, e.Line)
	}
	return lines
}

func TestWordFileFindsTheColumns(t *testing.T) {
	verbs := list("潜る=もぐる 耕す=たがやす 囁く=ささやく 絞る=しぼる 漂う=ただよう 刻む=きざむ 拝む=おがむ 炙る=あぶる 跨ぐ=またぐ 研ぐ=とぐ")
	for _, tc := range []struct {
		header string
		words  []Word
		row    string
		want   string // a row, as list takes it
		skips  []int
	}{
		{"", stations, "{name},{kana}", "{name}={kana}", nil},
		{"", stations, "{kana},{name}", "{name}={kana}", nil},
		{"", stations, "#{no},{KANA},でんき,{no}", "{KANA}", nil},
		{"", stations, "{KANA},{latin}", "{KANA}", nil},
		{"", stations, "{KANA},{kana}", "{KANA}={kana}", nil},
		{"", stations, "{name},{KANA},{kana}", "{name}={kana}", nil},
		{"", stations, "{kana}\t{latin}\t名詞", "{latin}={kana}", nil},
		{"", stations, "{other}\t{KANA}\t固有名詞", "{KANA}={other}", nil},
		{"", stations, "{name},{kana}\n{name},{kana}\n{name},{kana}", "{name}={kana} {name}={kana} {name}={kana}", nil},
		{"", verbs, "{kanji},{kana},{name}", "{name}={kana}", nil},
		{"!ユーザー辞書\n", stations, "{kana}\t{name}\t地名", "{name}={kana}", []int{1}},
		{"都道府県,駅名,読み\n", stations, "東京都,{name},{kana}", "{name}={kana}", nil},
		{"読み,駅名\n", stations, "{KANA},{name}", "{name}={KANA}", nil},
		{"code,name,name_kana,name_en\n", stations, "{no},{name},{kana},{latin}", "{name}={kana}", nil},
		{"reading,initial,tags\n", stations, "{kana},し,{latin}", "{kana}", nil},
		{"reading,address\n", stations, "{kana},東京都千代田区{name}一丁目", "{kana}", nil},
		{"ポケモン,タイプ\n", stations, "{KANA},くさ", "{KANA}", nil},
		{"整理番号,品名,分類\n", stations, "{no},{KANA},くさ", "{KANA}", []int{1}},
		{"ばんごう,えきめい\n", stations, "{no},{KANA}", "{KANA}", []int{1}},
		{"駅,駅の読み\n", stations, "{KANA},{kana}", "{KANA}={kana}", []int{1}},
		{"タイトル,ジャンル\n", stations, "{KANA},アニメ", "{KANA}", []int{1}},
		{"名前,名前(かな)\n", stations, "{name},{kana}", "{name}={kana}", nil},
		{"県,よみ,名前,よみ\n", stations, "{kanji},{other},{name},{kana}", "{name}={kana}", nil},
		{"!しりとり\n", stations, "{kana}\t{name}\t地名", "{name}={kana}", []int{1}},
		{"Front,Back\n", append(list("マジ=ほんき お台場=おだいば あざみ野=あざみの"), stations...), "{name},{kana}", "{name}={kana}", []int{1}},
		{"", list("パン=ぱん カレー=かれー パスタ=ぱすた 生ハム=なまはむ"), "{kana},{name}", "{name}={kana}", nil},
		{"", list("橋=はし 箸=はし 端=はし"), "{name},{kana}", "{name}={kana}", nil},
		{"id,reading\n", stations, "A{no},{kana}", "{kana}", nil},
		{"name,音,地方\n", stations, "{name},{kana},かんとう", "{name}={kana}", nil},
		{"読み,意味\n", list("果物=りんご 動物=ごりら 楽器=らっぱ 白と黒の熊=ぱんだ"), "{kana},{name}", "{kana}", nil},
		{"kana,meaning\n", stations, "{kana},{latin}", "{kana}", nil},
		{"name,reading\n", stations, "{KANA},-", "{KANA}", nil},
		{"", stations, "{kana}\t{KANA}\tその他", "{KANA}={kana}", nil},
		{"ひらがな\n", stations, "{kana}", "{kana}", []int{1}},
		{"キャラクター\n", stations, "{kana}", "{kana}", []int{1}},
		{"えき\n", stations, "{KANA}", "{KANA}", []int{1}},
		{"", append(list("珈琲=コーヒー 紅茶=コウチャ"), stations...), "{name},{KANA}", "{name}={KANA}", nil},
		{"駅の一覧\n", stations, "{kana}", "{kana}", []int{1}},
		{"term,たーむ\n", stations, "{KANA},{kana}", "{KANA}={kana}", []int{1}},
		{"あそび\n名前,読み\n", stations, "{name},{kana}", "{name}={kana}", []int{1}},
		{"ねこ,こあら\nいま、あいにゆきます\n金メダリスト\n", stations, "{kana}", "{kana}", []int{1, 2, 3}},
		{"#コンパス,こんぱす\n\"猫,ねこ\n犬,\xff\n", stations, "{name},{kana}", "{name}={kana}", []int{1, 2, 3}},
	} {
		text := tc.header + table(tc.words, tc.row)
		words, skipped, err := WordFile{}.Read(strings.NewReader(text))
		if diff := cmp.Diff(list(table(tc.words, tc.want)), words) + cmp.Diff(tc.skips, skippedLines(skipped)); diff != "" {
			t.Errorf("%q, %q: error %v, skipped %v (-want +got):\n%s", tc.header, tc.row, err, skipped, diff)
		}
	}
}

func TestWordFileDoesNotGuess(t *testing.T) {
	for _, text := range []string{
		table(stations, "{kana},{other}"),
		table(stations, "{name},{kana},{kanji},{other}"),
		table(stations, "{kanji},{name},{kana}"),
		table(stations, "{kana},{latin}"),
		table(stations, "{latin},{KANA}"),
		table(stations, "{KANA},{kanji}"),
		table(stations, "{kana},{KANA}"),
		table(stations, "{name},えき"),
		table(stations, "{kana}") + "ねこ,重要",
		"name,on,kun\n" + table(stations, "{name},{kana},{other}"),
		"name,name_ja\n" + table(stations, "{latin},{KANA}"),
		"code,reading\n" + table(stations, "A{no},{kana}"),
		"english,kana\n" + table(stations, "{latin},{kana}"),
		"県,読み,市\n埼玉県,さいたまけん,さいたま市\n" + table(stations, "{name},{kana},{kanji}"),
		"name,memo\n猫,cat\n犬,dog\n馬,はやい",
		"ねこ,動物\nりんご,果物",
		"読み,分類\nねこ,動物\nりんご,果物",
		"电脑,パソコン\n咖啡,コーヒー\n酒店,ホテル\n沙发,ソファ",
		"id,zh,ja\n1,電視,テレビ\n2,啤酒,ビール\n3,相機,カメラ",
	} {
		words, _, err := WordFile{}.Read(strings.NewReader(text))
		first, _, _ := strings.Cut(text, "\n")
		if e, ok := errors.AsType[*ColumnError](err); !ok || words != nil || strings.Join(e.Columns, ",") != first {
			t.Errorf("%q: got %v, error %v; want the columns listed", first, words, err)
		}
	}
}

func TestWordFileTakesTheColumnsThatItIsGiven(t *testing.T) {
	for _, tc := range []struct {
		file       WordFile
		text, want string
		skips      []int
	}{
		{WordFile{"語", "音"}, "音,語\nねこ,猫\n\ninu,犬\nさる,\n", "猫=ねこ さる", []int{4}},
		{WordFile{"Term", "ＹＯＭＩ"}, "a title\n\n#term,yomi\nマジ,ほんき", "マジ=ほんき", nil},
		{WordFile{"語", "1"}, "いぬ,犬\n音,語\nねこ,猫", "猫=ねこ", []int{1}},
		{WordFile{"2", "1"}, "よみ,たんご\nこうもり,バット", "バット=こうもり", nil},
		{WordFile{"2", "1"}, "かな\t加奈\t人名", "加奈=かな", nil},
		{WordFile{"1", "2"}, "term,たーむ\nネコ,ねこ", "term=たーむ ネコ=ねこ", nil},
		{WordFile{"1", "2"}, "ねこ", "ねこ", nil},
		{WordFile{Name: "２"}, "#001,フシギダネ,くさ\n#002,フーパ(戒め),あく", "フシギダネ フーパ(戒め)=フーパ", nil},
		{WordFile{Name: "1"}, "ねこ\nいま、あいにゆきます\n猫,ねこ", "ねこ いま、あいにゆきます", []int{3}},
		{WordFile{Reading: "音"}, "語,音\n猫,ねこ", "ねこ", nil},
		{WordFile{"音", "2"}, "語,音\n猫,ねこ", "ねこ", nil},
	} {
		words, skipped, err := tc.file.Read(strings.NewReader(tc.text))
		if diff := cmp.Diff(list(tc.want), words) + cmp.Diff(tc.skips, skippedLines(skipped)); diff != "" {
			t.Errorf("%+v, %q: error %v (-want +got):\n%s", tc.file, tc.text, err, diff)
		}
	}
}

func TestWordFileErrors(t *testing.T) {
	for _, tc := range []struct {
		file    WordFile
		reader  io.Reader
		is      error
		message string
	}{
		{WordFile{}, nil, nil, "reader is nil"},
		{WordFile{}, (*bytes.Buffer)(nil), nil, "reader is nil"},
		{WordFile{}, strings.NewReader(""), ErrNoWordList, "no words"},
		{WordFile{}, strings.NewReader("猫\n犬"), ErrNoWordList, "no words"},
		{WordFile{Name: "1"}, strings.NewReader("猫,ねこ"), ErrNoWordList, "no words"},
		{WordFile{Name: "名"}, strings.NewReader("語,音\n猫,ねこ"), nil, `no column "名": choose among 1 "語", 2 "音"`},
		{WordFile{"語", "訓"}, strings.NewReader("語,音\n猫,ねこ"), nil, `no column "訓"`},
		{WordFile{}, strings.NewReader("動物の表\nねこ,いぬ\nさる,きじ"), nil, `choose among 1 "ねこ", 2 "いぬ"`},
		{WordFile{Name: "語"}, strings.NewReader(strings.Repeat("ねこ\n", 2000) + "語\nいぬ"), nil, `no column "語"`},
		{WordFile{Name: "3"}, strings.NewReader("猫,ねこ"), nil, `no column "3"`},
		{WordFile{"3", "2"}, strings.NewReader("猫,ねこ"), nil, `no column "3"`},
		{WordFile{"1", "3"}, strings.NewReader("猫,ねこ\nイヌ,いぬ"), nil, `no column "3"`},
		{WordFile{Name: "0"}, strings.NewReader("猫,ねこ"), nil, `no column "0"`},
		{WordFile{}, strings.NewReader("\x92\x4b,\x82\xbd\x82\xca\x82\xab"), ErrNotUTF8, "Shift_JIS"},
		{WordFile{}, endless{}, ErrTooLarge, "64 MB"},
	} {
		words, _, err := tc.file.Read(tc.reader)
		if words != nil || err == nil || tc.is != nil && !errors.Is(err, tc.is) || !strings.Contains(err.Error(), tc.message) {
			t.Errorf("%+v: got %v, error %v; want %q", tc.file, words, err, tc.message)
		}
	}
}

func FuzzWordFile(f *testing.F) {
	f.Add(cleanFile, "", "")
	f.Add("!x\nねこ\t猫(どうぶつ)\t名詞\n\"", "2", "1")
	f.Add("title\n#,音,語\n#1,たけ / ちく,竹 # x", "語", "音")
	f.Fuzz(func(t *testing.T, text, name, reading string) {
		words, skipped, err := WordFile{name, reading}.Read(strings.NewReader(text))
		for _, e := range skipped {
			if e.Line < 1 || Japanese.Message(e) == e.Error() {
				t.Fatalf("line %d is skipped as %q", e.Line, Japanese.Message(e))
			}
		}
		if err != nil {
			if Japanese.Message(err) == err.Error() {
				t.Fatalf("no wording for %v", err)
			}
		} else if _, err := NewGame(words, Rules{}); err != nil {
			t.Fatalf("NewGame refuses what Read gave: %v", err)
		}
	})
}
