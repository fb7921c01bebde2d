package main

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

const (
	puzzle = "ABBBB\nACCBB\nAACBD\nAAADD\nEAADD\n"
	solved = "Solved (Medium):\n. . . B .\n. C . . .\n. . . . D\n. . A . .\nE . . . .\n"
)

func runWith(input string, args ...string) (string, error) {
	var out strings.Builder
	err := run(args, strings.NewReader(input), &out)
	return out.String(), err
}

func TestOutput(t *testing.T) {
	for _, test := range []struct{ input, args, want string }{
		{puzzle, "-", solved},
		{"ZBBBB\nACCBB\nAACBD\nAAADD\nAAADD", "-paint a=0,0 - -paint E=4,0", solved},
		{puzzle, "-hint -", "Hint:\n  1. Region E has only one cell left, so its cat goes at row 5 column 1.\n"},
		{puzzle, "-hint -lang JA -", "ヒント：\n  1. エリアEで残っているマスは1つだけなので、ネコは5行1列に決まります。\n"},
		{puzzle, "-hint -lang ja_JP.UTF-8 -cross 4,0 -", "5行1列の印が間違っています。\n"},
		{puzzle, "-hint -cat 4,0 -cross 0,3 -", "The mark at row 1 column 4 is wrong.\n"},
		{puzzle, "-hint -cat 0,3 -cat 1,1 -cat 2,4 -cat 3,2 -cat 4,0 -", "Every cat is in place: the puzzle is solved.\n"},
	} {
		got, err := runWith(test.input, strings.Fields(test.args)...)
		if diff := cmp.Diff(puzzle+"\n"+test.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", test.args, err, diff)
		}
	}
}

func TestLongerOutput(t *testing.T) {
	for _, test := range []struct {
		args, phrase string
		times        int
	}{
		{"-explain -", "its cat goes at", 5},
		{"-generate 7 -difficulty hard -seed 3 -solve", "Solved (Hard):", 1},
		{"-generate 7 -difficulty hard -seed 3", "Solved", 0},
		{"-generate 7 -difficulty hard -lang ja", "「むずかしい」", 1},
		{"-generate 6 -explain", "its cat goes at", 6},
		{"-generate 9 -stars 2 -solve", "stars 2\n", 1},
		{"-link -", "https://puzz.link/p?starbattle/5/5/1/", 1},
		{"-link -paint E=0,4 -", "has no link", 1},
		{"-help", "-paint LETTER=ROW,COL", 1},
	} {
		if got, err := runWith(puzzle, strings.Fields(test.args)...); err != nil || strings.Count(got, test.phrase) != test.times {
			t.Errorf("%s: want %q %d times, got %v and:\n%s", test.args, test.phrase, test.times, err, got)
		}
	}
}

