// Stages draws the picture of the reader's stages for the docs, from a real run on a made-up photo.
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"log"
	"os"

	"github.com/asobi/asobi/meowdoku/internal/reader"
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/marks"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const side, margin, captionHeight = 288, 12, 22

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: stages OUT.jpg")
	}
	camera := readertest.Camera{Turn: 18, Tilt: 35, Shadow: .4, Glare: .35}
	photo := readertest.Phone(8, readertest.Tiles, 6).Played(3).Draw().Photographed(camera, 4).Image
	board, found := reader.Find(photo)
	if !found {
		log.Fatal("the photo was not read")
	}
	panels := []struct {
		caption string
		image.Image
	}{
		{"A photo", photo},
		{"1. The grid", withGrid(photo, &board.Grid)},
		{"2. Each cell's colour and mark", cells(&board, func(i int) picture.Color { return board.Tiles[i].Color })},
		{"3. The regions", cells(&board, func(i int) picture.Color { return board.Regions.Colors[board.Regions.Labels[i]] })},
	}
	sheet := image.NewRGBA(image.Rect(0, 0, len(panels)*(side+margin)+margin, side+margin+captionHeight))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, panel := range panels {
		left := margin + i*(side+margin)
		draw.CatmullRom.Scale(sheet, image.Rect(left, margin, left+side, margin+side), panel, panel.Bounds(), draw.Src, nil)
		write(sheet, image.Pt(left, margin+side+16), panel.caption)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, sheet, &jpeg.Options{Quality: 90}); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], file.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func write(img draw.Image, at image.Point, text string) {
	(&font.Drawer{Dst: img, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}).DrawString(text)
}

func withGrid(photo image.Image, grid *lattice.Grid) image.Image {
	img := image.NewRGBA(photo.Bounds())
	draw.Draw(img, img.Rect, photo, img.Rect.Min, draw.Src)
	pen := image.NewUniform(color.RGBA{220, 0, 0, 255})
	for i := range grid.Size * grid.Size {
		frame := grid.Cell(i)
		for t := -.5; t < .5; t += .01 {
			for _, at := range [][2]float64{{t, -.5}, {t, .5}, {-.5, t}, {.5, t}} {
				x, y := frame.At(at[0], at[1])
				draw.Draw(img, image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2), pen, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func cells(board *reader.Board, colorOf func(cell int) picture.Color) image.Image {
	img, size := image.NewRGBA(image.Rect(0, 0, side, side)), board.Grid.Size
	pitch := side / size
	for i, mark := range board.Marks.Marks {
		cell := image.Rect(0, 0, pitch, pitch).Add(image.Pt(i%size, i/size).Mul(pitch))
		draw.Draw(img, cell, image.NewUniform(colorOf(i).RGBA()), image.Point{}, draw.Src)
		label := map[marks.Mark]string{marks.Cross: " x", marks.Cat: "cat"}[mark]
		write(img, cell.Min.Add(image.Pt(pitch/2-10, pitch/2+4)), label)
	}
	return img
}
