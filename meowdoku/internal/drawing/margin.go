package drawing

import (
	"image"
	"image/draw"
	"strconv"
)

// margin returns the width of the strips above the board and to its left that hold its coordinates.
func (b Board) margin(cellSize int) int {
	const legible = 16 // pixels, for two digits
	if !b.Coordinates {
		return 0
	}
	return min(max(cellSize/2, legible), cellSize)
}

// paintCoordinates numbers the rows and columns from 1, on paper.
func (b Board) paintCoordinates(img *image.RGBA, cellSize int) {
	margin, side := b.margin(cellSize), img.Rect.Dx()
	for _, strip := range []image.Rectangle{image.Rect(0, 0, side, margin), image.Rect(0, 0, margin, side)} {
		draw.Draw(img, strip, image.NewUniform(paper), image.Point{}, draw.Src)
	}
	for line := range b.Size {
		digits := sprite{{label{strconv.Itoa(line + 1), point{}, 0.75}, ink}}
		along := margin + line*cellSize + (cellSize-margin)/2
		for _, t := range []tile{tileAt(img, along, 0, margin), tileAt(img, 0, along, margin)} {
			t.paint(digits)
		}
	}
}
