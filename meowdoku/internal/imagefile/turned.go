package imagefile

import (
	"image"
	"image/color"
)

// Turned shows a picture upright without copying it. Its bounds start at 0, 0.
type Turned struct {
	Stored image.Image // as the file holds it

	size                 image.Point
	corner, right, below image.Point // in Stored: the top left pixel, and a step in each direction
}

// Turn returns img as its EXIF orientation says it is meant to be seen. An upright or unknown one returns img itself.
func Turn(img image.Image, orientation int) image.Image {
	steps, turned := map[int][2]image.Point{
		2: {{-1, 0}, {0, 1}},
		3: {{-1, 0}, {0, -1}},
		4: {{1, 0}, {0, -1}},
		5: {{0, 1}, {1, 0}},
		6: {{0, -1}, {1, 0}},
		7: {{0, -1}, {-1, 0}},
		8: {{0, 1}, {-1, 0}},
	}[orientation]
	if !turned {
		return img
	}
	b := img.Bounds()
	t := &Turned{Stored: img, size: b.Size(), corner: b.Min, right: steps[0], below: steps[1]}
	if t.right.X+t.below.X < 0 {
		t.corner.X = b.Max.X - 1
	}
	if t.right.Y+t.below.Y < 0 {
		t.corner.Y = b.Max.Y - 1
	}
	if sideways := t.right.X == 0; sideways {
		t.size.X, t.size.Y = t.size.Y, t.size.X
	}
	return t
}

// Source returns where the upright picture's pixel is in Stored.
func (t *Turned) Source(x, y int) (int, int) {
	return t.corner.X + x*t.right.X + y*t.below.X, t.corner.Y + x*t.right.Y + y*t.below.Y
}

func (t *Turned) Bounds() image.Rectangle { return image.Rectangle{Max: t.size} }
func (t *Turned) ColorModel() color.Model { return t.Stored.ColorModel() }
func (t *Turned) At(x, y int) color.Color { return t.Stored.At(t.Source(x, y)) }

// RGBA64At spares package draw an allocation for each pixel.
func (t *Turned) RGBA64At(x, y int) color.RGBA64 {
	if stored, ok := t.Stored.(image.RGBA64Image); ok {
		return stored.RGBA64At(t.Source(x, y))
	}
	return color.RGBA64Model.Convert(t.At(x, y)).(color.RGBA64)
}
