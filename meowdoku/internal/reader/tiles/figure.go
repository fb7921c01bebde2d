package tiles

import (
	"image"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A Figure is what is drawn in the middle of a cell.
type Figure struct {
	Points  []lattice.Point // an even sample of its ink, in cells from the cell's middle
	Spacing float64         // cells between neighbouring Points
	Cover   float32         // its share of the cell
	Color   picture.Color   // where it differs most from the ground
	Clarity float32         // that difference, in multiples of the least that counts
	Soft    bool            // it is faint or has no sharp edge, like the stains that glare and JPEG leave
	Striped bool            // it lies among stripes, which fray its outline
}

// faintest is the share of a mark's usual contrast that a thumbnail leaves of a thin cross.
const faintest = .6

// strengths holds, by row and column of a close-up, the levels by which each spot differs from what lies behind a figure.
type strengths [closeUpSide][closeUpSide]float32

// figureOn returns the figure on a plain ground, or nil.
func (c *closeUp) figureOn(ground picture.Color, q quality) *Figure {
	var ink strengths
	for at := range c.spots() {
		ink[at.Y][at.X] = c.color(at).Distance(ground)
	}
	return c.cutOut(&ink, q.contrast())
}

// cutOut returns the figure that the ink makes, or nil.
func (c *closeUp) cutOut(ink *strengths, contrast float32) *Figure {
	const (
		blurShare = .4  // of the ink's usual strength; what is fainter is its blur or its shadow
		echoShare = .2  // of its peak; JPEG rings around a bright mark with less
		inside    = .42 // cells from the middle; the corners beyond hold labels and the ends of lines
	)
	var strong []float32
	var peak float32
	for at := range c.spots() {
		if p, strength := c.place(at), ink[at.Y][at.X]; p.X*p.X+p.Y*p.Y < inside*inside {
			if peak = max(peak, strength); strength > contrast {
				strong = append(strong, strength)
			}
		}
	}
	if peak <= faintest*contrast {
		return nil
	}
	least := max(min(contrast, faintest*peak), blurShare*numeric.Median(strong), echoShare*peak)
	f := &Figure{Spacing: c.spacing}
	sharp := false
	for _, stroke := range c.strokes(ink, least) {
		isRing := !slices.ContainsFunc(stroke, c.nearMiddle)
		if !c.centred(stroke) || isRing && !c.round(stroke) {
			continue
		}
		for _, at := range stroke {
			// Further out, an edge may be a line's.
			sharp = sharp || (isRing || c.nearMiddle(at)) && c.sharpAt(at, contrast)
			if f.Points = append(f.Points, c.place(at)); ink[at.Y][at.X] > f.Clarity*contrast {
				f.Color, f.Clarity = c.color(at), ink[at.Y][at.X]/contrast
			}
		}
	}
	if f.Points == nil {
		return nil
	}
	const solid = 3 // times the contrast; no stain is as strong in the very middle
	f.Soft = f.Clarity < 1 || !sharp && ink[closeUpSide/2][closeUpSide/2] < solid*contrast
	f.Cover = float32(len(f.Points)) / (closeUpSide * closeUpSide)
	return f
}

// strokes returns the connected pieces of the ink that is stronger than least.
func (c *closeUp) strokes(ink *strengths, least float32) [][]image.Point {
	var inked []image.Point
	var sets numeric.Sets
	var index [closeUpSide][closeUpSide]int16
	for at := range c.spots() {
		if ink[at.Y][at.X] <= least {
			continue
		}
		this := sets.Add()
		inked, index[at.Y][at.X] = append(inked, at), int16(this)
		for _, step := range [...]image.Point{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			if before := at.Add(step); before.In(c.window) && ink[before.Y][before.X] > least {
				sets.Join(this, int(index[before.Y][before.X]))
			}
		}
	}
	labels, count := sets.Labels()
	strokes := make([][]image.Point, count)
	for i, at := range inked {
		strokes[labels[i]] = append(strokes[labels[i]], at)
	}
	return strokes
}

func (c *closeUp) nearMiddle(at image.Point) bool {
	const near = .22 // cells; a mark in pencil or a lopsided emoji lies nearer
	p := c.place(at)
	return p.X*p.X+p.Y*p.Y < near*near
}

// centred reports whether a stroke lies about the cell's middle, as a label in a corner or a part of a line does not.
func (c *closeUp) centred(stroke []image.Point) bool {
	var sum image.Point
	for _, at := range stroke {
		sum = sum.Add(at)
	}
	return c.nearMiddle(sum.Add(image.Pt(len(stroke)/2, len(stroke)/2)).Div(len(stroke)))
}

// round reports whether a stroke curves as a ring does, and not as a square frame.
func (c *closeUp) round(stroke []image.Point) bool {
	const maxBulge = 1.1 // of its radius near the diagonals to that near the axes: 1.18 for a square
	var nearAxes, nearDiagonals struct{ radii, count float64 }
	for _, at := range stroke {
		p := c.place(at)
		radius := math.Sqrt(p.X*p.X + p.Y*p.Y)
		part := &nearAxes
		if math.Abs(p.X*p.Y) > radius*radius*math.Sqrt2/4 { // 22.5° from an axis
			part = &nearDiagonals
		}
		part.radii, part.count = part.radii+radius, part.count+1
	}
	return (nearDiagonals.radii/nearDiagonals.count)/(nearAxes.radii/nearAxes.count) < maxBulge
}

// sharpAt reports whether the colour changes within a few pixels of a spot as it does at a mark's edge.
func (c *closeUp) sharpAt(at image.Point, contrast float32) bool {
	const (
		edgePixels    = 2.5   // the width of an edge in a blurred picture
		byLuma, byHue = .7, 3 // times contrast: JPEG smears hue far more than brightness
	)
	span := max(2, int(edgePixels/(c.spacing*c.pitch)+.5))
	for _, step := range [...]image.Point{{-span, 0}, {span, 0}, {0, -span}, {0, span}} {
		if other := at.Add(step); other.In(c.window) {
			if d := c.color(at).Minus(c.color(other)); d.Luma()*d.Luma() > byLuma*byLuma*contrast*contrast || d.Dot(d) > byHue*byHue*contrast*contrast {
				return true
			}
		}
	}
	return false
}
