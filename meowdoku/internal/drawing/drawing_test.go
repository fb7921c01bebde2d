package drawing

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func furthestApart(a, b *image.RGBA) (most int) {
	for i := range a.Pix {
		most = max(most, int(a.Pix[i])-int(b.Pix[i]), int(b.Pix[i])-int(a.Pix[i]))
	}
	return most
}

// The tile is the last of four, so that a stray pixel shows in another.
func TestTilePaintsAsPackageDrawDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{8, 9, 31, 64, 256} {
		around := randomSurroundings(rng)
		for _, f := range []figure{gaps(around), gaps{}, rim{around, 0, frameWidth}, plainCross, cat[0].figure, label{"Q", letterSpot, 0.33}} {
			background, l := opaque(rng.Uint32()), layer{f, opaque(rng.Uint32())}
			square := image.Rect(size, size, 2*size, 2*size)
			blank := func() *image.RGBA {
				img := image.NewRGBA(image.Rect(0, 0, 2*size, 2*size))
				draw.Draw(img, square, image.NewUniform(background), image.Point{}, draw.Src)
				return img
			}
			want := blank()
			draw.DrawMask(want, square, image.NewUniform(l.color), image.Point{}, f.coverage(size), image.Point{}, draw.Over)
			for name, paint := range map[string]func(*tile){
				"fill":  func(t *tile) { t.fill(paper, layer{plainCross, ink}); t.fill(background, l) },
				"paint": func(t *tile) { t.paint(sprite{l}) },
			} {
				got := blank()
				last := tileAt(got, size, size, size)
				paint(&last)
				if apart := furthestApart(want, got); apart > 255/topLevel/2+2 {
					t.Errorf("%s of %#v at size %d is off by %d", name, f, size, apart)
				}
			}
		}
	}
}

func TestCoverageLooksCloselyOnlyNearTheEdge(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var shapes []shape
	for _, l := range slices.Concat(cat, rays, box, circle, cornerCross.in(red)) {
		shapes = append(shapes, *l.figure.(*shape))
	}
	for range 20 {
		slab := randomSurroundings(rng).slab(inset)
		shapes = append(shapes, slab, slab.outline(frameWidth))
	}
	for i, s := range shapes {
		for _, size := range []int{8 + rng.IntN(8), 16 + rng.IntN(48), 101} {
			looks := 0
			got := shape(func(p point) float64 { looks++; return s(p) }).coverage(size)
			for at, coverage := range got.Pix {
				side := float64(size)
				distance := side * s(point{(float64(at%size)+0.5)/side - 0.5, (float64(at/size)+0.5)/side - 0.5})
				if want := 255 * min(max(0.5-distance, 0), 1); math.Abs(float64(coverage)-want) > 1 {
					t.Fatalf("shape %d at size %d covers pixel %d by %d, want %.0f", i, size, at, coverage, want)
				}
			}
			if size > 100 && looks > size*size*2/3 {
				t.Errorf("shape %d took %d looks for %d pixels", i, looks, size*size)
			}
		}
	}
}

func randomSurroundings(rng *rand.Rand) surroundings {
	return Board{Size: 3}.around(rng.IntN(9), func(int) bool { return rng.IntN(3) > 0 })
}

// A counted figure counts how often its coverage is worked out.
type counted struct{ times int }

func (c *counted) coverage(cellSize int) *image.Alpha {
	c.times++
	return image.NewAlpha(image.Rect(0, 0, cellSize, cellSize))
}

func TestStencilsAreKeptWithinABound(t *testing.T) {
	kept.stencils = nil
	var f counted
	for _, size := range []int{8, 9, 8, 9} {
		stencilOf(&f, size)
	}
	if f.times != 2 {
		t.Errorf("two sizes were worked out %d times", f.times)
	}
	for range mostStencils {
		stencilOf(&counted{}, 8)
	}
	if len(kept.stencils) > mostStencils {
		t.Errorf("%d stencils are kept", len(kept.stencils))
	}
}

func TestCellsShareStencils(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	b := Board{Size: 26, Cells: make([]Cell, 26*26), Colors: Colors(nil, 2)}
	for i := range b.Cells {
		b.Cells[i].Region = uint8(rng.IntN(2))
	}
	kept.stencils = nil
	b.Draw(8)
	if len(kept.stencils) > 100 {
		t.Errorf("an empty board took %d stencils", len(kept.stencils))
	}
}

func TestAStencilListsOnlyTheRowsThatDiffer(t *testing.T) {
	var got [][3]int
	for _, b := range stencilOf(gaps{}, 64).bands {
		got = append(got, [3]int{b.top, b.bottom, len(b.dots)})
	}
	if diff := cmp.Diff([][3]int{{0, 1, 64}, {1, 63, 2}, {63, 64, 64}}, got); diff != "" {
		t.Errorf("the bands of a cell with only seams (-want +got):\n%s", diff)
	}
}

