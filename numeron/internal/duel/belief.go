package duel

import (
	"math/bits"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Belief is the secrets that a player may hold.
type Belief struct {
	Set     []code
	Chances []float64 // of each secret in Set, summing to 1; nil if all are as likely
}

func (b Belief) chance(i int) float64 {
	if b.Chances == nil {
		return 1 / float64(len(b.Set))
	}
	return b.Chances[i]
}

// question gives a secret's answer, which is below [codespace.Answers].
type question func(secret code) int

func callOf(call code) question {
	return func(secret code) int { return int(codespace.Judge(secret, call)) }
}

func cardAt(position int) question {
	return func(secret code) int { return int(secret.Digit(position)) }
}

func placeOf(digit int) question {
	return func(secret code) int {
		if secret.Hand()>>digit&1 == 0 {
			return codespace.MaxLen
		}
		position := 0
		for int(secret.Digit(position)) != digit {
			position++
		}
		return position
	}
}

func halfAt(position int) question {
	return func(secret code) int { return codespace.HighDigits >> secret.Digit(position) & 1 }
}

func halves(secret code) (pattern int) {
	for position := range codespace.MaxLen {
		pattern = pattern<<1 | codespace.HighDigits>>secret.Digit(position)&1
	}
	return pattern
}

func spread(secret code) int {
	return bits.Len16(secret.Hand()) - 1 - bits.TrailingZeros16(secret.Hand())
}

// share is what a belief becomes after one answer.
type share struct {
	answer int
	chance float64 // of the answer
	Belief
}

// divide returns a share for each answer that q can get.
func (b Belief) divide(q question) []share {
	answers := make([]uint8, len(b.Set))
	var sizes, index [codespace.Answers]int
	distinct := 0
	for i, secret := range b.Set {
		answers[i] = uint8(q(secret))
		if sizes[answers[i]]++; sizes[answers[i]] == 1 {
			distinct++
		}
	}
	shares, room := make([]share, 0, distinct), make([]code, len(b.Set))
	for answer, size := range sizes {
		if size > 0 {
			index[answer] = len(shares)
			shares, room = append(shares, share{answer: answer, Belief: Belief{Set: room[:0:size]}}), room[size:]
		}
	}
	for i, answer := range answers {
		s := &shares[index[answer]]
		s.Set, s.chance = append(s.Set, b.Set[i]), s.chance+b.chance(i)
		if b.Chances != nil {
			s.Chances = append(s.Chances, b.Chances[i])
		}
	}
	for _, s := range shares {
		for i := range s.Chances {
			s.Chances[i] /= s.chance
		}
	}
	return shares
}

// moved returns the belief after the holder of each secret has picked evenly among its outcomes.
// Secrets with no outcome drop out, and kept is the chance of the rest.
func (b Belief) moved(outcomes func(secret code) []code) (after Belief, kept float64) {
	// An arrival is an outcome above the index of the secret that it came from, so that a plain sort gathers them.
	arrivals := make([]uint64, 0, 4*len(b.Set))
	each := make([]float64, len(b.Set)) // the chance of each outcome of a secret
	for i, secret := range b.Set {
		to := outcomes(secret)
		for _, at := range to {
			arrivals = append(arrivals, uint64(at)<<32|uint64(i))
		}
		if len(to) > 0 {
			each[i], kept = b.chance(i)/float64(len(to)), kept+b.chance(i)
		}
	}
	slices.Sort(arrivals)
	after = Belief{make([]code, 0, len(arrivals)), make([]float64, 0, len(arrivals))}
	for i, arrival := range arrivals {
		if i == 0 || arrival>>32 != arrivals[i-1]>>32 {
			after.Set, after.Chances = append(after.Set, code(arrival>>32)), append(after.Chances, 0)
		}
		after.Chances[len(after.Set)-1] += each[uint32(arrival)] / kept
	}
	return after, kept
}

// byHand returns a belief with one secret for each hand of b, which has the chance of the whole hand.
func (b Belief) byHand() (hands Belief) {
	for i, secret := range b.Set {
		at := slices.IndexFunc(hands.Set, func(c code) bool { return c.Hand() == secret.Hand() })
		if at < 0 {
			at, hands.Set, hands.Chances = len(hands.Set), append(hands.Set, secret), append(hands.Chances, 0)
		}
		hands.Chances[at] += b.chance(i)
	}
	return hands
}
