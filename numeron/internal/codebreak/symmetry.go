package codebreak

import (
	"math/bits"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// symmetry holds ways to rename digits and reorder positions that map a set onto itself,
// each secret to one of its weight, and the legal calls onto themselves.
// Calls that such a way maps to each other mirror each other: they are equally good.
//
// It is read from the set and checked against it, never inferred from the clues,
// so it is sound whatever clues made the set. It may miss a way, which only costs time.
type symmetry struct {
	twins   [10]uint16 // for each digit, the digits that it can swap with, itself included
	twinned uint16     // the digits that can swap with another
	mirrors []mirror   // the ways that move positions

	member  [codespace.Keys / 64]uint64 // the set, while find runs
	weights weights
	samples []code
}

// mirror fills position p with the digit from position from[p], renamed.
type mirror struct {
	from   [maxLen]uint8
	rename [16]uint8
}

var identity = mirror{from: [maxLen]uint8{0, 1, 2, 3, 4}, rename: [16]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}

func (m *mirror) apply(c code) code {
	var digits [maxLen]uint8
	for p := range c.Len() {
		digits[p] = m.rename[c.Digit(int(m.from[p]))]
	}
	return codespace.Pack(digits[:c.Len()])
}

// profile is the weight of the secrets that have one digit at each position. A symmetry preserves profiles.
type profile [maxLen]uint32

func (s *symmetry) reset() {
	for d := range s.twins {
		s.twins[d] = 1 << d
	}
	s.twinned, s.mirrors = 0, s.mirrors[:0]
}

// join makes twins of the digits in a mask, if there are two or more.
func (s *symmetry) join(digits uint16) {
	if digits&(digits-1) == 0 {
		return
	}
	s.twinned |= digits
	for rest := digits; rest != 0; rest &= rest - 1 {
		s.twins[bits.TrailingZeros16(rest)] = digits
	}
}

// favoursAPosition reports whether the rules treat the first position and the digit 0 unlike the others.
func favoursAPosition(r codespace.Rules) bool { return r.CardsAt(0) != r.Cards() }

// renamable returns the digits that the rules treat alike: those that may stand anywhere.
// Renaming any other would turn some legal call into an illegal one.
func renamable(r codespace.Rules) uint16 { return r.CardsAt(0) }

// findAbsent finds only that the digits which no secret holds can swap.
func (s *symmetry) findAbsent(set []code, r codespace.Rules) {
	s.reset()
	absent := renamable(r)
	for _, c := range set {
		absent &^= c.Hand()
	}
	s.join(absent)
}

// find finds the twins, and then the mirrors.
func (s *symmetry) find(set []code, r codespace.Rules, w weights) {
	s.reset()
	s.weights = w
	var profiles [16]profile
	for _, c := range set {
		s.member[c.Key()/64] |= 1 << (c.Key() % 64)
		weight := uint32(w.of(c))
		for p := range maxLen {
			profiles[c.Digit(p)][p] += weight
		}
	}
	s.findTwins(set, &profiles, r)
	s.findMirrors(set, &profiles, r)
	for _, c := range set {
		s.member[c.Key()/64] = 0
	}
	s.weights = weights{}
}

// maps reports whether m takes each code that holds one of the digits to a member of the set, of the same weight.
func (s *symmetry) maps(m *mirror, codes []code, digits uint16) bool {
	for _, c := range codes {
		if c.Hand()&digits == 0 {
			continue
		}
		image := m.apply(c)
		if key := image.Key(); s.member[key/64]>>(key%64)&1 == 0 || s.weights.of(image) != s.weights.of(c) {
			return false
		}
	}
	return true
}

// findTwins tries to swap each two digits of equal profile. A digit that has a twin need not be tried again,
// since the twins of a twin are twins.
func (s *symmetry) findTwins(set []code, profiles *[16]profile, r codespace.Rules) {
	for a := range uint8(10) {
		for b := a + 1; b < 10; b++ {
			if pair := uint16(1<<a | 1<<b); pair&^renamable(r) != 0 || s.twinned>>b&1 != 0 || profiles[a] != profiles[b] {
				continue
			}
			swap := identity
			swap.rename[a], swap.rename[b] = b, a
			// Equal profiles make a and b equally likely, so the swap need be checked one way only.
			if s.maps(&swap, set, 1<<a) {
				s.join(s.twins[a] | 1<<b)
			}
		}
	}
}

// findMirrors tries each order of the positions, with the one renaming that the profiles suggest for it.
func (s *symmetry) findMirrors(set []code, profiles *[16]profile, r codespace.Rules) {
	// A mirror takes twins to twins, so one secret can stand for all that differ from it by twins.
	s.samples = s.samples[:0]
	for _, c := range set {
		if s.settle(c) == c {
			s.samples = append(s.samples, c)
		}
	}
	// Only positions with the same counts of digits can trade places, and those have equal sums of squares.
	var squares [maxLen]uint32
	for _, counts := range profiles[:10] {
		for p, n := range counts {
			squares[p] += n * n
		}
	}
	length, m := set[0].Len(), identity
	var reorder func(p int)
	reorder = func(p int) {
		if p == length {
			if m.from != identity.from && s.matchDigits(&m, profiles, r) && s.maps(&m, s.samples, codespace.AllDigits) {
				s.mirrors = append(s.mirrors, m)
			}
			return
		}
		for q := p; q < length; q++ {
			if squares[m.from[q]] == squares[p] {
				m.from[p], m.from[q] = m.from[q], m.from[p]
				reorder(p + 1)
				m.from[p], m.from[q] = m.from[q], m.from[p]
			}
		}
	}
	if favoursAPosition(r) {
		reorder(1) // the first position stays
	} else {
		reorder(0)
	}
}

// matchDigits renames each group of twins to the first free group whose profile suits m's order of positions.
func (s *symmetry) matchDigits(m *mirror, profiles *[16]profile, r codespace.Rules) bool {
	renamed, taken := ^renamable(r), ^renamable(r) // the others keep their names
next:
	for d, group := range s.twins {
		if renamed&group != 0 {
			continue
		}
		var want profile
		for p, from := range m.from {
			want[p] = profiles[d][from]
		}
		for e, target := range s.twins {
			if taken&target == 0 && profiles[e] == want && bits.OnesCount16(target) == bits.OnesCount16(group) {
				renamed, taken = renamed|group, taken|target
				for ; group != 0; group, target = group&(group-1), target&(target-1) {
					m.rename[bits.TrailingZeros16(group)] = uint8(bits.TrailingZeros16(target))
				}
				continue next
			}
		}
		return false
	}
	return true
}

// settle returns the lowest code that swapping twins makes of c.
func (s *symmetry) settle(c code) code {
	if c.Hand()&s.twinned == 0 {
		return c
	}
	var digits [maxLen]uint8
	var name [16]uint8
	var named, used uint16
	for p := range c.Len() {
		d := c.Digit(p)
		if named>>d&1 == 0 {
			free := s.twins[d] &^ used
			name[d], named, used = uint8(bits.TrailingZeros16(free)), named|1<<d, used|free&-free
		}
		digits[p] = name[d]
	}
	return codespace.Pack(digits[:c.Len()])
}

// lower returns a lower call that mirrors c, or c itself if it knows none.
func (s *symmetry) lower(c code) code {
	if settled := s.settle(c); settled < c {
		return settled
	}
	for i := range s.mirrors {
		m := &s.mirrors[i]
		if s.lowestTwin(m.rename[c.Digit(int(m.from[0]))]) > c.Digit(0) {
			continue // the first digit alone shows that the image is higher
		}
		if image := s.settle(m.apply(c)); image < c {
			return image
		}
	}
	return c
}

// lowest returns the lowest call that is known to mirror c.
func (s *symmetry) lowest(c code) code {
	for lower := s.lower(c); lower != c; lower = s.lower(c) {
		c = lower
	}
	return c
}

func (s *symmetry) lowestTwin(digit uint8) uint8 { return uint8(bits.TrailingZeros16(s.twins[digit])) }

// appendLowest appends the calls that mirror no lower one. The two slices may start at the same place.
func (s *symmetry) appendLowest(kept, calls []code) []code {
	for _, c := range calls {
		if s.lower(c) == c {
			kept = append(kept, c)
		}
	}
	return kept
}

// keepsHand reports whether a hand takes the lowest digits from each group of twins.
// If it does not, each of its orders mirrors a lower call.
func (s *symmetry) keepsHand(hand uint16) bool {
	for rest := s.twinned; rest != 0; {
		group := s.twins[bits.TrailingZeros16(rest)]
		if left := group &^ hand; hand&group > left&-left-1 { // it takes one above the lowest that it leaves
			return false
		}
		rest &^= group
	}
	return true
}
