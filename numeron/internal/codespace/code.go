package codespace

// The shortest and the longest code.
const (
	MinLen = 3
	MaxLen = 5
)

// Code is a secret or a call. Codes of one length compare as their numbers do.
//
// The top 20 bits hold a digit in each nibble, and [Blank] past the last.
// Two bits hold the length, and the low ten have a bit for each digit in use.
type Code uint32

// Blank is the digit at a position past a code's end.
const Blank = 15

const (
	handBits    = 10
	handMask    = 1<<handBits - 1
	digitShift  = 12
	everyNibble = 0x11111
	lenBias     = MinLen - 1
)

// Pack returns the code with these digits, which must be MinLen to MaxLen in number.
func Pack(digits []uint8) Code {
	var nibbles, hand Code
	for _, d := range digits {
		nibbles = nibbles<<4 | Code(d)
		hand |= 1 << (d & 15)
	}
	for range MaxLen - len(digits) {
		nibbles = nibbles<<4 | Blank
	}
	return nibbles<<digitShift | Code(len(digits)-lenBias)<<handBits | hand
}

// Parse reads a code written in ASCII digits, and reports whether s is one. [Variant.Allows] tells whether it is legal.
func Parse(s string) (Code, bool) {
	if len(s) < MinLen || len(s) > MaxLen {
		return 0, false
	}
	var digits [MaxLen]uint8
	for p := range len(s) {
		d := s[p] - '0'
		if d > 9 {
			return 0, false
		}
		digits[p] = d
	}
	return Pack(digits[:len(s)]), true
}

// Len returns the number of digits.
func (c Code) Len() int { return int(c>>handBits&3) + lenBias }

// Digit returns the digit at a position below MaxLen, counted from the left.
func (c Code) Digit(position int) uint8 { return uint8(c>>(uint(28-4*position)&31)) & 15 }

// Hand returns a mask with bit d set for each digit d of c.
func (c Code) Hand() uint16 { return uint16(c & handMask) }

// Hands bounds [Code.Hand].
const Hands = 1 << handBits

// Repeats reports whether c holds some digit more than once.
func (c Code) Repeats() bool { return int(handSize[c.Hand()]) != c.Len() }

// With returns c with another digit at a position.
func (c Code) With(position int, digit uint8) Code {
	var digits [MaxLen]uint8
	for p := range digits {
		digits[p] = c.Digit(p)
	}
	digits[position] = digit
	return Pack(digits[:c.Len()])
}

// Key returns a number below [Keys] that no other code has, for use as an index.
func (c Code) Key() uint32 { return uint32(c >> digitShift) }

// Keys bounds [Code.Key].
const Keys = 1 << (4 * MaxLen)

func (c Code) String() string {
	var text [MaxLen]byte
	for p := range text {
		text[p] = '0' + c.Digit(p)
	}
	return string(text[:c.Len()])
}
