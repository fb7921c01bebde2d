package codespace

import (
	"slices"
	"sync"
)

// ByLen returns a function that builds a value for each code length when it is first asked for,
// so that a program pays only for the games that it plays.
func ByLen[T any](build func(length int) T) func(length int) T {
	var once [MaxLen + 1]sync.Once
	var values [MaxLen + 1]T
	return func(length int) T {
		once[length].Do(func() { values[length] = build(length) })
		return values[length]
	}
}

// All returns the set of every code of a length.
func All(length int) []Code { return all(length) }

var all = ByLen(func(length int) []Code {
	var set []Code
	var extend func(digits []uint8)
	extend = func(digits []uint8) {
		if len(digits) == length {
			set = append(set, Pack(digits))
			return
		}
		for d := range uint8(10) {
			if !slices.Contains(digits, d) {
				extend(append(digits, d))
			}
		}
	}
	extend(make([]uint8, 0, length))
	return slices.Clip(set)
})

// Contains reports whether set holds c.
func Contains(set []Code, c Code) bool {
	_, found := slices.BinarySearch(set, c)
	return found
}

// Filter returns the codes that keep accepts. When that is all of them, it returns set itself.
func Filter(set []Code, keep func(Code) bool) []Code {
	var kept []Code
	for _, c := range set {
		if keep(c) {
			kept = append(kept, c)
		}
	}
	if len(kept) == len(set) {
		return set
	}
	return slices.Clone(kept)
}

// Reordered returns every order of the digits of each code in set, which must not be empty.
func Reordered(set []Code) []Code {
	var held [1 << handBits]bool
	for _, c := range set {
		held[c.Hand()] = true
	}
	return Filter(All(set[0].Len()), func(c Code) bool { return held[c.Hand()] })
}

// Replaced returns every code made from one in set, which must not be empty, by replacing its digit
// at a position with one that it does not hold. Both digits must be in the mask among.
func Replaced(set []Code, position int, among uint16) []Code {
	digit := func(c Code) uint16 { return 1 << c.Digit(position) & among }
	rest := func(c Code) uint32 { return c.Key() | Blank<<(4*(MaxLen-1-position)) }
	removed := map[uint32]uint16{}
	for _, c := range set {
		if digit(c) != 0 {
			removed[rest(c)] |= digit(c)
		}
	}
	return Filter(All(set[0].Len()), func(c Code) bool {
		return digit(c) != 0 && removed[rest(c)]&^digit(c) != 0
	})
}

// Parts is a set divided by the answer that each of its codes gives to one call.
type Parts struct {
	codes []Code
	start [Answers + 1]uint16
}

// Split divides set by call. The parts are stored in room, which must be as long as set.
func (p *Parts) Split(set []Code, call Code, room []Code) {
	var next [Answers]uint16
	for _, c := range set {
		next[Judge(c, call)]++
	}
	p.codes = room
	end := uint16(0)
	for a, size := range next {
		next[a] = end
		end += size
		p.start[a+1] = end
	}
	for _, c := range set {
		a := Judge(c, call)
		room[next[a]] = c
		next[a]++
	}
}

// Of returns the set of codes that give an answer.
func (p *Parts) Of(a Answer) []Code { return p.codes[p.start[a]:p.start[a+1]:p.start[a+1]] }
