package codebreak

import (
	"math/bits"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// scale scores a call by adding up a weight for each part.
//
// Weights are convex in the size, so even parts weigh least, and the win weighs no more than
// another part of one. That bounds the score of every order of a hand before any is tried.
type scale struct {
	length   int
	weight   []int64           // by the size of a part
	winShift [maxLen + 1]int64 // at the code's length: what the winning part weighs beyond weight[1]

	// For sets of one block.
	small [smallMask + 1]int64
	even  [maxLen + 1][smallMask + 1]int64 // leastWeight, tabulated
}

// smallMask covers the sizes 0 to blockSize. Masking an index with it spares a bounds check.
const smallMask = 2*blockSize - 1

func newScale(length int, win int64, weight func(size int) int64) *scale {
	sc := &scale{length: length, weight: make([]int64, len(codespace.All(length))+2)}
	for size := 1; size < len(sc.weight); size++ {
		sc.weight[size] = weight(size)
	}
	sc.winShift[length] = win - sc.weight[1]
	copy(sc.small[:], sc.weight)
	for k := range length + 1 {
		for n := range blockSize + 1 {
			sc.even[k][n] = sc.leastWeight(k, n)
		}
	}
	return sc
}

// spread returns the weight of n secrets in even parts.
func (sc *scale) spread(n, parts int) int64 {
	size, larger := n/parts, n%parts
	return int64(parts-larger)*sc.weight[size] + int64(larger)*sc.weight[size+1]
}

// leastWeight bounds the weight of the n secrets that share k digits with a call.
func (sc *scale) leastWeight(k, n int) int64 {
	if k == sc.length && n > 0 {
		return sc.weight[1] + sc.winShift[k] + sc.spread(n-1, openParts(k, sc.length))
	}
	return sc.spread(n, openParts(k, sc.length))
}

func (sc *scale) score(s *sizes) int64 {
	sum := int64(s[sc.length][sc.length]) * sc.winShift[sc.length]
	for k := range sc.length + 1 {
		for _, size := range s[k][:k+1] {
			sum += sc.weight[size]
		}
	}
	return sum
}

func (sc *scale) scoreCalls(t *tally, calls []code, scores []int64) {
	if len(t.blocks) == 1 {
		t.weigh(calls, sc, scores)
		return
	}
	var s sizes
	for i, call := range calls {
		t.measure(call, &s)
		scores[i] = sc.score(&s)
	}
}

func (sc *scale) handBound(t *tally) int64 {
	if n := &t.shared; len(t.blocks) == 1 {
		return sc.even[0][n[0]&smallMask] + sc.even[1][n[1]&smallMask] + sc.even[2][n[2]&smallMask] +
			sc.even[3][n[3]&smallMask] + sc.even[4][n[4]&smallMask] + sc.even[5][n[5]&smallMask]
	}
	var sum int64
	for k, n := range t.shared[:sc.length+1] {
		sum += sc.leastWeight(k, int(n))
	}
	return sum
}

func (sc *scale) foreignBound(secrets int) int64 {
	return sc.spread(secrets, sc.length*(sc.length+1)/2)
}

// logBits is the number of binary places in a logarithm: as many as let the largest score fit an int64.
const logBits = 40

// log2Table returns the base-2 logarithms of 0 to most in fixed point, by integer arithmetic alone.
// Each is the sum over its prime factors, so products that are equal have exactly equal logarithms.
func log2Table(most int) []int64 {
	logs := make([]int64, most+1)
	for p := 2; p <= most; p++ {
		if logs[p] != 0 {
			continue
		}
		log := log2(uint64(p))
		for power := p; power <= most; power *= p {
			for n := power; n <= most; n += power {
				logs[n] += log
			}
		}
	}
	return logs
}

// log2 finds one binary place with each squaring of n's mantissa.
func log2(n uint64) int64 {
	log := int64(bits.Len64(n) - 1)
	mantissa := n << bits.LeadingZeros64(n)
	for range logBits {
		mantissa, _ = bits.Mul64(mantissa, mantissa)
		if log <<= 1; mantissa>>63 == 1 {
			log++
		} else {
			mantissa <<= 1
		}
	}
	return log
}
