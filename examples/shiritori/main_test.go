package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var greetings = regexp.MustCompile(`^(Level: |しりとりをしましょう).*\n`)

func wordFile(t *testing.T, text string) string {
	file := filepath.Join(t.TempDir(), "words.csv")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRun(t *testing.T) {
	words := wordFile(t, "名前,よみ\n林檎,りんご\nゴリラ\nラーメン\nラッパ\nバナナ\n\x1b[2J,ぬの\n")
	for _, tc := range []struct {
		name        string
		args        []string
		input, want string
	}{
		{
			"nouns, as people type them", []string{"-lang", "ja", "-start", "ら"}, "らっぱー、らくだ\n走る\nじゃあ拉麺です\n",
			"ラ> どれが答えか分からないので、言葉を1つだけ書いてください。\n" +
				"ラ> 「走る」は辞書に見つからないので、ものの名前（名詞）で答えてください。\n" +
				"ラ> 「拉麺（ラーメン）」は「ン」で終わるので、あなたの負けです。\n続いた言葉は1語でした。\n",
		},
		{
			"Pokémon, until the input ends", []string{"-pokemon", "-level", "classic", "-randomness", "0"}, "ぴかちゅー\nぴかちゅう\n",
			"Any word (1025 left)> \"ぴかちゅー\" was not found: did you mean \"ピカチュウ\"?\nAny word (1025 left)> CPU: ウールー\nル (10 left)> \n",
		},
		{
			"Master opens", []string{"-pokemon", "-level", "master", "-cpu-first", "-start", "る"}, "QUIT\n",
			"CPU: ルチャブル\nル (9 left)> ",
		},
		{
			"a typo, the list and a win", []string{"-words", words}, "みかん\n\nりんご\n？\nらっぱ\n",
			"Any word (6 left)> \"みかん\" is not among this game's words.\n" +
				"Any word (6 left)> Any word (6 left)> CPU: ゴリラ\n" +
				"ラ (2 left)>   ラッパ\n  ラーメン  × ends in ン\n" +
				"ラ (2 left)> No word that starts with パ is left, so you win.\nWords played: 3.\n",
		},
		{
			"rules that leave no word", []string{"-pokemon", "-min-length", "9"}, "",
			"No word has a length that the rules allow.\nWords played: 0.\n",
		},
		{
			"the longest chain under a house rule", []string{"-words", words, "-longest", "-ignore-dakuten"}, "",
			"林檎 (リンゴ)\nゴリラ\nラッパ\nバナナ\nWords in the longest chain: 4.\n",
		},
		{
			"a name with control characters", []string{"-words", words, "-longest", "-start", "ぬ"}, "",
			"\ufffd[2J (ヌノ)\nWords in the longest chain: 1.\n",
		},
		{
			"the commands in Japanese", []string{"-lang", "ja-JP", "-words", words}, "まった\nりんごｗ\nひんと！\n待った\nﾍﾙﾌﾟ\nこうさん\n",
			"好きな言葉（残り6語）> 取り消せる言葉がまだありません。\n好きな言葉（残り6語）> CPU: ゴリラ\n" +
				"ラ（残り2語）> 「ラッパ」なら、相手に返せる言葉がないので勝ちです。\nラ（残り2語）> 「林檎（リンゴ）」を取り消しました。\n" +
				"好きな言葉（残り6語）> " + help.ja + "\n好きな言葉（残り6語）> 降参したので、あなたの負けです。\n続いた言葉は0語でした。\n",
		},
		{
			"an open game, in which a command may be the word", []string{"-words", words, "-open", "-start", "ひ"}, "/ヒント\n?\nヒント\n",
			"ヒ> Sorry, no hint comes to mind.\nヒ> " + noneListed.en + "\nヒ> Your opponent gave up, so you win.\nWords played: 1.\n",
		},
		{
			"commands asked politely", []string{"-words", words, "-open", "-start", "ぬ"}, "いちらんをください\n降参します！\n",
			"ヌ>   \ufffd[2J (ヌノ)\nヌ> You gave up, so you lose.\nWords played: 0.\n",
		},
		{
			"a command that would lose as a word", []string{"-words", words, "-open", "-start", "い"}, "いちらん\n",
			"イ> " + noneListed.en + "\nイ> \n",
		},
		{
			"the lenient rule", []string{"-words", words, "-lenient", "-open", "-start", "ぱ"}, "hint\n",
			"パ/ハ/バ> How about \"バナナ\"?\nパ/ハ/バ> \n",
		},
	} {
		var out strings.Builder
		err := run(t.Context(), tc.args, strings.NewReader(tc.input), &out, io.Discard)
		got := greetings.ReplaceAllString(out.String(), "")
		if diff := cmp.Diff(tc.want, got); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", tc.name, err, diff)
		}
	}
}

func TestRunErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"expert, classic or master":         {"-level", "wizard"},
		"not both":                          {"-pokemon", "-words", "words.csv"},
		"from 0 to 1":                       {"-randomness", "2"},
		"more than one kana":                {"-start", "しゃ"},
		"en or ja":                          {"-lang", "fr"},
		"-vocabulary is 15":                 {"-vocabulary", "15"},
		"-name-column and -reading-column.": {"-words", wordFile(t, "ねこ,いぬ")},
		"「語」という列はない":                        {"-lang", "ja", "-words", wordFile(t, "ねこ"), "-name-column", "語"},
		"need a file":                       {"-name-column", "1"},
		"missing.csv":                       {"-words", filepath.Join(t.TempDir(), "missing.csv")},
		"-words":                            {"words.csv"},
		"does nothing with -longest":        {"-longest", "-level", "master"},
	} {
		var errOut strings.Builder
		err := run(t.Context(), args, strings.NewReader(""), io.Discard, &errOut)
		if err == nil || !strings.Contains(err.Error()+errOut.String(), want) {
			t.Errorf("%v: got error %v and %q, want %q", args, err, errOut.String(), want)
		}
	}
}

func TestSkippedLinesAreReported(t *testing.T) {
	file := wordFile(t, "音,語\nねこ,猫\ninu,犬\nこま,駒\n")
	var out strings.Builder
	err := run(t.Context(), []string{"-words", file, "-name-column", "語", "-reading-column", "1", "-longest"}, nil, &out, &out)
	want := `Line 3: "inu" cannot be read: "i" is not kana, so give a reading in kana.
Words read: 2. Lines skipped: 1.
猫 (ネコ)
駒 (コマ)
Words in the longest chain: 2.
`
	if diff := cmp.Diff(want, out.String()); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}
