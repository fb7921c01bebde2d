package marks

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// A figure is one that was found, with its measurements and its place.
type figure struct {
	*tiles.Figure
	shape
	cell   int
	ground picture.Color
}

// Cells from the middle of a figure's cell to its centre.
const (
	maxOffCentre = .17 // a lopsided emoji or a mark in pencil reaches 0.13
	clearlyAside = .22 // a pointer or a label; between the two it could be either
)

func (f *figure) aside() bool { return f.offCentre > maxOffCentre }

// fillsCell reports whether a figure is strewn over its whole cell, as blurred stripes are.
func (f *figure) fillsCell() bool {
	const (
		radius = .29 // a cat's face has up to 0.27
		square = .12 // crossness: a square has 0.25, and a large ring none
		strewn = .75 // solidity; an emoji of that size has more
	)
	return f.radius > radius && f.solidity < strewn && f.crossness() > square && f.crossness() < clearCross
}

// tiny reports whether a figure is too small to be a cat, or to have much of a shape.
func (f *figure) tiny() bool { return f.radius < smallestCat }

// smallestCat is a radius. The games' thin crosses have up to 0.07, and a small letter 0.085.
const smallestCat = .072

// unlikeness is below 1 for two pictures of one sign, and above 2 for most pairs of different signs.
func (f *figure) unlikeness(other *figure) float64 {
	const (
		sameSize   = 1.22 // ratio of radii; an app's cat is 1.6 times its cross or more, unless both fill the cell
		sameShape  = .93  // overlap of sketches; two digits have about 0.85
		samePoints = .22  // difference in starness; a star has 0.55, and a crown or a blurred cross up to 0.3
		sameArms   = .2   // difference in the fourfold harmonic; a cat's face and a broad cross differ by 0.4
	)
	if f.tiny() && other.tiny() {
		return 0
	}
	arms := f.fourfold - other.fourfold
	return max(
		(max(f.radius, other.radius)/min(f.radius, other.radius)-1)/(sameSize-1),
		(1-f.overlap(&other.shape))/(1-sameShape),
		math.Sqrt(real(arms*cmplx.Conj(arms)))/sameArms,
		math.Abs(f.starness-other.starness)/samePoints,
	)
}

// A kind is figures that look alike, the most usual first.
type kind struct {
	figures []*figure
	verdict
	foreign bool // it looks like neither of this board's signs, or is shaped like cats and placed like crosses
}

// sortIntoKinds returns the kinds, the commonest first. Each holds the figures that
// resemble its first one, so that no chain of near misses joins two signs.
func sortIntoKinds(figures []*figure) (kinds []*kind) {
	lookalikes := make(map[*figure]int, len(figures))
	for i, f := range figures {
		for _, other := range figures[:i] {
			if f.unlikeness(other) < 1 {
				lookalikes[f]++
				lookalikes[other]++
			}
		}
	}
	slices.SortStableFunc(figures, func(a, b *figure) int { return lookalikes[b] - lookalikes[a] })
	for _, f := range figures {
		if i := slices.IndexFunc(kinds, func(k *kind) bool { return f.unlikeness(k.figures[0]) < 1 }); i >= 0 {
			kinds[i].figures = append(kinds[i].figures, f)
		} else {
			kinds = append(kinds, &kind{figures: []*figure{f}})
		}
	}
	return kinds
}

// unlikeness compares the kind with another, which may be nil.
func (k *kind) unlikeness(other *kind) float64 {
	if other == nil {
		return math.Inf(1)
	}
	return k.figures[0].unlikeness(other.figures[0])
}

// typical returns the median of one measurement.
func (k *kind) typical(of func(*figure) float64) float64 {
	values := make([]float64, len(k.figures))
	for i, f := range k.figures {
		values[i] = of(f)
	}
	return numeric.Median(values)
}

func (k *kind) radius() float64   { return k.typical(func(f *figure) float64 { return f.radius }) }
func (k *kind) solidity() float64 { return k.typical(func(f *figure) float64 { return f.solidity }) }
func (k *kind) narrowness() float64 {
	return k.typical(func(f *figure) float64 { return f.narrowness })
}
func (k *kind) crossness() float64 { return k.typical((*figure).crossness) }

// sharp returns the kind's figures that cannot be stains.
func (k *kind) sharp() []*figure {
	return slices.DeleteFunc(slices.Clone(k.figures), func(f *figure) bool { return f.Soft })
}

// likeWriting reports whether the kind is narrow, as a note is: a digit or a question mark.
// Crosses, crowns, stars, rings and emoji are not, and blur makes a tiny figure so by chance.
func (k *kind) likeWriting() bool {
	const narrow = .55 // a flat crown has less, and an exclamation mark more
	return k.radius() >= smallestCat && k.narrowness() > narrow
}

// striped reports whether the kind is seen only among stripes.
func (k *kind) striped() bool {
	return !slices.ContainsFunc(k.figures, func(f *figure) bool { return !f.Striped })
}

// verdictOn returns the verdict on one of the kind's figures.
// A soft one is a stain, unless it is nearly as clear as those of its kind that are sharp.
func (k *kind) verdictOn(f *figure) verdict {
	const (
		wispy    = .35 // solidity; a crown has twice that, and the frayed edges of stripes less
		clearCat = 2   // clarity; a crown in a thumbnail has more, and a line's blur less
	)
	switch {
	case f.solidity < wispy && k.striped():
		return verdict{None, false}
	case !f.Soft:
		return verdict{k.mark, k.sure && !k.striped() && (k.mark != Cat || f.Clarity > clearCat)}
	}
	var clarities []float32
	for _, other := range k.sharp() {
		clarities = append(clarities, other.Clarity)
	}
	const nearly = .3 // a white cross on a pale cell has that much of its clarity on a dark one
	if len(clarities) == 0 || f.Clarity < nearly*numeric.Median(clarities) {
		return verdict{None, true}
	}
	return verdict{k.mark, k.sure && f.Clarity >= 1}
}
