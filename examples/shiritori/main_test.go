package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const greeting = "Type a word, or help.\n"

var greetingJa = japanese.greeting + "\n"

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
			"Pokémon, until the input ends", []string{"-randomness", "0"}, "ぴかちゅう\n",
			greeting + "Any of 1025 words> CPU: ウールー\nル (10 words)> \n",
		},
		{
			"Master opens", []string{"-level", "master", "-cpu-first", "-start", "る"}, "QUIT\n",
			greeting + "CPU: ルチャブル\nル (9 words)> ",
		},
		{
			"a typo, the list and a win", []string{"-words", words}, "みかん\n\nりんご\n？\nらっぱ\n",
			greeting + "Any of 6 words> \"みかん\" is not among this game's words.\n" +
				"Any of 6 words> Any of 6 words> CPU: ゴリラ\n" +
				"ラ (2 words)>   ラッパ\n  ラーメン  × ends in ン\n" +
				"ラ (2 words)> No word that starts with パ is left, so the next player loses.\nYou win after 3 words.\n",
		},
		{
			"a loss on ン", []string{"-words", words, "-start", "ラ"}, "ラーメン\n",
			greeting + "ラ (2 words)> \"ラーメン\" ends in ン, so it loses.\nThe CPU wins after 1 word.\n",
		},
		{
			"rules that leave no word", []string{"-min-length", "9"}, "",
			greeting + "No word has a length that the rules allow.\n",
		},
		{
			"the longest chain under a house rule", []string{"-words", words, "-longest", "-ignore-dakuten"}, "",
			"林檎 (リンゴ)\nゴリラ\nラッパ\nバナナ\nThe longest chain has 4 words.\n",
		},
		{
			"a name with control characters", []string{"-words", words, "-longest", "-start", "ぬ"}, "",
			"\ufffd[2J (ヌノ)\nThe longest chain has 1 word.\n",
		},
		{
			"the commands in Japanese", []string{"-lang", "ja-JP", "-words", words}, "まった\nりんごｗ\nひんと！\n待った\nﾍﾙﾌﾟ\nこうさん\n",
			greetingJa + "好きな言葉（全6語）> 取り消せる言葉がまだありません。\n好きな言葉（全6語）> CPU: ゴリラ\n" +
				"ラ（残り2語）> 「ラッパ」なら、相手に返せる言葉がないので勝ちです。\nラ（残り2語）> 「林檎（リンゴ）」を取り消しました。\n" +
				"好きな言葉（全6語）> " + japanese.help + "\n好きな言葉（全6語）> CPUの勝ちです。（0語）\n",
		},
		{
			"an open game, in which a command may be the word", []string{"-lang", "ja", "-words", words, "-open", "-start", "ひ"}, "/ヒント\n?\nヒント\n",
			greetingJa + "ヒ> リストにはおすすめできる言葉がありません。\nヒ> リストには続けられる言葉がありませんが、ほかの言葉も使えます。\n" +
				"ヒ> CPU: もう言葉が思いつかないので、降参します。あなたの勝ちです。\nあなたの勝ちです！（1語）\n",
		},
		{
			"the newer house rules", []string{"-words", words, "-lenient", "-skip-n", "-min-length", "3", "-max-length", "4", "-start", "ら"}, "ぬの\n?\nらっぱ\n",
			greeting + "ラ (2 words)> \"ぬの\" has 2 kana, and a word must have at least 3.\nラ (2 words)>   ラッパ\n  ラーメン\n" +
				"ラ (2 words)> CPU: バナナ\nNo word that starts with ナ is left, so the next player loses.\nThe CPU wins after 2 words.\n",
		},
		{
			"a hint with no proof", []string{"-words", words, "-open", "-start", "ら"}, "hint\nresign\n",
			greeting + "ラ> How about \"ラッパ\"?\nラ> The CPU wins after 0 words.\n",
		},
		{
			"a CPU that knows next to nothing", []string{"-level", "かんたん", "-vocabulary", "1e-9", "-cpu-first"}, "",
			greeting + "The CPU cannot think of a word and gives up, so you win.\nYou win after 0 words.\n",
		},
	} {
		var out strings.Builder
		err := run(t.Context(), tc.args, strings.NewReader(tc.input), &out, io.Discard)
		if diff := cmp.Diff(tc.want, out.String()); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", tc.name, err, diff)
		}
	}
}

func TestRunErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"hard, classic or master":           {"-level", "expert"},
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
Read 2 words. Lines skipped: 1.
猫 (ネコ)
駒 (コマ)
The longest chain has 2 words.
`
	if diff := cmp.Diff(want, out.String()); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}
