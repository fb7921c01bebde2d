package tiles

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// even reports whether the whole face is within tolerance of a colour.
func (s *samples) even(color picture.Color, tolerance float32) bool {
	for _, c := range s.face {
		if c.SquaredDistance(color) > tolerance*tolerance {
			return false
		}
	}
	return true
}

// middle averages the face where it is near a colour. The middle counts most,
// because blur and JPEG carry the neighbours' colours over a cell's edge.
func (s *samples) middle(l *layout, near picture.Color, within float32) picture.Color {
	var sum picture.Color
	var total float32
	for i, c := range s.face {
		if weight := float32(l.faceReach - l.face[i].radius); weight > 0 && c.SquaredDistance(near) < within*within {
			sum, total = sum.Plus(c.Times(weight)), total+weight
		}
	}
	if total == 0 {
		return near
	}
	return sum.Times(1 / total)
}

// ground returns the colour behind any mark: the commonest on the rim, and its share of the rim.
func (s *samples) ground(bandwidth float32) (picture.Color, float32) {
	const lineColorWeight = .4 // a thick border may reach into the rim
	var best picture.Color
	most := float32(-1)
	for i := 0; i < len(s.rim); i += sparseStride {
		votes := density(s.rim[i], bandwidth, s.rim[:])
		if density(s.rim[i], 2*bandwidth, s.lines[:]) > 0 {
			votes *= lineColorWeight
		}
		if votes > most {
			best, most = s.rim[i], votes
		}
	}
	return meanNear(best, bandwidth, s.rim[:]), density(best, bandwidth, s.rim[:])
}

// density returns the share of colours that are near c, counting the nearest most.
func density(c picture.Color, bandwidth float32, colors []picture.Color) (share float32) {
	scale := 1 / (2 * bandwidth * bandwidth)
	for _, other := range colors {
		if nearness := 1 - other.SquaredDistance(c)*scale; nearness > 0 {
			share += nearness
		}
	}
	return share / float32(len(colors))
}

// meanNear moves c to the middle of the colours around it.
func meanNear(c picture.Color, bandwidth float32, sets ...[]picture.Color) picture.Color {
	for range 2 {
		sum, count := c, float32(1)
		for _, set := range sets {
			for _, other := range set {
				if other.SquaredDistance(c) < bandwidth*bandwidth {
					sum, count = sum.Plus(other), count+1
				}
			}
		}
		c = sum.Times(1 / count)
	}
	return c
}

// underWash picks the colour of a cell that a hint has striped. If the commoner
// colour is only a paler form of the other, it is the overlay.
func underWash(common, stripes picture.Color) picture.Color {
	const sameHue = .95 // cosine
	pale, full := picture.White.Minus(common), picture.White.Minus(stripes)
	if pale.Dot(pale) < full.Dot(full) && pale.Dot(full) > sameHue*common.Distance(picture.White)*stripes.Distance(picture.White) {
		return stripes
	}
	return common
}
