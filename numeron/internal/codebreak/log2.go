package codebreak

import "math/bits"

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
		for power := int64(p); power <= int64(most); power *= int64(p) { // the last power overflows 32 bits
			for n := power; n <= int64(most); n += power {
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
