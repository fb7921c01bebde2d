// Package persistent holds immutable sets. Adding to one returns a new set that shares all but
// a few nodes with the old, so a long game can keep every earlier position at little cost.
package persistent

import (
	"iter"
	"math/bits"
	"slices"
)

const leafSize = 64

// Bits is a set of the numbers from 0 up to a fixed size.
type Bits struct {
	root *span
	size int // leafSize times a power of two
}

// A span is a node of a binary tree over the numbers. A nil span has no members.
type span struct {
	low, high *span
	count     int
	members   uint64 // in a leaf
}

// NewBits returns an empty set with room for the numbers below n.
func NewBits(n int) Bits {
	size := leafSize
	for size < n {
		size *= 2
	}
	return Bits{size: size}
}

// With returns the set with the given numbers added. They must ascend.
func (b Bits) With(numbers []int) Bits {
	return Bits{b.root.with(0, b.size, numbers), b.size}
}

func (s *span) with(start, size int, numbers []int) *span {
	if len(numbers) == 0 {
		return s
	}
	next := s.value()
	if size == leafSize {
		for _, n := range numbers {
			next.members |= 1 << (n - start)
		}
		next.count = bits.OnesCount64(next.members)
		return &next
	}
	half := size / 2
	split, _ := slices.BinarySearch(numbers, start+half)
	next.low = next.low.with(start, half, numbers[:split])
	next.high = next.high.with(start+half, half, numbers[split:])
	next.count = next.low.value().count + next.high.value().count
	return &next
}

func (s *span) value() span {
	if s == nil {
		return span{}
	}
	return *s
}

// leaf returns the members of the leaf that holds n, and how many members come before that leaf.
func (b Bits) leaf(n int) (members uint64, before int) {
	s := b.root
	for half := b.size / 2; s != nil && half >= leafSize; half /= 2 {
		if n&half == 0 {
			s = s.low
		} else {
			s, before = s.high, before+s.low.value().count
		}
	}
	return s.value().members, before
}

// Has reports whether n is in the set.
func (b Bits) Has(n int) bool {
	members, _ := b.leaf(n)
	return members>>(n%leafSize)&1 == 1
}

// Count returns how many members are at least from and less than to.
func (b Bits) Count(from, to int) int { return b.below(to) - b.below(from) }

func (b Bits) below(n int) int {
	if n >= b.size {
		return b.root.value().count
	}
	members, before := b.leaf(n)
	return before + bits.OnesCount64(members&(1<<(n%leafSize)-1))
}

// Missing yields the numbers that are at least from, less than to and not in the set, ascending.
func (b Bits) Missing(from, to int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for start := from - from%leafSize; start < to; start += leafSize {
			members, _ := b.leaf(start)
			for missing := ^members; missing != 0; missing &= missing - 1 {
				if n := start + bits.TrailingZeros64(missing); from <= n && n < to && !yield(n) {
					return
				}
			}
		}
	}
}
