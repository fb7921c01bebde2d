package codebreak

import (
	"math/bits"
	"slices"
)

// sizes holds the size of each part of a call, by the number of digits shared with it and then by eats.
type sizes [maxLen + 1][maxLen + 1]int32

// wins reports whether the call, which has this length, is a candidate.
func (s *sizes) wins(length int) bool { return s[length][length] > 0 }

// tally counts the parts of calls on one set.
//
// It stores the set sideways: a word has one bit for each of 64 secrets, and says which of them
// hold some occurrence of a digit, or some digit at some position. Adding up a call's five words, bit by bit
// as an adder circuit does, gives the eats of 64 secrets at once, and a population count gives a part's size.
// The digits shared do not depend on a call's order, so they are added up once for each hand.
type tally struct {
	blocks []block
	shared [maxLen + 1]int32 // how many secrets share k digits with the selected hand
	sizes  sizes             // of the call last counted
}

const blockSize = 64

// block is up to 64 secrets. Each of its words has a bit for each of them.
type block struct {
	all    uint64
	has    [slots]uint64      // by occurrence
	at     [maxLen][16]uint64 // by position and digit; empty past the code's end
	shared [maxLen + 1]uint64 // the secrets that share k digits with the selected hand
}

// load turns set sideways.
func (t *tally) load(set []code, repeats bool) {
	count := (len(set) + blockSize - 1) / blockSize
	t.blocks = slices.Grow(t.blocks[:0], count)[:count]
	length := set[0].Len()
	for i := range t.blocks {
		b, bit := &t.blocks[i], uint64(1)
		b.at = [maxLen][16]uint64{}
		for _, c := range set[i*blockSize : min(len(set), (i+1)*blockSize)] {
			b.at[0][c.Digit(0)] |= bit
			b.at[1][c.Digit(1)] |= bit
			b.at[2][c.Digit(2)] |= bit
			b.at[3][c.Digit(3)] |= bit
			b.at[4][c.Digit(4)] |= bit
			bit <<= 1
		}
		b.all = bit - 1
		for p := length; p < maxLen; p++ {
			b.at[p] = [16]uint64{}
		}
		for d := range 10 {
			b.has[d] = b.at[0][d] | b.at[1][d] | b.at[2][d] | b.at[3][d] | b.at[4][d]
		}
		if repeats {
			b.loadRepeats()
		}
	}
}

// loadRepeats fills in which secrets hold each digit twice or more, three times or more, and so on.
func (b *block) loadRepeats() {
	for d := range uint8(10) {
		ones, twos, fours := add(b.at[0][d], b.at[1][d], b.at[2][d], b.at[3][d], b.at[4][d])
		b.has[occurrenceOf(d, 1)] = twos | fours
		b.has[occurrenceOf(d, 2)] = twos&ones | fours
		b.has[occurrenceOf(d, 3)] = fours
		b.has[occurrenceOf(d, 4)] = fours & ones
	}
}

// add sums five words in each of their 64 columns, and returns the three binary digits of the sums.
func add(a, b, c, d, e uint64) (ones, twos, fours uint64) {
	ab, de := a^b, d^e
	abc := ab ^ c
	carry1, carry2 := a&b|ab&c, d&e|de&abc
	return abc ^ de, carry1 ^ carry2, carry1 & carry2
}

func count(secrets uint64) int32 { return int32(bits.OnesCount64(secrets)) }

// selectHand readies the tally for the orders of h.
func (t *tally) selectHand(h *hand) {
	t.blocks[0].selectHand(h, &t.shared)
	for i := 1; i < len(t.blocks); i++ {
		var more [maxLen + 1]int32
		t.blocks[i].selectHand(h, &more)
		for k, n := range &more {
			t.shared[k] += n
		}
	}
}

// selectHand sorts the secrets by how many digits they share with h, and counts each kind.
func (b *block) selectHand(h *hand, counts *[maxLen + 1]int32) {
	c := &h.occurrences
	ones, twos, fours := add(b.has[c[0]%slots], b.has[c[1]%slots], b.has[c[2]%slots], b.has[c[3]%slots], b.has[c[4]%slots])
	s0, s1, s2, s3, s4, s5 := b.all&^(ones|twos|fours), ones&^(twos|fours), twos&^ones, twos&ones, fours&^ones, fours&ones
	b.shared[0], b.shared[1], b.shared[2], b.shared[3], b.shared[4], b.shared[5] = s0, s1, s2, s3, s4, s5
	counts[0], counts[1], counts[2] = count(s0), count(s1), count(s2)
	counts[3], counts[4], counts[5] = count(s3), count(s4), count(s5)
}

