package codespace

import (
	"math/bits"
	"slices"
)

// Masks of digits, in the form of [Code.Hand].
const (
	LowDigits  = 0b00000_11111
	HighDigits = 0b11111_00000
	AllDigits  = LowDigits | HighDigits
)

// Rules says which codes are legal, as secrets and as calls. With only a Length, it is the standard game.
type Rules struct {
	Length        int
	Without       uint16 // a mask of the digits that are not in play
	NoLeadingZero bool
	Repeats       bool
}

// Cards returns a mask of the digits in play.
func (r Rules) Cards() uint16 { return AllDigits &^ r.Without }

// CardCount returns how many digits are in play.
func (r Rules) CardCount() int { return bits.OnesCount16(r.Cards()) }

// CardsAt returns a mask of the digits that may stand at a position.
func (r Rules) CardsAt(position int) uint16 {
	if r.NoLeadingZero && position == 0 {
		return r.Cards() &^ 1
	}
	return r.Cards()
}

// Allows reports whether c, which has the right length, is legal.
func (r Rules) Allows(c Code) bool {
	return c.Hand()&r.Without == 0 && !(r.NoLeadingZero && c.Digit(0) == 0) && (r.Repeats || !c.Repeats())
}

// All returns the set of every legal code. It is empty if there are too few cards.
func (r Rules) All() []Code { return legalCodes(r) }

// All returns the set of every code of a length in the standard game.
func All(length int) []Code { return Rules{Length: length}.All() }

var legalCodes = Cached(func(r Rules) []Code {
	var set []Code
	var extend func(digits []uint8)
	extend = func(digits []uint8) {
		if len(digits) == r.Length {
			set = append(set, Pack(digits))
			return
		}
		for d := range uint8(10) {
			if r.CardsAt(len(digits))>>d&1 != 0 && (r.Repeats || !slices.Contains(digits, d)) {
				extend(append(digits, d))
			}
		}
	}
	extend(make([]uint8, 0, r.Length))
	return slices.Clip(set)
})

// Reordered returns every legal order of the digits of each code in set.
// The rules must allow no repeats.
func (r Rules) Reordered(set []Code) []Code {
	var held [Hands]bool
	for _, c := range set {
		held[c.Hand()] = true
	}
	return Filter(r.All(), func(c Code) bool { return held[c.Hand()] })
}

// Spares returns a mask of the digits that may replace c's digit at a position:
// those of the same half, low or high, that are legal there and that c does not hold.
func (r Rules) Spares(c Code, position int) uint16 {
	half := uint16(LowDigits)
	if HighDigits>>c.Digit(position)&1 != 0 {
		half = HighDigits
	}
	return half & r.CardsAt(position) &^ c.Hand()
}

// Replaced returns every legal code made from one in set by replacing its digit
// at a position with one that it does not hold. Both digits must be in the mask among.
// The rules must allow no repeats.
func (r Rules) Replaced(set []Code, position int, among uint16) []Code {
	digit := func(c Code) uint16 { return 1 << c.Digit(position) & among }
	rest := func(c Code) uint32 { return c.Key() | Blank<<(4*(MaxLen-1-position)) }
	removed := map[uint32]uint16{}
	for _, c := range set {
		if digit(c) != 0 {
			removed[rest(c)] |= digit(c)
		}
	}
	return Filter(r.All(), func(c Code) bool {
		return digit(c) != 0 && removed[rest(c)]&^digit(c) != 0
	})
}
