package tiles

import (
	"image"
	"iter"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A pattern is slanting stripes over a whole cell, as games draw to show a mistake or a hint.
type pattern struct {
	colors [2]picture.Color // the commoner first
	across image.Point      // a diagonal step that crosses the stripes
}

// clearOfFigures reports whether a spot lies outside a crown or a cross.
func (c *closeUp) clearOfFigures(at image.Point) bool {
	const reach = .3
	p := c.place(at)
	return p.X*p.X+p.Y*p.Y > reach*reach
}

// findStripes looks for a diagonal along which the colour changes far less than along the other, in every quarter of the cell.
// For a cross or a ring, that diagonal differs from one quarter to the next.
func (c *closeUp) findStripes(commonest picture.Color, q quality) (pattern, bool) {
	const (
		lopsided = 1.8 // stripes 15° off the diagonal give 3.7, and noise gives 1
		weakest  = .2  // of a mark's contrast, for the mean step across the stripes
	)
	var quarters [4]struct{ falling, rising, steps float32 }
	var others []picture.Color
	for at := range c.spots() {
		if !at.Add(image.Pt(1, 1)).In(c.window) || !c.clearOfFigures(at) {
			continue
		}
		quarter := &quarters[at.X/(closeUpSide/2)+at.Y/(closeUpSide/2)*2]
		quarter.falling += c.color(at).Distance(c.colors[at.Y+1][at.X+1])
		quarter.rising += c.colors[at.Y+1][at.X].Distance(c.colors[at.Y][at.X+1])
		quarter.steps++
	}
	p := pattern{across: image.Pt(1, 1)}
	if quarters[0].rising > quarters[0].falling {
		p.across.Y = -1
	}
	for _, quarter := range quarters {
		across, along := quarter.falling, quarter.rising
		if p.across.Y < 0 {
			across, along = along, across
		}
		if across <= lopsided*along || across < weakest*q.contrast()*quarter.steps {
			return pattern{}, false
		}
	}
	for at := range c.spots() {
		if c.clearOfFigures(at) {
			others = append(others, c.color(at))
		}
	}
	slices.SortStableFunc(others, func(a, b picture.Color) int { return int(a.SquaredDistance(commonest) - b.SquaredDistance(commonest)) })
	p.colors = [2]picture.Color{commonest, meanNear(others[len(others)*19/20], q.tolerance(), others)}
	return p, true
}

// figureAmong returns the figure that lies among stripes, or nil. Its ink is either of a third
// colour or, like a red crown among red stripes, of theirs and too wide to be one of them.
func (c *closeUp) figureAmong(p pattern, q quality) *Figure {
	var ink strengths
	apart := p.colors[0].Distance(p.colors[1])
	for at := range c.spots() {
		const ripple = .2 // of the stripes' contrast; sharpening and JPEG add less at their edges
		if strength := p.beyond(c.color(at)); strength > ripple*apart {
			ink[at.Y][at.X] = strength
		}
	}
	for stripe := range p.colors {
		for at := range c.tooWide(p, stripe) {
			ink[at.Y][at.X] = max(ink[at.Y][at.X], apart)
		}
	}
	f := c.cutOut(&ink, q.contrast())
	if f != nil {
		f.Striped = true
	}
	return f
}

// beyond returns the levels by which a colour is no blend of the pattern's. JPEG blends brightness and hue each by itself.
func (p *pattern) beyond(c picture.Color) float32 {
	split := func(c picture.Color) (grey, hue picture.Color) {
		grey = picture.Color{R: c.Luma(), G: c.Luma(), B: c.Luma()}
		return grey, c.Minus(grey)
	}
	grey, hue := split(c.Minus(p.colors[0]))
	greyRange, hueRange := split(p.colors[1].Minus(p.colors[0]))
	_, greyLeft := grey.Along(greyRange, 0, 1)
	_, hueLeft := hue.Along(hueRange, 0, 1)
	return greyLeft.Plus(hueLeft).Distance(picture.Color{})
}

// tooWide yields the spots where one of the pattern's colours runs on, across the stripes, for longer than a stripe is wide.
func (c *closeUp) tooWide(p pattern, stripe int) iter.Seq[image.Point] {
	const longer = 1.5 // times a stripe's width; a run that bridges a gap is over twice as long
	within := func(at image.Point) bool {
		return at.In(c.window) && c.color(at).SquaredDistance(p.colors[stripe]) < c.color(at).SquaredDistance(p.colors[1-stripe])
	}
	var starts []image.Point
	var lengths, clearLengths []float64
	for start := range c.spots() {
		if !within(start) || within(start.Sub(p.across)) {
			continue
		}
		length := 1
		for within(start.Add(p.across.Mul(length))) {
			length++
		}
		starts, lengths = append(starts, start), append(lengths, float64(length))
		if c.clearOfFigures(start.Add(p.across.Mul(length / 2))) {
			clearLengths = append(clearLengths, float64(length))
		}
	}
	width := numeric.Quantile(clearLengths, .75) // the cell's edge cuts many short
	return func(yield func(image.Point) bool) {
		for i, start := range starts {
			// Each end of a run may be a stripe that touches the figure.
			for step := int(width / 2); lengths[i] > longer*width+1 && step < int(lengths[i])-int(width/2); step++ {
				if !yield(start.Add(p.across.Mul(step))) {
					return
				}
			}
		}
	}
}

// chooseGroundsUnderStripes gives each striped tile the one of its two colours that is its own.
// That is the one which a plain tile has too. Failing that, a hint's stripes are the paler, and a mistake's the redder.
func chooseGroundsUnderStripes(tiles []Tile, q quality) {
	elsewhere := func(c picture.Color) bool {
		return slices.ContainsFunc(tiles, func(t Tile) bool { return t.stripes == nil && t.Color.Distance(c) < q.tolerance() })
	}
	for i, t := range tiles {
		if t.stripes == nil {
			continue
		}
		common, rare := t.Color, *t.stripes
		var rareIsGround bool
		switch {
		case elsewhere(common) != elsewhere(rare):
			rareIsGround = elsewhere(rare)
		case q.dimmed():
			rareIsGround = rare.Luma() < common.Luma()
		default:
			rareIsGround = rare.R-rare.G < common.R-common.G
		}
		if rareIsGround {
			tiles[i].Color = rare
		}
	}
}
