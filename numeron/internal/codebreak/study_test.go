package codebreak

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

func TestWeightsAreTheSmallestWholeNumbers(t *testing.T) {
	set := setOf("012 013 014")
	for _, tt := range []struct {
		chances []float64
		want    []total
	}{
		{nil, []total{1, 1, 1}},
		{[]float64{1.0 / 3, 1 - 2.0/3, 1.0 / 3}, []total{1, 1, 1}},
		{[]float64{0.2, 0.3, 0.5}, []total{2, 3, 5}},
		{[]float64{6.0 / 31, 10.0 / 31, 15.0 / 31}, []total{6, 10, 15}},
		{[]float64{1.0 / 90001, 40000.0 / 90001, 50000.0 / 90001}, []total{1, 40000, 50000}},
		{[]float64{1e-300, 0.25, 0.75}, []total{1, 1 << 23, 3 << 23}},
		{[]float64{1 / math.Pi, 0.5, 0.5 - 1/math.Pi}, []total{10680707, 16777216, 6096509}},
	} {
		w := newWeights(set, tt.chances)
		if diff := cmp.Diff(tt.want, []total{w.of(set[0]), w.of(set[1]), w.of(set[2])}); diff != "" {
			t.Errorf("%v: %s", tt.chances, diff)
		}
	}
}

func study(t *testing.T, p Problem, steps int64) *Study {
	s, _, err := p.Study(t.Context(), steps)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func lossOf(t *testing.T, s *Study, steps int64, call code) Loss {
	loss, _, err := s.Loss(t.Context(), steps, call)
	if err != nil {
		t.Fatal(err)
	}
	return loss
}

func TestStudyAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 11))
	for i := range trials(60) {
		p := searchTrials{length: 3, least: 1, most: 14, mostCards: i % 2 * 10}.draw(rng)
		if i%3 > 0 {
			p = withChances(rng, p, 4)
		}
		means, s := slowMeans(p), study(t, p, 1e9)
		if !s.Proven || math.Abs(s.Mean-means[s.Best]) > 1e-9 {
			t.Fatalf("%v: %v has the mean %v, and the study says %v", p, s.Best, means[s.Best], s.Mean)
		}
		for range 20 {
			call := p.Rules.All()[rng.IntN(len(p.Rules.All()))]
			want := 1.0 // for a call that tells nothing
			if mean, useful := means[call]; useful {
				want = mean - s.Mean
			}
			if got := lossOf(t, s, 1e9, call); !got.Proven || math.Abs(got.Calls-want) > 1e-9 || (got.Calls == 0) != (want < 1e-9) {
				t.Fatalf("%v: %v loses %+v, want %v", p, call, got, want)
			}
		}
	}
}

// With steps for a beam, or for no more than the sizes of parts, the figures are still near the proven ones.
func TestEstimatesAreNearTheProofs(t *testing.T) {
	p := after(standard(4), "0123 1E0B")
	proven := study(t, p, 1e9)
	for _, tt := range []struct {
		steps  int64
		within float64
	}{{2_000_000, 0.01}, {20_000, 0.15}} {
		s := study(t, p, tt.steps)
		if s.Proven || math.Abs(s.Mean-proven.Mean) > tt.within {
			t.Errorf("%d steps: the mean is %v (proven: %v), and truly %v", tt.steps, s.Mean, s.Proven, proven.Mean)
		}
		for _, call := range setOf("0456 4567 0145 1045 1204") {
			got, want := lossOf(t, s, tt.steps, call), lossOf(t, proven, 1e9, call)
			if got.Proven || !want.Proven || math.Abs(got.Calls-want.Calls) > tt.within {
				t.Errorf("%d steps: %v loses %+v, and truly %+v", tt.steps, call, got, want)
			}
		}
	}
}

func TestAMirrorOfTheBestCallLosesNothingAtOnce(t *testing.T) {
	p := after(standard(5), "")
	call, _ := codespace.Parse("97531")
	loss, steps, err := p.Known(p.Set[0], 171711, false).Loss(t.Context(), 1e9, call)
	if loss != (Loss{}) || steps > 4*int64(len(p.Set)) || err != nil {
		t.Errorf("got %+v in %d steps, error %v", loss, steps, err)
	}
}
