package lattice

import "github.com/asobi/asobi/meowdoku/internal/reader/numeric"

// A view takes places from cells to pixels and back: a camera's perspective, of a sheet that may be curled.
type view struct {
	toCells, toPixels Homography // of the nearest flat sheet
	curl              *curl      // or nil
}

func flatView(toCells Homography) view { return view{toCells: toCells, toPixels: toCells.inverse()} }

func (v *view) inCells(pixel Point) Point {
	flat := v.toCells.Apply(pixel)
	return flat.plus(v.curl.shiftAt(flat))
}

func (v *view) inPixels(cell Point) Point {
	// A curl changes so slowly that its shift is about the same at both ends.
	return v.toPixels.Apply(cell.minus(v.curl.shiftAt(cell)))
}

func (v *view) frameAt(cell Point) Frame {
	span := func(half Point) Point { return v.inPixels(cell.plus(half)).minus(v.inPixels(cell.minus(half))) }
	return Frame{v.inPixels(cell), span(Point{.5, 0}), span(Point{0, .5})}
}

// A curl is how a book's page or a wide lens bows a grid's lines: a cubic polynomial for the shift along each axis.
type curl struct {
	middle      Point
	right, down []float64 // the amounts of the terms
}

func (c *curl) terms(at Point) [10]float64 {
	const unit = 10 // cells; a page bows by up to about one cell at that distance, so each amount is about 1
	x, y := (at.X-c.middle.X)/unit, (at.Y-c.middle.Y)/unit
	return [...]float64{1, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y}
}

func (c *curl) shiftAt(at Point) (shift Point) {
	if c == nil {
		return Point{}
	}
	for i, term := range c.terms(at) {
		shift = shift.plus(Point{c.right[i], c.down[i]}.times(term))
	}
	return shift
}

// fitCurl returns the curl that explains what a flat sheet leaves of the sightings' misses.
// It discounts the sightings that disagree with current.
func fitCurl(toCells Homography, current *view, middle Point, sightings []sighting) *curl {
	c, spreads := &curl{middle: middle}, []float64{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}
	right, down := numeric.NewFit(spreads), numeric.NewFit(spreads)
	for _, s := range sightings {
		fit, flat := right, toCells.Apply(s.at)
		if s.horizontal {
			fit = down
		}
		terms := c.terms(flat)
		fit.Add(terms[:], -s.across(flat), s.weight(current))
	}
	c.right, c.down = right.Solve(), down.Solve()
	return c
}
