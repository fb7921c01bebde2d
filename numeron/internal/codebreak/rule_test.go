package codebreak

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// checkRanking checks that ranked has exactly the wanted scores, in order, with ties settled as documented.
func checkRanking(t *testing.T, p Problem, ranked Ranking, want map[code]float64) {
	t.Helper()
	const rounding = 1e-9
	if len(ranked.Calls) != len(want) || ranked.Estimated {
		t.Fatalf("%v: ranked %d calls, want %d; estimated: %v", p, len(ranked.Calls), len(want), ranked.Estimated)
	}
	for i, call := range ranked.Calls {
		if score, ok := want[call]; !ok || math.Abs(ranked.Scores[i]-score) > rounding {
			t.Fatalf("%v: %v scores %v, want %v", p, call, ranked.Scores[i], score)
		}
		if i == 0 {
			continue
		}
		last := ranked.Calls[i-1]
		inOrder := ranked.Scores[i-1] < ranked.Scores[i]
		if math.Abs(want[last]-want[call]) < rounding {
			lastWins, wins := codespace.Contains(p.Set, last), codespace.Contains(p.Set, call)
			inOrder = ranked.Scores[i-1] == ranked.Scores[i] && (lastWins && !wins || lastWins == wins && last < call)
		}
		if !inOrder {
			t.Fatalf("%v: %v comes before %v", p, last, call)
		}
	}
}

func TestRulesAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, tt := range []searchTrials{
		{3, 1, 3, 10, false, 0}, {3, 3, 64, 40, false, 0}, {3, 65, 720, 10, false, 0},
		{4, 2, 64, 8, false, 0}, {4, 65, 200, 3, false, 0},
		{5, 4, 40, 1, false, 0}, {5, 65, 100, 1, false, 0},
		{3, 1, 64, 40, false, 10}, {3, 48, 1000, 10, false, 10},
		{4, 2, 64, 12, false, 8}, {4, 65, 700, 6, false, 7},
		{5, 2, 64, 8, false, 6}, {5, 65, 200, 4, false, 6},
	} {
		for i := range trials(tt.trials) {
			tt.candidatesOnly = i%4 == 3
			p := tt.draw(rng)
			for r, want := range slowScores(p) {
				ranked, err := p.Rank(t.Context(), *r)
				if err != nil {
					t.Fatal(err)
				}
				checkRanking(t, p, ranked, want)
				if best, err := p.Best(t.Context(), *r); err != nil || best != ranked.Calls[0] {
					t.Fatalf("%v: Best = %v, %v, want %v", p, best, err, ranked.Calls[0])
				}
			}
		}
	}
}

// Skipping a hand by its bound is sound only for such costs.
func TestScalesAreConvex(t *testing.T) {
	for _, s := range []shape{{3, false}, {4, false}, {5, false}, {3, true}, {4, true}, {5, true}} {
		all, length := scalesOf(s), s.length
		scales := []*scale{all.squares(), all.entropy(), all.parts(), all.estimate()}
		for _, floor := range all.floors[fewestParts:] {
			scales = append(scales, floor().scale)
		}
		for i, sc := range scales {
			if sc.winShift[length] > 0 {
				t.Errorf("length %d, scale %d: the win costs more than a part of one", length, i)
			}
			for n := 2; n < len(sc.cost); n++ {
				if sc.cost[n]-sc.cost[n-1] < sc.cost[n-1]-sc.cost[n-2] {
					t.Fatalf("length %d, scale %d: not convex at size %d", length, i, n)
				}
			}
		}
	}
}

func TestLog2Table(t *testing.T) {
	logs := log2Table(shape{maxLen, true}.largestPart())
	for n := 1; n < len(logs); n++ {
		if got := float64(logs[n]) / (1 << logBits); math.Abs(got-math.Log2(float64(n))) > 1e-10 {
			t.Fatalf("log2(%d) = %v", n, got)
		}
	}
	if logs[12]+logs[75] != 2*logs[30] {
		t.Error("12×75 and 30×30 have different logarithms")
	}
}
