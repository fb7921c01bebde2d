package queens

import (
	"iter"
	"math/bits"
)

const maxWords = (MaxSize*MaxSize + 63) / 64

// A Set is some of a grid's cells, one bit each in reading order. It knows how
// many words its grid needs, so that a small grid pays for two and not eleven.
// Get one from a [Grid] or a [Position]. The zero Set is empty, and cannot grow.
type Set struct {
	used  int
	words [maxWords]uint64
}

// narrow reports whether two words hold s, as they do up to 11×11.
func (s *Set) narrow() bool { return s.used <= 2 }

// Has reports whether cell is in s.
func (s *Set) Has(cell int) bool { return s.words[cell>>6]>>(cell&63)&1 != 0 }

// Add puts cell in s.
func (s *Set) Add(cell int) { s.words[cell>>6] |= 1 << (cell & 63) }

// Remove takes cell out of s.
func (s *Set) Remove(cell int) { s.words[cell>>6] &^= 1 << (cell & 63) }

// AddAll puts the cells of t in s.
func (s *Set) AddAll(t *Set) {
	for i := range s.words[:s.used] {
		s.words[i] |= t.words[i]
	}
}

// RemoveAll takes the cells of t out of s.
func (s *Set) RemoveAll(t *Set) {
	for i := range s.words[:s.used] {
		s.words[i] &^= t.words[i]
	}
}

// Keep leaves in s only the cells that are in t.
func (s *Set) Keep(t *Set) {
	for i := range s.words[:s.used] {
		s.words[i] &= t.words[i]
	}
}

// Empty reports whether s has no cell.
func (s *Set) Empty() bool { return !s.Meets(s) }

// Meets reports whether s and t share a cell.
func (s *Set) Meets(t *Set) bool {
	for i, word := range s.words[:s.used] {
		if word&t.words[i] != 0 {
			return true
		}
	}
	return false
}

// Count returns the number of cells in s.
func (s *Set) Count() int { return s.Shared(s) }

// Shared returns the number of cells that are in both s and t.
func (s *Set) Shared(t *Set) (n int) {
	for i, word := range s.words[:s.used] {
		n += bits.OnesCount64(word & t.words[i])
	}
	return n
}

// SharedWithin reports whether every cell that is in both s and t is in outer too.
func (s *Set) SharedWithin(t, outer *Set) bool {
	for i, word := range s.words[:s.used] {
		if word&t.words[i]&^outer.words[i] != 0 {
			return false
		}
	}
	return true
}

// FirstShared returns the first cell that is in both s and t, or -1.
func (s *Set) FirstShared(t *Set) int {
	for i, word := range s.words[:s.used] {
		if word &= t.words[i]; word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// All yields the cells of s in reading order.
func (s *Set) All() iter.Seq[int] { return s.AllShared(s) }

// AllShared yields the cells that are in both s and t, in reading order.
func (s *Set) AllShared(t *Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s.words[:s.used] {
			for word := s.words[i] & t.words[i]; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Indexes is a set of units of one kind, one bit each.
type Indexes uint32

// Has reports whether index is in x.
func (x Indexes) Has(index int) bool { return x>>index&1 != 0 }

// Count returns the number of indexes in x.
func (x Indexes) Count() int { return bits.OnesCount32(uint32(x)) }

// First returns the lowest index in x.
func (x Indexes) First() int { return bits.TrailingZeros32(uint32(x)) }

// All yields the indexes in x, lowest first.
func (x Indexes) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := x; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}
