package marks

import (
	"math"
	"slices"
)

// judge gives each kind its verdict: first by its own shape and place, and then by the board's two signs.
func judge(kinds []*kind, size int) {
	for _, k := range kinds {
		k.verdict = k.byShape()
		k.weighPlaces(size)
	}
	kinds = slices.DeleteFunc(slices.Clone(kinds), func(k *kind) bool { return len(k.sharp()) == 0 })
	cross := crossSign(kinds, size)
	cat := catSign(kinds, cross)
	if cat == nil {
		cat = roundCat(kinds, cross, size)
	} else if cross != nil && (cat.sure || cross.crossness() > clearCross) && !cross.foreign {
		cat.sure, cross.sure = true, true // each is what the other is not
	}
	for _, k := range kinds {
		if k != cat && k != cross {
			k.liken(cat, cross)
			if cat != nil && k.mark == Cat && k.foreign && len(k.figures) >= len(cat.figures) {
				cat.sure = false // either could be the cat
			}
		}
	}
}

// Crossness. Crosses have 0.6 or more, and a square 0.25. Blurred crosses, digits and a cat's pricked ears lie between.
const clearCross, clearOther = .53, .36

// byShape judges a kind by its looks alone.
func (k *kind) byShape() verdict {
	const (
		dot, disc    = .11, .14 // radius: of the largest dot, and of the smallest round cat or blurred crown
		round        = .94      // solidity; a small crown has up to 0.93
		blurred      = 2.5      // pixels of radius, below which any figure looks round
		narrow       = .5       // narrowness: the digits 1, 2 and 3 have more, and the letter X less
		large, plump = .19, .6  // radius and solidity: a cat's face has more of both, and a cross does not
	)
	radius, crossness, solidity := k.radius(), k.crossness(), k.solidity()
	isRound := solidity > round || k.typical(func(f *figure) float64 { return f.pixels }) < blurred
	isNarrow := k.typical(func(f *figure) float64 { return f.narrowness }) > narrow
	switch {
	case radius < smallestCat, crossness > clearCross:
		return verdict{Cross, true}
	case crossness > clearOther && (isNarrow || radius > large && solidity > plump):
		return verdict{Cat, false}
	case crossness > clearOther:
		return verdict{Cross, false}
	case isRound && radius < (dot+disc)/2:
		return verdict{Cross, radius < dot}
	}
	return verdict{Cat, !isRound || radius > disc}
}

// weighPlaces corrects the verdict on a kind whose figures mostly stand side by side, as only crosses do.
func (k *kind) weighPlaces(size int) {
	const crowd = 4 // figures; fewer that touch may be a player's mistake
	touching := countTouching(k.figures, size)
	switch crowded := touching >= crowd && 2*touching > len(k.figures); {
	case crowded && !k.sure:
		k.verdict, k.foreign = verdict{Cross, true}, k.mark == Cat
	case crowded && k.mark == Cat && touching > size: // more than a player could take for cats
		k.verdict, k.foreign = verdict{Cross, false}, true
	}
}

// crossSign returns the kind that is this board's cross, or nil: the commonest that
// is clearly drawn as one, or else the commonest dot, or else the commonest guess.
func crossSign(kinds []*kind, size int) *kind {
	for _, wanted := range []func(*kind) bool{
		func(k *kind) bool { return k.sure && (k.crossness() > clearCross || len(k.figures) > size) },
		func(k *kind) bool { return k.sure },
		func(k *kind) bool { return true },
	} {
		if i := slices.IndexFunc(kinds, func(k *kind) bool { return k.mark == Cross && !k.striped() && wanted(k) }); i >= 0 {
			return kinds[i]
		}
	}
	return nil
}

// related is the unlikeness within which damage may have made two kinds of one sign.
const related = 2

// catSign returns the kind that is this board's cat, or nil. Of those that are shaped like cats
// and unlike the cross it is the boldest, since an app draws its cat larger than its cross.
func catSign(kinds []*kind, cross *kind) (cat *kind) {
	var most float64
	for _, k := range kinds {
		boldness := float64(len(k.sharp())) * k.solidity() * math.Pow(k.radius(), 4)
		if k.mark == Cat && k.unlikeness(cross) > related && boldness > most {
			cat, most = k, boldness
		}
	}
	return cat
}

// roundCat returns the kind of dots that are this board's cats after all, or nil.
// Those do not touch, and either stand beside crosses of another shape or make a whole solution.
func roundCat(kinds []*kind, cross *kind, size int) *kind {
	for _, k := range kinds {
		solution := len(k.figures) == size && onePerLine(k.figures, size)
		besideCrosses := cross != nil && k.unlikeness(cross) > related && k.radius() >= smallestCat
		if (solution || besideCrosses) && k.crossness() < clearOther && countTouching(k.figures, size) == 0 {
			k.verdict = verdict{Cat, solution && besideCrosses}
			return k
		}
	}
	return nil
}

// liken judges a kind that is neither of the board's signs, either of which may be nil.
// It is most likely one of them, spoilt by damage or drawn by hand, and is sure only if its own shape agrees.
func (k *kind) liken(cat, cross *kind) {
	toCat, toCross := k.unlikeness(cat), k.unlikeness(cross)
	if k.mark == Cross && k.sure && toCat > related {
		return // apps have dots as well as crosses
	}
	like := k.mark
	switch {
	case toCross < min(toCat, related), k.smallerThan(cat, cross):
		like = Cross
	case toCat < related:
		like = Cat
	}
	k.foreign = k.foreign || min(toCat, toCross) > related
	k.verdict = verdict{like, like == k.mark && !k.foreign}
}

// smallerThan reports whether the kind is too small for the board's cat, and nearer in size to its cross if it has one.
func (k *kind) smallerThan(cat, cross *kind) bool {
	const smaller = .75 // of the cat's radius; a hand varies less
	radius := k.radius()
	return cat != nil && radius < smaller*cat.radius() && (cross == nil || radius*radius < cat.radius()*cross.radius())
}

// countTouching returns how many of the figures touch another, even at a corner.
func countTouching(figures []*figure, size int) (count int) {
	for _, f := range figures {
		if slices.ContainsFunc(figures, func(other *figure) bool {
			rows, cols := f.cell/size-other.cell/size, f.cell%size-other.cell%size
			return max(rows, -rows, cols, -cols) == 1
		}) {
			count++
		}
	}
	return count
}

// onePerLine reports whether no two figures share a row or a column.
func onePerLine(figures []*figure, size int) bool {
	for i, f := range figures {
		if slices.ContainsFunc(figures[:i], func(other *figure) bool { return f.cell/size == other.cell/size || f.cell%size == other.cell%size }) {
			return false
		}
	}
	return true
}
