package regions

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// weighBorders learns whether the lines between colours are drawn unlike those within one.
// If they are, each line counts as evidence, as strongly as the two kinds can be told apart.
func (e *evidence) weighBorders() {
	const maxErrorRate = .2 // where borders are not drawn, weight sorts the lines little better than a coin
	var within, between []float64
	e.links = slices.Clone(e.links)
	for i, l := range e.links {
		e.links[i].border = 0
		if d := e.difference(l.A, l.B); d < alike {
			within = append(within, l.Weight)
		} else if d > unlike {
			between = append(between, l.Weight)
		}
	}
	plain, border := numeric.Median(within), numeric.Median(between)
	if len(within) == 0 || len(between) == 0 || border == plain {
		return
	}
	borderness := func(ink float64) float64 { return max(-1, min(1, (2*ink-plain-border)/(border-plain))) }
	errorRate := func(inks []float64, sign float64) float64 {
		wrong := 1.0 // a few lines cannot show that there are no errors
		for _, ink := range inks {
			if borderness(ink)*sign <= 0 {
				wrong++
			}
		}
		return wrong / float64(len(inks)+2)
	}
	if rate := (errorRate(within, -1) + errorRate(between, 1)) / 2; rate < maxErrorRate {
		for i, l := range e.links {
			e.links[i].border = math.Log((1-rate)/rate) * borderness(l.Weight)
		}
	}
}
