package meowdoku_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func TestNewBoardNumbersInReadingOrder(t *testing.T) {
	labels := [][]int{{70, 70, -3, -3}, {70, 5, 5, -3}, {0, 5, 5, -3}, {0, 0, 0, -3}}
	b, err := meowdoku.NewBoard(labels)
	if err != nil {
		t.Fatal(err)
	}
	labels[0][0], b.Regions()[0][0] = 9, 9 // neither is the board's own
	want := [][]int{{0, 0, 1, 1}, {0, 2, 2, 1}, {3, 2, 2, 1}, {3, 3, 3, 1}}
	if diff := cmp.Diff(want, b.Regions()); diff != "" || b.Size() != 4 || b.RegionCount() != 4 {
		t.Errorf("size %d with %d regions, want 4 and 4 (-want +got):\n%s", b.Size(), b.RegionCount(), diff)
	}
}

func TestNewBoardErrors(t *testing.T) {
	byRow := func(row, _ int) int { return row }
	for cause, regions := range map[string][][]int{
		"4 to 26 rows, not 0":            nil,
		"4 to 26 rows, not 3":            gridOf(3, byRow),
		"4 to 26 rows, not 27":           gridOf(27, byRow),
		"row 4 has 1 cell, and":          append(gridOf(4, byRow)[:3], []int{1}),
		"36 regions, and the most is 26": gridOf(6, func(row, col int) int { return row*6 + col }),
	} {
		wantError(t, "NewBoard", errorOf(meowdoku.NewBoard(regions)), cause)
	}
}

func TestRegionOffTheBoard(t *testing.T) {
	b := boardOf(t, smallRows)
	for _, c := range cellsOf(-1, 0, 0, -1, 5, 0, 0, 5) {
		if got := b.Region(c); got != -1 {
			t.Errorf("Region(%v) = %d, want -1", c, got)
		}
	}
}

func TestPaint(t *testing.T) {
	for _, test := range []struct {
		name    string
		region  int
		cells   []meowdoku.Cell
		want    string
		regions int
	}{
		{"no cells", 1, nil, smallRows, 5},
		{"two cells", 1, cellsOf(0, 0, 1, 1), "BBBBB ABCBB AACBD AAADD EAADD", 5},
		{"a new region", 25, cellsOf(0, 4), "ABBBZ ACCBB AACBD AAADD EAADD", 6},
		{"a region's last cells", 0, cellsOf(1, 1, 1, 2, 2, 2), "ABBBB AAABB AAABD AAADD EAADD", 4},
	} {
		b := boardOf(t, smallRows)
		got, err := b.Paint(test.region, test.cells...)
		if err != nil || got != boardOf(t, test.want) || got.RegionCount() != test.regions || b != boardOf(t, smallRows) {
			t.Errorf("%s: got %d regions and %v:\n%v\nfrom:\n%v", test.name, got.RegionCount(), err, got, b)
		}
	}
}

func TestPaintErrorsKeepTheBoard(t *testing.T) {
	b := boardOf(t, smallRows)
	for _, test := range []struct {
		region int
		cells  []meowdoku.Cell
		cause  string
	}{
		{-1, nil, "region -1"},
		{26, cellsOf(0, 0), "region 26"},
		{1, cellsOf(0, 0, 5, 2), "row 6 column 3 is off the 5×5 board"},
	} {
		got, err := b.Paint(test.region, test.cells...)
		if wantError(t, "Paint", err, test.cause); got != b {
			t.Errorf("%s: the board became\n%v", test.cause, got)
		}
	}
}

func TestEqual(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{ambiguousRows, "ZZZZ AAAA QQQQ BBBB", true},
		{ambiguousRows, threeRegions, false},
		{threeRegions, ambiguousRows, false},
		{ambiguousRows, smallRows, false},
		{ambiguousRows, "", false},
		{"", "", true},
	} {
		if got := boardOf(t, test.a).Equal(boardOf(t, test.b)); got != test.want {
			t.Errorf("%q.Equal(%q) = %v", test.a, test.b, got)
		}
	}
}

func TestZeroBoard(t *testing.T) {
	var b meowdoku.Board
	if b.Size() != 0 || b.RegionCount() != 0 || b.Region(cellOf(0, 0)) != -1 || len(b.Regions()) != 0 || b.String() != "" {
		t.Errorf("the zero Board is not empty: %#v", b.Regions())
	}
	for name, err := range map[string]error{
		"Paint":     errorOf(b.Paint(0)),
		"Solve":     errorOf(meowdoku.Solve(b)),
		"Solutions": errorOf(meowdoku.Solutions(b, 1)),
		"Hint":      errorOf(meowdoku.Hint(b, nil)),
		"Explain":   errorOf(meowdoku.Explain(b)),
		"Grade":     errorOf(meowdoku.Grade(b)),
		"Render":    errorOf(meowdoku.Render(b, meowdoku.RenderOptions{})),
	} {
		wantError(t, name, err, "zero value")
	}
}

func TestWithStars(t *testing.T) {
	one := boardOf(t, hardRows)
	for _, n := range []int{0, meowdoku.MaxStars + 1} {
		got, err := one.WithStars(n)
		if wantError(t, "WithStars", err, "1 to 6 stars"); got != one {
			t.Errorf("%d stars left %q", n, got)
		}
	}
	two := withStars(t, one, 2)
	if painted, err := two.Paint(0, cellOf(0, 0)); err != nil || !painted.Equal(two) || painted.Equal(one) {
		t.Errorf("got %q, %v, which must equal %q and not %q", painted, err, two, one)
	}
}
