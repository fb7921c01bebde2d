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
	Set            []codespace.Code
	Variant        codespace.Variant // says which calls are legal; every secret is legal too
	CandidatesOnly bool              // holds for this call and every later one

	ignoreSymmetry bool // lets tests compare with a search that tries every call
}

func (p Problem) legalCalls() []code { return p.Variant.All(p.Set[0].Len()) }

// allowedCalls returns the calls that may be advised.
func (p Problem) allowedCalls() []code {
	if p.CandidatesOnly {
		return p.Set
	}
	return p.legalCalls()
}

// breaker holds the state of one request.
type breaker struct {
	Problem
	meter
	*scratch
	length int
	scales *scales
	hands  *handList
	memo   memo
}

// scratch is working memory. It is reused between requests, and carries no result from one to the next.
type scratch struct {
	tally    tally
	symmetry symmetry

	// In use only during one scan.
	calls  []code
	scores [mostOrders]score
	found  []pick
	listed []option

	secrets stack[code]
	picks   stack[pick]
	options stack[option]
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func (p Problem) start(ctx context.Context) *breaker {
	length := p.Set[0].Len()
	return &breaker{
		Problem: p,
		meter:   meter{ctx: ctx, maxSteps: math.MaxInt64},
		scratch: scratchPool.Get().(*scratch),
		length:  length,
		hands:   handsOf(codespace.Space{Variant: p.Variant, Length: length}),
		scales:  scalesOf(shape{length, p.Variant.Repeats}),
	}
}

func (b *breaker) finish() { scratchPool.Put(b.scratch) }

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
