package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const greeting = "Type a word, ? to list the words that can follow, or quit.\n"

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
			greeting + "Any of 6 words> shiritori: \"みかん\" is not in the word list\n" +
				"Any of 6 words> Any of 6 words> CPU: ゴリラ\n" +
				"ラ (2 words)>   ラッパ\n  ラーメン  × ends in ン\n" +
				"ラ (2 words)> No unused word starts with パ. You win after 3 words.\n",
		},
		{
			"a loss on ン", []string{"-words", words, "-start", "ラ"}, "ラーメン\n",
			greeting + "ラ (2 words)> That ends in ン. The CPU wins after 1 word.\n",
		},
		{
			"the longest chain under a house rule", []string{"-words", words, "-longest", "-ignore-dakuten"}, "",
			"林檎 (リンゴ)\nゴリラ\nラッパ\nバナナ\nThe longest chain has 4 words.\n",
		},
		{
			"a name with control characters", []string{"-words", words, "-longest", "-start", "ぬ"}, "",
			`"\x1b[2J" (ヌノ)` + "\nThe longest chain has 1 word.\n",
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
		"use one of Classic, Master": {"-level", "expert"},
		"from 0 to 1":                {"-randomness", "2"},
		"more than one kana":         {"-start", "しゃ"},
		"line 2":                     {"-words", wordFile(t, "ねこ\n犬\n")},
		"missing.csv":                {"-words", filepath.Join(t.TempDir(), "missing.csv")},
		"-words":                     {"words.csv"},
		"does nothing with -longest": {"-longest", "-level", "master"},
	} {
		var errOut strings.Builder
		err := run(t.Context(), args, strings.NewReader(""), io.Discard, &errOut)
		if err == nil || !strings.Contains(err.Error()+errOut.String(), want) {
			t.Errorf("%v: got error %v and %q, want %q", args, err, errOut.String(), want)
		}
	}
}
