package meowdoku_test

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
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

func TestPalette(t *testing.T) {
	all := meowdoku.Palette(meowdoku.MaxSize)
	for n, want := range map[int]int{-1: 0, 0: 0, 5: 5, 26: 26, 27: 26} {
		if diff := cmp.Diff(all[:want], meowdoku.Palette(n)); diff != "" {
			t.Errorf("Palette(%d) (-want +got):\n%s", n, diff)
		}
	}
	for region, got := range regionColors(t, newBoardOf(t, 26, func(row, _ int) int { return row }), nil) {
		if got != all[region] {
			t.Errorf("region %d is drawn in %v, want %v", region, got, all[region])
		}
	}
}

// seenAs returns a colour's CIELAB coordinates to an eye, which is a matrix on linear sRGB.
func seenAs(eye [3][3]float64, c color.RGBA) [3]float64 {
	apply := func(m [3][3]float64, v [3]float64) (product [3]float64) {
		for i := range 9 {
			product[i/3] += m[i/3][i%3] * v[i%3]
		}
		return product
	}
	var rgb [3]float64
	for i, level := range []uint8{c.R, c.G, c.B} {
		rgb[i] = math.Pow((float64(level)+14)/269, 2.4)
	}
	for i, level := range apply(eye, rgb) {
		rgb[i] = min(max(level, 0), 1)
	}
	xyz := apply([3][3]float64{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}, rgb)
	x, y, z := math.Cbrt(xyz[0]/0.9505), math.Cbrt(xyz[1]), math.Cbrt(xyz[2]/1.089)
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

// The eyes are those of Machado, Oliveira and Fernandes (2009), at full severity.
func TestPaletteSuitsRedGreenBlindness(t *testing.T) {
	colors := meowdoku.Palette(meowdoku.MaxSize)
	for name, eye := range map[string][3][3]float64{
		"full colour":  {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	} {
		for regions, least := range map[int]float64{11: 15, 16: 12, 26: 9} {
			for i := range regions {
				for j := range i {
					a, b := seenAs(eye, colors[i]), seenAs(eye, colors[j])
					if apart := math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2])); apart < least {
						t.Errorf("%s: colours %d and %d are ΔE %.1f apart, want %v", name, j, i, apart, least)
					}
				}
			}
		}
	}
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func contrast(a, b color.Color) int {
	level := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	return max(level(a)-level(b), level(b)-level(a))
}

func TestRenderPartsRegionsOfOneColor(t *testing.T) {
	rows := newBoardOf(t, 4, func(row, _ int) int { return row })
	elsewhere := meowdoku.Step{Units: []meowdoku.Unit{{Kind: meowdoku.Row, Index: 3}}}
	for name, colors := range map[string][]color.RGBA{
		"black":           slices.Repeat([]color.RGBA{grey(0)}, 4),
		"grey":            slices.Repeat([]color.RGBA{grey(128)}, 4),
		"white":           slices.Repeat([]color.RGBA{grey(255)}, 4),
		"one white":       {grey(255)},
		"a photo's paper": {grey(214), grey(220), grey(209), grey(217)},
		"black and white": {grey(40), grey(40), grey(255), grey(255)},
	} {
		for _, step := range []meowdoku.Step{{}, elsewhere} {
			img := rendered(t, rows, meowdoku.RenderOptions{Colors: colors, Step: step})
			cell, channel, seam := img.At(32, 32), img.At(32, 64), img.At(64, 32)
			if least := 80 - 50*len(step.Units); contrast(cell, channel) < least || contrast(cell, seam) > contrast(cell, channel)/2 {
				t.Errorf("%s, step %v: cells of %v have %v between regions and %v within one", name, step.Units, cell, channel, seam)
			}
		}
	}
	if channel := rendered(t, newBoardOf(t, 26, func(row, _ int) int { return row }), meowdoku.RenderOptions{CellSize: 32}).At(16, 32); channel != grey(255) {
		t.Errorf("the palette's colours are parted by %v, want white", channel)
	}
}

func TestRenderShowsSeamsInTheSmallestCells(t *testing.T) {
	rows := newBoardOf(t, 4, func(row, _ int) int { return row })
	img := rendered(t, rows, meowdoku.RenderOptions{Colors: []color.RGBA{grey(1)}, CellSize: 8})
	if got := contrast(img.At(12, 4), img.At(15, 4)); got < 60 {
		t.Errorf("a seam differs from its cell by %d levels", got)
	}
}

