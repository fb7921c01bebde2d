package codespace

import "slices"

// Contains reports whether set holds c.
func Contains(set []Code, c Code) bool {
	_, found := slices.BinarySearch(set, c)
	return found
}

// Filter returns the codes that keep accepts. When that is all of them, it returns set itself.
func Filter(set []Code, keep func(Code) bool) []Code {
	kept, count := make([]Code, len(set)), 0
	for _, c := range set {
		if kept[count] = c; keep(c) { // storing every code leaves the processor no branch to guess
			count++
		}
	}
	if count == len(set) {
		return set
	}
	return append([]Code(nil), kept[:count]...)
}

// Splits reports whether the codes of set, which must not be empty, give more than one answer to call.
func Splits(set []Code, call Code) bool {
	first := Judge(set[0], call)
	return slices.ContainsFunc(set[1:], func(secret Code) bool { return Judge(secret, call) != first })
}

// Parts is a set divided by the answer that each of its codes gives to one call.
type Parts struct {
	codes []Code
	start [Answers + 1]int32
}

// Split divides set by call. The parts are stored in room, which must be as long as set.
func (p *Parts) Split(set []Code, call Code, room []Code) {
	var few [128]Answer // enough for most sets of a search, and on the stack
	answers := slices.Grow(few[:0], len(set))[:len(set)]
	judgeAll(set, call, answers)
	var next [Answers]int32
	for _, a := range answers {
		next[a]++
	}
	p.codes = room
	end := int32(0)
	for a, size := range next {
		next[a] = end
		end += size
		p.start[a+1] = end
	}
	for i, a := range answers {
		room[next[a]] = set[i]
		next[a]++
	}
}

// Of returns the set of codes that give an answer.
func (p *Parts) Of(a Answer) []Code { return p.codes[p.start[a]:p.start[a+1]:p.start[a+1]] }
