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
	Cat, Cross        Sign
	Paper             color.RGBA // if set, the colour of every region
	Dash, Gap         float64    // if set, the lines within a region are dashed
}

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	paper = color.RGBA{246, 243, 238, 255}
	night = color.RGBA{24, 26, 32, 255}
	red   = color.RGBA{203, 17, 45, 255}
)

// The styles with a colour for each region.
var (
	Tiles     = Style{Name: "tiles", Page: paper, Line: white, LineWidth: .12, Rounding: .1, Darkest: 50, Lightest: 235, Ink: white, Cat: CatFace, Cross: BroadCross}
	DarkTiles = Style{Name: "dark tiles", Page: black, Line: night, LineWidth: .17, Rounding: .18, Darkest: 40, Lightest: 190, Ink: white, Cat: CatFace, Cross: BroadCross}
	Hairlines = Style{Name: "hairlines", Page: white, Line: color.RGBA{70, 70, 70, 255}, Darkest: 120, Lightest: 255, Ink: black, Cat: Crown, Cross: ThinCross}
	Bordered  = Style{Name: "bordered", Page: paper, Line: black, LineWidth: .02, Border: black, BorderWidth: .08, Darkest: 110, Lightest: 255, Ink: black, Cat: Crown, Cross: ThinCross}
	Uneven    = Style{Name: "uneven", Page: night, Line: black, LineWidth: .035, Border: black, BorderWidth: .18, Unevenness: .7, Darkest: 100, Lightest: 240, Ink: black, Cat: Crown, Cross: ThinCross}
	Chalk     = Style{Name: "chalk", Page: night, Line: color.RGBA{200, 200, 200, 255}, LineWidth: .02, Border: white, BorderWidth: .09, Darkest: 20, Lightest: 150, Ink: white, Cat: Crown, Cross: ThinCross}
	TwoTone   = Style{Name: "two-tone", Page: white, Line: white, LineWidth: .04, Border: night, BorderWidth: .1, Darkest: 90, Lightest: 230, Ink: night, Cat: Crown, Cross: ThinCross}

	Styles = []Style{Tiles, DarkTiles, Hairlines, Bordered, Uneven, Chalk, TwoTone}
)

// The styles with no colours.
var (
	Print     = Style{Name: "print", Page: white, Paper: white, Line: black, LineWidth: .02, Border: black, BorderWidth: .09, Ink: black, Cat: Star(.36), Cross: Disc(.07)}
	Fine      = Style{Name: "fine", Page: white, Paper: white, Line: black, LineWidth: .03, Border: black, BorderWidth: .06, Ink: black, Cat: Star(.4).Hollow(.04), Cross: Cross(.15, .04)}
	Dashed    = Style{Name: "dashed", Page: paper, Paper: paper, Line: grey(60), LineWidth: .02, Dash: .12, Gap: .08, Border: black, BorderWidth: .1, Ink: black, Cat: Star(.3), Cross: Cross(.25, .03)}
	Dotted    = Style{Name: "dotted", Page: white, Paper: white, Line: black, LineWidth: .035, Dash: .04, Gap: .07, Border: black, BorderWidth: .07, Ink: black, Cat: Disc(.3), Cross: Disc(.1)}
	Pale      = Style{Name: "pale", Page: white, Paper: white, Line: grey(205), LineWidth: .05, Border: grey(70), BorderWidth: .05, Ink: grey(40), Cat: Disc(.3).Hollow(.06), Cross: ThinCross}
	Slate     = Style{Name: "slate", Page: black, Paper: night, Line: grey(90), LineWidth: .02, Border: grey(230), BorderWidth: .08, Ink: white, Cat: Star(.35).In(color.RGBA{250, 200, 40, 255}), Cross: Disc(.08)}
	Heavy     = Style{Name: "heavy", Page: white, Paper: grey(190), Line: white, LineWidth: .04, Border: black, BorderWidth: .18, Ink: black, Cat: Text("Q", .45), Cross: Text("x", .35)}
	Colorless = []Style{Print, Fine, Dashed, Dotted, Pale, Slate, Heavy}
)

// shade returns the colour at (u, v) cells from the middle of a cell that is pitch pixels wide.
func (s *Style) shade(c *cell, u, v, pitch float64) color.RGBA {
	pixel := c.color
	// paint covers the pixel as far as it lies inside a shape, given its distance outside.
	paint := func(ink color.RGBA, outside float64) {
		if cover := min(1, .5-outside*pitch); cover > 0 {
			pixel = mix(pixel, over(pixel, ink), cover)
		}
	}
	if c.stripes.Period > 0 {
		sin, cos := math.Sincos(c.stripes.Angle * math.Pi / 180)
		paint(c.stripes.Ink, math.Abs(math.Remainder(u*sin+v*cos, c.stripes.Period))-c.stripes.Period*c.stripes.Share/2)
	}
	if c.sign.shape != nil {
		paint(c.sign.ink, c.sign.shape(u, v))
	}
	if c.sign.detail != nil {
		paint(paper, c.sign.detail(u, v))
	}
	paint(s.Line, s.outsideLines(math.Abs(u), math.Abs(v), pitch))
	for i, toSide := range [4]float64{.5 + u, .5 - u, .5 + v, .5 - v} {
		if c.borders[i] > 0 {
			paint(s.Border, toSide-c.borders[i]/2)
		}
	}
	return mix(black, pixel, c.light)
}

// outsideLines is the shape of the lines around a cell, in its first quadrant.
func (s *Style) outsideLines(x, y, pitch float64) float64 {
	inner := .5 - max(s.LineWidth, 1/pitch)/2 - s.Rounding
	outside := s.Rounding - max(x, y) + inner
	if x > inner && y > inner {
		outside = s.Rounding - math.Hypot(x-inner, y-inner)
	}
	if s.Dash > 0 {
		return max(outside, math.Abs(math.Remainder(min(x, y), s.Dash+s.Gap))-s.Dash/2)
	}
	return outside
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

// over lays an ink, whose channels are premultiplied, on an opaque colour.
func over(base, ink color.RGBA) color.RGBA {
	left := mix(base, black, float64(ink.A)/255)
	return color.RGBA{left.R + ink.R, left.G + ink.G, left.B + ink.B, 255}
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + .5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 255}
}

func distance(a, b color.RGBA) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}
