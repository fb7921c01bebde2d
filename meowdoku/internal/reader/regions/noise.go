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
	alike  = 8
	unlike = 50
)

func squares(d picture.Color) noise {
	cb, cr := d.Chroma()
	return noise{float64(d.Luma() * d.Luma()), float64(cb*cb+cr*cr) / 2}
}

func (n noise) bounded() noise {
	return noise{max(minVariance, min(maxVariance, n.luma)), max(minVariance, min(maxVariance, n.chroma))}
}

// variances measures a difference whose variance is the noise, so many times, plus extra.
func (n noise) variances(d picture.Color, times, extra float64) float64 {
	s := squares(d)
	return s.luma/(times*n.luma+extra) + 2*s.chroma/(times*n.chroma+extra)
}

// surprise is the cost of calling a difference noise: the negative logarithm of its likelihood.
// It follows Student's distribution, since damage makes large errors far more often than a bell curve.
func surprise(variances float64) float64 {
	const freedom, channels = 4, 3
	return (freedom + channels) / 2.0 * math.Log1p(variances/freedom)
}

// noiseBetweenNeighbours needs no regions: even with split regions and lit cells, the most alike quarter of the links lie within one colour.
func (e *evidence) noiseBetweenNeighbours() noise {
	var lumas, chromas []float64
	for _, l := range e.links {
		s := squares(e.colors[l.A].Minus(e.colors[l.B]))
		lumas, chromas = append(lumas, s.luma), append(chromas, s.chroma)
	}
	const within, toVariance = .25, 2
	return noise{toVariance * numeric.Quantile(lumas, within), toVariance * numeric.Quantile(chromas, within)}.bounded()
}

// noiseWithin measures the scatter of the cells about their groups' colours.
func (e *evidence) noiseWithin(p *partition) noise {
	var lumas, chromas []float64
	for cell, label := range p.labels {
		if g := &p.groups[label]; g.cells > 1 && !p.shaded[cell] && !e.tiles[cell].Crowded() {
			s, unbias := squares(e.colors[cell].Minus(g.color)), float64(g.cells)/float64(g.cells-1)
			lumas, chromas = append(lumas, s.luma*unbias), append(chromas, s.chroma*unbias)
		}
	}
	return noise{cappedMean(lumas), cappedMean(chromas)}.bounded()
}

// cappedMean keeps the few largest values, which may be of misplaced cells, from deciding the mean.
func cappedMean(values []float64) (mean float64) {
	limit := numeric.Quantile(values, .9)
	for _, v := range values {
		mean += min(v, limit) / float64(len(values))
	}
	return mean
}
