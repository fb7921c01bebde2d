package lattice

import (
	"image"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// A sighting is a point in the picture that lies on a side's line.
type sighting struct {
	side
	at Point
}

// sightingError is how many cells a line's measured place is usually off.
const sightingError = .03

// weight is the inverse of a sighting's variance, lessened as far as it disagrees with a view.
func (s sighting) weight(v *view) float64 {
	const outlier = .06 // cells; a mark's edge misses by more, and one that misses by this much counts a quarter
	miss := s.across(v.inCells(s.at)) / outlier
	return 1 / (sightingError * sightingError * (1 + miss*miss) * (1 + miss*miss))
}

// Spreads say how far a grid may stray from its seed: two terms and a shift for each axis, then perspective.
// They hold a block of a few cells steady, and a large one's sightings outweigh them.
var (
	anyView    = []float64{.05, .05, .15, .05, .05, .15, .02, .02}
	screenView = []float64{.05, fixed, .15, fixed, .05, .15, fixed, fixed}
)

const fixed = 1e-9 // a spread too small to move

// refit returns the map from pixels to cells that best puts the sightings on their lines.
// It corrects seed, a rough such map, and discounts the sightings that disagree with current.
func refit(seed Homography, current *view, sightings []sighting, spreads []float64) Homography {
	fit := numeric.NewFit(spreads)
	for _, s := range sightings {
		p, weight := seed.Apply(s.at), s.weight(current)
		if math.IsNaN(weight) {
			continue
		}
		if row, col := float64(s.row), float64(s.col); s.horizontal {
			fit.Add([]float64{0, 0, 0, p.X, p.Y, 1, -row * p.X, -row * p.Y}, row-p.Y, weight)
		} else {
			fit.Add([]float64{p.X, p.Y, 1, 0, 0, 0, -col * p.X, -col * p.Y}, col-p.X, weight)
		}
	}
	k := fit.Solve()
	return Homography{{1 + k[0], k[1], k[2]}, {k[3], 1 + k[4], k[5]}, {k[6], k[7], 1}}.after(seed)
}

// straightened returns an upright grid if that suits the sightings about as well as toCells does.
// A screenshot has no turn or perspective, and fitting them anyway lets a few shifted lines bend a small board.
func straightened(toCells Homography, block image.Rectangle, sightings []sighting) Homography {
	const (
		rounds      = 3
		freedomCost = 10 // of misfit; four more terms gain less by chance, and a turn of half a degree more
	)
	toPixels, corners := toCells.inverse(), cornersOf(block)
	from, to := toPixels.Apply(corners[0]), toPixels.Apply(corners[2])
	x, y := float64(block.Dx())/(to.X-from.X), float64(block.Dy())/(to.Y-from.Y)
	upright := Homography{{x, 0, corners[0].X - x*from.X}, {0, y, corners[0].Y - y*from.Y}, {0, 0, 1}}
	for range rounds {
		upright = refit(upright, &view{toCells: upright}, sightings, screenView)
	}
	misfit := func(h Homography) (cost float64) {
		for _, s := range sightings {
			miss := s.across(h.Apply(s.at)) / sightingError
			cost += math.Log1p(miss * miss)
		}
		return cost
	}
	if misfit(upright) < misfit(toCells)+min(freedomCost, misfit(toCells)) {
		return upright
	}
	return toCells
}
