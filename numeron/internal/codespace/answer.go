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
	if call.Repeats() {
		answer += repeatsOf(call).sharedWith(secret)
	}
	return answer
}

// JudgeAll fills answers, which must be as long as set, with each secret's answer to one call.
func JudgeAll(set []Code, call Code, answers []Answer) {
	answers = answers[:len(set)]
	for i, secret := range set {
		answers[i] = judgeHands(secret, call)
	}
	if call.Repeats() {
		r := repeatsOf(call)
		for i, secret := range set {
			answers[i] += r.sharedWith(secret)
		}
	}
}

// judgeHands is Judge, but takes no digit as shared more than once.
func judgeHands(secret, call Code) Answer {
	shared := bits.OnesCount32(uint32(secret & call & handMask))
	return Answer(shared*oneShared + call.Len() - differing(secret^call))
}

// differing counts the digit nibbles of x that are not zero.
// It folds each into its low bit, and sums those bits with one multiplication.
func differing(x Code) int {
	x >>= digitShift
	x |= x >> 2
	return int((x | x>>1) & everyNibble * everyNibble >> 16 & 15)
}

// repeats holds the digits that a call has more than once. Five places have room for two.
type repeats [MaxLen / 2]struct {
	everywhere Code // the digit, at every position
	times      int
}

func repeatsOf(call Code) (r repeats) {
	found := 0
	for hand := call.Hand(); hand != 0; hand &= hand - 1 {
		everywhere := Code(bits.TrailingZeros16(hand)) * everyNibble << digitShift
		if times := MaxLen - differing(call^everywhere); times > 1 {
			r[found].everywhere, r[found].times = everywhere, times
			found++
		}
	}
	return r
}

// sharedWith returns what judgeHands leaves out: each time after the first that a digit is shared.
func (r repeats) sharedWith(secret Code) Answer {
	first := min(MaxLen-differing(secret^r[0].everywhere), r[0].times)
	second := min(MaxLen-differing(secret^r[1].everywhere), r[1].times)
	return Answer(max(first-1, 0)+max(second-1, 0)) * oneShared
}
