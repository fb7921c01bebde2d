package reader

import (
	"image"
	"slices"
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

func TestWhatPassesForABoard(t *testing.T) {
	type spoilers []func(*Board)
	unsolvable := func(b *Board) { b.Stars, b.Regions.Solutions = 0, 0 }
	ambiguous := func(b *Board) { b.Stars, b.Regions.Solutions = 0, 2 }
	twoStars := func(b *Board) { b.Stars, b.Regions.Solutions = 2, 2 }
	foreign := func(b *Board) { b.Marks.Foreign = 7 }
	partial := func(b *Board) { b.Grid.Partial = true }
	pieces := func(count int) func(*Board) { return func(b *Board) { b.Regions.Pieces = count } }
	colors := func(count int) func(*Board) { return func(b *Board) { b.Regions.Distinct = count } }
	inRows := func(b *Board) {
		for cell := range b.Tiles {
			b.Regions.Labels[cell], b.Tiles[cell].Color = cell/8, b.Regions.Colors[cell/8]
		}
	}
	for _, tc := range []struct {
		name  string
		size  int
		spoil spoilers
		want  bool
	}{
		{"no solution", 8, spoilers{unsolvable}, true},
		{"and doubts", 8, spoilers{unsolvable, doubtful}, false},
		{"and foreign figures", 8, spoilers{unsolvable, foreign}, false},
		{"and lines that run on", 8, spoilers{unsolvable, partial}, false},
		{"and lines under a dialog", 8, spoilers{unsolvable, func(b *Board) { b.Grid.Ruled = .7 }}, false},
		{"and a missing colour", 8, spoilers{unsolvable, colors(7)}, true},
		{"and few colours", 8, spoilers{unsolvable, colors(5)}, false},
		{"and many pieces", 8, spoilers{unsolvable, pieces(20)}, false},
		{"one solution, in a poor picture", 8, spoilers{doubtful, foreign}, true},
		{"but with two stars", 8, spoilers{twoStars, doubtful, foreign}, true},
		{"but in pieces", 8, spoilers{doubtful, pieces(12)}, false},
		{"but small", 5, spoilers{foreign}, false},
		{"small, with doubts alone", 5, spoilers{doubtful}, true},
		{"small, and part of a larger grid", 5, spoilers{partial}, false},
		{"a large board in pieces", 8, spoilers{ambiguous, pieces(20)}, true},
		{"and a piece for most cells", 8, spoilers{ambiguous, pieces(40)}, false},
		{"and just one solution", 8, spoilers{pieces(40)}, true},
		{"a small board in pieces", 5, spoilers{pieces(10)}, false},
		{"rows for regions", 8, spoilers{ambiguous, inRows}, true},
		{"rows of a colour chart", 8, spoilers{ambiguous, inRows, func(b *Board) { b.Tiles[0].Color = picture.Color{} }}, false},
	} {
		b := perfect(t, tc.size, 160)
		for _, spoil := range tc.spoil {
			spoil(&b)
		}
		if got := b.plainlyDrawn() || b.witnessed(); got != tc.want {
			t.Errorf("%s: it passes: %v", tc.name, got)
		}
	}
}

func doubtful(b *Board) { b.Regions.Doubtful = slices.Repeat([]bool{true}, b.Grid.Size+1) }

func TestChoiceBetweenReadingsOfOneBoard(t *testing.T) {
	changed := func(b Board, change func(*Board)) Board {
		change(&b)
		return b
	}
	frayed := func(b *Board) { b.Grid.Frayed = true }
	improper := func(b *Board) { b.Stars = 0 }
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
