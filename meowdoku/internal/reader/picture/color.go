package picture

import (
	"image/color"
	"math"
)

// Color is an opaque colour with channels from 0 to 255, or a sum or difference of such colours.
type Color struct{ R, G, B float32 }

// White is the brightest colour.
var White = Color{255, 255, 255}

func (c Color) Plus(d Color) Color    { return Color{c.R + d.R, c.G + d.G, c.B + d.B} }
func (c Color) Minus(d Color) Color   { return Color{c.R - d.R, c.G - d.G, c.B - d.B} }
func (c Color) Times(k float32) Color { return Color{c.R * k, c.G * k, c.B * k} }
func (c Color) Dot(d Color) float32   { return c.R*d.R + c.G*d.G + c.B*d.B }

// SquaredDistance is the square of Distance, and cheaper.
func (c Color) SquaredDistance(d Color) float32 {
	r, g, b := c.R-d.R, c.G-d.G, c.B-d.B
	return r*r + g*g + b*b
}

// Distance is the straight-line distance between two colours.
func (c Color) Distance(d Color) float32 { return float32(math.Sqrt(float64(c.SquaredDistance(d)))) }

// Luma is brightness as JPEG defines it.
func (c Color) Luma() float32 { return .299*c.R + .587*c.G + .114*c.B }

// Peak is the brightest channel, which dimming scales whatever the hue.
func (c Color) Peak() float32 { return max(c.R, c.G, c.B) }

// Chroma is JPEG's blue and red differences, centred on 0.
func (c Color) Chroma() (cb, cr float32) {
	luma := c.Luma()
	return (c.B - luma) / 1.772, (c.R - luma) / 1.402
}

// RGBA rounds c to the nearest 8-bit colour.
func (c Color) RGBA() color.RGBA {
	round := func(v float32) uint8 { return uint8(max(0, min(255, v+.5))) }
	return color.RGBA{round(c.R), round(c.G), round(c.B), 255}
}

// Along finds the multiple of direction, between least and most, that comes closest to c. It also returns what is left of c.
func (c Color) Along(direction Color, least, most float32) (multiple float32, rest Color) {
	multiple = max(least, min(most, c.Dot(direction)/max(1, direction.Dot(direction))))
	return multiple, c.Minus(direction.Times(multiple))
}
