package duel

import (
	"math/bits"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// kind is what beliefs must have in common to stand for each other. Each count is rough.
type kind struct {
	secrets   int
	hands     int // says what a Shuffle would do
	positions int // whose digit is unknown: one is typical after a Change, and gambles then tell little
	patterns  int // the answers that HighLow can get
	spreads   int // the answers that Slash can get
}

// smallBelief is the most secrets for which a belief's make-up matters as much as its size.
// Finer kinds for larger beliefs cost twice the time, and win no more matches.
const smallBelief = 16

// rough keeps the first bits of n, so that the classes widen as n grows.
func rough(n, kept int) int {
	dropped := max(bits.Len(uint(n))-kept, 0)
	return n >> dropped << dropped
}

// kindOf returns the kind of a set, in a game with these items left.
func kindOf(set []code, items codespace.Items) kind {
	var held [codespace.Hands]bool
	var patterns, spreads uint32
	var varies code
	hands := 0
	for _, secret := range set {
		if !held[secret.Hand()] {
			held[secret.Hand()] = true
			hands++
		}
		patterns |= 1 << halves(secret)
		spreads |= 1 << spread(secret)
		varies |= secret ^ set[0]
	}
	if items&codespace.HighLow == 0 {
		patterns = 0
	}
	if items&codespace.Slash == 0 {
		spreads = 0
	}
	if len(set) > smallBelief { // of HighLow and Slash, only whether they tell anything
		return kind{rough(len(set), 2), rough(hands, 1), 0, min(bits.OnesCount32(patterns), 2), min(bits.OnesCount32(spreads), 2)}
	}
	k := kind{rough(len(set), 3), rough(hands, 2), 0, rough(bits.OnesCount32(patterns), 2), rough(bits.OnesCount32(spreads), 2)}
	for position := range codespace.MaxLen {
		if varies.Digit(position) != 0 {
			k.positions++
		}
	}
	return k
}
