package meowdoku_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
	"golang.org/x/image/draw"
)

func sceneMarks(scene readertest.Scene) meowdoku.Marks {
	marks := meowdoku.Marks{}
	for mark, cells := range map[meowdoku.Mark][]image.Point{meowdoku.Cat: scene.Cats, meowdoku.Cross: scene.Crosses} {
		for _, at := range cells {
			marks[meowdoku.Cell{Row: at.Y, Col: at.X}] = mark
		}
	}
	return marks
}

// readScene reads a shot of the scene, and checks its regions, marks and cell centres.
func readScene(t *testing.T, scene readertest.Scene, shot readertest.Shot) meowdoku.Reading {
	t.Helper()
	r, err := meowdoku.Read(shot.Image)
	if err != nil {
		t.Fatal(err)
	}
	want, err := meowdoku.NewBoard(scene.Regions)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.String(), r.Board.String()); diff != "" {
		t.Fatalf("board (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(sceneMarks(scene), r.Marks); diff != "" {
		t.Errorf("marks (-want +got):\n%s", diff)
	}
	tolerance := max(2, float64(scene.BoardWidth/shot.Size)/10) // pixels
	for i := range shot.Size * shot.Size {
		cell := meowdoku.Cell{Row: i / shot.Size, Col: i % shot.Size}
		x, y := shot.Locate(float64(cell.Col)+.5, float64(cell.Row)+.5)
		if got := r.Center(cell); math.Hypot(float64(got.X)+.5-x, float64(got.Y)+.5-y) > tolerance {
			t.Fatalf("Center(%v) = %v, want (%.1f, %.1f)", cell, got, x, y)
		}
	}
	return r
}

func TestReadEveryStyle(t *testing.T) {
	type picture func(scene *readertest.Scene, rng *rand.Rand) readertest.Shot
	kinds := []struct {
		name    string
		maxSize int
		clean   bool
		picture picture
	}{
		{"screenshot", 16, true, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot { return s.Draw() }},
		{"finished", 12, true, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot {
			*s = s.Played(len(s.Regions))
			return s.Draw()
		}},
		{"no margin", 16, true, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot {
			s.Screen = image.Point{}
			return s.Draw()
		}},
		{"cropped through buttons", 16, true, func(s *readertest.Scene, rng *rand.Rand) readertest.Shot {
			shot := s.Draw()
			return shot.Cropped(shot.Board().Inset(-5 - rng.IntN(50)))
		}},
		{"small on a desktop", 10, true, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot {
			s.Screen, s.BoardWidth = image.Pt(1600, 900), 230
			return s.Draw()
		}},
		{"JPEG 12", 10, false, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot { return s.Draw().Compressed(12) }},
		{"dithered", 10, false, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot { return s.Draw().Dithered() }},
		{"thumbnail", 12, false, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot { return s.Draw().Shrunk(12).Compressed(85) }},
		{"thumbnail with a thin margin", 8, false, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot {
			shot := s.Draw().Shrunk(13)
			return shot.Cropped(shot.Board().Inset(-2)).Compressed(85)
		}},
		{"three similar colours", 11, false, func(s *readertest.Scene, _ *rand.Rand) readertest.Shot {
			s.Palette = readertest.Palette(len(s.Regions), s.Style, s.Seed)
			s.Palette[1], s.Palette[2] = s.Palette[0], s.Palette[0]
			s.Palette[1].R -= 12
			s.Palette[2].G -= 12
			return s.Draw().Compressed(50)
		}},
		{"dimmed by a hint", 12, false, func(s *readertest.Scene, rng *rand.Rand) readertest.Shot {
			row := rng.IntN(len(s.Regions))
			for col := range s.Regions {
				s.Lit = append(s.Lit, image.Pt(col, row))
			}
			return s.Draw()
		}},
		{"half-played photo", 9, false, func(s *readertest.Scene, rng *rand.Rand) readertest.Shot {
			*s = s.Played(len(s.Regions) / 2)
			return s.Draw().Photographed(readertest.Camera{Turn: 30*rng.Float64() - 15, Tilt: 25, Shadow: .1}, s.Seed)
		}},
		{"careless photo", 11, false, func(s *readertest.Scene, rng *rand.Rand) readertest.Shot {
			return s.Draw().Photographed(readertest.Camera{Turn: float64(50*rng.IntN(2) - 25), Tilt: 45, Shadow: .3, Glare: .3}, s.Seed)
		}},
	}
	for k, kind := range kinds {
		for s, style := range readertest.Styles {
			if testing.Short() && s != k%len(readertest.Styles) {
				continue
			}
			size := kind.maxSize - (2*s+k)%(kind.maxSize-3)
			t.Run(fmt.Sprintf("%s/%s/%d", kind.name, style.Name, size), func(t *testing.T) {
				t.Parallel()
				scene := readertest.Phone(size, style, uint64(100*k+s))
				shot := kind.picture(&scene, rand.New(rand.NewPCG(scene.Seed, 0)))
				if r := readScene(t, scene, shot); kind.clean && r.Doubtful != nil {
					t.Errorf("doubts on a clean picture: %v", r.Doubtful)
				}
			})
		}
	}
}

