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

// clearBand returns the band's colour, if it has only one. No mark fills the whole band, so that colour is
// the cell's own, and what lies further out is no part of a mark: it is a selection ring, or a thick border.
func (s *samples) clearBand(l *layout, q quality) (ground picture.Color, ok bool) {
	const filled = .75
	band := make([]picture.Color, 0, len(s.face))
	for i, c := range s.face {
		if depth := l.depth(i); depth > bandFrom && depth < bandTo {
			band = append(band, c)
		}
	}
	for i := 0; i < len(band); i += len(band) / sparseStride {
		if density(band[i], q.bandwidth(), band) > filled {
			return meanNear(band[i], q.bandwidth(), band), true
		}
	}
	return ground, false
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
