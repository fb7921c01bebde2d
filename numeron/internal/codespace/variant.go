package codespace

import "slices"

// Masks of digits, in the form of [Code.Hand].
const (
	LowDigits  = 0b00000_11111
	HighDigits = 0b11111_00000
	AllDigits  = LowDigits | HighDigits
)

// Variant says which codes are legal, as secrets and as calls. The zero value is the standard game.
type Variant struct {
	Without       uint16 // a mask of the digits that are not in play
	NoLeadingZero bool
	Repeats       bool
}

// Cards returns a mask of the digits in play.
func (v Variant) Cards() uint16 { return AllDigits &^ v.Without }

// CardsAt returns a mask of the digits that may stand at a position.
func (v Variant) CardsAt(position int) uint16 {
	if v.NoLeadingZero && position == 0 {
		return v.Cards() &^ 1
	}
	return v.Cards()
}

// Allows reports whether c is legal.
func (v Variant) Allows(c Code) bool {
	return c.Hand()&v.Without == 0 && !(v.NoLeadingZero && c.Digit(0) == 0) && (v.Repeats || !c.Repeats())
}

// All returns the set of every legal code of a length. It is empty if there are too few cards.
func (v Variant) All(length int) []Code { return legalCodes(Space{v, length}) }

// All returns the set of every code of a length in the standard game.
func All(length int) []Code { return Variant{}.All(length) }

// Space is the legal codes of one game.
type Space struct {
	Variant
	Length int
}

var legalCodes = Cached(func(s Space) []Code {
	var set []Code
	var extend func(digits []uint8)
	extend = func(digits []uint8) {
		if len(digits) == s.Length {
			set = append(set, Pack(digits))
			return
		}
		for d := range uint8(10) {
			if s.CardsAt(len(digits))>>d&1 != 0 && (s.Repeats || !slices.Contains(digits, d)) {
				extend(append(digits, d))
			}
		}
	}
	extend(make([]uint8, 0, s.Length))
	return slices.Clip(set)
})

// Reordered returns every legal order of the digits of each code in set, which must not be empty.
// The variant must have no repeats.
func (v Variant) Reordered(set []Code) []Code {
	var held [Hands]bool
	for _, c := range set {
		held[c.Hand()] = true
	}
	return Filter(v.All(set[0].Len()), func(c Code) bool { return held[c.Hand()] })
}

// Spares returns a mask of the digits that may replace c's digit at a position:
// those of the same half, low or high, that are legal there and that c does not hold.
func (v Variant) Spares(c Code, position int) uint16 {
	half := uint16(LowDigits)
	if HighDigits>>c.Digit(position)&1 != 0 {
		half = HighDigits
	}
	return half & v.CardsAt(position) &^ c.Hand()
}

// Replaced returns every legal code made from one in set, which must not be empty, by replacing its digit
// at a position with one that it does not hold. Both digits must be in the mask among.
// The variant must have no repeats.
func (v Variant) Replaced(set []Code, position int, among uint16) []Code {
	digit := func(c Code) uint16 { return 1 << c.Digit(position) & among }
	rest := func(c Code) uint32 { return c.Key() | Blank<<(4*(MaxLen-1-position)) }
	removed := map[uint32]uint16{}
	for _, c := range set {
		if digit(c) != 0 {
			removed[rest(c)] |= digit(c)
		}
	}
	return Filter(v.All(set[0].Len()), func(c Code) bool {
		return digit(c) != 0 && removed[rest(c)]&^digit(c) != 0
	})
}
