package codespace

import "math/bits"

// Fingerprint is 96 bits of hash. Among a billion sets, the chance that any two share one is below 1 in 10^11.
type Fingerprint struct {
	Key   uint64
	Check uint32
}

// Hash returns the fingerprint of a set and a number that goes with it.
func Hash(set []Code, salt int) Fingerprint {
	const odd1, odd2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	a, b := uint64(salt)*odd2+1, uint64(salt)*odd1+2
	for _, c := range set {
		a = bits.RotateLeft64((a^uint64(c))*odd1, 29)
		b = bits.RotateLeft64((b+uint64(c))*odd2, 35)
	}
	return Fingerprint{Key: a ^ a>>32, Check: uint32(b * odd1 >> 32)}
}
