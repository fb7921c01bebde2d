package meowdoku_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

func BenchmarkRead(b *testing.B) {
	phone := func(size int, style readertest.Style) readertest.Scene {
		scene := readertest.Phone(size, style, 1)
		scene.Screen, scene.BoardWidth = image.Pt(1320, 2868), 1170
		return scene
	}
	for _, bench := range []struct {
		name string
		shot readertest.Shot
	}{
		{"screenshot", phone(9, readertest.Tiles).Draw().Compressed(85)},
		{"finished", phone(9, readertest.Tiles).Played(9).Draw().Compressed(85)},
		{"photo", phone(9, readertest.Bordered).Draw().Photographed(readertest.Camera{Turn: 20, Tilt: 35, Shadow: .3, Glare: .3}, 1)},
		{"no board", phone(9, readertest.Tiles).Draw().Cropped(image.Rect(0, 0, 1320, 800)).Compressed(85)},
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				meowdoku.Read(bench.shot.Image)
			}
		})
	}
}

// BenchmarkReadPatterns looks for Read's worst case: large pictures full of grids that are nearly boards.
func BenchmarkReadPatterns(b *testing.B) {
	const side = 2400 // the finest thumbnail is then at its largest
	rng := rand.New(rand.NewPCG(1, 1))
	tiled := func(scene readertest.Scene, gap int) image.Image {
		scene.Screen = image.Point{}
		page, tile := image.NewRGBA(image.Rect(0, 0, side, side)), scene.Draw().Image
		draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
		for y := 0; y < side; y += scene.BoardWidth + gap {
			for x := 0; x < side; x += scene.BoardWidth + gap {
				draw.Draw(page, tile.Bounds().Add(image.Pt(x, y)), tile, image.Point{}, draw.Src)
			}
		}
		return page
	}
	plain := func(cols, pitch int) readertest.Scene {
		return readertest.Scene{Regions: readertest.Grid(cols, func(int, int) int { return 0 }), Style: readertest.Hairlines, BoardWidth: cols * pitch}
	}
	mosaic := func(spread int) readertest.Scene {
		scene := readertest.Phone(26, readertest.Hairlines, 1).Played(26)
		level := func() uint8 { return uint8(255 - rng.IntN(spread)) }
		for range 26 * 26 {
			scene.Palette = append(scene.Palette, color.RGBA{level(), level(), level(), 255})
		}
		scene.Regions, scene.BoardWidth = readertest.Grid(26, func(row, col int) int { return 26*row + col }), 540
		return scene
	}
	static := image.NewGray(image.Rect(0, 0, side, side))
	for i := range static.Pix {
		static.Pix[i] = uint8(rng.IntN(24))
	}
	for _, bench := range []struct {
		name string
		img  image.Image
	}{
		{"squared paper", tiled(plain(10, 20), 0)},
		{"large squares", tiled(plain(10, 60), 0)},
		{"grids too large", tiled(plain(28, 14), 30)},
		{"pale mosaics", tiled(mosaic(50), 50)},
		{"vivid mosaics", tiled(mosaic(150), 50)},
		{"static", static},
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				meowdoku.Read(bench.img)
			}
		})
	}
}