func TestReadReportsColorsCornersAndDoubts(t *testing.T) {
	scene := readertest.Phone(8, readertest.Hairlines, 1)
	scene.Palette, scene.Hovered = readertest.Palette(8, scene.Style, 5), []image.Point{{3, 2}}
	got := readScene(t, scene, scene.Draw())
	want := meowdoku.Reading{
		Board: got.Board, Marks: meowdoku.Marks{}, Colors: scene.Palette,
		Corners:  [4]image.Point{{25, 200}, {425, 200}, {425, 600}, {25, 600}},
		Doubtful: []meowdoku.Cell{{Row: 2, Col: 3}}, DoubtfulMarks: []meowdoku.Cell{{Row: 2, Col: 3}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReadSeesThroughOverlays(t *testing.T) {
	const pitch = 50
	rng := rand.New(rand.NewPCG(1, 1))
	// Each overlay is given a pixel's place on the board.
	for name, overlay := range map[string]func(x, y int, c color.RGBA) color.RGBA{
		"a row striped as a mistake": func(x, y int, c color.RGBA) color.RGBA {
			if y/pitch == 5 && (x+y)%13 < 4 && min(x%pitch, y%pitch) > 2 && max(x%pitch, y%pitch) < pitch-3 {
				return color.RGBA{200, 20, 40, 255}
			}
			return c
		},
		"labels in the corners": func(x, y int, c color.RGBA) color.RGBA {
			if image.Pt(x%pitch, y%pitch).In(image.Rect(6, 6, 14, 16)) && x%4 < 2 {
				return color.RGBA{A: 255}
			}
			return c
		},
		"a ring around a selected cell": func(x, y int, c color.RGBA) color.RGBA {
			if cell, at := image.Rect(3*pitch, pitch, 4*pitch, 2*pitch), image.Pt(x, y); at.In(cell) && !at.In(cell.Inset(7)) {
				return color.RGBA{0, 90, 255, 255}
			}
			return c
		},
		"dashed lines": func(x, y int, c color.RGBA) color.RGBA {
			if (x+y)%8 < 3 && max(c.R, c.G, c.B) < 100 && (x%pitch == 0 || y%pitch == 0) {
				return color.RGBA{170, 170, 170, 255}
			}
			return c
		},
		"coarse grain": func(_, _ int, c color.RGBA) color.RGBA {
			grain := uint8(rng.IntN(40))
			return color.RGBA{c.R/5*4 + grain, c.G/5*4 + grain, c.B/5*4 + grain, 255}
		},
	} {
		t.Run(name, func(t *testing.T) {
			scene := readertest.Phone(8, readertest.Bordered, 2)
			scene.Screen = image.Point{}
			shot := scene.Draw()
			img := shot.Image.(*image.RGBA)
			for y := range img.Rect.Dy() {
				for x := range img.Rect.Dx() {
					img.SetRGBA(x, y, overlay(x, y, img.RGBAAt(x, y)))
				}
			}
			readScene(t, scene, shot)
		})
	}
}

func TestReadKeepsAnImproperBoardAsDrawn(t *testing.T) {
	for name, rows := range map[string]string{
		"two solutions":    "AABB\nAABB\nCCDD\nCCDD",
		"no solution":      "ABCCC\nDDDDC\nDEEEC\nDEEEC\nDDDCC",
		"a split region":   "AABBA\nACBBB\nCCCDD\nEECDD\nEEEEA",
		"a missing region": "AABBB\nAABBB\nCCCDD\nCCCDD\nCCCDD",
		"rows for regions": "AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE",
	} {
		t.Run(name, func(t *testing.T) {
			scene := readertest.Scene{Regions: boardOf(t, rows).Regions(), Style: readertest.Tiles, BoardWidth: 200}
			if r := readScene(t, scene, scene.Draw()); r.Doubtful != nil {
				t.Errorf("doubts on clear colours: %v", r.Doubtful)
			}
		})
	}
}

func TestReadShowsEveryMisread(t *testing.T) {
	misread := 0
	for seed := range 42 {
		// Damage well past what Read is meant to bear.
		scene := readertest.Phone(6+seed%6, readertest.Styles[seed%len(readertest.Styles)], uint64(seed)).Played(4)
		scene.Screen, scene.BoardWidth = image.Point{}, 20*len(scene.Regions)
		want, _ := meowdoku.NewBoard(scene.Regions)
		r, err := meowdoku.Read(scene.Draw().Compressed(5 + seed%3).Image)
		if err != nil || r.Board.Equal(want) {
			continue
		}
		misread++
		if _, err := meowdoku.Solve(r.Board); err == nil && len(r.Doubtful) == 0 {
			t.Errorf("seed %d is misread in silence:\n%v", seed, r.Board)
		}
	}
	if misread == 0 {
		t.Error("nothing was misread: the test needs heavier damage")
	}
}

// opaqueImage offers nothing beyond image.Image.
type opaqueImage struct{ image.Image }

func TestReadEveryImageType(t *testing.T) {
	scene := readertest.Phone(6, readertest.Tiles, 1).Played(2)
	scene.Screen, scene.BoardWidth = image.Pt(260, 300), 220
	shot := scene.Draw()
	shot = shot.Cropped(shot.Board().Inset(-9))
	bounds := shot.Image.Bounds()
	ycbcr := shot.Compressed(95).Image.(*image.YCbCr)
	ycbcr.Rect = ycbcr.Rect.Add(bounds.Min.Div(2).Mul(2)) // chroma is shared by pairs of pixels
	clearGaps := image.NewNRGBA(bounds)
	images := []image.Image{opaqueImage{shot.Image}, ycbcr, &image.NYCbCrA{YCbCr: *ycbcr, A: slices.Repeat([]byte{255}, len(ycbcr.Y)), AStride: ycbcr.YStride}}
	for _, img := range []draw.Image{clearGaps, image.NewRGBA64(bounds), image.NewNRGBA64(bounds), image.NewCMYK(bounds), image.NewPaletted(bounds, palette.WebSafe)} {
		draw.Draw(img, bounds, shot.Image, bounds.Min, draw.Src)
		images = append(images, img)
	}
	for pixel := range slices.Chunk(clearGaps.Pix, 4) {
		if min(pixel[0], pixel[1], pixel[2]) == 255 {
			clear(pixel)
		}
	}
	for _, img := range images {
		t.Run(fmt.Sprintf("%T", img), func(t *testing.T) {
			readScene(t, scene, readertest.Shot{Image: img, Size: shot.Size, Locate: shot.Locate})
		})
	}
	for _, img := range []draw.Image{image.NewGray(bounds), image.NewGray16(bounds)} {
		t.Run(fmt.Sprintf("%T", img), func(t *testing.T) {
			scene.Palette = nil
			for level := range uint8(6) {
				scene.Palette = append(scene.Palette, color.RGBA{70 + 25*level, 70 + 25*level, 70 + 25*level, 255})
			}
			draw.Draw(img, bounds, scene.Draw().Image, bounds.Min, draw.Src)
			readScene(t, scene, readertest.Shot{Image: img, Size: shot.Size, Locate: shot.Locate})
		})
	}
}

func TestReadItsOwnRendering(t *testing.T) {
	for size, cellSize := range map[int]int{4: 0, 7: 90, 9: 40, 16: 32} {
		scene := readertest.Phone(size, readertest.Tiles, 0).Played(size / 2)
		board, _ := meowdoku.NewBoard(scene.Regions)
		white := readertest.Palette(size, readertest.Print, 0)
		for name, options := range map[string]meowdoku.RenderOptions{
			"plain":           {},
			"numbered":        {Coordinates: true},
			"lettered":        {Coordinates: true, Letters: true},
			"black and white": {Coordinates: true, Colors: white},
		} {
			t.Run(fmt.Sprint(name, " ", size), func(t *testing.T) {
				options.Marks, options.CellSize = sceneMarks(scene), cellSize
				got, err := meowdoku.Read(rendered(t, board, options))
				want := meowdoku.Reading{Board: board, Marks: options.Marks, Colors: got.Colors, Corners: got.Corners}
				if diff := cmp.Diff(want, got); err != nil || diff != "" {
					t.Errorf("%v (-want +got):\n%s", err, diff)
				}
			})
		}
	}
}

func TestReadMarksAmongRings(t *testing.T) {
	board := boardOf(t, "AABB\nAABB\nACCD\nACCD")
	marks := meowdoku.Marks{{Row: 0, Col: 3}: meowdoku.Cross, {Row: 2, Col: 2}: meowdoku.Cross, {Row: 3, Col: 2}: meowdoku.Cross}
	ringed := []meowdoku.Cell{{Row: 2, Col: 1}, {Row: 2, Col: 2}, {Row: 3, Col: 1}, {Row: 3, Col: 2}}
	img := rendered(t, board, meowdoku.RenderOptions{Marks: marks, Highlight: ringed})
	got, err := meowdoku.Read(img)
	if diff := cmp.Diff(marks, got.Marks); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestReadFindsNoBoard(t *testing.T) {
	grid := func(size int, colors []color.RGBA, region func(row, col int) int) image.Image {
		scene := readertest.Scene{Regions: readertest.Grid(size, region), Style: readertest.Bordered, Palette: colors, BoardWidth: 20 * size}
		return scene.Draw().Image
	}
	rng := rand.New(rand.NewPCG(1, 1))
	static := image.NewGray(image.Rect(0, 0, 200, 200))
	for i := range static.Pix {
		static.Pix[i] = uint8(rng.Uint32())
	}
	colors := readertest.Palette(27, readertest.Bordered, 1)
	whole := readertest.Phone(8, readertest.Tiles, 1).Draw()
	slanted := image.NewRGBA(image.Rect(0, 0, 1250, 800)) // as a grid looks when a diagonal is taken for an axis
	for y := range 800 {
		draw.Draw(slanted, image.Rect(y, y, y+450, y+1), whole.Image, image.Pt(0, y), draw.Src)
	}
	small, table := readertest.Phone(5, readertest.Bordered, 1).Draw().Image, image.NewRGBA(image.Rect(0, 0, 450, 400))
	draw.NearestNeighbor.Scale(table, table.Bounds(), small, small.Bounds(), draw.Src, nil)
	for name, img := range map[string]image.Image{
		"a table's wide cells": table,
		"slanted by 45°":       slanted,
		"4×4, unsolvable":      grid(4, colors, func(row, col int) int { return min(3, row*4+col) }),
		"empty":                &image.RGBA{},
		"1×1":                  image.NewRGBA(image.Rect(0, 0, 1, 1)),
		"1×10000":              image.NewRGBA(image.Rect(0, 0, 1, 10000)),
		"blank":                image.NewGray(image.Rect(0, 0, 300, 300)),
		"endless":              image.White,
		"no palette":           image.NewPaletted(image.Rect(0, 0, 50, 50), nil),
		"static":               static,
		"menu":                 whole.Cropped(image.Rect(0, 0, 450, 195)).Image,
		"Sudoku":               grid(9, slices.Repeat([]color.RGBA{{255, 255, 255, 255}}, 9), func(row, col int) int { return row/3*3 + col/3 }),
		"chess":                grid(8, colors, func(row, col int) int { return (row + col) % 2 }),
		"match three":          grid(8, colors, func(int, int) int { return rng.IntN(7) }),
		"27×27":                grid(27, colors, func(row, _ int) int { return row }),
		"a row cut off":        whole.Cropped(image.Rect(0, 0, 450, 550)).Image,
		"two sides lost":       whole.Cropped(image.Rect(0, 0, 400, 575)).Image,
	} {
		t.Run(name, func(t *testing.T) {
			if r, err := meowdoku.Read(img); !errors.Is(err, meowdoku.ErrNoBoard) {
				t.Errorf("got %v and\n%v\nwant ErrNoBoard", err, r.Board)
			}
		})
	}
}

func TestReadRefusesWhatIsNoPicture(t *testing.T) {
	for _, tc := range []struct {
		img  image.Image
		want string
	}{
		{nil, "meowdoku: the picture is nil"},
		{(*image.RGBA)(nil), "meowdoku: the picture is nil"},
		{&image.RGBA{Rect: image.Rect(0, 0, 99, 99)}, "meowdoku: the *image.RGBA lacks some of its pixels or colours"},
		{&image.Uniform{}, "meowdoku: the *image.Uniform lacks some of its pixels or colours"},
		{image.NewPaletted(image.Rect(0, 0, 99, 99), color.Palette{nil}), "meowdoku: the *image.Paletted lacks some of its pixels or colours"},
	} {
		_, err := meowdoku.Read(tc.img)
		if diff := cmp.Diff(tc.want, fmt.Sprint(err)); diff != "" {
			t.Errorf("%T (-want +got):\n%s", tc.img, diff)
		}
	}
}

func TestStoredReadingOpens(t *testing.T) {
	stored := storedSample(t, "reading.json")
	board := boardOf(t, "AABB\nACBB\nCCDB\nCDDD")
	want := meowdoku.Reading{
		Board:    board,
		Marks:    meowdoku.Marks{{Row: 0, Col: 1}: meowdoku.Cat, {Row: 3, Col: 0}: meowdoku.Cross},
		Colors:   []color.RGBA{{250, 160, 90, 255}, {90, 170, 190, 255}, {160, 210, 130, 255}, {200, 120, 150, 255}},
		Corners:  [4]image.Point{{100, 0}, {300, 0}, {400, 400}, {0, 400}},
		Doubtful: []meowdoku.Cell{{Row: 2, Col: 2}},
	}
	fresh, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string][]byte{"stored": stored, "fresh": fresh} {
		var got meowdoku.Reading
		err := json.Unmarshal(text, &got)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestDamagedReadingIsRefused(t *testing.T) {
	text := string(storedSample(t, "reading.json"))
	for name, damaged := range map[string]string{
		"empty":          `{}`,
		"misspelt":       strings.Replace(text, `"Doubtful"`, `"Doubts"`, 1),
		"marks twice":    strings.Replace(text, `"Marks"`, `"Marks": {}, "Marks"`, 1),
		"a null cell":    strings.Replace(text, `["2,2"]`, `[null]`, 1),
		"a null mark":    strings.Replace(text, `"Cat"`, `null`, 1),
		"a cell twice":   strings.Replace(text, `"3,0"`, `"0,1"`, 1),
		"a lost corner":  strings.Replace(text, `{"X": 100, "Y": 0}, `, ``, 1),
		"a lost channel": strings.Replace(text, `"G": 160, `, ``, 1),
		"a null for all": `null`,
	} {
		want := meowdoku.Reading{Doubtful: []meowdoku.Cell{{Row: 1}}}
		got := want
		err := json.Unmarshal([]byte(damaged), &got)
		if diff := cmp.Diff(want, got); err == nil || diff != "" {
			t.Errorf("%s: %v (-before +after):\n%s", name, err, diff)
		}
	}
}

func TestCenter(t *testing.T) {
	board := boardOf(t, "AABB\nAABB\nCCDD\nCCDD")
	leaning := meowdoku.Reading{Board: board, Corners: [4]image.Point{{100, 0}, {300, 0}, {400, 400}, {0, 400}}}
	for _, tc := range []struct {
		name    string
		reading meowdoku.Reading
		cell    meowdoku.Cell
		want    image.Point
	}{
		{"far corner", leaning, meowdoku.Cell{}, image.Pt(120, 26)},
		{"near corner", leaning, meowdoku.Cell{Row: 3, Col: 3}, image.Pt(333, 311)},
		{"off the board", leaning, meowdoku.Cell{Row: 4}, image.Point{}},
		{"no corners", meowdoku.Reading{Board: board}, meowdoku.Cell{}, image.Point{}},
		{"crossed corners", meowdoku.Reading{Board: board, Corners: [4]image.Point{{100, 100}, {400, 100}, {100, 400}, {400, 450}}}, meowdoku.Cell{}, image.Point{}},
		{"zero Reading", meowdoku.Reading{}, meowdoku.Cell{}, image.Point{}},
	} {
		withinAPixel := cmp.Comparer(func(a, b int) bool { return max(a-b, b-a) <= 1 })
		got := tc.reading.Center(tc.cell)
		if diff := cmp.Diff([]int{tc.want.X, tc.want.Y}, []int{got.X, got.Y}, withinAPixel); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}

// FuzzRead scribbles on a small board: each five bytes are a rectangle and its colour.
func FuzzRead(f *testing.F) {
	f.Add(uint8(0), uint8(0), []byte{})
	f.Add(uint8(3), uint8(2), []byte{10, 10, 60, 30, 255, 0, 70, 120, 2, 0})
	f.Fuzz(func(t *testing.T, size, style uint8, scribbles []byte) {
		scene := readertest.Phone(4+int(size%7), readertest.Styles[int(style)%len(readertest.Styles)], uint64(style)).Played(int(size) % 4)
		scene.Screen, scene.BoardWidth = image.Point{}, 128
		img := scene.Draw().Image.(*image.RGBA)
		for ; len(scribbles) >= 5; scribbles = scribbles[5:] {
			area := image.Rect(0, 0, int(scribbles[2]%128), int(scribbles[3]%128)).Add(image.Pt(int(scribbles[0]%128), int(scribbles[1]%128)))
			draw.Draw(img, area, image.NewUniform(palette.Plan9[scribbles[4]]), image.Point{}, draw.Src)
		}
		r, err := meowdoku.Read(img)
		if err != nil {
			if !errors.Is(err, meowdoku.ErrNoBoard) {
				t.Fatal(err)
			}
			return
		}
		if len(r.Colors) != r.Board.RegionCount() || len(r.Colors) > r.Board.Size() || !r.Center(meowdoku.Cell{Row: 1, Col: 1}).In(img.Rect.Inset(1)) {
			t.Errorf("inconsistent reading: %+v", r)
		}
		if again, _ := meowdoku.Read(img); !cmp.Equal(r, again) {
			t.Errorf("a second reading differs:\n%s", cmp.Diff(r, again))
		}
	})
}
