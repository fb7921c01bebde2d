package numeric

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestSolve(t *testing.T) {
	type equation struct {
		terms         []float64
		value, weight float64
	}
	const free = 1e6
	for _, tc := range []struct {
		name      string
		spreads   []float64
		equations []equation
		want      []float64
	}{
		{"no equations", []float64{1, 1}, nil, []float64{0, 0}},
		{"exact", []float64{free, free, free}, []equation{{[]float64{1, 1, 1}, 6, 1}, {[]float64{0, 2, 5}, -4, 1}, {[]float64{2, 5, -1}, 27, 1}}, []float64{5, 3, -2}},
		{"weighted mean", []float64{free}, []equation{{[]float64{1}, 0, 1}, {[]float64{1}, 8, 3}}, []float64{6}},
		{"drawn toward zero", []float64{1}, []equation{{[]float64{1}, 8, 1}}, []float64{4}},
	} {
		fit := NewFit(tc.spreads)
		for _, e := range tc.equations {
			fit.Add(e.terms, e.value, e.weight)
		}
		if diff := cmp.Diff(tc.want, fit.Solve(), cmpopts.EquateApprox(0, 1e-6)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}