func TestAChainIsSetInUnderItsSupposition(t *testing.T) {
	got, err := runWith("ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD", "-hint", "-")
	if err != nil || !regexp.MustCompile(`\n  \d\. Suppose .*\n       1\. `).MatchString(got) {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestCrossesThatASentencePointsAtAreListed(t *testing.T) {
	const sample = "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD"
	for _, test := range []struct{ board, language, want string }{
		{sample, "en", `3 red crosses .*\n     Red crosses: r4c4 r5c4 r6c5\n`},
		{sample, "ja", `赤い×のマス.*\n     赤い×：4行4列 5行4列 6行5列\n`},
		{"ABCDEEF GABCDEE BBABCDE CGGABCD DCBBABC FDCGGAB FFDCBGA", "en", `\n {10,}Blue crosses, only supposed: r\dc\d `},
	} {
		if got, err := runWith(test.board, "-hint", "-lang", test.language, "-"); err != nil || !regexp.MustCompile(test.want).MatchString(got) {
			t.Errorf("want %s, got %v and:\n%s", test.want, err, got)
		}
	}
}

func TestEachPuzzleIsNewAndCanBeHadAgain(t *testing.T) {
	seen := map[string]bool{}
	for range 3 {
		first, err := runWith("", "-generate", "8")
		seed := regexp.MustCompile(`-seed (\d+)`).FindStringSubmatch(first)
		if err != nil || seed == nil {
			t.Fatalf("got %v and:\n%s", err, first)
		}
		if again, err := runWith("", "-generate", "8", "-seed", seed[1]); err != nil || again != first {
			t.Errorf("%v (-first +again):\n%s", err, cmp.Diff(first, again))
		}
		seen[first] = true
	}
	if len(seen) == 1 {
		t.Error("three runs gave one puzzle")
	}
}

func TestGivenCatsSettleABoardWithSeveralSolutions(t *testing.T) {
	board, err := meowdoku.ParseBoard("AAAA BBBB CCCC DDDD")
	if err != nil {
		t.Fatal(err)
	}
	in := filepath.Join(t.TempDir(), "in.png")
	if err := writePNG(in, board, meowdoku.RenderOptions{Marks: meowdoku.Marks{{Row: 0, Col: 2}: meowdoku.Cat}}); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{in}, {"-cat", "0,2", "-"}} {
		if got, err := runWith(board.String(), args...); err != nil || !strings.HasSuffix(got, "marks on the board:\n. . A .\nB . . .\n. . . C\n. D . .\n") {
			t.Errorf("%v: got %v and:\n%s", args, err, got)
		}
	}
}

func TestAPictureThatWasNotWrittenIsReported(t *testing.T) {
	out := filepath.Join(t.TempDir(), "missing", "out.png")
	if _, err := runWith("AAAA BBBB CCCC DDDD", "-png", out, "-"); err == nil || !strings.Contains(err.Error(), out) {
		t.Errorf("got %v, want an error about %s", err, out)
	}
}

func TestPictureInAndOut(t *testing.T) {
	board, err := meowdoku.ParseBoard(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	in, out := filepath.Join(t.TempDir(), "in.png"), filepath.Join(t.TempDir(), "out.png")
	if err := writePNG(in, board, meowdoku.RenderOptions{Marks: meowdoku.Marks{{Row: 4, Col: 0}: meowdoku.Cat}}); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		args []string
		want string
	}{
		{[]string{"-hint", in}, "Hint:\n  1. "},
		{[]string{in, "-png", out}, solved},
		{[]string{"-hint", out}, "Every cat is in place"},
	} {
		if got, err := runWith("", test.args...); err != nil || !strings.HasPrefix(got, puzzle+"\nA pink, B blue, C yellow, D green, E purple\n\n"+test.want) {
			t.Errorf("%v: want %q, got %v and:\n%s", test.args, test.want, err, got)
		}
	}
}

func TestPaintSettlesADoubt(t *testing.T) {
	board, err := meowdoku.ParseBoard(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	// One cell of region B is darker, as it would be under the pointer.
	if board, err = board.Paint(5, meowdoku.Cell{Row: 0, Col: 4}); err != nil {
		t.Fatal(err)
	}
	colors := []color.RGBA{{240, 150, 160, 255}, {120, 190, 240, 255}, {250, 215, 100, 255}, {140, 210, 150, 255}, {185, 160, 235, 255}, {102, 161, 204, 255}}
	in := filepath.Join(t.TempDir(), "in.png")
	if err := writePNG(in, board, meowdoku.RenderOptions{Colors: colors}); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		args []string
		want string
	}{
		{[]string{in}, "Check the cells [0,4] (ROW,COL from 0), and correct any with -paint.\n\n" + solved},
		{[]string{"-paint", "B=0,4", in}, solved},
	} {
		got, err := runWith("", test.args...)
		if diff := cmp.Diff(puzzle+"\nA pink, B blue, C yellow, D green, E purple\n\n"+test.want, got); err != nil || diff != "" {
			t.Errorf("%v: %v (-want +got):\n%s", test.args, err, diff)
		}
	}
}

func TestAnImproperBoardIsStillDrawn(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.png")
	if _, err := runWith(puzzle, "-paint", "A=4,0", "-png", out, "-"); err == nil || !strings.Contains(err.Error(), "has 4 regions") {
		t.Errorf("got the error %v, want one about 4 regions", err)
	}
	file, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	if img, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || img.Width <= 320 {
		t.Errorf("got a picture %d wide and %v, want 320 and a margin for the numbers", img.Width, err)
	}
}

func TestErrors(t *testing.T) {
	for _, test := range []struct{ input, args, cause string }{
		{"", "", "one FILE"},
		{"", "a b", "one FILE"},
		{"", "-generate 5 a", "one FILE"},
		{"", "-hint -explain -", "either -hint or -explain"},
		{puzzle, "-explain -cat 4,0 -", "go with -hint"},
		{puzzle, "-difficulty hard -", "go with -generate"},
		{puzzle, "-seed 3 -", "go with -generate"},
		{puzzle, "-stars 7 -", "1 to 6 stars"},
		{"", "https://example.com/level12.png", "nothing is downloaded"},
		{"", "no-such-file", "no-such-file"},
		{"", "-", "is empty"},
		{"", "-generate 40", "4 to 16 rows"},
		{"", "-generate 40 -lang ja", "4〜16"},
		{"", "-generate 8 -lang jp", "en or ja"},
		{"", "-generate 8 -difficulty brutal", `unknown Difficulty "brutal"`},
		{puzzle, "-paint 1,2 -", "such as C=2,4"},
		{puzzle, "-paint A=x -", "not a cell"},
		{puzzle, "-paint A=9,9 -", "off the 5×5 board"},
		{puzzle, "-hint -cat 9,9 -", "off the 5×5 board"},
		{"AABB\nAC?B\nDCCB\nDDDB", "-", "Line 2"},
		{"\x00\x00\x00\x18ftypheic\xff", "-", "not a PNG"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "-", "PNG file is damaged"},
	} {
		if _, err := runWith(test.input, strings.Fields(test.args)...); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%s: got the error %v, want one that says %q", test.args, err, test.cause)
		}
	}
}

