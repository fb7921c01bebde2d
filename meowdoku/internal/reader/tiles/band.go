package tiles

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A band of the face, in shares of its reach, that lies outside small marks and inside a selection ring.
const bandFrom, bandTo = .6, .85

func (l *layout) depth(i int) float64 {
	return max(math.Abs(l.face[i].u), math.Abs(l.face[i].v)) / l.faceReach
}

func (l *layout) inBand(i int) bool { return l.depth(i) > bandFrom && l.depth(i) < bandTo }

// clearBand returns the band's colour, if it has only one. No mark fills the whole band, so that colour is
// the cell's own, and what lies further out is no part of a mark: it is a selection ring, or a thick border.
func (s *samples) clearBand(l *layout, q quality) (ground picture.Color, ok bool) {
	const filled = .75
	band := make([]picture.Color, 0, len(s.face))
	var corners []picture.Color // which even the largest round figure leaves free
	for i, c := range s.face {
		if l.inBand(i) {
			band = append(band, c)
			if at := l.face[i]; min(math.Abs(at.u), math.Abs(at.v)) > bandFrom*l.faceReach {
				corners = append(corners, c)
			}
		}
	}
	for i := 0; i < len(band); i += len(band) / sparseStride {
		if density(band[i], q.bandwidth(), corners) > filled*filled && density(band[i], q.bandwidth(), band) > filled {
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
