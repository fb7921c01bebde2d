// Package codespace packs the numbers of a code-breaking game, 3 to 5 different digits each, into machine words.
//
// A code is one such number. A hand is the digits of a code, in no order.
// A set is a slice of codes of one length, ascending, that nobody modifies once it is made.
package codespace

import "math/bits"

// The shortest and the longest code.
const (
	MinLen = 3
	MaxLen = 5
)

// Code is a number of different digits. Codes of one length compare as their numbers do.
//
// The top 20 bits hold a digit in each nibble, and [Blank] past the last.
// Two bits hold the length, and the low ten have a bit for each digit in use.
type Code uint32

// Blank is the digit at a position past a code's end.
const Blank = 15

const (
	handBits   = 10
	handMask   = 1<<handBits - 1
	digitShift = 12
	lenBias    = MinLen - 1
)

// Pack returns the code with these digits, which must be different and MinLen to MaxLen in number.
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

// Parse reads a code written in ASCII digits, and reports whether s is one.
func Parse(s string) (Code, bool) {
	if len(s) < MinLen || len(s) > MaxLen {
		return 0, false
	}
	var digits [MaxLen]uint8
	var used uint
	for p := range len(s) {
		d := s[p] - '0'
		if d > 9 || used>>d&1 != 0 {
			return 0, false
		}
		digits[p], used = d, used|1<<d
	}
	return Pack(digits[:len(s)]), true
}

// Len returns the number of digits.
func (c Code) Len() int { return int(c>>handBits&3) + lenBias }

// Digit returns the digit at a position below MaxLen, counted from the left.
func (c Code) Digit(position int) uint8 { return uint8(c>>(uint(28-4*position)&31)) & 15 }

// Hand returns a mask with bit d set for each digit d of c.
func (c Code) Hand() uint16 { return uint16(c & handMask) }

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

// Answer is what a call learns about a secret. It is below [Answers], for use as an index.
type Answer uint8

// Answers bounds [Answer]. Not every value below it can happen.
const Answers = (MaxLen + 1) * (MaxLen + 1)

// NewAnswer returns the answer with eat digits in place and bite digits elsewhere.
func NewAnswer(eat, bite int) Answer { return Answer((eat+bite)*(MaxLen+1) + eat) }

// Eat returns the number of digits in the right place.
func (a Answer) Eat() int { return int(a % (MaxLen + 1)) }

// Bite returns the number of digits that are in the secret at another place.
func (a Answer) Bite() int { return int(a/(MaxLen+1)) - a.Eat() }

// Judge compares two codes of one length. Their order does not matter.
func Judge(secret, call Code) Answer {
	// Fold each nibble that differs into its low bit, and sum those bits with one multiplication.
	differs := uint32(secret^call) >> digitShift
	differs |= differs >> 2
	misses := (differs | differs>>1) & 0x11111 * 0x11111 >> 16 & 15
	shared := bits.OnesCount32(uint32(secret & call & handMask))
	return Answer(shared*(MaxLen+1) + call.Len() - int(misses))
}
