package marks

import (
	"cmp"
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

// likeASign reports whether a figure stands in the middle of its cell, as a pointer or a label does not,
// and is not strewn over all of it, as blurred stripes are.
func (f *figure) likeASign() bool {
	const (
		offCentre = .17 // cells; a lopsided emoji or a mark in pencil reaches 0.13
		radius    = .3  // a cat's face has up to 0.27
		square    = .12 // crossness: a square has 0.25, and a large ring none
	)
	return f.offCentre <= offCentre && (f.radius <= radius || f.crossness() <= square || f.crossness() >= clearCross)
}

// tiny reports whether a figure is too small to be a cat, or to have much of a shape.
func (f *figure) tiny() bool { return f.radius < smallestCat }

// smallestCat is a radius. The games' thin crosses have up to 0.07, and a small letter 0.085.
const smallestCat = .072

// unlikeness is below 1 for two pictures of one sign, and above 2 for most pairs of different signs.
func (f *figure) unlikeness(other *figure) float64 {
	const (
		sameSize   = 1.22 // ratio of radii; an app's cat is 1.6 times its cross or more, unless both fill the cell
		sameWeight = 1.3  // ratio of solidities; the outline in which some hints draw a cat has half of its solidity
		sameShape  = .93  // overlap of sketches; two digits have about 0.85
		samePoints = .22  // difference in starness; a star has 0.55, and a crown or a blurred cross up to 0.3
		sameArms   = .2   // difference in the fourfold harmonic; a cat's face and a broad cross differ by 0.4
	)
	arms := f.fourfold - other.fourfold
	return max(
		(max(f.radius, other.radius)/min(f.radius, other.radius)-1)/(sameSize-1),
		(max(f.solidity, other.solidity)/min(f.solidity, other.solidity)-1)/(sameWeight-1),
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

func (k *kind) radius() float64    { return k.typical(func(f *figure) float64 { return f.radius }) }
func (k *kind) solidity() float64  { return k.typical(func(f *figure) float64 { return f.solidity }) }
func (k *kind) crossness() float64 { return k.typical((*figure).crossness) }

// stains reports whether the kind has no sharp figure to speak for it.
func (k *kind) stains() bool {
	return !slices.ContainsFunc(k.figures, func(f *figure) bool { return !f.Soft })
}

// dots reports whether the kind is small and round.
func (k *kind) dots() bool {
	const (
		largest = .14 // radius
		round   = .94 // solidity; a small crown has up to 0.93
	)
	return k.radius() < largest && k.solidity() > round
}

// narrowestSign is a narrowness; a flat crown has less.
const narrowestSign = .39

// narrow reports whether the kind is much longer one way, as a digit, a question mark or a broken sign is.
// Crosses, crowns, stars, rings and emoji are not, and blur makes a tiny figure so by chance.
func (k *kind) narrow() bool {
	return k.radius() >= smallestCat && k.typical(func(f *figure) float64 { return f.narrowness }) > narrowestSign
}

// striped reports whether the kind is seen only among stripes.
func (k *kind) striped() bool {
	return !slices.ContainsFunc(k.figures, func(f *figure) bool { return !f.Striped })
}

// verdictOn returns the verdict on one of the kind's figures.
// A soft one is a stain, unless it is nearly as clear as the others of its kind.
func (k *kind) verdictOn(f *figure) verdict {
	const (
		nearly = .3  // a white cross on a pale cell has that much of its clarity on a dark one
		wispy  = .35 // solidity; a crown has twice that, and the frayed edges of stripes less
	)
	clearest := slices.MaxFunc(k.figures, func(a, b *figure) int { return cmp.Compare(a.Clarity, b.Clarity) })
	switch {
	case k.stains(), f.Soft && f.Clarity < nearly*clearest.Clarity:
		return verdict{None, f.crossness() < clearCross || f.tiny() || k.narrow()} // unless it may be a faded cross
	case f.solidity < wispy && k.striped():
		return verdict{None, false}
	}
	return verdict{k.mark, k.sure && !k.striped()}
}
