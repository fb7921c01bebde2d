package drawing

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A label is a letter or a number, in Go Bold.
type label struct {
	text   string
	centre point
	em     float64 // in cell widths
}

func (l label) coverage(cellSize int) *image.Alpha {
	contours := glyphContours(l.text)
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, p := range slices.Concat(contours...) {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	glyphs, middle := polygon(contours...), between(low, high, 0.5)
	return shape(func(p point) float64 {
		return l.em * glyphs(point{middle.x + (p.x-l.centre.x)/l.em, middle.y + (p.y-l.centre.y)/l.em})
	}).coverage(cellSize)
}

// glyphContours returns the outlines of a line of text, in ems. Package font/opentype
// would fill them too, but it brings in another module, golang.org/x/sys.
func glyphContours(text string) (contours [][]point) {
	const (
		em         = fixed.Int26_6(1 << 16)
		curveParts = 4 // straight lines for each curve
	)
	bold, _ := sfnt.Parse(gobold.TTF) // built in, with every letter and digit, so no call here fails
	var pen fixed.Int26_6
	at := func(p fixed.Point26_6) point {
		return point{float64(pen+p.X) / float64(em), float64(p.Y) / float64(em)}
	}
	for _, r := range text {
		glyph, _ := bold.GlyphIndex(nil, r)
		segments, _ := bold.LoadGlyph(nil, glyph, em, nil)
		for _, s := range segments {
			if s.Op == sfnt.SegmentOpMoveTo {
				contours = append(contours, nil)
			}
			contour := &contours[len(contours)-1]
			if s.Op != sfnt.SegmentOpQuadTo { // TrueType has no cubic curves
				*contour = append(*contour, at(s.Args[0]))
				continue
			}
			from, control, to := (*contour)[len(*contour)-1], at(s.Args[0]), at(s.Args[1])
			for part := range curveParts {
				t := float64(part+1) / curveParts
				*contour = append(*contour, between(between(from, control, t), between(control, to, t), t))
			}
		}
		advance, _ := bold.GlyphAdvance(nil, glyph, em, font.HintingNone)
		pen += advance
	}
	return contours
}

// Labels keep to the corners, clear of the marks: letters on the left, and numbers on the right.
var (
	letterSpot = point{-0.29, -0.28}
	numberSpot = point{0.28, -0.28}

	letterPad = drawn(disc(letterSpot, 0.13))
	badge     = drawn(disc(numberSpot, 0.19))
	tag       = drawn(disc(numberSpot, 0.155))
)

// letter stands on a pad of the cell's own colour, which clears any ring from behind it.
func letter(region uint8, fill color.RGBA) sprite {
	return sprite{{letterPad, fill}, {label{string(rune('A' + region)), letterSpot, 0.27}, penFor(fill)}}
}

// number is white on blue for a supposed cat, and smaller and the other way round for a cell that it rules out.
func number(n int, ofCat bool) sprite {
	digits := label{strconv.Itoa(n), numberSpot, 0.35}
	if n > 9 {
		digits.em = 0.27
	}
	if ofCat {
		return sprite{{badge, blue}, {digits, paper}}
	}
	digits.em *= 0.82
	return sprite{{tag, paper}, {digits, blue}}
}
