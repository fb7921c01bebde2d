package marks

import (
	"math"
	"slices"
)

// judge gives each kind its verdict: first by its own shape and place, and then by the board's two signs.
func judge(kinds []*kind, size int) {
	kinds = slices.DeleteFunc(slices.Clone(kinds), (*kind).stains)
	for _, k := range kinds {
		k.verdict = k.byShape()
		k.weighPlaces(size)
	}
	cross := crossSign(kinds)
	cat := catSign(kinds, cross, size)
	if cat != nil && cross != nil && !cross.foreign && cat.sure && cross.smallerThan(cat, nil) {
		cross.sure = true // an app draws its cross smaller than its cat
	}
	for _, k := range kinds {
		if k != cat && k != cross {
			k.liken(cat, cross, size)
			if cat != nil && k.mark == Cat && len(k.figures) >= len(cat.figures) {
				cat.sure, k.sure = false, false // either could be the cat
			}
		}
	}
	for _, k := range kinds {
		const blot = .11 // radius; JPEG swells a small cross to less, and the games' crowns have more
		if len(k.figures) < several && (k.narrow() || k.mark == Cat && k.radius() < blot) {
			k.sure = false
		}
	}
}

const (
	// Crossness. Crosses have 0.6 or more, and a square 0.25. Blurred crosses, digits and a cat's pricked ears lie between.
	clearCross, clearOther = .53, .36

	several = 3 // figures; fewer may be a player's notes or mistakes, or signs that damage has spoilt
	related = 2 // the unlikeness within which damage may have made two kinds of one sign
)

// byShape judges a kind by its looks alone.
func (k *kind) byShape() verdict {
	const large, plump = .19, .6 // radius and solidity: a cat's face has more of both, and a cross does not
	switch crossness := k.crossness(); {
	case k.radius() < smallestCat, crossness > clearCross:
		return verdict{Cross, true}
	case crossness > clearOther && (k.narrow() || k.radius() > large && k.solidity() > plump):
		return verdict{Cat, false}
	case crossness > clearOther, k.dots():
		return verdict{Cross, false}
	}
	return verdict{Cat, true}
}

// weighPlaces corrects the verdict on a kind whose figures stand as only crosses do, or only cats.
func (k *kind) weighPlaces(size int) {
	touching := countTouching(k.figures, size)
	switch crowded := touching >= several && 2*touching > len(k.figures); {
	case crowded && (!k.sure || k.mark == Cat && touching > size): // more than a player could take for cats
		k.verdict, k.foreign = verdict{Cross, k.mark == Cross}, k.mark == Cat
	case standAsSolution(k.figures, size) && k.crossness() < clearCross:
		k.verdict = verdict{Cat, true}
	}
}

// crossSign returns the kind that is this board's cross, or nil: the commonest that is surely one, or else the commonest guess.
func crossSign(kinds []*kind) (guess *kind) {
	for _, k := range kinds {
		switch {
		case k.mark != Cross:
		case k.sure:
			return k
		case guess == nil:
			guess = k
		}
	}
	return guess
}

// catSign returns the kind that is this board's cat, or nil. Of those that are unlike the cross and shaped like cats,
// or are large dots that stand apart, it is the boldest, since an app draws its cat larger than its cross.
func catSign(kinds []*kind, cross *kind, size int) (cat *kind) {
	var most float64
	for _, k := range kinds {
		couldBe := k.mark == Cat || cross != nil && !k.sure && k.dots() && countTouching(k.figures, size) == 0
		boldness := float64(len(k.figures)) * k.solidity() * math.Pow(k.radius(), 4)
		if couldBe && (k.unlikeness(cross) > related || k.sure && len(k.figures) >= several) && boldness > most {
			cat, most = k, boldness
		}
	}
	if cat != nil {
		cat.mark = Cat
	}
	return cat
}

// liken judges a kind that is neither of the board's signs, either of which may be nil.
// It is most likely one of them, spoilt by damage or drawn by hand, and is sure only if its own shape agrees.
func (k *kind) liken(cat, cross *kind, size int) {
	toCat, toCross := k.unlikeness(cat), k.unlikeness(cross)
	if k.mark == Cross && k.sure && toCat > related {
		return // apps have dots as well as crosses
	}
	like := k.mark
	switch {
	case toCross < min(toCat, related), k.smallerThan(cat, cross), cat != nil && standAsSolution(cat.figures, size):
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
