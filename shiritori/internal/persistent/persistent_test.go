package persistent

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Each test adds to a version picked at random, so it also shows that older versions never change.

func TestBitsAgreesWithASlice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{1, 63, 64, 65, 128, 1000} {
		sets, plain := []Bits{NewBits(size)}, [][]bool{make([]bool, size)}
		for range 200 {
			old := len(sets) - 1 - random.IntN(min(3, len(sets)))
			added := []int{random.IntN(size), random.IntN(size), random.IntN(size)}
			slices.Sort(added)
			set, has := sets[old].With(added), slices.Clone(plain[old])
			for _, n := range added {
				has[n] = true
			}
			sets, plain = append(sets, set), append(plain, has)

			from := random.IntN(size + 1)
			to := from + random.IntN(size-from+1)
			var missing []int
			for n := from; n < to; n++ {
				if set.Has(n) != has[n] {
					t.Fatalf("size %d: Has(%d) = %v", size, n, !has[n])
				}
				if !has[n] {
					missing = append(missing, n)
				}
			}
			if got := slices.Collect(set.Missing(from, to)); !slices.Equal(missing, got) {
				t.Fatalf("size %d: Missing(%d, %d) (-want +got):\n%s", size, from, to, cmp.Diff(missing, got))
			}
			if got, want := set.Count(from, to), to-from-len(missing); got != want {
				t.Fatalf("size %d: Count(%d, %d) = %d, want %d", size, from, to, got, want)
			}
		}
	}
}

func TestStringsAgreesWithASlice(t *testing.T) {
	const kinds = 100
	random := rand.New(rand.NewPCG(1, 2))
	sets, plain := []Strings{{}}, [][kinds]bool{{}}
	for range 300 {
		old, n := len(sets)-1-random.IntN(min(3, len(sets))), random.IntN(kinds)
		has := plain[old]
		has[n] = true
		sets, plain = append(sets, sets[old].With(strconv.Itoa(n))), append(plain, has)
	}
	for version, set := range sets {
		for n, want := range plain[version] {
			if set.Has(strconv.Itoa(n)) != want {
				t.Fatalf("version %d: Has(%d) = %v", version, n, !want)
			}
		}
	}
}