func TestATinyPictureIsDoubtedOnce(t *testing.T) {
	board, err := meowdoku.ParseBoard(puzzle)
	in := filepath.Join(t.TempDir(), "in.png")
	if err != nil || writePNG(in, board, meowdoku.RenderOptions{CellSize: 18}) != nil {
		t.Fatal(err)
	}
	if got, err := runWith("", "-hint", in); err != nil || !strings.Contains(got, words[blurred][en]) {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestTwoStars(t *testing.T) {
	const regions = "AABBBBCCC AAABBBBCC AAABBBBCC DDDBEFFCF DDDDEFFFF DDGEEEFHF GGGIEEHHH GGGIIEHHH GGGGIIHHH"
	shared, err := runWith(regions, "-stars", "2", "-link", "-")
	link := regexp.MustCompile(`https://puzz.link/.*`).FindString(shared)
	if err != nil || link == "" || strings.Contains(shared, "Solved") {
		t.Fatalf("got %v and:\n%s", err, shared)
	}
	solvedRow := regexp.MustCompile(`(?m)^(\. )*[A-I]( \.)+ [A-I]( \.)*$`)
	for _, args := range [][]string{{link}, {"-"}, {"-stars", "2", "-"}, {"-explain", link}} {
		if got, err := runWith(regions, args...); err != nil || !strings.HasPrefix(got, "stars 2\n") || len(solvedRow.FindAllString(got, -1)) != 9 {
			t.Errorf("%v: got %v and:\n%s", args, err, got)
		}
	}
	if _, err := runWith(regions, "-stars", "1", "-"); err == nil || !strings.Contains(err.Error(), "stars to 2") {
		t.Errorf("with the wrong number of stars, got the error %v", err)
	}
	if got, err := runWith("", "-hint", link); err != nil || !strings.Contains(got, "Hint:\n  1. ") {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestATerminalGetsNumbersAndColors(t *testing.T) {
	board, err := meowdoku.ParseBoard("stars 2\nAAAA BBBB CCCC DDDD")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	c := newConsole(&out, en, meowdoku.Reading{Board: board, Colors: meowdoku.Palette(4)})
	c.inColor = true
	c.showBoard()
	want := "stars 2\n    1  2  3  4 \n 1 " + strings.Repeat("\x1b[30;48;2;252;186;209m A \x1b[0m", 4) + "\n 2 "
	if !strings.HasPrefix(out.String(), want) {
		t.Errorf("got %q, want it to start with %q", &out, want)
	}
}

func TestEachSayingHasEveryLanguageAndTheSameFacts(t *testing.T) {
	facts := func(format string) []string { return regexp.MustCompile(`%.`).FindAllString(format, -1) }
	for what, text := range words {
		if text[en] == "" || text[ja] == "" || !cmp.Equal(facts(text[en]), facts(text[ja])) {
			t.Errorf("saying %d is %q", what, text)
		}
	}
}
