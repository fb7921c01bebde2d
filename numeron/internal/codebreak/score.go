package codebreak

import (
	"cmp"
	"math"
)

// total is a number of calls, summed over the secrets of a set, each as many times as its weight.
type total int

// unbounded is a limit above every total.
const unbounded total = 1 << 30

// score orders the calls of one scan, and lower is better. Only the scorer that gave it knows what else it means:
// see [floor.totalWith], [breaker.meanBy] and [measure].
type score int64

// pick is a call and its score. Picks are ordered by score, then by number.
type pick struct {
	score score
	call  code
}

// noPick comes after every pick. As a cutoff, it lets every call through.
var noPick = pick{score: math.MaxInt64}

// below returns the cutoff that lets through only the calls that score less than s.
func below(s score) pick { return pick{score: s} }

func (p pick) before(q pick) bool {
	return p.score < q.score || p.score == q.score && p.call < q.call
}

func comparePicks(p, q pick) int {
	if p.score != q.score {
		return cmp.Compare(p.score, q.score)
	}
	return cmp.Compare(p.call, q.call)
}

// A measure is the quantity that a [Rule] minimises, or a total.
type measure int64

// score returns the score that orders calls by a measure, and puts a candidate ahead of another call that ties with it.
// The tie lives in the lowest bit, so that a scan need only add and compare integers.
func (m measure) score(candidate bool) score {
	if candidate {
		return score(2*m - 1)
	}
	return score(2 * m)
}

// measure reads a score that [measure.score] gave.
func (s score) measure() measure { return measure(s+1) >> 1 }
