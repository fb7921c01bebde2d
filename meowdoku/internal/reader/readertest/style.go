package readertest

import (
	"image/color"
	"math"
)

// Style is one game's way to draw a board. Lengths are in cells.
type Style struct {
	Name              string
	Page, Line        color.RGBA
	LineWidth         float64 // a pixel at least
	Rounding          float64 // of a tile's corners
	Border            color.RGBA
	BorderWidth       float64 // of the lines between regions; 0 for none
	Unevenness        float64 // the share by which a border may be thinner
	Darkest, Lightest uint8   // the range of the regions' channels
	Ink               color.RGBA
	BigMarks          bool // broad crosses and cats, or else thin crosses and crowns
}

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	paper = color.RGBA{246, 243, 238, 255}
	night = color.RGBA{24, 26, 32, 255}
)

// The styles.
var (
	Tiles     = Style{Name: "tiles", Page: paper, Line: white, LineWidth: .12, Rounding: .1, Darkest: 50, Lightest: 235, Ink: white, BigMarks: true}
	DarkTiles = Style{Name: "dark tiles", Page: black, Line: night, LineWidth: .17, Rounding: .18, Darkest: 40, Lightest: 190, Ink: white, BigMarks: true}
	Hairlines = Style{Name: "hairlines", Page: white, Line: color.RGBA{70, 70, 70, 255}, Darkest: 120, Lightest: 255, Ink: black}
	Bordered  = Style{Name: "bordered", Page: paper, Line: black, LineWidth: .02, Border: black, BorderWidth: .08, Darkest: 110, Lightest: 255, Ink: black}
	Uneven    = Style{Name: "uneven", Page: night, Line: black, LineWidth: .035, Border: black, BorderWidth: .18, Unevenness: .7, Darkest: 100, Lightest: 240, Ink: black}
	Chalk     = Style{Name: "chalk", Page: night, Line: color.RGBA{200, 200, 200, 255}, LineWidth: .02, Border: white, BorderWidth: .09, Darkest: 20, Lightest: 150, Ink: white}
	TwoTone   = Style{Name: "two-tone", Page: white, Line: white, LineWidth: .04, Border: night, BorderWidth: .1, Darkest: 90, Lightest: 230, Ink: night}

	Styles = []Style{Tiles, DarkTiles, Hairlines, Bordered, Uneven, Chalk, TwoTone}
)

// shade returns the colour at (u, v) cells from the middle of a cell that is pitch pixels wide.
func (s *Style) shade(c *cell, u, v, pitch float64) color.RGBA {
	pixel := c.color
	// paint covers the pixel as far as it lies inside a shape, given its distance outside.
	paint := func(ink color.RGBA, outside float64) {
		if cover := .5 - outside*pitch; cover > 0 {
			pixel = mix(pixel, ink, min(1, cover))
		}
	}
	x, y := math.Abs(u), math.Abs(v)
	switch {
	case c.cross && s.BigMarks:
		paint(s.Ink, fromCross(x, y, .21)-.06)
	case c.cross:
		paint(s.Ink, fromCross(x, y, .07)-max(.012, .5/pitch))
	case c.cat && s.BigMarks:
		paint(night, min(math.Hypot(u, (v-.05)*1.2)-.34, max(math.Abs(x-.21)-(v+.36)*.4, v)))
		paint(paper, min(math.Hypot(u, (v-.2)*1.7)-.2, math.Hypot(x-.14, v+.02)-.06))
	case c.cat:
		spikes := math.Abs(math.Mod(x+.11, .22) - .11)
		paint(s.Ink, max(x-.24+(v+.2)*.12, v-.2, (2*spikes-.22-v)/2))
	}
	inner := .5 - max(s.LineWidth, 1/pitch)/2 - s.Rounding
	if dx, dy := x-inner, y-inner; dx > 0 && dy > 0 {
		paint(s.Line, s.Rounding-math.Hypot(dx, dy))
	} else {
		paint(s.Line, s.Rounding-max(dx, dy))
	}
	for i, toSide := range [4]float64{.5 + u, .5 - u, .5 + v, .5 - v} {
		if c.borders[i] > 0 {
			paint(s.Border, toSide-c.borders[i]/2)
		}
	}
	return mix(black, pixel, c.light)
}

// fromCross returns the distance from a point in the first quadrant to a diagonal that ends at (reach, reach).
func fromCross(x, y, reach float64) float64 {
	along := min(reach, (x+y)/2)
	return math.Hypot(x-along, y-along)
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + .5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 255}
}

func distance(a, b color.RGBA) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}
