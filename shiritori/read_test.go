package shiritori

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	sjis "golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

const cleanFile = "林檎,りんご\nゴリラ\nポリゴン２\n"

func TestReadWordsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                  cleanFile,
		"from a spreadsheet":     string(must(os.ReadFile("testdata/words.csv"))),
		"UTF-16":                 must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanFile)),
		"tabs and CR":            "林檎\tりんご\rゴリラ\t\rポリゴン２",
		"semicolons":             "sep=;\n林檎;りんご;1,5\nゴリラ;;2\nポリゴン２;;3",
		"typed in Japanese":      "　林檎，　りんご\n\nゴリラ　\nポリゴン２、",
		"brackets":               "林檎（りんご）\nゴリラ\nポリゴン２",
		"quotes and spaces":      `"林檎", "りんご"` + "\n\"ゴリラ\",\"\"\nポリゴン２",
		"comments":               "# fruit\n林檎,りんご # red, round\n\"# apes, mostly\",\n#,\nゴリラ\nポリゴン２",
		"an empty first column":  ",林檎,りんご\n,ゴリラ,\n,ポリゴン２,",
		"a title with a comma":   "Words, for the party\nname,reading\n" + cleanFile,
		"a stray quote":          "林檎,りんご,\"5 cm\nゴリラ,,2\" tall\" x\nポリゴン２",
		"an IME dictionary":      "!Version: 1\nりんご\t林檎\t名詞\nゴリラ\nポリゴン２",
		"a header":               "Name,Reading\n" + cleanFile,
		"a full-width header":    "ＮＡＭＥ，ｒｅａｄｉｎｇ\n" + cleanFile,
		"a header in kana":       "なまえ,よみ\n" + cleanFile,
		"a header with notes":    "単語（漢字）,読み（かな）\n" + cleanFile,
		"a header of its own":    "果物名,ふりがな\n" + cleanFile,
		"an English one":         "fruit,reading\n" + cleanFile,
		"any title over it":      "あそび\n2026年\n名前,読み\n" + cleanFile,
		"columns in other order": "#,kana,kind,word\n1,りんご,x,林檎\n2,,x,ゴリラ\n3,ポリゴン２,x,",
		"joined files":           "名前,よみ\n林檎,りんご\n\ufeff名前,よみ\nゴリラ\nポリゴン２",
	} {
		got, err := ReadWords(strings.NewReader(text))
		if diff := cmp.Diff(list("林檎=りんご ゴリラ ポリゴン２"), got); diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
		}
		got, _, err = WordFile{}.Read(strings.NewReader(text))
		if diff := cmp.Diff(list("林檎=りんご ゴリラ ポリゴン２"), got); diff != "" {
			t.Errorf("%s, by WordFile: error %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestReadWordsTakesEveryPokemon(t *testing.T) {
	var file strings.Builder
	for _, w := range Pokemon() {
		file.WriteString(w.Name + "," + w.Reading + "\n")
	}
	got, err := ReadWords(strings.NewReader(file.String()))
	if diff := cmp.Diff(Pokemon(), got); diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}

func TestReadWordsTellsHeadersFromWords(t *testing.T) {
	for text, want := range map[string]string{
		"名前\nねこ":                        "ねこ",
		"単語リスト\nword\nねこ":               "ねこ",
		"読み\nねこ":                        "ねこ",
		"No,ポケモン\n25,ピカチュウ":             "ピカチュウ",
		"No,よみ\n1,ねこ":                   "ねこ",
		"なまえ\nねこ":                       "なまえ ねこ",
		"しりとり\nねこ":                      "しりとり ねこ",
		"名前,なまえ\nねこ":                    "名前=なまえ ねこ",
		"言葉,ことば,名詞":                     "言葉=ことば",
		"ねこ,ねこ,名詞":                      "ねこ=ねこ",
		"黄泉,よみ":                         "黄泉=よみ",
		"振り仮名,ふりがな":                     "振り仮名=ふりがな",
		"本名,ほんみょう":                      "本名=ほんみょう",
		"C#,しーしゃーぷ":                     "C#=しーしゃーぷ",
		"こんにちは,こんにちわ":                   "こんにちは=こんにちわ",
		"ヴァイオリン,ばいおりん":                  "ヴァイオリン=ばいおりん",
		"とうきょう,トーキョー":                   "とうきょう=トーキョー",
		"ラブ+,らぶぷらす":                     "ラブ+=らぶぷらす",
		"name,reading\n1,いち\n2,に":       "1=いち 2=に",
		"no,name\n1,ねこ\n2,いぬ":           "ねこ いぬ",
		"fruit,reading\nApple,あっぷる":     "Apple=あっぷる",
		"飲料,読み\n珈琲,コーヒー":                "珈琲=コーヒー",
		"name,year\nいま、あいにゆきます":         "いま、あいにゆきます",
		"name\nいま、あい\nきみ、ぼく\nねこ、いぬ":     "いま、あい きみ、ぼく ねこ、いぬ",
		"名前,よみ\n林檎、りんご":                 "林檎=りんご",
		"ドレミ#,どれみしゃーぷ":                  "ドレミ#=どれみしゃーぷ",
		"#名前,よみ\n猫,ねこ":                  "猫=ねこ",
		"#name, then its reading\n猫,ねこ": "猫=ねこ",
		"#くだもの\nりんご#あかい\n桃,もも #ぴんく":     "りんご 桃=もも",
		"\"#コンパス\",こんぱす":                "#コンパス=こんぱす",
		"No,名前\n#001,フシギダネ":             "フシギダネ",
		"ゴリラ（ごりら）":                      "ゴリラ=ごりら",
		"名前,よみ\nマジ,ほんき\n名,な":            "マジ=ほんき 名=な",
	} {
		got, err := ReadWords(strings.NewReader(text))
		if diff := cmp.Diff(list(want), got); diff != "" {
			t.Errorf("%q: error %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestNotesAndSecondReadingsAreNotRead(t *testing.T) {
	for row, want := range map[string]Word{
		"おやすみ (かん)":             {"おやすみ (かん)", "おやすみ"},
		"おやすみ (かん),おやすみ (かん)":   {"おやすみ (かん)", "おやすみ"},
		"キュウコン(アローラのすがた)":       {"キュウコン(アローラのすがた)", "キュウコン"},
		"メテノ【コア】":               {"メテノ【コア】", "メテノ"},
		"\"オドリドリ \n (めらめら)\"":   {"オドリドリ \n (めらめら)", "オドリドリ"},
		"料理,りょうり (する)":          {"料理", "りょうり"},
		"傘,(〜を) かさ":             {"傘", "かさ"},
		"やれやれ,（感）":              {"やれやれ", ""},
		"林檎,（りんご）":              {"林檎", "りんご"},
		"竹,たけ / ちく":             {"竹", "たけ"},
		"バイク; オートバイ,バイク; オートバイ": {"バイク; オートバイ", "バイク"},
		",さじ/スプーン":              {"さじ/スプーン", "さじ"},
		"日本(にほん／にっぽん)":          {"日本", "にほん"},
		"林檎,りんご　※くだもの":          {"林檎", "りんご"},
		"林檎,りんご＜くだもの＞":          {"林檎", "りんご"},
		"チョコ チョコ":               {"チョコ チョコ", ""},
		"夏目漱石,なつめ・そうせき":         {"夏目漱石", "なつめ・そうせき"},
		"A&B,えー・あんど・びー":         {"A&B", "えー・あんど・びー"},
		"型:零,たいぷ:ぬる":            {"型:零", "たいぷ:ぬる"},
		"良い,-/よい":               {"良い", "よい"},
		"山田太郎,やまだ たろう":          {"山田太郎", "やまだ たろう"},
		"今、会いにゆきます,いま、あいにゆきます":  {"今、会いにゆきます", "いま、あいにゆきます"},
	} {
		text := "name,reading\n" + row
		strict, err := ReadWords(strings.NewReader(text))
		loose, _, _ := WordFile{}.Read(strings.NewReader(text))
		if diff := cmp.Diff([]Word{want, want}, append(strict, loose...)); diff != "" {
			t.Errorf("%q: error %v (-want +got):\n%s", row, err, diff)
		}
	}
}

func TestSpacesAndSignsThatBelongToAWord(t *testing.T) {
	for text, want := range map[string][]Word{
		"山田太郎,やまだ たろう":  {{"山田太郎", "やまだ たろう"}},
		"name\n●ねこ":     {{"●ねこ", ""}},
		"林 茂,はやし しげる":   {{"林 茂", "はやし しげる"}},
		"name\nトイ プードル": {{"トイ プードル", ""}},
		`"トイ プードル"`:     {{"トイ プードル", ""}},
		"ねこ (どうぶつ)":     {{"ねこ (どうぶつ)", "ねこ"}},
	} {
		strict, err := ReadWords(strings.NewReader(text))
		loose, _, _ := WordFile{}.Read(strings.NewReader(text))
		if diff := cmp.Diff(want, strict) + cmp.Diff(want, loose); diff != "" {
			t.Errorf("%q: error %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestReadWordsErrors(t *testing.T) {
	for _, tc := range []struct {
		text    string
		line    int // 0 if no line is at fault
		is      error
		message string
	}{
		{"", 0, ErrNoWordList, "no words"},
		{"# none\nname,reading\n", 0, ErrNoWordList, "no words"},
		{"林檎\nねこ", 1, ErrUnreadable, `"林" is not kana`},
		{"Party 2026\nねこ", 1, ErrUnreadable, "a # before a title"},
		{"ねこ\n名前\nいぬ", 2, ErrUnreadable, `"名" is not kana`},
		{"\"林檎\" , \"りんご\"", 1, nil, "a quote is out of place"},
		{"名前,タイプ\nピカチュウ,でんき", 1, nil, "may start a header or a word"},
		{"ねこ\r\n\r\n犬,inu", 3, ErrUnreadable, `"inu" cannot be read`},
		{"単語,音\n猫,ねこ", 2, ErrUnreadable, `call the columns "name" and "reading"`},
		{"ねこ,こあら,らっこ", 1, nil, `what follows "ねこ" is not its reading`},
		{"ねこ\nカメレオン,かべ", 2, nil, `what follows "カメレオン" is not its reading`},
		{"すいか,いか,かい", 1, nil, `what follows "すいか" is not its reading`},
		{"\n25,ピカチュウ\n２６,ライチュウ", 2, nil, "may be a row's number"},
		{"ねこ\n林檎　りんご", 2, ErrUnreadable, "put a comma or tab before a reading"},
		{"日本,にほん、にっぽん", 1, nil, "several readings"},
		{"name,reading\n竹,たけ ちく", 2, nil, "several readings"},
		{"name,reading\n星,ほし・せい", 2, nil, "several readings"},
		{"一昨日,おととい いっさくじつ", 1, nil, "several readings"},
		{"name,reading\n寂しい,さびしい　さみしい", 2, nil, "several readings"},
		{"山田太郎,やまだ たろう\n猫,ねこ\n二十歳,はたち にじっさい", 3, nil, "several readings"},
		{"二十世紀(にじっせいき・にじゅっせいき)", 1, nil, "several readings"},
		{"name,reading\n林檎,りんご=くだもの", 2, nil, "several readings"},
		{"りんご ごりら らっぱ", 1, nil, "may not be one word"},
		{"ねこ\nりんご→ごりら\nすいか: くだもの", 2, nil, "may not be one word"},
		{"ねこ /猫/\nいぬ /犬/狗/", 1, nil, "may not be one word"},
		{"【どうぶつ】\nねこ\nいぬ", 1, nil, "may not be one word"},
		{"ねこ\n■くだもの\nもも", 2, nil, "may not be one word"},
		{"ねこ\n-- くだもの --\nもも", 2, nil, "may not be one word"},
		{"ねこ\nくだもの：\nもも", 2, nil, "may not be one word"},
		{"english,kana\ncat,ねこ", 1, nil, "not clear which columns"},
		{"name,reading\n明日,あした・あす", 2, nil, "several readings"},
		{"name,reading\n一昨日,おととい|いっさくじつ", 2, nil, "several readings"},
		{"name,reading\n北海道,ほっかいどう - ちめい", 2, nil, "several readings"},
		{"林檎(・へ・)", 1, ErrUnreadable, `"林" is not kana`},
		{"犬\n猫\n牛\n馬\n羊\n猿\n鹿\n名前,読み\n熊,くま", 1, ErrUnreadable, `"犬" is not kana`},
		{"ねこ\nいぬ\n名前,読み\n熊,くま", 2, nil, "stands above the header"},
		{"ねこ\nノクターン#2", 2, ErrUnreadable, `"2" is not kana`},
		{"\"猫\n犬\",ねこ", 1, nil, "spans several lines"},
		{table(stations, "{latin},{kana},{name}"), 1, nil, "may be a translation"},
		{"ねこ\nイヌ　いぬ", 2, nil, "may not be one word"},
		{"北海道,ほ\n青森県,あ\n岩手県,い\n宮城県,み\n山形県,や\n福島県,ふ\n栃木県,と\n群馬県,ぐ", 1, nil, "is not its reading"},
		{"name,reading\n,さじ、へら", 2, nil, "several readings"},
		{"name,reading\nさじ、へら,さじ、へら", 2, nil, "several readings"},
		{"ねこ\n#001,フシギダネ", 2, nil, "may be a row's number"},
		{"No.1,フシギダネ\nNo.2,フシギソウ", 1, nil, "may be a row's number"},
		{"ねこ\n#001 フシギダネ", 2, ErrUnreadable, `"0" is not kana`},
		{"ねこ\n#コンパス,こんぱす", 2, nil, "may start a comment or a word"},
		{"金メダリスト\nねこ", 1, ErrUnreadable, `"金" is not kana`},
		{"単語帳\nねこ", 1, ErrUnreadable, `"単" is not kana`},
		{"term,たーむ\nネコ,ねこ", 1, nil, "may start a header or a word"},
		{"果物,よみ\n林檎,りんご", 1, nil, "may start a header or a word"},
		{"name\nねこ,いぬ", 2, nil, `what follows "ねこ" is not its reading`},
		{"ねこ\nさる\nいい;よい", 3, nil, `what follows "いい" is not its reading`},
		{"都道府県,駅名,読み\n奈良県,王寺,おうじ", 1, nil, `1 "都道府県", 2 "駅名", 3 "読み"`},
		{"name,kind\nねこ,x\n,y", 3, nil, "nothing in the word's column"},
		{"\"ねこ\nいぬ\"", 1, nil, "spans several lines"},
		{"ねこ\n" + strings.Repeat("あ", 501), 2, ErrTooLarge, "longer than 500"},
		{"ねこ\nいぬ" + strings.Repeat(",", 1<<20), 2, ErrTooLarge, "1 MB"},
		{"#\r\n#\r" + must(sjis.ShiftJIS.NewEncoder().String(cleanFile)), 3, ErrNotUTF8, "japanese.ShiftJIS"},
		{"\ufeffねこ\n\xe3\x81", 2, ErrNotUTF8, "CSV UTF-8"},
		{"PK\x03\x04\x14\x00", 1, ErrNotUTF8, "CSV UTF-8"},
	} {
		words, err := ReadWords(strings.NewReader(tc.text))
		line := 0
		if e, ok := errors.AsType[*LineError](err); ok {
			line = e.Line
		}
		if words != nil || err == nil || line != tc.line || tc.is != nil && !errors.Is(err, tc.is) || !strings.Contains(err.Error(), tc.message) {
			t.Errorf("%.30q: got %v, error %v; want %q on line %d", tc.text, words, err, tc.message, tc.line)
		}
	}
}

func TestReadWordsRefusesTooManyWords(t *testing.T) {
	if testing.Short() {
		t.Skip("reads a million lines")
	}
	if _, err := ReadWords(strings.NewReader(strings.Repeat("ア\n", maxWords+1))); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func FuzzReadWords(f *testing.F) {
	f.Add([]byte(cleanFile))
	f.Add(must(os.ReadFile("testdata/words.csv")))
	f.Add([]byte("単語リスト\nkana\tid\n林檎(りんご)\t1 # x"))
	f.Fuzz(func(t *testing.T, file []byte) {
		words, err := ReadWords(bytes.NewReader(file))
		if loose, skipped, looseErr := (WordFile{}).Read(bytes.NewReader(file)); (err == nil) != (looseErr == nil && skipped == nil) || err == nil && !cmp.Equal(words, loose) {
			t.Fatalf("strict: %v, %v; skipping: %v, %v, %v", words, err, loose, skipped, looseErr)
		}
		if err != nil {
			if _, ok := errors.AsType[*LineError](err); !ok && !errors.Is(err, ErrNoWordList) {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		g, err := NewGame(words, Rules{})
		if err != nil {
			t.Fatalf("NewGame refuses what ReadWords gave: %v", err)
		}
		for _, w := range words {
			playAll(t, g, []Word{w})
		}
	})
}
