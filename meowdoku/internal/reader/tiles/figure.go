package tiles

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A figure is the part of a cell's face that differs from its ground.
type figure struct {
	color       picture.Color // of its strongest part
	cover       float32       // its share of the face
	spots       int           // in its strongest part
	offCentre   float64       // cells
	radius      float64       // root mean square, in cells
	core, outer share         // of the face's middle and of its edge
	band        share         // of the band between them
	straight    share         // of the directions up, down, left and right, at about its radius
	diagonals   [2]share      // of the directions between those: falling and rising
}

type share struct{ hits, all int }

func (s *share) count(hit bool) {
	s.all++
	if hit {
		s.hits++
	}
}

func (s share) value() float32 { return float32(s.hits) / float32(max(1, s.all)) }

const (
	strongShare   = .4   // of the figure's peak contrast; what is fainter is its blur
	minLargeCover = .6   // a figure this large is a cat, even if only one end of it stands out strongly
	minDensity    = .15  // of the spots where a shape should be
	minSpots      = 3    // fewer are noise
	maxOffCentre  = .13  // cells; further out is a pointer, or a stray line
	maxSmallSign  = .095 // cells of radius; a crown's is about 0.15
)

func (s *samples) figure(l *layout, ground picture.Color, contrast float32) (f figure) {
	var distances [len(s.face)]float32
	var cover share
	var peak float32
	for i, c := range s.face {
		distances[i] = c.Distance(ground)
		cover.count(distances[i] > contrast)
		if l.face[i].radius < .8*l.faceReach && distances[i] > peak {
			peak, f.color = distances[i], c
		}
	}
	if peak <= contrast {
		return figure{}
	}
	f.cover, f.color = cover.value(), meanNear(f.color, contrast/2, s.face[:])
	strong := max(contrast, strongShare*peak)
	var u, v, squares float64
	for i, at := range l.face {
		if distances[i] > strong && at.radius < 1.1*l.faceReach {
			f.spots++
			u, v, squares = u+at.u, v+at.v, squares+at.radius*at.radius
		}
	}
	// The shape is measured about its own middle, since the grid may be a little off.
	u, v, squares = u/float64(f.spots), v/float64(f.spots), squares/float64(f.spots)
	f.offCentre, f.radius = math.Hypot(u, v), math.Sqrt(max(0, squares-u*u-v*v))
	for i, at := range l.face {
		hit := distances[i] > strong
		if at.radius < .4*l.faceReach {
			f.core.count(distances[i] > contrast)
		} else if at.radius > .9*l.faceReach {
			f.outer.count(hit)
		}
		if l.inBand(i) {
			f.band.count(hit)
		}
		if at = spotAt(at.u-u, at.v-v); at.radius < .85*f.radius || at.radius > 1.45*f.radius {
			continue
		}
		if slope := min(math.Abs(at.u), math.Abs(at.v)) / max(math.Abs(at.u), math.Abs(at.v)); slope < .3 {
			f.straight.count(hit)
		} else if slope > .7 && at.u*at.v > 0 {
			f.diagonals[0].count(hit)
		} else if slope > .7 {
			f.diagonals[1].count(hit)
		}
	}
	return f
}

func (f *figure) crossShaped() bool {
	falling, rising := f.diagonals[0].value(), f.diagonals[1].value()
	diagonal := (falling + rising) / 2
	return diagonal > minDensity && min(falling, rising) > diagonal/3 && f.straight.value() < diagonal/4
}

// unmistakable reports whether the figure is a broad cross or a solid disc, given how far its middle is from the ground.
func (f *figure) unmistakable(distance, contrast float32) bool {
	const minCover, maxCover, solid = .25, .85, .6
	return f.cover > minCover && f.cover < maxCover && f.core.value() > solid && (f.crossShaped() || distance > 3*contrast)
}

// striped reports whether the figure is a pattern that runs evenly over the whole cell.
func (f *figure) striped() bool {
	const minCover, maxCover = .15, .65
	return f.cover > minCover && f.cover < maxCover && f.core.value() < maxCover && min(f.band.value(), f.outer.value()) > f.cover/2 && !f.crossShaped()
}

func (f *figure) mark() Mark {
	switch {
	case f.cover > minLargeCover && f.core.value() > minLargeCover && !f.crossShaped():
		return Cat
	case f.spots < minSpots || f.offCentre > maxOffCentre:
		return None
	case f.radius < maxSmallSign || f.crossShaped():
		return Cross
	case f.core.hits == 0 || max(f.core.value(), f.straight.value()) < minDensity: // JPEG's echoes of the lines, or a camera's grain
		return None
	}
	return Cat
}

// stark reports whether two colours differ as a mark does from its cell.
// JPEG smears hue far more than brightness, so hue alone must differ by more.
func stark(a, b picture.Color, contrast float32) bool {
	const byLuma, byHue = .7, 3
	d := a.Minus(b)
	return d.Luma()*d.Luma() > byLuma*byLuma*contrast*contrast || d.Dot(d) > byHue*byHue*contrast*contrast
}

// edged reports whether the colour changes abruptly anywhere near the cell's middle.
func (s *samples) edged(l *layout, contrast, pitch float32) bool {
	const edgePixels, maxSpan = 1.5, 3
	span := max(1, min(maxSpan, int(edgePixels*faceSide/(2*l.faceReach*float64(pitch))+.5)))
	for i, at := range l.face {
		if at.radius < .6*l.faceReach && (stark(s.face[i-span], s.face[i+span], contrast) || stark(s.face[i-span*faceSide], s.face[i+span*faceSide], contrast)) {
			return true
		}
	}
	return false
}

// speckled reports whether the cell's very middle shows a sign too fine for the face's samples.
func (s *samples) speckled(ground picture.Color, contrast float32) bool {
	hits := 0
	for _, c := range s.heart {
		if stark(c, ground, contrast) {
			hits++
		}
	}
	return hits >= minSpots
}
