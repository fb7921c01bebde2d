package regions

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// noise is the variance of a cell's colour about its region's. JPEG keeps
// brightness and spoils hue, and a camera does the reverse, so the two are kept apart.
type noise struct{ luma, chroma float64 }

const (
	minVariance = 1  // even a clean screenshot rounds its colours
	maxVariance = 64 // cells that differ by more are of different colours, whatever the picture

	// Squared differences, in variances.
	alike  = 8  // noise seldom parts two cells of one colour by more
	unlike = 50 // and next to never by this much
)

func squares(d picture.Color) noise {
	cb, cr := d.Chroma()
	return noise{float64(d.Luma() * d.Luma()), float64(cb*cb+cr*cr) / 2}
}

func (n noise) bounded() noise {
	return noise{max(minVariance, min(maxVariance, n.luma)), max(minVariance, min(maxVariance, n.chroma))}
}

// variances measures a difference between two colours, each with this noise, whose variance is larger by extra.
func (n noise) variances(d picture.Color, extra float64) float64 {
	s := squares(d)
	return s.luma/(2*n.luma+extra) + 2*s.chroma/(2*n.chroma+extra)
}

// surprise is the cost of calling a difference noise: the negative logarithm of its likelihood.
// It follows Student's distribution, since damage makes large errors far more often than a bell curve.
func surprise(variances float64) float64 {
	const freedom, channels = 4, 3 // few degrees of freedom make the tails heavy
	return (freedom + channels) / 2.0 * math.Log1p(variances/freedom)
}

// noiseBetweenNeighbours needs no regions: even with split regions and lit cells, the most alike quarter of the links lie within one colour.
func (e *evidence) noiseBetweenNeighbours() noise {
	var lumas, chromas []float64
	for _, l := range e.links {
		s := squares(e.colors[l.A].Minus(e.colors[l.B]))
		lumas, chromas = append(lumas, s.luma), append(chromas, s.chroma)
	}
	const (
		within     = .25
		toVariance = 2 // scales that quartile of the squared differences up to one cell's variance
	)
	return noise{toVariance * numeric.Quantile(lumas, within), toVariance * numeric.Quantile(chromas, within)}.bounded()
}
