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
// see [floor.totalWith], [breaker.meanBy] and [ruleScore].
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

// ruleScore is a score that holds a measure and settles its ties: twice the measure, less one for a candidate.
// So a scan that orders plain integers puts a candidate ahead of another call of the same measure.
type ruleScore score

func newRuleScore(measure int64, candidate bool) ruleScore {
	if candidate {
		return ruleScore(2*measure - 1)
	}
	return ruleScore(2 * measure)
}

func (s ruleScore) measure() int64 { return int64(s+1) >> 1 }

// parts reads a score by [MostParts], whose measure is minus the number of parts.
func (s ruleScore) parts() partCount { return partCount(-s.measure()) }
