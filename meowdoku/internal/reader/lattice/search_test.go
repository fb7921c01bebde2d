package lattice

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A ruling is lines on white paper. Its zero fields mean plain black lines that end at the outline.
type ruling struct {
	cols, rows, pitch, margin int
	level                     uint8
	shift                     func(line int) int // pixels
	skip                      func(s side) bool
	dash, gap, overrun        int // pixels
}

func (r ruling) draw() *picture.Picture {
	img := image.NewGray(image.Rect(0, 0, r.cols*r.pitch+2*r.margin, r.rows*r.pitch+2*r.margin))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for s := range sidesIn(image.Rect(0, 0, r.cols, r.rows), true) {
		line, start := s.col, s.row
		if s.horizontal {
			line, start = start, line
		}
		across := line * r.pitch
		if r.shift != nil {
			across += r.shift(line)
		}
		for along := start*r.pitch - r.overrun; along < (start+1)*r.pitch+r.overrun && (r.skip == nil || !r.skip(s)); along++ {
			x, y := across, along
			if s.horizontal {
				x, y = y, x
			}
			if r.gap == 0 || along%(r.dash+r.gap) < r.dash {
				img.SetGray(r.margin+x, r.margin+y, color.Gray{r.level})
			}
		}
	}
	return picture.New(img)
}

func TestSizesFoundInRulings(t *testing.T) {
	for name, tc := range map[string]struct {
		ruling ruling
		want   []int
	}{
		"plain":                       {ruling{cols: 6, rows: 6, pitch: 30, margin: 20}, []int{6}},
		"faint":                       {ruling{cols: 6, rows: 6, pitch: 30, margin: 20, level: 247}, []int{6}},
		"gaps of a quarter of a side": {ruling{cols: 6, rows: 6, pitch: 24, margin: 20, dash: 6, gap: 6}, []int{6}},
		"echoes in a thin margin":     {ruling{cols: 6, rows: 6, pitch: 14, margin: 3, overrun: 3}, []int{6}},
		"one row too many":            {ruling{cols: 6, rows: 7, pitch: 30, margin: 20}, nil},
		"unevenly spaced":             {ruling{cols: 8, rows: 8, pitch: 40, margin: 20, shift: func(line int) int { return 8*(line%2) - 4 }}, nil},
		"a column half covered": {ruling{cols: 8, rows: 8, pitch: 30, margin: 20, skip: func(s side) bool {
			return s.horizontal && s.col == 7 && s.row%2 == 0
		}}, []int{8}},
	} {
		t.Run(name, func(t *testing.T) {
			var got []int
			for grid := range NewSearch(tc.ruling.draw()).Grids() {
				got = append(got, grid.Size)
			}
			if diff := cmp.Diff(tc.want, slices.Compact(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestASquareLosesStripsWithoutLines(t *testing.T) {
	g := newGrower(ruling{cols: 5, rows: 5, pitch: 30, margin: 60}.draw(), Frame{Point{75, 75}, Point{30, 0}, Point{0, 30}}, carefulSamples)
	g.block = image.Rect(0, 0, 6, 6)
	if !g.makeSquare() || g.block != image.Rect(0, 0, 5, 5) {
		t.Errorf("the block is %v, want the 5×5 that has lines", g.block)
	}
}

func TestAGridIsGrownOnce(t *testing.T) {
	s := NewSearch(ruling{cols: 8, rows: 8, pitch: 30, margin: 20}.draw())
	for range s.Grids() {
	}
	if sides := 2 * 10 * 11; s.measured > 2*sides { // with the strips around it
		t.Errorf("%d lines were measured for %d sides", s.measured, sides)
	}
}

func TestSeedsNeedABlockOfCells(t *testing.T) {
	for name, tc := range map[string]struct {
		side    int // pixels
		corners []image.Point
		want    int
	}{
		"2×2":            {6, []image.Point{{1, 1}, {9, 1}, {1, 9}, {9, 9}}, 4},
		"an L":           {6, []image.Point{{1, 1}, {9, 1}, {1, 9}}, 0},
		"2×2, but grain": {2, []image.Point{{1, 1}, {4, 1}, {1, 4}, {4, 4}}, 0},
	} {
		rough := image.NewGray(image.Rect(0, 0, 40, 40))
		draw.Draw(rough, rough.Rect, image.White, image.Point{}, draw.Src)
		for _, corner := range tc.corners {
			draw.Draw(rough, image.Rect(0, 0, tc.side, tc.side).Add(corner), image.Black, image.Point{}, draw.Src)
		}
		if got := len(findSeeds(findPatches(rough, 8))); got != tc.want {
			t.Errorf("%s: %d seeds, want %d", name, got, tc.want)
		}
	}
}

func TestOnPaperALineMayHaveAGap(t *testing.T) {
	pic := ruling{cols: 2, rows: 1, pitch: 60, margin: 20, dash: 22, gap: 16}.draw() // the gap is the side's middle
	for _, onPaper := range []bool{false, true} {
		line := measureLine(pic, &Frame{Point{80.5, 50}, Point{60, 0}, Point{0, 60}}, carefulSamples, onPaper)
		if seen := line.contrast > faintestLine; seen != onPaper {
			t.Errorf("on paper %v: the line's contrast is %v", onPaper, line.contrast)
		}
	}
}
