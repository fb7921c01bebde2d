package meowdoku_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func rendered(t *testing.T, b meowdoku.Board, o meowdoku.RenderOptions) *image.RGBA {
	t.Helper()
	img, err := meowdoku.Render(b, o)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// regionColors returns the colour at the middle of each region's cells.
func regionColors(t *testing.T, b meowdoku.Board, given []color.RGBA) map[int]color.RGBA {
	t.Helper()
	const cellSize = 10
	img, colors := rendered(t, b, meowdoku.RenderOptions{Colors: given, CellSize: cellSize}), map[int]color.RGBA{}
	for row, regions := range b.Regions() {
		for col, region := range regions {
			c := img.RGBAAt(col*cellSize+cellSize/2, row*cellSize+cellSize/2)
			if known, ok := colors[region]; ok && known != c {
				t.Fatalf("region %d is both %v and %v", region, known, c)
			}
			colors[region] = c
		}
	}
	return colors
}

func TestRenderColors(t *testing.T) {
	b := newBoardOf(t, 26, func(row, _ int) int { return row })
	defaults := regionColors(t, b, nil)
	for name, test := range map[string]struct {
		given []color.RGBA
		want  map[int]color.RGBA
	}{
		"none":          {},
		"too few":       {[]color.RGBA{defaults[1], defaults[2]}, map[int]color.RGBA{0: defaults[1], 1: defaults[2]}},
		"too many":      {make([]color.RGBA, 40), defaults},
		"gap, no alpha": {[]color.RGBA{{}, {R: 200}}, map[int]color.RGBA{1: {R: 200, A: 255}}},
	} {
		got, distinct := regionColors(t, b, test.given), map[color.RGBA]bool{}
		for region, c := range got {
			distinct[c] = true
			if want, ok := test.want[region]; ok && c != want {
				t.Errorf("%s: region %d is %v, want %v", name, region, c, want)
			}
		}
		if len(distinct) != 26 {
			t.Errorf("%s: 26 regions have %d colours", name, len(distinct))
		}
	}
}

func TestRenderPartsRegionsOfOneColor(t *testing.T) {
	for _, c := range []color.RGBA{{0, 0, 0, 255}, {128, 128, 128, 255}, {255, 255, 255, 255}} {
		img := rendered(t, boardOf(t, ambiguousRows), meowdoku.RenderOptions{Colors: []color.RGBA{c, c, c, c}})
		if between := img.RGBAAt(32, 64); max(between.G, c.G)-min(between.G, c.G) < 100 {
			t.Errorf("two regions of %v are parted by %v", c, between)
		}
	}
}

func TestRenderSizes(t *testing.T) {
	for cellSize, want := range map[int]int{0: 320, 8: 40, 33: 165, 256: 1280} {
		img := rendered(t, boardOf(t, smallRows), meowdoku.RenderOptions{CellSize: cellSize})
		if img.Bounds() != image.Rect(0, 0, want, want) || !img.Opaque() {
			t.Errorf("CellSize %d: got %v, opaque %v, want %d pixels", cellSize, img.Bounds(), img.Opaque(), want)
		}
	}
}

// differingCells lists the cells in which two pictures differ by more than rounding.
func differingCells(a, b image.Image, cellSize int) (cells map[meowdoku.Cell]bool) {
	const rounding = 3 << 8
	cells = map[meowdoku.Cell]bool{}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) > rounding {
				cells[cellOf(y/cellSize, x/cellSize)] = true
			}
		}
	}
	return cells
}

func TestRenderMarksShowInTheirCellAlone(t *testing.T) {
	const cellSize = 16
	b, at := boardOf(t, smallRows), cellOf(1, 3)
	for _, c := range []color.RGBA{{}, {58, 48, 62, 255}, {255, 255, 255, 255}} {
		var pictures []image.Image
		for _, o := range []meowdoku.RenderOptions{
			{Marks: meowdoku.Marks{at: meowdoku.Empty}},
			{Marks: meowdoku.Marks{at: meowdoku.Cross}},
			{Marks: meowdoku.Marks{at: meowdoku.Cat}},
			{Highlight: []meowdoku.Cell{at, at}},
		} {
			o.CellSize, o.Colors = cellSize, []color.RGBA{1: c}
			img := rendered(t, b, o)
			for _, earlier := range pictures {
				if diff := cmp.Diff(map[meowdoku.Cell]bool{at: true}, differingCells(earlier, img, cellSize)); diff != "" {
					t.Errorf("%+v (-want +got):\n%s", o, diff)
				}
			}
			pictures = append(pictures, img)
		}
	}
}

// If this fails after a change to the drawing or the ladder, run go generate ./meowdoku/internal/drawing and look.
func TestRenderDrawsTheREADMEPicture(t *testing.T) {
	file, err := os.Open("docs/board.png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	want, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	b := boardOf(t, hardRows)
	var o meowdoku.RenderOptions
	for step := (meowdoku.Step{}); step.Technique != meowdoku.RegionsInLines; {
		if step, err = meowdoku.Hint(b, o.Marks); err != nil {
			t.Fatal(err)
		}
		o.Marks, o.Highlight = o.Marks.After(step), step.Because
	}
	got := rendered(t, b, o)
	if cells := differingCells(want, got, 64); got.Bounds() != want.Bounds() || len(cells) > 0 {
		t.Errorf("got %v, want %v, and these cells differ: %v", got.Bounds(), want.Bounds(), cells)
	}
}

func TestRenderErrors(t *testing.T) {
	for cause, o := range map[string]meowdoku.RenderOptions{
		"CellSize is -1":                         {CellSize: -1},
		"CellSize is 7":                          {CellSize: 7},
		"CellSize is 257, and must be from 8 to": {CellSize: 257},
		"cell 0,5 is off":                        {Highlight: cellsOf(0, 5)},
		"cell -1,0 is off":                       {Marks: meowdoku.Marks{cellOf(-1, 0): meowdoku.Cat}},
		"unknown Mark 3":                         {Marks: meowdoku.Marks{cellOf(0, 0): 3}},
	} {
		wantError(t, "Render", errorOf(meowdoku.Render(boardOf(t, smallRows), o)), cause)
	}
}
