package numeric

import "slices"

// Quantile returns the value that the given share of values lie below, or 0 when there are none.
func Quantile[T float32 | float64](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[min(len(sorted)-1, int(share*float64(len(sorted))))]
}

// Median returns the middle value, or 0 when there are none.
func Median[T float32 | float64](values []T) T { return Quantile(values, .5) }
