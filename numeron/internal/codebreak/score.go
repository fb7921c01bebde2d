package codebreak

import (
	"cmp"
	"math"
)

// pick is a call and its score. Picks are ordered by score, then by number.
type pick struct {
	score int64
	call  code
}

var noPick = pick{score: math.MaxInt64}

func (p pick) before(q pick) bool {
	return p.score < q.score || p.score == q.score && p.call < q.call
}

func comparePicks(p, q pick) int {
	if p.score != q.score {
		return cmp.Compare(p.score, q.score)
	}
	return cmp.Compare(p.call, q.call)
}
