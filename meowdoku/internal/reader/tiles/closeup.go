package tiles

import (
	"image"
	"iter"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// closeUpSide is enough spots to show the points of a star a quarter of a cell wide.
const closeUpSide = 32

// A closeUp is a small, upright picture of the inside of one cell.
type closeUp struct {
	colors  [closeUpSide][closeUpSide]picture.Color // by row and column
	window  image.Rectangle                         // the part that is clear of lines and frames
	spacing float64                                 // cells from one spot to the next
	pitch   float64
}

// take samples the cell out to reach cells from its middle. Each spot is the mean of five samples that
// share no row, column or diagonal, so that a hairline cannot slip between them.
func (c *closeUp) take(pic *picture.Picture, frame *lattice.Frame, reach float64) {
	c.window, c.spacing, c.pitch = image.Rect(0, 0, closeUpSide, closeUpSide), 2*reach/closeUpSide, frame.Pitch()
	fifths := [][2]float64{{0, 0}, {1, 2}, {2, -1}, {-1, -2}, {-2, 1}} // of the spacing
	if c.spacing*c.pitch < 1 {                                         // each pixel has a spot already
		fifths = fifths[:1]
	}
	fifth, share := c.spacing/5, 1/float32(len(fifths))
	for at := range c.spots() {
		middle := c.place(at)
		var sum picture.Color
		for _, d := range fifths {
			sum = sum.Plus(pic.At(frame.At(middle.X+d[0]*fifth, middle.Y+d[1]*fifth)))
		}
		c.colors[at.Y][at.X] = sum.Times(share)
	}
}

func (c *closeUp) color(at image.Point) picture.Color { return c.colors[at.Y][at.X] }

// place returns where a spot lies, in cells from the cell's middle.
func (c *closeUp) place(at image.Point) lattice.Point {
	return lattice.Point{X: (float64(at.X) + .5 - closeUpSide/2) * c.spacing, Y: (float64(at.Y) + .5 - closeUpSide/2) * c.spacing}
}

// spots yields the window in reading order.
func (c *closeUp) spots() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := c.window.Min.Y; y < c.window.Max.Y; y++ {
			for x := c.window.Min.X; x < c.window.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// trimFrame narrows the window to leave out straight strokes along the cell's sides: a thick border, or the frame of a selected cell.
func (c *closeUp) trimFrame(ground picture.Color, contrast float32) {
	const (
		innermost = .28 // cells from the middle; a stroke further in belongs to a figure
		straight  = .8  // of a row is inked by a frame with round corners, and at most 0.6 by a ring
	)
	var inRow, inColumn [closeUpSide]int
	for at := range c.spots() {
		if c.color(at).SquaredDistance(ground) > contrast*contrast {
			inRow[at.Y]++
			inColumn[at.X]++
		}
	}
	between := func(inked *[closeUpSide]int) (from, to int) {
		from, to = 0, closeUpSide
		for i := range closeUpSide/2 - int(innermost/c.spacing) {
			if float64(inked[i]) > straight*closeUpSide {
				from = i + 1
			}
			if float64(inked[closeUpSide-1-i]) > straight*closeUpSide {
				to = closeUpSide - 1 - i
			}
		}
		return from, to
	}
	c.window.Min.X, c.window.Max.X = between(&inColumn)
	c.window.Min.Y, c.window.Max.Y = between(&inRow)
}
