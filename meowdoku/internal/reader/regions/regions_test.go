package regions

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku/internal/reader/borders"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

const size = 8

// board is what the earlier stages would pass on from a perfect picture.
type board struct {
	labels []int
	links  []borders.Link
	tiles  []tiles.Tile
}

func newBoard() *board {
	regions, _ := readertest.Puzzle(size)
	b := &board{labels: slices.Concat(regions...)}
	for cell := range size * size {
		if cell%size > 0 {
			b.links = append(b.links, borders.Link{A: cell - 1, B: cell})
		}
		if cell >= size {
			b.links = append(b.links, borders.Link{A: cell - size, B: cell})
		}
	}
	palette := readertest.Palette(size, readertest.Bordered, 1)
	for _, label := range b.labels {
		c := palette[label]
		b.tiles = append(b.tiles, tiles.Tile{Color: picture.Color{R: float32(c.R), G: float32(c.G), B: float32(c.B)}})
	}
	return b
}

func (b *board) cellsOf(region int) (cells []int) {
	for cell, label := range b.labels {
		if label == region {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b *board) drawBorders() {
	for i, l := range b.links {
		if b.labels[l.A] != b.labels[l.B] {
			b.links[i].Weight = .08
		}
	}
}

func TestGroup(t *testing.T) {
	for _, tc := range []struct {
		name  string
		spoil func(*board) (doubtful []int)
	}{
		{"perfect", func(*board) []int { return nil }},
		{"light falls by a third across the board", func(b *board) []int {
			for cell := range b.tiles {
				b.tiles[cell].Color = b.tiles[cell].Color.Times(1 - float32(cell%size+cell/size)/(6*size))
			}
			return nil
		}},
		{"a pale hover", func(b *board) []int {
			b.tiles[0].Color = b.tiles[0].Color.Times(.7).Plus(picture.White.Times(.3))
			return []int{0}
		}},
		{"a border parts two regions of one colour", func(b *board) []int {
			b.drawBorders()
			for _, cell := range b.cellsOf(1) {
				b.tiles[cell].Color = b.tiles[0].Color
			}
			return nil
		}},
		{"a cell under a blue selection", func(b *board) []int {
			b.drawBorders()
			b.tiles[9].Color = b.tiles[9].Color.Times(.3).Plus(picture.Color{B: 170})
			return nil
		}},
		{"two regions that do not touch have one colour", func(b *board) []int {
			first, last := b.cellsOf(0), b.cellsOf(b.labels[size*size-1])
			for _, cell := range last {
				b.tiles[cell].Color = b.tiles[0].Color
			}
			return slices.Sorted(slices.Values(slices.Concat(first, last)))
		}},
		{"a line is covered", func(b *board) []int {
			b.links[slices.Index(b.links, borders.Link{A: 9, B: 10})].Covered = true
			return []int{9, 10}
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b := newBoard()
			want := Map{Labels: b.labels, Doubtful: tc.spoil(b), Solutions: 1}
			got, _ := Group(size, b.tiles, b.links)
			if diff := cmp.Diff(want, Map{Labels: got.Labels, Doubtful: got.Doubtful, Solutions: got.Solutions}); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestSlightBordersDoNotOverruleColors(t *testing.T) {
	for weight, want := range map[float64]bool{.07: false, .12: true} {
		b := newBoard()
		for i, l := range b.links {
			if b.links[i].Weight = .05; b.labels[l.A] != b.labels[l.B] {
				b.links[i].Weight = weight
			}
		}
		for cell := range b.tiles { // a chessboard
			b.tiles[cell].Color = picture.White.Times(float32(1+(cell+cell/size)%2) / 2)
		}
		if _, got := Group(size, b.tiles, b.links); got != want {
			t.Errorf("borders of %v beside lines of 0.05 give regions: %v, want %v", weight, got, want)
		}
	}
}

func TestDisagreements(t *testing.T) {
	for _, tc := range []struct{ a, b, want []int }{
		{[]int{0, 0, 1, 2}, []int{2, 2, 0, 1}, nil},
		{[]int{0, 0, 0, 1, 1}, []int{0, 0, 1, 1, 1}, []int{2}},
		{[]int{0, 0, 0, 1}, []int{0, 0, 0, 0}, []int{3}},
	} {
		if diff := cmp.Diff(tc.want, disagreements(tc.a, tc.b)); diff != "" {
			t.Errorf("%v and %v (-want +got):\n%s", tc.a, tc.b, diff)
		}
	}
}
