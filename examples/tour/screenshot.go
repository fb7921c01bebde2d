package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"

	"github.com/asobi/asobi/meowdoku"
)

const level = `
aabbbcc
daddccc
ddddecc
ddeeeee
eeefeee
ggefeff
gggffff`

// phoneScreenshot draws a game as a phone shows it, between a status bar and buttons, and saves it as a JPEG.
func phoneScreenshot() (io.Reader, error) {
	board, err := meowdoku.ParseBoard(level)
	if err != nil {
		return nil, err
	}
	drawn, err := meowdoku.Render(board, meowdoku.RenderOptions{CellSize: 92})
	if err != nil {
		return nil, err
	}
	screen := image.NewRGBA(image.Rect(0, 0, 750, 1334))
	fill := func(area image.Rectangle, c color.Color) {
		draw.Draw(screen, area, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(screen.Rect, color.RGBA{246, 240, 234, 255})
	fill(image.Rect(0, 0, 750, 44), color.Gray{40})
	for i := range 3 {
		fill(image.Rect(60, 170, 250, 260).Add(image.Pt(220*i, 0)), color.White)
		fill(image.Rect(130, 1100, 240, 1210).Add(image.Pt(190*i, 0)), color.RGBA{238, 160, 104, 255})
	}
	draw.Draw(screen, drawn.Rect.Add(screen.Rect.Max.Sub(drawn.Rect.Max).Div(2)), drawn, image.Point{}, draw.Over)

	var file bytes.Buffer
	return &file, jpeg.Encode(&file, screen, nil)
}
