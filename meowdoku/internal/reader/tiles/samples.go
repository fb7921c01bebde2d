package tiles

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

const (
	rimLoops  = 3
	rimPoints = 11  // for each loop on each side
	rimDepth  = .08 // cells; a cat's face leaves about that much free
	faceSide  = 17  // spots close enough to meet the smallest cross

	sparseStride = 5 // picks an even spread of samples, since it shares no factor with the above
)

// A spot is a place in a cell, in cells from its middle.
type spot struct{ u, v, radius float64 }

func spotAt(u, v float64) spot { return spot{u, v, math.Sqrt(u*u + v*v)} }

// A layout says where cells are sampled. The rim runs just inside the lines,
// where marks cover least. The face is everything within it.
type layout struct {
	rim              [rimLoops * rimPoints * 4]spot
	face             [faceSide * faceSide]spot
	lines            [4]spot
	reach, faceReach float64 // cells from the middle to the outside of the rim, and of the face
}

func newLayout(lineWidth float64) *layout {
	const (
		clearance = .02 // cells that a line's blur takes
		minReach  = .33 // lines that seem wider are marks that touch them
	)
	reach := max(minReach, .5-lineWidth/2-clearance)
	l := &layout{reach: reach, faceReach: reach - rimDepth}
	for i := range len(l.rim) / 4 {
		out := reach - rimDepth*float64(i%rimLoops)/rimLoops
		along := out * (2*(float64(i)+.5)/(rimLoops*rimPoints) - 1)
		copy(l.rim[4*i:], []spot{spotAt(along, -out), spotAt(out, along), spotAt(-along, out), spotAt(-out, -along)})
	}
	for i := range l.face {
		// Each row and column is nudged, so that a thin diagonal stroke cannot slip between the spots.
		col, row := i%faceSide, i/faceSide
		u, v := float64(col)+.5+float64(row%3-1)/3, float64(row)+.5+float64(col%2)/2-.25
		l.face[i] = spotAt(l.faceReach*(2*u/faceSide-1), l.faceReach*(2*v/faceSide-1))
	}
	l.lines = [4]spot{spotAt(-.5, 0), spotAt(.5, 0), spotAt(0, -.5), spotAt(0, .5)}
	return l
}

// samples holds one cell's colours at the spots of a layout.
type samples struct {
	rim   [len(layout{}.rim)]picture.Color
	face  [len(layout{}.face)]picture.Color
	lines [len(layout{}.lines)]picture.Color
}

func (s *samples) takeFace(pic *picture.Picture, frame *lattice.Frame, l *layout) {
	take(pic, frame, s.face[:], l.face[:])
}

func (s *samples) takeRim(pic *picture.Picture, frame *lattice.Frame, l *layout) {
	take(pic, frame, s.rim[:], l.rim[:])
	take(pic, frame, s.lines[:], l.lines[:])
}

func take(pic *picture.Picture, frame *lattice.Frame, colors []picture.Color, spots []spot) {
	for i, at := range spots {
		colors[i] = pic.At(frame.At(at.u, at.v))
	}
}
