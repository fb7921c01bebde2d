package tiles

import (
	"math"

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

// faceMean averages the face. The middle counts most, because blur and JPEG carry the neighbours' colours over a cell's edge.
func (s *samples) faceMean(l *layout) picture.Color {
	var sum picture.Color
	var total float32
	for i, c := range s.face {
		weight := float32(max(0, l.faceReach-l.face[i].radius))
		sum, total = sum.Plus(c.Times(weight)), total+weight
	}
	return sum.Times(1 / total)
}

// ground returns the colour behind any figure, and the share of the spots it was taken from that agree.
func (s *samples) ground(l *layout, tolerance float32) (picture.Color, float32) {
	if color, ok := s.insideFrame(l, tolerance); ok {
		return color, 1
	}
	return s.commonestOnRim(tolerance)
}

func (s *samples) commonestOnRim(tolerance float32) (picture.Color, float32) {
	const lineColorWeight = .4 // a thick border may take two thirds of the rim, and must still lose
	var best picture.Color
	most := float32(-1)
	for i := 0; i < len(s.rim); i += sparseStride {
		votes := density(s.rim[i], tolerance, s.rim[:])
		if density(s.rim[i], 2*tolerance, s.lines[:]) > 0 {
			votes *= lineColorWeight
		}
		if votes > most {
			best, most = s.rim[i], votes
		}
	}
	return meanNear(best, tolerance, s.rim[:]), density(best, tolerance, s.rim[:])
}

// insideFrame returns the colour of a square band of the face, if it has only one. That is
// the ground even where the frame of a selected cell hides the rim.
func (s *samples) insideFrame(l *layout, tolerance float32) (ground picture.Color, ok bool) {
	const (
		from, to = .6, .85 // of the face's reach: outside small marks, and inside a frame
		filled   = .75     // of the band; a broad cross leaves less
	)
	band := make([]picture.Color, 0, len(s.face))
	var corners []picture.Color
	for i, c := range s.face {
		u, v := math.Abs(l.face[i].u)/l.faceReach, math.Abs(l.face[i].v)/l.faceReach
		if max(u, v) > from && max(u, v) < to {
			if band = append(band, c); min(u, v) > from {
				corners = append(corners, c)
			}
		}
	}
	for i := 0; i < len(band); i += len(band) / sparseStride {
		if density(band[i], tolerance, corners) > filled*filled && density(band[i], tolerance, band) > filled {
			ground = meanNear(band[i], tolerance, band)
			return ground, s.squareOf(ground, l, tolerance)
		}
	}
	return ground, false
}

// squareOf reports whether a colour reaches into the corners, as the inside of a frame does and a large disc does not.
func (s *samples) squareOf(color picture.Color, l *layout, tolerance float32) bool {
	const cornered = 1.17 // the reach along a diagonal over that along an axis: 1 for a disc, 1.41 for a square
	var radius, side float64
	for i, c := range s.face {
		if at := l.face[i]; c.SquaredDistance(color) < tolerance*tolerance {
			radius, side = max(radius, at.radius), max(side, math.Abs(at.u), math.Abs(at.v))
		}
	}
	return radius > cornered*side
}

// density returns the share of colours that are near c, counting the nearest most.
func density(c picture.Color, tolerance float32, colors []picture.Color) (share float32) {
	scale := 1 / (2 * tolerance * tolerance)
	for _, other := range colors {
		if nearness := 1 - other.SquaredDistance(c)*scale; nearness > 0 {
			share += nearness
		}
	}
	return share / float32(len(colors))
}

// meanNear moves c to the middle of the colours around it: two steps of mean shift.
func meanNear(c picture.Color, tolerance float32, sets ...[]picture.Color) picture.Color {
	for range 2 {
		sum, count := c, float32(1)
		for _, set := range sets {
			for _, other := range set {
				if other.SquaredDistance(c) < tolerance*tolerance {
					sum, count = sum.Plus(other), count+1
				}
			}
		}
		c = sum.Times(1 / count)
	}
	return c
}
