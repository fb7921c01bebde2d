package lattice

import (
	"math"

	"github.com/asobi/asobi/internal/leastsquares"
)

// A sighting is a point in the picture that lies on a side's line.
type sighting struct {
	side
	at Point
}

const (
	sightingError = .03 // cells
	outlierMiss   = .06 // cells; a sighting that misses by this much counts a quarter
)

// fitSpreads say how far the grid may stray from its seed: in scale, shear and place on each axis, then in perspective.
var fitSpreads = []float64{.05, .05, .15, .05, .05, .15, .02, .02}

// refit returns the map from pixels to cells that best puts the sightings on their lines.
// It corrects seed, a rough such map, and discounts the sightings that disagree with current.
func refit(seed, current Homography, sightings []sighting) Homography {
	fit := leastsquares.New(fitSpreads)
	for _, s := range sightings {
		p, miss := seed.Apply(s.at), s.across(current.Apply(s.at))/outlierMiss
		weight := 1 / (sightingError * sightingError * (1 + miss*miss) * (1 + miss*miss))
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