func TestAStencilJoinsSolidPixelsIntoRuns(t *testing.T) {
	if diff := cmp.Diff([]run{{1, 1, 3}, {2, 1, 3}}, stencilOf(drawn(roundedSquare(0.25, 0)), 4).runs, cmp.AllowUnexported(run{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAnOIsRound(t *testing.T) {
	for _, contour := range glyphContours("O") {
		for i := range len(contour) - 2 {
			a, b, c := contour[i], contour[i+1], contour[i+2]
			if turn := math.Atan2(c.y-b.y, c.x-b.x) - math.Atan2(b.y-a.y, b.x-a.x); math.Cos(turn) < math.Cos(math.Pi/8) {
				t.Errorf("it has a corner at %v", b)
			}
		}
	}
}

func TestRingsShowInsideARegionOfTheirOwnColor(t *testing.T) {
	for _, ringed := range []Cell{{Boxed: true}, {Circled: true}} {
		b := Board{Size: 3, Cells: make([]Cell, 9), Colors: []color.RGBA{ink}}
		plain := b.Draw(32)
		if b.Cells[4] = ringed; furthestApart(plain, b.Draw(32)) < 150 {
			t.Errorf("%+v hardly shows", ringed)
		}
	}
}

func TestPolygonLeavesHoles(t *testing.T) {
	square := func(r float64) []point { return []point{{-r, -r}, {r, -r}, {r, r}, {-r, r}, {-r, -r}} }
	ring := polygon(square(3), square(1))
	for p, want := range map[point]float64{{0, 0}: 1, {2, 0}: -1, {-2, 1}: -1, {5, 1}: 2, {-6, -7}: 5} {
		if got := ring(p); got != want {
			t.Errorf("%v is %v from the edge, want %v", p, got, want)
		}
	}
}

func TestLabelsFitTheirPads(t *testing.T) {
	const size = 48
	labelled := []sprite{number(1, true), number(26, true), number(8, false), number(26, false)}
	for region := range uint8(26) {
		labelled = append(labelled, letter(region, paper))
	}
	for _, s := range labelled {
		text := s[len(s)-1].figure
		glyphs, pad := text.coverage(size), s[len(s)-2].figure.coverage(size)
		on, off := 0, 0
		for i, coverage := range glyphs.Pix {
			on, off = on+int(min(coverage, pad.Pix[i])), off+max(int(coverage)-int(pad.Pix[i]), 0)
		}
		if isNumber := text.(label).centre == numberSpot; on < 10*255 || off > on/8 || isNumber && off >= 255 {
			t.Errorf("%v covers %d pixels of its pad, and %d beside it", text, on/255, off/255)
		}
	}
}

// Each look must differ in lightness alone from every other, on any colour, for those who cannot see its hue.
func TestEveryLookDiffers(t *testing.T) {
	const size = 32
	everywhere := []bool{true}
	boards := []Board{{Letters: true}, {Frames: []Frame{{Inside: everywhere}}}, {Frames: []Frame{{Inside: everywhere, Alarm: true}}}}
	for i := range boards {
		boards[i].Cells = []Cell{{}}
	}
	for _, c := range []Cell{
		{}, {Circled: true}, {Boxed: true},
		{Mark: Cross}, {Mark: ImpliedCross}, {Mark: NewCross}, {Mark: SupposedCross}, {Mark: SupposedCross, Number: 1},
		{Mark: Cat}, {Mark: NewCat}, {Mark: SupposedCat}, {Mark: SupposedCat, Number: 1}, {Mark: SupposedCat, Number: 2},
		{Mark: SupposedCat, Number: 1, Verdict: NewCross}, {Mark: SupposedCat, Number: 2, Verdict: NewSupposedCross},
		{Mark: NewSupposedCross}, {Mark: NewSupposedCat}, {Mark: NewSupposedCat, Number: 2},
	} {
		boards = append(boards, Board{Cells: []Cell{c}})
	}
	for _, fill := range append(Colors(nil, len(palette)), paper, ink, red, blue) {
		var pictures []*image.RGBA
		for i, b := range boards {
			b.Size, b.Colors = 1, []color.RGBA{fill}
			img := b.Draw(size)
			for j, earlier := range pictures {
				differing := 0
				for at := range size * size {
					if by := lightness(img.RGBAAt(at%size, at/size)) - lightness(earlier.RGBAAt(at%size, at/size)); max(by, -by) > 25 {
						differing++
					}
				}
				if bothFramed := b.Frames != nil && boards[j].Frames != nil; differing < 10 && !bothFramed || furthestApart(img, earlier) < 50 {
					t.Errorf("on %v, %+v and %+v differ in %d pixels", fill, boards[i], boards[j], differing)
				}
			}
			pictures = append(pictures, img)
		}
	}
}

func TestFadedCellsStandBack(t *testing.T) {
	for _, fill := range append(Colors(nil, 11), paper) {
		look := func(faded bool) (cell, cross int) {
			img := Board{Size: 1, Cells: []Cell{{Mark: Cross, Faded: faded}}, Colors: []color.RGBA{fill}}.Draw(32)
			ground, cell, cross := lightness(img.RGBAAt(0, 0)), lightness(img.RGBAAt(16, 6)), lightness(img.RGBAAt(16, 16))
			return max(cell-ground, ground-cell), max(cell-cross, cross-cell)
		}
		litCell, litCross := look(false)
		if cell, cross := look(true); cell > litCell*2/3 || cross >= litCross || cross < 30 {
			t.Errorf("%v fades from a contrast of %d to %d, and its cross from %d to %d", fill, litCell, cell, litCross, cross)
		}
	}
}

func TestAFrameIsNotTheColorOfTheGround(t *testing.T) {
	img := Board{Size: 1, Cells: []Cell{{}}, Colors: []color.RGBA{paper}, Frames: []Frame{{Inside: []bool{true}}}}.Draw(64)
	if ground, frame := img.RGBAAt(0, 0), img.RGBAAt(32, 1); squaredDistance(ground, frame) < 100*100 {
		t.Errorf("a frame of %v lies on a ground of %v", frame, ground)
	}
}

func TestALetterKeepsOffACatIfItCan(t *testing.T) {
	b := Board{Size: 2, Letters: true, Cells: []Cell{{Mark: Cat}, {}, {Region: 1, Mark: Cat}, {}}}
	if diff := cmp.Diff([]bool{false, true, true, false}, b.letteredCells()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
