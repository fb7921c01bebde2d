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
	cross := crossSign(kinds)
	cat := catSign(kinds, cross)
	if cat == nil {
		cat = roundCat(kinds, cross, size)
	} else if cross != nil && contrasting(cat, cross) {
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
	for _, k := range kinds {
		const repeated = 4 // figures; a player writes fewer notes of one kind
		if k.likeWriting() && len(k.figures) < repeated {
			k.sure = false
		}
	}
}

// contrasting reports whether the board's two signs vouch for each other.
func contrasting(cat, cross *kind) bool {
	return (cat.sure || cross.sure) && cross.smallerThan(cat, nil) || !cross.foreign && cross.crossness() > clearCross
}

// Crossness. Crosses have 0.6 or more, and a square 0.25. Blurred crosses, digits and a cat's pricked ears lie between.
const clearCross, clearOther = .53, .36

// byShape judges a kind by its looks alone.
func (k *kind) byShape() verdict {
	const (
		dot, disc    = .11, .14 // radius: of the largest dot, and of the smallest round cat or blurred crown
		round        = .94      // solidity; a small crown has up to 0.93
		narrow       = .5       // narrowness: the digits 1, 2 and 3 have more, and the letter X less
		large, plump = .19, .6  // radius and solidity: a cat's face has more of both, and a cross does not
		blurred      = 2.5      // pixels of radius, below which any figure looks round
	)
	radius, crossness, solidity := k.radius(), k.crossness(), k.solidity()
	isRound := solidity > round || k.typical(func(f *figure) float64 { return f.pixels }) < blurred
	switch {
	case radius < smallestCat, crossness > clearCross:
		return verdict{Cross, true}
	case crossness > clearOther && (k.narrowness() > narrow || radius > large && solidity > plump):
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

// crossSign returns the kind that is this board's cross, or nil: the commonest that is surely one, or else the commonest guess.
func crossSign(kinds []*kind) (guess *kind) {
	for _, k := range kinds {
		switch {
		case k.mark != Cross || k.striped():
		case k.sure:
			return k
		case guess == nil:
			guess = k
		}
	}
	return guess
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
		if (solution || besideCrosses) && k.crossness() < clearOther && countTouching(k.figures, size) == 0 && !k.likeWriting() {
			const several = 3 // dots; fewer keep to their own rows and columns by chance
			k.verdict = verdict{Cat, besideCrosses && len(k.figures) >= several && onePerLine(k.figures, size)}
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
	outline := like == Cat && cat != nil && (k.outlineOf(cat) || cat.outlineOf(k))
	k.foreign = k.foreign || outline || min(toCat, toCross) > related
	k.verdict = verdict{like, like == k.mark && !k.foreign && max(toCat, toCross) > related}
}

// outlineOf reports whether the kind is the other drawn hollow, as some hints draw a cat.
func (k *kind) outlineOf(other *kind) bool {
	// Ratios. An emoji on a cell of its own colour loses as much ink, but keeps its radius.
	const emptier, wider = 1.6, 1.15
	return other.solidity() > emptier*k.solidity() && k.radius() > wider*other.radius()
}

// smallerThan reports whether the kind is too small for the board's cat, and nearer in size to its cross if it has one.
func (k *kind) smallerThan(cat, cross *kind) bool {
	const smaller = .75 // of the cat's radius; a hand varies less
	radius := k.radius()
	return cat != nil && radius < smaller*cat.radius() && (cross == nil || radius*radius < cat.radius()*cross.radius())
}
