package regions

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

const size = 8

// board is what the earlier stages would pass on from a perfect picture.
type board struct {
	labels []int
	grid   lattice.Grid
	tiles  []tiles.Tile
}

func newBoard() *board {
	regions, _ := readertest.Puzzle(size)
	b := &board{labels: slices.Concat(regions...)}
	b.grid = lattice.Grid{Size: size, Left: make([]lattice.Line, size*size), Above: make([]lattice.Line, size*size)}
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
	for cell, label := range b.labels {
		if cell%size > 0 && b.labels[cell-1] != label {
			b.grid.Left[cell].Ink = .08
		}
		if cell >= size && b.labels[cell-size] != label {
			b.grid.Above[cell].Ink = .08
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
			first, second := b.cellsOf(0), b.cellsOf(1)
			for _, cell := range second {
				b.tiles[cell].Color = b.tiles[0].Color
			}
			return slices.Sorted(slices.Values(slices.Concat(first, second)))
		}},
		{"a cell under a blue selection", func(b *board) []int {
			b.drawBorders()
			b.tiles[9].Color = b.tiles[9].Color.Times(.3).Plus(picture.Color{B: 170})
			return []int{9}
		}},
		{"a line is covered", func(b *board) []int {
			b.grid.Left[10].Missing = true
			return []int{9, 10}
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b := newBoard()
			want := Map{Labels: b.labels, Doubtful: tc.spoil(b), Proper: true}
			got, _ := Group(&b.grid, b.tiles)
			if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(Map{}, "Colors")); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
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
