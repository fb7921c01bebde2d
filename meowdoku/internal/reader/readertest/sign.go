package readertest

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
)

// A Sign is a way to draw a mark.
type Sign struct {
	shape, detail shape      // the detail is drawn over the shape, in a pale colour
	ink           color.RGBA // if it is not the style's
}

// A shape gives the distance, in cells, by which a point lies outside it. The cell's middle is (0, 0).
type shape func(u, v float64) float64

// The games' own signs.
var (
	BroadCross = Cross(.21, .12)
	ThinCross  = Cross(.07, .024)
	CatFace    = Sign{
		ink: night,
		shape: func(u, v float64) float64 {
			return min(math.Hypot(u, (v-.05)*1.2)-.34, max(math.Abs(math.Abs(u)-.21)-(v+.36)*.4, v))
		},
		detail: func(u, v float64) float64 {
			return min(math.Hypot(u, (v-.2)*1.7)-.2, math.Hypot(math.Abs(u)-.14, v+.02)-.06)
		},
	}
	Crown = Sign{shape: func(u, v float64) float64 {
		spikes := math.Abs(math.Mod(math.Abs(u)+.11, .22) - .11)
		return max(math.Abs(u)-.24+(v+.2)*.12, v-.2, (2*spikes-.22-v)/2)
	}}
)

// Cross returns two diagonal strokes that end at (±reach, ±reach).
func Cross(reach, width float64) Sign {
	return Sign{shape: func(u, v float64) float64 {
		x, y := math.Abs(u), math.Abs(v)
		along := min(reach, (x+y)/2)
		return math.Hypot(x-along, y-along) - width/2
	}}
}

// Disc returns a filled circle. A small one is a dot.
func Disc(radius float64) Sign {
	return Sign{shape: func(u, v float64) float64 { return math.Hypot(u, v) - radius }}
}

// Star returns a star with five points, one of them up.
func Star(radius float64) Sign {
	const sector, halfPoint = 2 * math.Pi / 5, math.Pi / 8
	return Sign{shape: func(u, v float64) float64 {
		across, along := math.Sincos(math.Abs(math.Remainder(math.Atan2(u, -v), sector)))
		r := math.Hypot(u, v)
		return r*across*math.Cos(halfPoint) + (r*along-radius)*math.Sin(halfPoint)
	}}
}

// Text returns letters or digits whose capitals have the given height.
func Text(text string, height float64) Sign {
	const capitalHeight = 10 // pixels, in this font
	bounds, _ := font.BoundString(inconsolata.Bold8x16, text)
	mask := image.NewAlpha(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()))
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: inconsolata.Bold8x16}).DrawString(text)
	pixel := height / capitalHeight
	return Sign{shape: func(u, v float64) float64 {
		x, y := u/pixel+float64(4*len(text))-.5, v/pixel-capitalHeight/2-.5
		var cover float64
		for corner := range 4 {
			col, row := math.Floor(x)+float64(corner%2), math.Floor(y)+float64(corner/2)
			cover += (1 - math.Abs(x-col)) * (1 - math.Abs(y-row)) * float64(mask.AlphaAt(int(col), int(row)).A) / 255
		}
		if cover == 0 {
			return 1
		}
		return (.5 - cover) * pixel
	}}
}

// Hollow returns the outline of a shape.
func (s Sign) Hollow(width float64) Sign {
	return Sign{ink: s.ink, shape: func(u, v float64) float64 { return math.Abs(s.shape(u, v)) - width/2 }}
}

// In returns the sign in another colour, which may be translucent.
func (s Sign) In(ink color.RGBA) Sign {
	s.ink = ink
	return s
}

// Moved returns a shape as a hand might draw it: shifted by cells, turned by radians, and scaled.
func (s Sign) Moved(right, down, turn, scale float64) Sign {
	sin, cos := math.Sincos(turn)
	return Sign{ink: s.ink, shape: func(u, v float64) float64 {
		u, v = (u-right)/scale, (v-down)/scale
		return scale * s.shape(u*cos+v*sin, v*cos-u*sin)
	}}
}
