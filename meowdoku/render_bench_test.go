package meowdoku_test

import (
	"image"
	"image/draw"
	"testing"

	"github.com/asobi/asobi/meowdoku"
)

// BenchmarkRenderStep draws a half-played 10×10 with a step and letters, beside a plain fill of its cells.
func BenchmarkRenderStep(b *testing.B) {
	const size, cellSize = 10, 64
	board := generated(b, size, meowdoku.Hard, 1)
	steps, err := meowdoku.Explain(board)
	if err != nil {
		b.Fatal(err)
	}
	o := meowdoku.RenderOptions{Step: steps[len(steps)/2], Letters: true}
	for _, s := range steps[:len(steps)/2] {
		o.Marks = o.Marks.After(s)
	}
	b.Run("Render", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := meowdoku.Render(board, o); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("plain fill", func(b *testing.B) {
		colors := meowdoku.Palette(size)
		for b.Loop() {
			img := image.NewRGBA(image.Rect(0, 0, size*cellSize, size*cellSize))
			for i := range size * size {
				c := cellOf(i/size, i%size)
				square := image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(c.Col, c.Row).Mul(cellSize))
				draw.Draw(img, square, image.NewUniform(colors[board.Region(c)]), image.Point{}, draw.Src)
			}
		}
	})
}
