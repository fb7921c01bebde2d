package trail

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

func longestByTrial(g multigraph.Graph, from int) (longest int) {
	for to := range g {
		if g[from][to] > 0 {
			g[from][to]--
			longest = max(longest, 1+longestByTrial(g, to))
			g[from][to]++
		}
	}
	return longest
}

// archipelago returns short circuits with a few edges between them, whose best flow has many islands.
func archipelago(random *rand.Rand, vertices, bridges int) multigraph.Graph {
	g := multigraph.New(vertices)
	for first := 0; first < vertices; {
		size := min(1+random.IntN(3), vertices-first)
		for i := range size {
			g[first+i][first+(i+1)%size]++
		}
		first += size
	}
	for range bridges {
		g[random.IntN(vertices)][random.IntN(vertices)]++
	}
	return g
}

func checkTrail(t *testing.T, g multigraph.Graph, starts, vertices []int) {
	t.Helper()
	if !slices.Contains(starts, vertices[0]) {
		t.Fatalf("%v: trail %v does not start at one of %v", g, vertices, starts)
	}
	left := g.Clone()
	for i, to := range vertices[1:] {
		if left[vertices[i]][to]--; left[vertices[i]][to] < 0 {
			t.Fatalf("%v: step %d of trail %v has no edge", g, i, vertices)
		}
	}
}

func TestLongestAgreesWithTrial(t *testing.T) {
	graphs := 3000
	if testing.Short() {
		graphs = 200
	}
	random := rand.New(rand.NewPCG(4, 1))
	for range graphs {
		g := archipelago(random, 2+random.IntN(13), random.IntN(10))
		starts, want := random.Perm(len(g))[:1+random.IntN(2)*(len(g)-1)], 0
		for _, v := range starts {
			want = max(want, longestByTrial(g, v))
		}
		vertices, bound, err := Longest(t.Context(), g, starts)
		if err != nil || len(vertices)-1 != want || bound != want {
			t.Fatalf("%v from %v: trail %v, bound %d, error %v; want %d edges", g, starts, vertices, bound, err, want)
		}
		checkTrail(t, g, starts, vertices)
	}
}

func TestLongestStoppedAtAnyPoint(t *testing.T) {
	g := archipelago(rand.New(rand.NewPCG(4, 2)), 30, 20)
	starts := rand.New(rand.NewPCG(4, 3)).Perm(len(g))
	_, longest, _ := Longest(t.Context(), g, starts)
	for polls := 0; ; polls++ {
		vertices, bound, err := Longest(interrupttest.CancelledAfter(t.Context(), polls), g, starts)
		checkTrail(t, g, starts, vertices)
		if err == nil && polls > 10 {
			return
		}
		if !errors.Is(err, context.Canceled) || bound < longest || len(vertices) < 2 {
			t.Fatalf("after %d polls: trail %v, bound %d, error %v; the longest has %d edges", polls, vertices, bound, err, longest)
		}
	}
}
