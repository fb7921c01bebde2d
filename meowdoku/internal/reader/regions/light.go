package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// lighting models what a camera adds to a screen: a gain that changes slowly across the
// board, and glare, which pulls colours toward white in smaller areas. Both are sums of fixed
// shapes, so undoing them is a linear fit that makes the cells of each region agree.
type lighting struct {
	*evidence
	effects [][3][]float64 // by cell and channel, what one unit of each shape adds
	spreads []float64
}

const (
	glareSpots  = 6   // across the board: enough to follow a lamp, and too few to follow the regions
	glareRadius = .17 // board widths, so that neighbouring spots overlap
	spread      = .1  // the expected amount of each shape, as a share of the light; more would explain regions away as shadow
	gains       = 5   // shapes: a slope and a curve each way, and a twist
)

// unevenlyLit reports whether neighbours of one colour differ at all, as in a screenshot they do not.
func (e *evidence) unevenlyLit() bool {
	var across, down []float32
	for _, l := range e.links {
		if d := e.colors[l.A].Distance(e.colors[l.B]); l.B == l.A+1 {
			across = append(across, d)
		} else {
			down = append(down, d)
		}
	}
	const (
		within  = .3 // of the links lie within one colour, on any board
		visible = 1  // level; a screenshot's rounding gives no more
	)
	return max(numeric.Quantile(across, within), numeric.Quantile(down, within)) > visible
}

func newLighting(e *evidence) *lighting {
	l := &lighting{evidence: e, spreads: slices.Repeat([]float64{spread}, gains+glareSpots*glareSpots)}
	shapes, means := make([][]float64, len(e.tiles)), make([]float64, len(l.spreads))
	for cell := range shapes {
		shapes[cell] = lightShapes((float64(cell%e.size)+.5)/float64(e.size)-.5, (float64(cell/e.size)+.5)/float64(e.size)-.5)
		for i, v := range shapes[cell] {
			means[i] += v / float64(len(shapes))
		}
	}
	// Shapes that average zero cannot make cells agree by fading the whole board.
	l.effects = make([][3][]float64, len(shapes))
	for cell, shape := range shapes {
		for ch, level := range channels(e.tiles[cell].Color) {
			effect := make([]float64, len(shape))
			for i := range effect {
				if i < gains {
					effect[i] = (shape[i] - means[i]) * level
				} else {
					effect[i] = (shape[i] - means[i]) * (level - 255)
				}
			}
			l.effects[cell][ch] = effect
		}
	}
	return l
}

func lightShapes(x, y float64) []float64 {
	shapes := append(make([]float64, 0, gains+glareSpots*glareSpots), x, y, x*x, x*y, y*y)
	for i := range glareSpots * glareSpots {
		dx, dy := x+.5-float64(i%glareSpots)/(glareSpots-1), y+.5-float64(i/glareSpots)/(glareSpots-1)
		shapes = append(shapes, math.Exp(-(dx*dx+dy*dy)/(2*glareRadius*glareRadius)))
	}
	return shapes
}

func channels(c picture.Color) [3]float64 {
	return [3]float64{float64(c.R), float64(c.G), float64(c.B)}
}

// byGroups evens the light so that each cell agrees with the mean of its group in a first reading.
func (l *lighting) byGroups(first *evidence, p *partition) []picture.Color {
	fit := numeric.NewFit(l.spreads)
	weights := make([]float64, len(p.labels))
	for cell, label := range p.labels {
		if !p.shaded[cell] {
			weights[cell] = 1 / ((first.noise.luma + first.noise.chroma + l.markVariance(cell)) * (1 + first.cellDifference(cell, &p.groups[label])/alike))
		}
	}
	for label := range p.groups {
		levels, effects := l.mean(p, label, weights)
		for cell := range p.labels {
			if p.labels[cell] == label {
				l.equate(fit, cell, levels, effects, weights[cell])
			}
		}
	}
	return l.corrected(fit.Solve())
}

func (l *lighting) mean(p *partition, label int, weights []float64) (levels [3]float64, effects [3][]float64) {
	var total float64
	for ch := range effects {
		effects[ch] = make([]float64, len(l.spreads))
	}
	for cell, weight := range weights {
		if p.labels[cell] != label || weight == 0 {
			continue
		}
		total += weight
		for ch, level := range channels(l.tiles[cell].Color) {
			levels[ch] += (level - levels[ch]) * weight / total
			for i, effect := range l.effects[cell][ch] {
				effects[ch][i] += (effect - effects[ch][i]) * weight / total
			}
		}
	}
	return levels, effects
}

// equate asks that a cell match another colour, once both are corrected.
func (l *lighting) equate(fit *numeric.Fit, cell int, levels [3]float64, effects [3][]float64, weight float64) {
	terms := make([]float64, len(l.spreads))
	for ch, level := range channels(l.tiles[cell].Color) {
		for i := range terms {
			terms[i] = l.effects[cell][ch][i] - effects[ch][i]
		}
		fit.Add(terms, levels[ch]-level, weight)
	}
}

func (l *lighting) corrected(amounts []float64) []picture.Color {
	colors := make([]picture.Color, len(l.tiles))
	for cell := range colors {
		levels := channels(l.tiles[cell].Color)
		for ch := range levels {
			for i, amount := range amounts {
				levels[ch] += amount * l.effects[cell][ch][i]
			}
		}
		colors[cell] = picture.Color{R: float32(levels[0]), G: float32(levels[1]), B: float32(levels[2])}
	}
	return colors
}