// countParts fills s with the part sizes of a call from the selected hand.
func (t *tally) countParts(c code, s *sizes) {
	*s = sizes{}
	for i := range t.blocks {
		b := &t.blocks[i]
		ones, twos, fours := add(b.at[0][c.Digit(0)], b.at[1][c.Digit(1)], b.at[2][c.Digit(2)], b.at[3][c.Digit(3)], b.at[4][c.Digit(4)])
		eat1, eat2, eat3 := ones&^(twos|fours), twos&^ones, twos&ones
		s[1][1] += count(b.shared[1] & eat1)
		s[2][1] += count(b.shared[2] & eat1)
		s[2][2] += count(b.shared[2] & eat2)
		s[3][1] += count(b.shared[3] & eat1)
		s[3][2] += count(b.shared[3] & eat2)
		s[3][3] += count(b.shared[3] & eat3)
		if m := b.shared[4]; m != 0 {
			s[4][1] += count(m & eat1)
			s[4][2] += count(m & eat2)
			s[4][3] += count(m & eat3)
			s[4][4] += count(m & fours)
		}
		if m := b.shared[5]; m != 0 {
			s[5][1] += count(m & eat1)
			s[5][2] += count(m & eat2)
			s[5][3] += count(m & eat3)
			s[5][5] += count(m & fours)
		}
	}
	for k := range s { // the rest have no eat
		s[k][0] = t.shared[k] - s[k][1] - s[k][2] - s[k][3] - s[k][4] - s[k][5]
	}
}

// scoreEach scores calls from the selected hand by the sizes of their parts.
func (t *tally) scoreEach(calls []code, scores []score, scoreOf func(*sizes) score) {
	for i, call := range calls {
		t.countParts(call, &t.sizes)
		scores[i] = scoreOf(&t.sizes)
	}
}

// evenSizes fills s with the most even parts that any order of the selected hand could have.
func (t *tally) evenSizes(length int, s *sizes) {
	*s = sizes{}
	for k, n := range t.shared[:length+1] {
		if k == length && n > 0 {
			s[k][k], n = 1, n-1
		}
		parts := int32(openParts(k, length))
		for eat := range parts {
			s[k][eat] = (n + eat) / parts
		}
	}
}

// openParts returns how many answers, the win aside, share k digits with a call.
func openParts(k, length int) int {
	if k == length {
		return k - 1 // one digit alone cannot be out of place
	}
	return k + 1
}

// scoreOneBlock scores calls from the selected hand on a set of one block.
// It is countParts and scale.scoreOf in one, and the innermost loop of the search.
func (t *tally) scoreOneBlock(calls []code, sc *scale, scores []score) {
	b, w := &t.blocks[0], &sc.small
	base := w[t.shared[0]&smallMask]
	for i, c := range calls {
		ones, twos, fours := add(b.at[0][c.Digit(0)], b.at[1][c.Digit(1)], b.at[2][c.Digit(2)], b.at[3][c.Digit(3)], b.at[4][c.Digit(4)])
		e1 := count(b.shared[1] & ones)
		sum := base + w[e1] + w[(t.shared[1]-e1)&smallMask]
		e1, e2 := count(b.shared[2]&ones), count(b.shared[2]&twos)
		sum += w[e1] + w[e2] + w[(t.shared[2]-e1-e2)&smallMask]
		eat1, eat2, eat3 := ones&^(twos|fours), twos&^ones, twos&ones
		if m := b.shared[3]; m != 0 {
			e1, e2, e3 := count(m&eat1), count(m&eat2), count(m&eat3)
			sum += w[e1] + w[e2] + w[e3] + w[(t.shared[3]-e1-e2-e3)&smallMask] + score(e3)*sc.winShift[3]
		}
		if m := b.shared[4]; m != 0 {
			e1, e2, e3, e4 := count(m&eat1), count(m&eat2), count(m&eat3), count(m&fours)
			sum += w[e1] + w[e2] + w[e3] + w[e4] + w[(t.shared[4]-e1-e2-e3-e4)&smallMask] + score(e4)*sc.winShift[4]
		}
		if m := b.shared[5]; m != 0 {
			e1, e2, e3, e5 := count(m&eat1), count(m&eat2), count(m&eat3), count(m&fours)
			sum += w[e1] + w[e2] + w[e3] + w[e5] + w[(t.shared[5]-e1-e2-e3-e5)&smallMask] + score(e5)*sc.winShift[5]
		}
		scores[i] = sum
	}
}
