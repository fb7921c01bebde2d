package codebreak

import (
	"context"
	"math"
	"sync"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

type code = codespace.Code

const maxLen = codespace.MaxLen

// Problem is a position in which to choose a call.
type Problem struct {
	Rules          codespace.Rules  // say which calls are legal; every secret is legal too
	Set            []codespace.Code // ascending
	Chances        []float64        // of each secret in Set, with a sum of 1; nil if they are even
	CandidatesOnly bool             // holds for this call and every later one

	ignoreSymmetry bool // lets tests compare with a search that tries every call
}

// allowedCalls returns the calls that may be advised.
func (p Problem) allowedCalls() []code {
	if p.CandidatesOnly {
		return p.Set
	}
	return p.Rules.All()
}

// breaker holds the state of one request.
type breaker struct {
	Problem
	meter
	*scratch
	length  int
	scales  *scales
	hands   *handList
	weights weights
	root    []code // Set, heaviest first: where the search starts
	weight  total  // of Set
	memo    memo
}

// scratch is working memory. It is reused between requests, and carries no result from one to the next.
type scratch struct {
	tally    tally
	layered  layered
	symmetry symmetry

	// In use only during one scan.
	calls       []code
	scores      [mostOrders]score
	layerScores [mostOrders]score
	oneCall     [1]code
	oneScore    [1]score
	found       []pick
	listed      []option

	secrets stack[code]
	picks   stack[pick]
	options stack[option]
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func (p Problem) start(ctx context.Context) *breaker {
	length, w := p.Rules.Length, newWeights(p.Set, p.Chances)
	return &breaker{
		Problem: p,
		meter:   meter{ctx: ctx, maxSteps: math.MaxInt64},
		scratch: scratchPool.Get().(*scratch),
		length:  length,
		hands:   handsOf(p.Rules),
		weights: w,
		weight:  w.sum(p.Set),
		root:    w.heaviestFirst(p.Set),
		scales:  scalesOf(shape{length, p.Rules.Repeats}),
	}
}

func (b *breaker) finish() { scratchPool.Put(b.scratch) }

// mean returns the calls that the secret needs on average, for a total of the whole set.
func (b *breaker) mean(t total) float64 { return float64(t) / float64(b.weight) }

// stack lends slices to a recursion, which gives them back in the reverse order.
type stack[T any] struct {
	items []T
	used  int
}

func (s *stack[T]) take(n int) []T {
	if s.used += n; s.used > len(s.items) {
		s.items = make([]T, 2*s.used) // slices already lent keep the old array
	}
	return s.items[s.used-n : s.used : s.used]
}

func (s *stack[T]) takeCopy(items []T) []T { return append(s.take(len(items))[:0], items...) }

func (s *stack[T]) giveBack(lent []T) { s.used -= len(lent) }
