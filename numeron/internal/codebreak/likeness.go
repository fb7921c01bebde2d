package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// keyOf returns the fingerprint under which the memo keeps a set's total.
func (b *breaker) keyOf(set []code) fingerprint {
	if b.weights.even() || b.ignoreSymmetry { // an even set is scanned too quickly for a likeness to pay
		return codespace.Hash(set, 0)
	}
	b.spend(len(set) + 16)
	return likeness(set, &b.weights, b.Rules)
}

// likeness returns a fingerprint that a set mostly shares with those that differ from it only by the names of digits
// and the order of positions. Such sets have one total, and a search after a Shuffle meets each in many guises.
//
// It renames digits and positions in the order of their profiles, and hashes each secret's new name with its weight.
// Any renaming that the rules allow is sound. Where profiles tie, two guises may get different ones, which only costs time.
func likeness(set []code, w *weights, r codespace.Rules) fingerprint {
	// A digit's mark sums the weights of its secrets. A secret's mark adds those of its digits,
	// so a profile of such marks also tells what company a digit keeps.
	var marks [16]uint64
	for _, secret := range set {
		mark := scramble(uint64(w.of(secret)))
		for p := range r.Length {
			marks[secret.Digit(p)] += mark
		}
	}
	var profiles [maxLen][16]uint64
	var positions [maxLen]uint64
	for _, secret := range set {
		mark := uint64(w.of(secret))
		for p := range r.Length {
			mark += marks[secret.Digit(p)]
		}
		mark = scramble(mark)
		for p := range r.Length {
			profiles[p][secret.Digit(p)] += mark
			positions[p] += mark * marks[secret.Digit(p)]
		}
	}
	var places [maxLen]uint8
	rankAll(positions[:r.Length], places[:], favoursAPosition(r))
	var digits [10]uint64
	for p, place := range places[:r.Length] {
		for d := range digits {
			digits[d] += profiles[p][d] << place
		}
	}
	var names [16]uint8
	rankAll(digits[:], names[:], favoursAPosition(r))

	var f fingerprint
	for _, secret := range set {
		renamed := uint64(w.of(secret)) << 32
		for p := range r.Length {
			renamed |= uint64(names[secret.Digit(p)]) << (4 * places[p] & 31)
		}
		hash := scramble(renamed)
		f.Key, f.Check = f.Key+hash, f.Check+uint32(scramble(hash)) // sums, since renaming changes the order
	}
	return f
}

// rankAll numbers some values from 0 in ascending order, and equal ones as they come. The ranks start as zeros.
// With firstStays the first is ranked 0 whatever its value, as the first position and the digit 0 must be where 0 may not lead.
func rankAll(values []uint64, ranks []uint8, firstStays bool) {
	if firstStays {
		values[0] = 0
	}
	for i, value := range values {
		for j, earlier := range values[:i] {
			var before uint8 // a number and not a branch, which could not be predicted
			if earlier <= value {
				before = 1
			}
			ranks[i], ranks[j] = ranks[i]+before, ranks[j]+1-before
		}
	}
}

// scramble is a one-to-one hash.
func scramble(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}
