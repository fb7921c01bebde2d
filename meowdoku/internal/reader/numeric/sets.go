package numeric

// Sets parts the numbers from 0 into disjoint sets. Each number points to a smaller one
// of its set, and the smallest, which stands for the set, to itself.
type Sets []int32

// NewSets returns count sets of one number each.
func NewSets(count int) Sets {
	s := make(Sets, count)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

// Add adds a set that holds the next number, and returns that number.
func (s *Sets) Add() int {
	*s = append(*s, int32(len(*s)))
	return len(*s) - 1
}

// First returns the smallest number in the set of i.
func (s Sets) First(i int) int {
	for int(s[i]) != i {
		s[i] = s[s[i]] // halves the way for the next call
		i = int(s[i])
	}
	return i
}

// Join makes one set of those that hold a and b.
func (s Sets) Join(a, b int) {
	a, b = s.First(a), s.First(b)
	s[max(a, b)] = int32(min(a, b))
}

// Labels numbers the sets in the order of their first members. It returns each member's label, and the count of sets.
func (s Sets) Labels() (labels []int, count int) {
	labels = make([]int, len(s))
	for i := range s {
		if first := s.First(i); first < i {
			labels[i] = labels[first]
		} else {
			labels[i] = count
			count++
		}
	}
	return labels, count
}
