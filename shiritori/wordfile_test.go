package shiritori

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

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
	for _, tc := range []struct {
		header, row string
		want        string // a row, as list takes it
		skips       []int
	}{
		{"", "{name},{kana}", "{name}={kana}", nil},
		{"", "{name},{kana},{latin}", "{name}={kana}", nil},
		{"", "{KANA},{kana}", "{KANA}={kana}", nil},
		{"", "{kana}\t{latin}\t名詞", "{latin}={kana}", nil},
		{"", "{other}\t{KANA}\t固有名詞", "{KANA}={other}", nil},
		{"", "{name}\t{kana}\t名詞", "{name}={kana}", nil},
		{"", "{kana},{KANA},普通名詞", "{KANA}={kana}", nil},
		{"!しりとり\n", "{kana}\t{name}\t地名", "{name}={kana}", nil},
		{"よみ\tたんご\t品詞\n", "{kana}\t{name}\t地名", "{name}={kana}", nil},
		{"code,name,name_kana,name_en\n", "{no},{name},{kana},{latin}", "{name}={kana}", nil},
		{"kana,pref,name,x,name_kana\n", "{other},{kanji},{name},,{kana}", "{name}={kana}", nil},
		{"ポケモン,HP\n", "{KANA},{no}", "{KANA}", nil},
		{"名前,名前(かな)\n", "{name},{kana}", "{name}={kana}", nil},
		{"県,よみ,名前,よみ\n", "{kanji},{other},{name},{kana}", "{name}={kana}", nil},
		{"id,reading\n", "A{no},{kana}", "{kana}", nil},
		{"name,reading\n", "{KANA},-", "{KANA}", nil},
		{"name;reading;price\n", "{name};{kana};1,5", "{name}={kana}", nil},
		{"駅の一覧\n", "{kana}", "{kana}", []int{1}},
		{"あそび\nねこ\n名前,読み\n", "{name},{kana}", "{name}={kana}", []int{2}},
		{"#コンパス,こんぱす\n名前,読み\n犬,inu\n", "{name},{kana}", "{name}={kana}", []int{1, 3}},
	} {
		words, skipped, err := WordFile{}.Read(strings.NewReader(tc.header + table(stations, tc.row)))
		if diff := cmp.Diff(list(table(stations, tc.want)), words) + cmp.Diff(tc.skips, skippedLines(skipped)); diff != "" {
			t.Errorf("%q, %q: error %v, skipped %v (-want +got):\n%s", tc.header, tc.row, err, skipped, diff)
		}
	}
}

func TestWordFileDoesNotGuess(t *testing.T) {
	for _, text := range []string{
		table(stations, "{kana},{other}"),
		table(stations, "{kana},{name}"),
		table(stations, "{kanji},{name},{kana}"),
		table(stations, "{kana},{latin}"),
		table(stations, "{latin},{KANA}"),
		table(stations, "{no},{KANA}"),
		"name,on,kun\n" + table(stations, "{name},{kana},{other}"),
		"name,name_ja\n" + table(stations, "{latin},{KANA}"),
		"english,kana\n" + table(stations, "{latin},{kana}"),
		"県,読み,市\n" + table(stations, "{name},{kana},{kanji}"),
		"Front,Back\n" + table(stations, "{name},{kana}"),
		"単語,音\nああ,ああ\n青,あお",
		"音,単語\nああ,ああ\nあお,青",
		"りんご,apple,名詞",
		"name,memo\n猫,cat\n馬,はやい",
		"りんご,果物\nごりら,動物",
		"フシギダネ,くさ\nゴース,ゴースト",
		"読み,分類\nねこ,動物\nりんご,果物",
		"id,zh,ja\n1,電視,テレビ",
	} {
		words, _, err := WordFile{}.Read(strings.NewReader(text))
		first, _, _ := strings.Cut(text, "\n")
		if e, ok := errors.AsType[*ColumnError](err); !ok || words != nil || strings.Join(e.Columns, ",") != first {
			t.Errorf("%q: got %v, error %v; want the columns listed", first, words, err)
		}
	}
}

// Each row is read, or skipped, as it is when it follows a single plain word.
func TestAddingARowChangesNoOther(t *testing.T) {
	good := strings.Split("橋,はし|箸,はし|端\tはし|珈琲,こーひー|ねこ|ゴリラ,ごりら|林檎，りんご,red|CD,しーでぃー|言葉,ことば|なまえ|黄泉,よみ|"+
		"山田太郎,やまだ たろう|竹,たけ / ちく|桃(もも)|\"トイ プードル\"|ほあじゃお\t花椒\t名詞|蜜柑;みかん|梨,なし,\"two\nlines\"", "|")
	bad := strings.Split("犬|犬,inu|りんご,果物|ねこ,こあら|森茂,もり しげる|■くだもの|25,ピカチュウ|#猫,ねこ|# note||猫,\xff", "|")
	for _, top := range []struct {
		file   WordFile
		header string
	}{{}, {header: "Title\nname,reading\n"}, {file: WordFile{"1", "2"}}, {WordFile{"語", "音"}, "語,音\n"}} {
		read := func(rows ...string) ([]Word, int) {
			words, skipped, err := top.file.Read(strings.NewReader(top.header + strings.Join(rows, "\n")))
			if err != nil {
				t.Fatalf("%+v, %q: %v", top, rows, err)
			}
			return words, len(skipped)
		}
		isWord := slices.DeleteFunc(slices.Clone(good), func(row string) bool { _, skips := read("すし", row); return skips > 0 })
		rng := rand.New(rand.NewPCG(1, 2))
		for range effort(50) {
			rows := []string{isWord[rng.IntN(len(isWord))]}
			for range rng.IntN(30) {
				all := slices.Concat(good, bad)
				rows = append(rows, all[rng.IntN(len(all))])
			}
			var want []Word
			wantSkips := 0
			for _, row := range rows {
				words, skips := read("すし", row)
				want, wantSkips = append(want, words[1:]...), wantSkips+skips
			}
			if got, skips := read(rows...); !cmp.Equal(want, got) || skips != wantSkips {
				t.Fatalf("%+v, %q: %d skipped, want %d (-want +got):\n%s", top, rows, skips, wantSkips, cmp.Diff(want, got))
			}
		}
	}
}

func TestWordFileAsJSON(t *testing.T) {
	for text, want := range map[string]WordFile{`{"Name":"語"}`: {"語", "2"}, `{"Name":"語","Nmae":""}`: {"1", "2"}} {
		got := WordFile{"1", "2"}
		if err := json.Unmarshal([]byte(text), &got); got != want || (err == nil) != (want.Name == "語") {
			t.Errorf("%s: got %v, error %v; want %v", text, got, err, want)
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
		{WordFile{"1", "2"}, "term,たーむ\nネコ,ねこ", "ネコ=ねこ", []int{1}},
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
		{WordFile{Name: "3"}, strings.NewReader("猫,ねこ"), nil, `no column "3"`},
		{WordFile{"3", "2"}, strings.NewReader("猫,ねこ"), nil, `no column "3"`},
		{WordFile{"1", "3"}, strings.NewReader("猫,ねこ\nイヌ,いぬ"), nil, `no column "3"`},
		{WordFile{Name: "名"}, strings.NewReader(strings.Repeat("語,", 19) + "音"), nil, `19 "語", 20 "音"`},
		{WordFile{Name: "名"}, strings.NewReader(strings.Repeat("語,", 20) + "音"), nil, `20 "語" and others`},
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
