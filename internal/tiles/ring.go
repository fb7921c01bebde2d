package tiles

import (
	"math"

	"github.com/asobi/asobi/internal/picture"
)

// A band of the face, in shares of its reach, that lies outside small marks and inside a selection ring.
const bandFrom, bandTo = .6, .85

func (l *layout) depth(i int) float64 {
	return max(math.Abs(l.face[i].u), math.Abs(l.face[i].v)) / l.faceReach
}

// insideRing finds the colour of a selected cell, whose ring has taken over the rim.
// No mark fills the whole band with one colour, so a colour that does is the cell's own.
func (s *samples) insideRing(l *layout, rim picture.Color, q quality) (inside picture.Color, ringed bool) {
	const filled = .75
	band := make([]picture.Color, 0, len(s.face))
	for i, c := range s.face {
		if depth := l.depth(i); depth > bandFrom && depth < bandTo {
			band = append(band, c)
		}
	}
	for i := 0; i < len(band); i += len(band) / sparseStride {
		if band[i].Distance(rim) > 2*q.contrast() && density(band[i], q.bandwidth(), band) > filled {
			return meanNear(band[i], q.bandwidth(), band), true
		}
	}
	return rim, false
}

// erase paints over all that lies outside the band.
func (s *samples) erase(l *layout, ground picture.Color) {
	for i := range s.rim {
		s.rim[i] = ground
	}
	for i := range s.face {
		if l.depth(i) >= bandTo {
			s.face[i] = ground
		}
	}
}
