package codespace

import "math/bits"

// Answer is what a call learns about a secret. It is below [Answers], for use as an index.
type Answer uint8

// Answers bounds [Answer]. Not every value below it can happen.
const Answers = (MaxLen + 1) * oneShared

// oneShared is what each shared digit adds to an Answer. Each eat adds one more.
const oneShared = MaxLen + 1

// NewAnswer returns the answer with eat digits in place and bite digits elsewhere.
func NewAnswer(eat, bite int) Answer { return Answer((eat+bite)*oneShared + eat) }

// Eat returns the number of digits in the right place.
func (a Answer) Eat() int { return int(a % oneShared) }

// Bite returns the number of digits that are in the secret at another place.
func (a Answer) Bite() int { return int(a/oneShared) - a.Eat() }

// Judge compares two codes of one length. Their order does not matter.
// A digit is shared as often as both codes hold it.
func Judge(secret, call Code) Answer {
	answer := judgeHands(secret, call)
	if !call.Repeats() {
		return answer
	}
	for common := secret.Hand() & call.Hand(); common != 0; common &= common - 1 {
		everywhere := Code(bits.TrailingZeros16(common)) * everyNibble << digitShift
		times := MaxLen - max(differing(secret^everywhere), differing(call^everywhere))
		answer += Answer(times-1) * oneShared
	}
	return answer
}

// judgeAll fills answers, which is as long as set, with each secret's answer to one call.
func judgeAll(set []Code, call Code, answers []Answer) {
	if call.Repeats() {
		for i, secret := range set {
			answers[i] = Judge(secret, call)
		}
		return
	}
	for i, secret := range set {
		answers[i] = judgeHands(secret, call) // unlike Judge, small enough to be inlined
	}
}

// judgeHands is Judge, but takes no digit as shared more than once.
func judgeHands(secret, call Code) Answer {
	return Answer(int(handSize[secret&call&handMask])*oneShared + call.Len() - differing(secret^call))
}

// handSize counts the digits of a hand. Unlike [bits.OnesCount16], it has no fallback to call on older processors,
// so Judge needs no stack frame.
var handSize = func() (sizes [Hands]uint8) {
	for hand := range sizes {
		sizes[hand] = uint8(bits.OnesCount(uint(hand)))
	}
	return sizes
}()

// differing counts the digit nibbles of x that are not zero.
// It folds each into its low bit, and sums those bits with one multiplication.
func differing(x Code) int {
	x >>= digitShift
	x |= x >> 2
	return int((x | x>>1) & everyNibble * everyNibble >> 16 & 15)
}
