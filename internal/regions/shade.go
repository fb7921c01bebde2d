package regions

import (
	"slices"

	"github.com/asobi/asobi/internal/picture"
)

// litCells finds the cells that a hint leaves bright on a dimmed board: a minority far brighter than all others.
func litCells(colors []picture.Color) []bool {
	const minRatio, maxDimmed = 1.4, 150
	brightness := func(c picture.Color) float32 { return max(c.R, c.G, c.B) }
	levels := make([]float32, len(colors))
	for i, c := range colors {
		levels[i] = brightness(c)
	}
	slices.Sort(levels)
	lit := make([]bool, len(colors))
	for i := len(levels) / 3; i+1 < len(levels); i++ {
		if levels[i] < maxDimmed && levels[i+1] > minRatio*levels[i] {
			for cell, c := range colors {
				lit[cell] = brightness(c) > levels[i]
			}
			break
		}
	}
	return lit
}

// veilError returns what is left of the difference between two colours once base is
// seen through the best veil of the given colour, which lets at least minClarity through.
func veilError(base, seen, veil picture.Color, minClarity float32) picture.Color {
	from, to := base.Minus(veil), seen.Minus(veil)
	clarity := max(minClarity, min(1, from.Dot(to)/max(1, from.Dot(from))))
	return to.Minus(from.Times(clarity))
}

const (
	hoverClarity = .6
	hintClarity  = .15
	veilVariance = 2 // a veil is seldom pure black or white
)

// shadeCost is the cost of taking g for base in other light: a hovered cell, or cells lit by a hint.
func (e *evidence) shadeCost(base, g *group, touching bool) (cost float64, possible bool) {
	measure := func(d picture.Color) float64 {
		return surprise(e.noise.variances(d, base.noiseShare()+g.noiseShare(), base.markVariance()+g.markVariance()+veilVariance))
	}
	var black picture.Color
	switch {
	case g.lit && !base.lit:
		return hintCost + measure(veilError(g.color, base.color, black, hintClarity)), true
	case g.cells == 1 && touching && g.lit == base.lit:
		darker, paler := veilError(base.color, g.color, black, hoverClarity), veilError(base.color, g.color, picture.White, hoverClarity)
		return hoverCost + min(measure(darker), measure(paler)), true
	}
	return 0, false
}
