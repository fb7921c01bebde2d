package meowdoku_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func TestMessageWordsEveryError(t *testing.T) {
	small := boardOf(t, smallRows)
	parse := func(text string) error { return errorOf(meowdoku.ParseBoard(text)) }
	decode := func(r io.Reader) error { return errorOf(meowdoku.Decode(r)) }
	generate := func(o meowdoku.GenerateOptions) error { return errorOf(meowdoku.Generate(t.Context(), o)) }
	wrong := func(cells ...int) error { return &meowdoku.MistakeError{Cells: cellsOf(cells...)} }
	for _, test := range []struct {
		err               error
		english, japanese string // the facts that each must give
	}{
		{meowdoku.ErrSolved, "solved", "完成"},
		{meowdoku.ErrTooHard, "too hard", "難しすぎ"},
		{meowdoku.ErrTooLarge, "too large", "大きすぎ"},
		{errorOf(meowdoku.Solve(boardOf(t, impossibleRows))), "no solution", "答えがない"},
		{errorOf(meowdoku.Solve(boardOf(t, ambiguousRows))), "more than one", "1通りに決まらない"},
		{errorOf(meowdoku.Solve(boardOf(t, threeRegions))), "3 regions, and a 4×4", "4個必要ですが、3個"},
		{errorOf(meowdoku.SolveFrom(small, meowdoku.Marks{cellOf(0, 0): meowdoku.Cat})), "take some back", "戻して"},
		{errorOf(meowdoku.SolveFrom(boardOf(t, impossibleRows), meowdoku.Marks{cellOf(3, 3): meowdoku.Cross})), "right region", "エリアの分け方"},
		{errorOf(meowdoku.SolveFrom(boardOf(t, impossibleRows), meowdoku.Solution(cellsOf(0, 0, 1, 1)).Marks())), "right region", "エリアの分け方"},
		{wrong(), "A mark is wrong", "間違っている印"},
		{wrong(0, 1, 2, 2), "row 1 column 2 and row 3 column 3", "1行2列、3行3列の印"},
		{wrong(0, 0, 0, 1, 0, 2, 0, 3, 1, 0, 1, 1, 1, 2), "7 marks", "1行1列など、7か所"},
		{errorOf(meowdoku.Hint(small, meowdoku.Marks{cellOf(5, 0): meowdoku.Cat})), "Row 6 column 1 is off the 5×5", "6行1列は、5×5"},
		{errorOf(small.Paint(26, cellOf(0, 0))), "0 to 25", "0〜25"},
		{errorOf(meowdoku.NewBoard(gridOf(3, func(row, _ int) int { return row }))), "not 3", "この盤面は3行"},
		{errorOf(meowdoku.NewBoard(gridOf(6, func(row, col int) int { return 6*row + col }))), "has 36", "36個あります"},
		{errorOf(meowdoku.NewBoard([][]int{{0, 0, 0, 0}, {1}, {}, {}})), "Row 2 has 1 cell,", "2行目にはマスが4個"},
		{new(meowdoku.Cell).UnmarshalText([]byte("b2")), `"b2"`, "「b2」"},
		{new(meowdoku.Difficulty).UnmarshalText([]byte("brutal")), `"brutal"`, "「brutal」"},
		{generate(meowdoku.GenerateOptions{Size: 40}), "not 40", "40では"},
		{generate(meowdoku.GenerateOptions{Size: 4, Difficulty: meowdoku.Hard}), "is Hard", "「むずかしい」"},
		{generate(meowdoku.GenerateOptions{Size: 8, Difficulty: 9}), "Difficulty 9", "9という値"},
		{errorOf(meowdoku.Solve(meowdoku.Board{})), "zero value", "プログラムの不具合"},
		{errorOf(meowdoku.Render(small, meowdoku.RenderOptions{CellSize: 1})), "CellSize is 1", "プログラムの不具合"},
		{decode(nil), "nil", "プログラムの不具合"},
		{errorOf(meowdoku.Read(nil)), "nil", "プログラムの不具合"},
		{parse(""), "no board", "盤面がありません"},
		{parse("AABB\nAC?B\nDCCB\nDDDB"), "Line 2", "2行目の「AC?B」にある「?」"},
		{parse("AABB\nACB\nDCCB\nDDDB"), "3 wide", "3マスですが、最後の行「DDDB」は4マス"},
		{parse("AABB\nACCB\nDCCB\nDDDB\n2 0 3 1"), "Line 1", "1行目の「AABB」"},
		{parse("AABBB\nACCBB\nDCCBB\nDDDBB"), "line 1 is 5 wide", "横5マス・縦4マス"},
		{parse("5x5\nAABB\nACCB\nDCCB\nDDDB"), "Line 1", "大きさが5"},
		{parse("[[0,0,1,1],[0,2"), "Line 1", "閉じられていません"},
		{parse("A\x00A\x00"), "UTF-8", "UTF-8"},
		{parse("AABB\n\x82\xa0"), "UTF-8", "2行目が読めない"},
		{parse(strings.Repeat("A", 2<<20)), "1048576", "長すぎる"},
		{decode(strings.NewReader("")), "empty", "空"},
		{decode(strings.NewReader("plain text")), "not a PNG", "PNG・JPEG"},
		{decode(strings.NewReader("\x89PNG\r\n\x1a\n\x00")), "PNG file is damaged", "PNGファイルは壊れている"},
		{decode(strings.NewReader("GIF89a\xff\xff\xff\xff\x00\x00\x00")), "65535×65535", "65535×65535"},
		{decode(iotest.ErrReader(io.ErrClosedPipe)), "try again", "もう一度"},
		{errorOf(meowdoku.Read(image.NewGray(image.Rect(0, 0, 99, 99)))), "no whole board", "盤面が見つからなかった"},
	} {
		for _, err := range []error{test.err, fmt.Errorf("bot: %w", errors.Join(io.EOF, test.err))} {
			english, japanese := meowdoku.English.Message(err), meowdoku.Japanese.Message(err)
			if !strings.Contains(english, test.english) || !strings.HasSuffix(english, ".") || strings.Contains(english, "meowdoku") {
				t.Errorf("%v: got %q, want a sentence with %q", err, english, test.english)
			}
			if !strings.Contains(japanese, test.japanese) || !strings.HasSuffix(japanese, "。") {
				t.Errorf("%v: got %q, want a sentence with %q", err, japanese, test.japanese)
			}
		}
	}
}

func TestMessageLeavesOtherErrorsAlone(t *testing.T) {
	got := []string{meowdoku.Japanese.Message(nil), meowdoku.Japanese.Message(fmt.Errorf("bot: %w", context.Canceled))}
	if diff := cmp.Diff([]string{"", "bot: context canceled"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
