package tiles

import (
	"image"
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
	const reach = .3 // cells; a crown ends within it, and leaves enough of the stripes to see
	p := c.place(at)
	return p.X*p.X+p.Y*p.Y > reach*reach
}

// findStripes looks for a diagonal along which the colour changes far less than along the other, in every quarter of the cell.
// For a cross or a ring, that diagonal differs from one quarter to the next.
func (c *closeUp) findStripes(commonest picture.Color, q quality) (pattern, bool) {
	const lopsided = 1.5 // stripes 15° off the diagonal give 3.7, and noise gives 1
	var quarters [4]struct{ falling, rising float32 }
	var others []picture.Color
	for at := range c.spots() {
		if !at.Add(image.Pt(1, 1)).In(c.window) || !c.clearOfFigures(at) {
			continue
		}
		quarter := &quarters[at.X/(closeUpSide/2)+at.Y/(closeUpSide/2)*2]
		quarter.falling += c.color(at).Distance(c.colors[at.Y+1][at.X+1])
		quarter.rising += c.colors[at.Y+1][at.X].Distance(c.colors[at.Y][at.X+1])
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
		if across <= lopsided*along {
			return pattern{}, false
		}
	}
	for at := range c.spots() {
		if c.clearOfFigures(at) {
			others = append(others, c.color(at))
		}
	}
	slices.SortStableFunc(others, func(a, b picture.Color) int { return int(a.SquaredDistance(commonest) - b.SquaredDistance(commonest)) })
	const farthest = .95 // of those spots; the rest may be a line's
	p.colors = [2]picture.Color{commonest, meanNear(others[int(farthest*float64(len(others)))], q.tolerance(), others)}
	return p, true
}

// figureAmong returns the figure that lies among stripes, or nil.
//
// Stripes keep their colour from one side of the cell to the other, so ink is what differs from both ends of its own diagonal.
func (c *closeUp) figureAmong(p pattern, q quality) *Figure {
	const (
		agreeing = .3 // of a diagonal's outer spots suffice, as a large figure or a line may cover the rest
		ripple   = .3 // of the stripes' contrast; scaling and JPEG vary their edges by less
	)
	var ends [2 * closeUpSide][]picture.Color
	diagonal := func(at image.Point) int { return (at.X + at.Y*p.across.Y + len(ends)) % len(ends) }
	for at := range c.spots() {
		if c.clearOfFigures(at) {
			ends[diagonal(at)] = append(ends[diagonal(at)], c.color(at))
		}
	}
	var ink strengths
	var distances []float32
	least := max(q.contrast(), ripple*p.colors[0].Distance(p.colors[1]))
	for at := range c.spots() {
		distances = distances[:0]
		for _, end := range ends[diagonal(at)] {
			distances = append(distances, end.Distance(c.color(at)))
		}
		if strength := numeric.Quantile(distances, agreeing); strength > least && !c.clearOfFigures(at) {
			ink[at.Y][at.X] = strength
		}
	}
	f := c.cutOut(&ink, q.contrast())
	if f == nil {
		return nil
	}
	const (
		smallestCrown = .02 // of the cell; less ink in the stripes' own colours is a flaw in them
		overshoot     = .4  // of their contrast, by which sharpening and JPEG carry an edge past those colours
	)
	if _, rest := f.Color.Minus(p.colors[0]).Along(p.colors[1].Minus(p.colors[0]), -overshoot, 1+overshoot); f.Cover < smallestCrown && rest.Distance(picture.Color{}) < least {
		return nil
	}
	f.Striped = true
	return f
}

// chooseGroundsUnderStripes gives each striped tile the one of its two colours that is its own.
// That is the one which a plain tile has too. Failing that, the stripes are the redder.
func chooseGroundsUnderStripes(tiles []Tile, q quality) {
	elsewhere := func(c picture.Color) bool {
		return slices.ContainsFunc(tiles, func(t Tile) bool { return t.stripes == nil && t.Color.Distance(c) < q.tolerance() })
	}
	for i, t := range tiles {
		if t.stripes == nil {
			continue
		}
		common, rare := t.Color, *t.stripes
		rareIsGround := elsewhere(rare)
		if rareIsGround == elsewhere(common) {
			rareIsGround = rare.R-rare.G < common.R-common.G
		}
		if rareIsGround {
			tiles[i].Color = rare
		}
	}
}
