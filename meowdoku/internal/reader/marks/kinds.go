package marks

import (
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

// speck reports whether a figure is too small to be a cat, or to have much of a shape.
func (f *figure) speck() bool { return f.radius < smallestCat }

// smallestCat is a radius. The games' thin crosses have up to 0.07, and a small letter 0.085.
const smallestCat = .072

// likeness is 1 for figures of one shape, and 0 for those of different sizes.
func (f *figure) likeness(other *figure) float64 {
	const sameSize = 1.22 // ratio of radii; an app's cat is 1.6 times its cross or more, unless both fill the cell
	if max(f.radius, other.radius) > sameSize*min(f.radius, other.radius) {
		return 0
	}
	return f.overlap(&other.shape)
}

func (f *figure) resembles(other *figure) bool {
	const (
		sameShape = .93 // two digits have about 0.85
		sameArms  = .2  // difference in the fourfold harmonic; a cat's face and a broad cross differ by 0.4
		sameFill  = 1.5 // ratio of solidities; a cross has 1.7 times its outline's
	)
	arms := f.fourfold - other.fourfold
	return f.speck() && other.speck() || real(arms*cmplx.Conj(arms)) < sameArms*sameArms &&
		max(f.solidity, other.solidity) < sameFill*min(f.solidity, other.solidity) && f.likeness(other) > sameShape
}

// A kind is figures that look alike.
type kind struct {
	figures []*figure
	verdict
	foreign bool // shaped like cats, and placed like crosses
}

// sortIntoKinds returns the kinds, the commonest first. Each starts with its most usual
// figure, and holds those that resemble that one, so that no chain of near misses joins two signs.
func sortIntoKinds(figures []*figure) (kinds []*kind) {
	lookalikes := map[*figure]int{}
	for i, f := range figures {
		for _, other := range figures[:i] {
			if f.resembles(other) {
				lookalikes[f]++
				lookalikes[other]++
			}
		}
	}
	slices.SortStableFunc(figures, func(a, b *figure) int { return lookalikes[b] - lookalikes[a] })
	for _, f := range figures {
		if i := slices.IndexFunc(kinds, func(k *kind) bool { return f.resembles(k.figures[0]) }); i >= 0 {
			kinds[i].figures = append(kinds[i].figures, f)
		} else {
			kinds = append(kinds, &kind{figures: []*figure{f}})
		}
	}
	return kinds
}

// typical returns the median of one measurement.
func (k *kind) typical(of func(*figure) float64) float64 {
	values := make([]float64, len(k.figures))
	for i, f := range k.figures {
		values[i] = of(f)
	}
	return numeric.Median(values)
}

func (k *kind) radius() float64 { return k.typical(func(f *figure) float64 { return f.radius }) }

// byShape judges a kind by its looks alone.
func (k *kind) byShape() verdict {
	const (
		clearCross, clearOther = .5, .36  // crossness: crosses have 0.6 or more, and a square or a cat's face 0.3
		dot, disc              = .11, .15 // radius: of the largest dot, and of the smallest round cat or blurred crown
		round                  = .92      // solidity; a fat star has 0.87
		sharp                  = 2.5      // pixels of radius, below which any figure blurs into a dot
		stroke                 = .85      // twofold harmonic: a dash or a slash has more, and the narrowest letters less
	)
	radius, crossness := k.radius(), k.typical((*figure).crossness)
	solid := k.typical(func(f *figure) float64 { return f.solidity }) > round
	blurred := k.typical(func(f *figure) float64 { return f.pixels }) < sharp
	starness := k.typical(func(f *figure) float64 { return cmplx.Abs(f.fivefold) })
	switch {
	case radius < smallestCat:
		return verdict{Cross, true}
	case k.typical(func(f *figure) float64 { return cmplx.Abs(f.twofold) }) > stroke:
		return verdict{Cross, false}
	case crossness > max(clearOther, starness):
		return verdict{Cross, crossness > clearCross}
	case (solid || blurred) && radius < (dot+disc)/2:
		return verdict{Cross, radius < dot}
	}
	return verdict{Cat, !(solid || blurred) || radius > disc}
}

// judge gives each kind its verdict.
func judge(kinds []*kind, size int) {
	const (
		crowd   = 4   // figures; fewer that touch may be a player's mistake
		related = .85 // likeness of one sign on two grounds, where one hides its paler part
	)
	for _, k := range kinds {
		k.verdict = k.byShape()
		touching := countTouching(k.figures, size)
		switch crowded := touching >= crowd && 2*touching > len(k.figures); {
		case crowded && !k.sure:
			k.verdict = verdict{Cross, true}
		case crowded && k.mark == Cat && touching > size: // more than a player could take for cats
			k.verdict, k.foreign = verdict{Cross, false}, true
		}
	}
	for i, k := range kinds {
		best := related
		for _, commoner := range kinds[:i] {
			if likeness := k.figures[0].likeness(commoner.figures[0]); !k.sure && commoner.sure && likeness > best {
				k.mark, best = commoner.mark, likeness
			}
		}
	}
}

// verdictOn returns the verdict on one of the kind's figures.
// A soft one is a stain, unless it is nearly as clear as those of its kind that are sharp.
func (k *kind) verdictOn(f *figure) verdict {
	if !f.Soft {
		return verdict{k.mark, k.sure && !f.Striped || k.sure && slices.ContainsFunc(k.figures, func(other *figure) bool { return !other.Striped })}
	}
	var clarities []float32
	for _, other := range k.figures {
		if !other.Soft {
			clarities = append(clarities, other.Clarity)
		}
	}
	const nearly = .3 // a white cross on a pale cell has that much of its clarity on a dark one
	if len(clarities) == 0 || f.Clarity < nearly*numeric.Median(clarities) {
		return verdict{None, true}
	}
	return verdict{k.mark, k.sure && f.Clarity >= 1}
}

// countTouching returns how many of the figures touch another, even at a corner.
func countTouching(figures []*figure, size int) (count int) {
	for _, f := range figures {
		if slices.ContainsFunc(figures, func(other *figure) bool {
			rows, cols := f.cell/size-other.cell/size, f.cell%size-other.cell%size
			return other != f && max(rows, -rows, cols, -cols) == 1
		}) {
			count++
		}
	}
	return count
}
