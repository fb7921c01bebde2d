package main

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// wantInOrder checks that output holds each piece, one after another.
func wantInOrder(t *testing.T, output string, pieces []string) {
	t.Helper()
	rest := output
	for _, piece := range pieces {
		_, after, found := strings.Cut(rest, piece)
		if !found {
			t.Fatalf("no %q in its place in:\n%s", piece, output)
		}
		rest = after
	}
}

func TestRun(t *testing.T) {
	tests := []struct {
		name, args string
		input      string // with | for the end of a line
		want       []string
	}{
		{"a whole game", "", "question|123|0E1B|1|245|2 0|think|q|345|3e0b|finish", []string{
			"720 possibilities", "Possibilities: 252", "Possibilities: 11",
			"205 240 246 247 248 249 265 275 285 295 345", "Best call: 046", "046 cannot be the secret", "A random possibility: ",
			"Best item: slash, which leaves about 2.5 possibilities", "You win: the secret is 345."}},
		{"a long list is not printed", "", "t", []string{"Possibilities: 720\nBest call: 012"}},
		{"no item helps with one left", "", "q|123|3E0B|t|f", []string{"A random possibility: 123\n\naction> "}},
		{"double", "", "0|double|1|7", []string{"Possibilities: 72\n"}},
		{"target found", "", "i|t|7|y|3|u", []string{"Possibilities: 72\n", "Took back Target (the 3rd card is 7)"}},
		{"target not found", "", "item|target|7|no|u", []string{"Possibilities: 504", "Took back Target (no card is 7)"}},
		{"highlow", "", "i|highlow|hlh", []string{"Possibilities: 100"}},
		{"slash", "", "i|slash|2", []string{"Possibilities: 48"}},
		{"shuffle", "", "q|123|0E3B|i|shuffle", []string{"Possibilities: 2\n", "Possibilities: 6\n"}},
		{"change", "", "q|234|0E3B|i|change|1|low|2|undo", []string{"023 042 123 142", "Took back Change (the 1st card is low)"}},
		{"typos ask again", "", "quux|q|112|1234|１２３|2E1B|what|0,1|i|s|slash|1|7", []string{
			"not an action", "repeats the digit 1", `"1234" has 4`, "2E1B cannot happen", "then its answer",
			"Possibilities: 252", "Type one of", "2 to 9, not 1", "Possibilities: 48"}},
		{"a card out of range", "", "i|d|0|4|３|7", []string{"from 1 to 3.", "from 1 to 3.", "Possibilities: 72\n"}},
		{"no suspect", "", "q|123|0E0B|q|456|0E1B|q|178|3E0B", []string{"178 3E0B contradicts", "check this one"}},
		{"one suspect", "", "q|123|0E0B|q|456|0E1B|i|d|1|1|t", []string{
			"Double (the 1st card is 1) contradicts", "123 0E0B (clue 1)", "not entered", "action> Possibilities: 72"}},
		{"undo and back", "", "undo|q|123|back|q|123|0E0B|u", []string{
			"Nothing to undo.", "Possibilities: 210", "Took back 123 0E0B.\nPossibilities: 720"}},
		{"whole clues at the prompt", "", "456 1E1B|slash 7|q|012 0H0B|456 1B|double|back|target 7|double 1 7|u", []string{
			"Possibilities: 42", "smallest is 7) contradicts", "Possibilities: 24", "bites or bulls", "card shown, from the left", "the digit and its card", "Took back Double (the 1st card is 7)"}},
		{"Double is not advised", "", "i|d|back|456 1E2B|t", []string{"Your own Double tells you nothing.", "Best item: target"}},
		{"the likeliest after a Change", "", "529 1E0B|583 1E0B|789 0E0B|564 0E0B|i|change|1|low|t", []string{"Likeliest: 423, at 50.0%"}},
		{"Mastermind", "-digits 4 -cards 123456 -repeats -mode minimax", "t|1127 1B0W|1122 1B0W|i", []string{
			"1296 possibilities", "Best call: 1122", "cards in play are 123456", "Possibilities: 256", "has no items"}},
		{"an item that the rules rule out", "-cards 12345 -no-leading-zero", "i|t|9|no|t", []string{"without 9", "Possibilities: 60"}},
		{"in Japanese", "-lang ja_JP.UTF-8", "４５６　１イート１バイト|112 0E0B|i|t|7|n|u|t", []string{
			"候補：42通り", "重複しています", "調べた数字（0〜9）", "「ターゲット（7はなし）」を取り消しました", "おすすめのコール"}},
		{"all in Japanese", "-lang ja", "ヘルプ|アイテム|ターゲット|7|はい|2|とりけし|ターゲット 7 なし|スラッシュ 1|ハイロー|hhl|取り消し|チェンジ|1|ロー|戻る|考える|こんにちは", []string{
			"アイテム（ダブル、ターゲット、ハイロー、", "ありましたか（いいえ、はい）", "候補：72通り", "候補：504通り", "1になることはありません",
			"「ハイ&ロー（ハイ、ハイ、ロー）」を取り消しました", "ローかハイか（ロー、ハイ）> 候補：", "操作> \n操作> 候補：", "おすすめのコール", "その操作はありません"}},
		{"talk of a Shuffle is not one", "", "shuffle? no|u", []string{`"shuffle" alone`, "Nothing to undo."}},
		{"the name of an item where there are none", "-repeats", "double", []string{"has no items"}},
		{"a review", "", "123 0E0B|145 0E1B|r", []string{"720 > 210", "123 0E0B, had ruled it out", "Skill: "}},
		{"Optimal", "-mode optimal", "123 0E1B|245 2E0B|t", []string{"Best call: 046\nA random"}},
		{"an item where there are none", "-repeats", "slash 3", []string{"has no items"}},
		{"simulate Mastermind", "-digits 4 -cards 123456 -repeats -simulate minimax -first 1122", "", []string{"1296 solved", "5801 calls"}},
		{"help", "", "help", []string{"Actions:", "action> Type a call", "Actions:"}},
		{"input ends inside an entry", "", "q|123", []string{"its answer"}},
		{"other settings", "-digits 4 -mode minimax -candidates", "q|0123|0E0B|t", []string{"5040 possibilities", "Best call: 4567"}},
		{"simulate", "-simulate auto -first 987", "", []string{"720 solved, 0 unsolved", "3575 calls in all: mean 4.965", " 1      1 #\n"}},
		{"simulate at random", "-simulate random", "", []string{"720 solved, 0 unsolved"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { wantInOrder(t, output(t, tt.args, tt.input), tt.want) })
	}
}

func TestSimulateShowsProgress(t *testing.T) {
	var status strings.Builder
	if err := run(t.Context(), []string{"-simulate", "Entropy"}, nil, io.Discard, &status); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, status.String(), []string{"  0% of 720", " 50% of 720", "100% of 720 secrets\n"})
}

func TestBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"-digits 6":                  "3, 4 or 5",
		"-simulate best":             "MostParts, or random",
		"-simulate Auto -first 0123": "cannot be the first call",
		"-first 123":                 "goes with -simulate",
		"-mode best":                 errUsage.Error(),
		"-digits 0":                  "3, 4 or 5",
		"-cards 12":                  "no legal number",
		"-lang fr":                   errUsage.Error(),
		"-play -level easy":          errUsage.Error(),
		"-level casual":              "go with -play",
		"-play -table":               "does not go with",
		"-table -repeats":            "standard game",
		"think":                      "unexpected argument",
	} {
		err := run(t.Context(), strings.Fields(args), strings.NewReader(""), io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestTable(t *testing.T) {
	var out strings.Builder
	if err := printTable(t.Context(), &out, false, 3); err != nil {
		t.Fatal(err)
	}
	got := strings.Split(regexp.MustCompile(`\d+ ms`).ReplaceAllString(out.String(), "T"), "\n")
	want := []string{
		"| Mode | 3 digits: mean | worst | time |",
		"|---|--:|--:|--:|",
		"| `Auto` | 4.965 | 7 | T |",
		"| `Optimal` | 4.965 | 7 | T |",
	}
	if diff := cmp.Diff(want, got[:len(want)]); diff != "" {
		t.Error(diff)
	}
	wantInOrder(t, out.String(), []string{"`Minimax` | 5.157 | 6 |"})

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := run(ctx, []string{"-table"}, nil, io.Discard, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled table: got %v", err)
	}
}
