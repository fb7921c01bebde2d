package numeric

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestQuantile(t *testing.T) {
	values := []float64{5, 1, 4, 2, 3}
	for _, tc := range []struct {
		values      []float64
		share, want float64
	}{{nil, .5, 0}, {values, 0, 1}, {values, .25, 2}, {values, .5, 3}, {values, 1, 5}} {
		if diff := cmp.Diff(tc.want, Quantile(tc.values, tc.share)); diff != "" {
			t.Errorf("Quantile(%v, %v) (-want +got):\n%s", tc.values, tc.share, diff)
		}
	}
	if diff := cmp.Diff([]float64{5, 1, 4, 2, 3}, values); diff != "" {
		t.Errorf("the input changed (-want +got):\n%s", diff)
	}
}
