package regions

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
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
	} {
		t.Run(tc.name, func(t *testing.T) {
			b := newBoard()
			want := Map{Labels: b.labels, Doubtful: make([]bool, size*size), Solutions: 1}
			for _, cell := range tc.spoil(b) {
				want.Doubtful[cell] = true
			}
			got, _ := Group(size, b.tiles, b.links)
			if diff := cmp.Diff(want, Map{Labels: got.Labels, Doubtful: got.Doubtful, Solutions: got.Solutions}); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestColorsComeWithoutAHintsDimming(t *testing.T) {
	for name, isLit := range map[string]func(b *board, cell int) bool{
		"a row is lit":          func(_ *board, cell int) bool { return cell < size },
		"a whole region is lit": func(b *board, cell int) bool { return b.labels[cell] == 2 },
	} {
		b := newBoard()
		undimmed, _ := Group(size, b.tiles, b.links)
		for cell := range b.tiles {
			if undimmed.Lit[cell] = isLit(b, cell); !undimmed.Lit[cell] {
				b.tiles[cell].Color = b.tiles[cell].Color.Times(.25)
			}
		}
		got, _ := Group(size, b.tiles, b.links)
		if diff := cmp.Diff(Map{Colors: undimmed.Colors, Lit: undimmed.Lit}, Map{Colors: got.Colors, Lit: got.Lit}, cmpopts.EquateApprox(.03, 0)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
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