func TestRenderLettersEachPieceOfARegion(t *testing.T) {
	b := boardOf(t, "AABA ACBA CCDD BCCD")
	plain, lettered := rendered(t, b, meowdoku.RenderOptions{}), rendered(t, b, meowdoku.RenderOptions{Letters: true})
	if diff := cmp.Diff(setOf(cellsOf(0, 0, 0, 2, 0, 3, 1, 1, 2, 2, 3, 0)), differingCells(plain, lettered, 64)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	white := slices.Repeat([]color.RGBA{grey(255)}, 26)
	img := rendered(t, newBoardOf(t, 26, func(row, _ int) int { return row }), meowdoku.RenderOptions{Colors: white, Letters: true, CellSize: 32})
	letters, names := map[string]bool{}, meowdoku.English.ColorNames(white)
	for row := 1; row < 25; row++ { // the rows whose patches are alike
		letters[pixelsOf(img, cellOf(row, 0), 32)] = true
		if want := "white (" + string(rune('A'+row)) + ")"; names[row] != want || img.At(48, 32*row+16) != grey(255) {
			t.Errorf("region %d is drawn in %v and named %q, want %q", row, img.At(48, 32*row+16), names[row], want)
		}
	}
	if len(letters) != 24 {
		t.Errorf("24 regions have %d different letters", len(letters))
	}
}

func setOf(cells []meowdoku.Cell) map[meowdoku.Cell]bool {
	set := map[meowdoku.Cell]bool{}
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func pixelsOf(img *image.RGBA, c meowdoku.Cell, cellSize int) (pixels string) {
	for y := range cellSize {
		pixels += string(img.Pix[img.PixOffset(c.Col*cellSize, c.Row*cellSize+y):][:4*cellSize])
	}
	return pixels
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
	const rounding = 18 << 8 // one of the sixteen levels of an edge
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
			{Step: meowdoku.Step{Because: []meowdoku.Cell{at}}},
			{Step: meowdoku.Step{Crosses: []meowdoku.Cell{at}}},
			{Step: meowdoku.Step{Cats: []meowdoku.Cell{at}}},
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
	o := meowdoku.RenderOptions{Coordinates: true}
	for o.Step.Technique != meowdoku.RegionsInLines {
		o.Marks = o.Marks.After(o.Step)
		if o.Step, err = meowdoku.Hint(b, o.Marks); err != nil {
			t.Fatal(err)
		}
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
		"row 1 column 6 is off":                  {Highlight: cellsOf(0, 5)},
		"row 0 column 1 is off":                  {Marks: meowdoku.Marks{cellOf(-1, 0): meowdoku.Cat}},
		"row 6 column 1 is off":                  {Step: meowdoku.Step{Cats: cellsOf(5, 0)}},
		"row 6 column 2 is off":                  {Step: meowdoku.Step{Because: cellsOf(5, 1)}},
		"row 6 column 3 is off":                  {Step: meowdoku.Step{Chain: []meowdoku.Step{{Crosses: cellsOf(5, 2)}}}},
		"unit {Row 5} is off the 5×5 board":      {Step: meowdoku.Step{Units: []meowdoku.Unit{{Kind: meowdoku.Row, Index: 5}}}},
		"unit {Column -1} is off":                {Step: meowdoku.Step{Units: []meowdoku.Unit{{Kind: meowdoku.Column, Index: -1}}}},
		"unit {Region 26} is off":                {Step: meowdoku.Step{Units: []meowdoku.Unit{{Kind: meowdoku.Region, Index: 26}}}},
		"unit {UnitKind(3) 0} is off":            {Step: meowdoku.Step{Units: []meowdoku.Unit{{Kind: 3}}}},
		"unknown Mark 3":                         {Marks: meowdoku.Marks{cellOf(0, 0): 3}},
	} {
		err := errorOf(meowdoku.Render(boardOf(t, smallRows), o))
		wantError(t, "Render", err, cause)
		if message := meowdoku.Japanese.Message(err); !strings.HasSuffix(message, "。") {
			t.Errorf("%s: a Japanese player is told %q", cause, message)
		}
	}
}

func TestRenderCoordinatesStandInAMargin(t *testing.T) {
	b := newBoardOf(t, 12, func(row, _ int) int { return row })
	for cellSize, margin := range map[int]int{8: 8, 20: 16, 64: 32} {
		bare := rendered(t, b, meowdoku.RenderOptions{CellSize: cellSize})
		numbered := rendered(t, b, meowdoku.RenderOptions{CellSize: cellSize, Coordinates: true})
		part := func(r image.Rectangle) string {
			cut := image.NewRGBA(image.Rectangle{Max: r.Size()})
			draw.Draw(cut, cut.Rect, numbered, r.Min, draw.Src)
			return string(cut.Pix)
		}
		if !numbered.Opaque() || numbered.Rect.Dx() != bare.Rect.Dx()+margin || part(bare.Rect.Add(image.Pt(margin, margin))) != string(bare.Pix) {
			t.Errorf("cells of %d: the board is not as it was, inside a margin of %d", cellSize, margin)
		}
		numbers, square := map[string]bool{}, image.Rect(0, 0, margin, margin)
		for line := range b.Size() {
			along := margin + line*cellSize + (cellSize-margin)/2
			above := part(square.Add(image.Pt(along, 0)))
			if numbers[above] || above != part(square.Add(image.Pt(0, along))) {
				t.Errorf("cells of %d: row and column %d do not share a number of their own", cellSize, line+1)
			}
			numbers[above] = true
		}
	}
}
