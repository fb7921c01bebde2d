package reader

import (
	"image"
	"testing"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

// perfect returns the reading of a clean, proper board at the top left of a picture.
func perfect(t *testing.T, size, width int) Board {
	t.Helper()
	scene := readertest.Phone(size, readertest.Hairlines, 1)
	scene.Screen, scene.BoardWidth = image.Point{}, width
	b, ok := Find(scene.Draw().Image)
	if !ok || b.Grid.Size != size {
		t.Fatalf("the %d×%[1]d board was not found", size)
	}
	return b
}

func TestIsPuzzleCountsFlaws(t *testing.T) {
	unsolvable := func(b *Board) { b.Regions.Solutions = 0 }
	inRows := func(b *Board) {
		b.Regions.Labels, b.Regions.Solutions = nil, 2
		for cell := range b.Tiles {
			b.Regions.Labels, b.Tiles[cell].Color = append(b.Regions.Labels, cell/8), b.Regions.Colors[cell/8]
		}
	}
	for _, tc := range []struct {
		name  string
		size  int
		spoil func(*Board)
		want  bool
	}{
		{"no solution", 8, unsolvable, true},
		{"and stray cells", 8, func(b *Board) { unsolvable(b); b.Regions.Strays = 5 }, false},
		{"and foreign figures", 8, func(b *Board) { unsolvable(b); b.Marks.Foreign = 5 }, false},
		{"and cats that touch", 8, func(b *Board) { unsolvable(b); b.Marks.Touching = 10 }, false},
		{"and lines that run on", 8, func(b *Board) { unsolvable(b); b.Grid.Partial = true }, false},
		{"stray cells, and one solution", 8, func(b *Board) { b.Regions.Strays = 5 }, true},
		{"few colours, and several solutions", 8, func(b *Board) { b.Regions.Distinct, b.Regions.Solutions = 5, 2 }, false},
		{"notes on a two-star board in print", 8, func(b *Board) { b.Regions.ByBorders, b.Regions.Solutions, b.Marks.Foreign = true, 2, 5 }, true},
		{"a large board in pieces", 8, func(b *Board) { b.Regions.Pieces = 20 }, true},
		{"and a piece for most cells", 8, func(b *Board) { b.Regions.Pieces = 40 }, false},
		{"a small board in pieces", 5, func(b *Board) { b.Regions.Pieces = 10 }, false},
		{"rows for regions", 8, inRows, true},
		{"rows of vague figures", 8, func(b *Board) { inRows(b); b.Marks.Doubtful = []int{0, 1} }, false},
		{"rows of a colour chart", 8, func(b *Board) { inRows(b); b.Tiles[0].Color = picture.Color{} }, false},
	} {
		b := perfect(t, tc.size, 160)
		if tc.spoil(&b); b.isPuzzle() != tc.want {
			t.Errorf("%s: isPuzzle = %v", tc.name, !tc.want)
		}
	}
}

func TestChoiceBetweenReadingsOfOneBoard(t *testing.T) {
	changed := func(b Board, change func(*Board)) Board {
		change(&b)
		return b
	}
	doubtful := func(b *Board) { b.Regions.Doubtful = make([]int, b.Grid.Size) }
	frayed := func(b *Board) { b.Grid.Frayed = true }
	improper := func(b *Board) { b.Regions.Solutions = 2 }
	seven, eight := perfect(t, 7, 140), perfect(t, 8, 160)
	for _, tc := range []struct {
		name       string
		next, old  Board
		wantBetter bool
	}{
		{"fewer doubts", eight, changed(eight, doubtful), true},
		{"one solution", eight, changed(eight, improper), true},
		{"more cells", eight, seven, true},
		{"fewer cells", seven, eight, false},
		{"fewer cells than a clear two-star board", seven, changed(eight, improper), false},
		{"fewer cells, and no doubts", seven, changed(eight, doubtful), true},
		{"fewer cells, and frayed", changed(seven, frayed), changed(eight, doubtful), false},
	} {
		if got := tc.next.betterThan(&tc.old); got != tc.wantBetter {
			t.Errorf("%s: betterThan = %v", tc.name, got)
		}
	}
	for name, b := range map[string]Board{
		"frayed":    changed(eight, frayed),
		"improper":  changed(eight, improper),
		"in pieces": changed(eight, func(b *Board) { b.Regions.Pieces++ }),
	} {
		if b.final() || !eight.final() {
			t.Errorf("a board that is %s ends the search, or a perfect one does not", name)
		}
	}
}
