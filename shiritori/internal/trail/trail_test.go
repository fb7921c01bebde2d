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

// oneWay returns n parts, each a circuit of so many vertices, with parallel edges from every part to every later one.
func oneWay(n, size, parallel int) multigraph.Graph {
	g := multigraph.New(n * size)
	for from := range g {
		if size > 1 {
			g[from][from/size*size+(from+1)%size] = 1
		}
		for to := (from/size + 1) * size; to < len(g); to++ {
			g[from][to] = parallel
		}
	}
	return g
}

func everyVertex(g multigraph.Graph) (all []int) {
	for v := range g {
		all = append(all, v)
	}
	return all
}

// polls returns how often a search looks at its context, which it does once for each branch and each round
// of moving flow. A search that looks more than most times is stopped, and fails the test.
func polls(t *testing.T, g multigraph.Graph, starts []int, most int) (length, count int) {
	t.Helper()
	ctx := &counter{Context: interrupttest.CancelledAfter(t.Context(), most)}
	vertices, bound, err := Longest(ctx, g, starts)
	if checkTrail(t, g, starts, vertices); err != nil || bound != len(vertices)-1 {
		t.Fatalf("after %d polls: %d edges, bound %d, error %v", most, len(vertices)-1, bound, err)
	}
	return bound, ctx.polls
}

type counter struct {
	context.Context
	polls int
}

func (c *counter) Err() error {
	c.polls++
	return c.Context.Err()
}

func TestOneWayPartsAreSolvedOneByOne(t *testing.T) {
	for _, tc := range []struct {
		name            string
		graph           multigraph.Graph
		want, mostPolls int
	}{
		{"no cycle", oneWay(253, 1, 10), 252, 1},
		{"small circuits", oneWay(40, 3, 2), 40*3 + 39, 1000},
	} {
		if got, _ := polls(t, tc.graph, everyVertex(tc.graph), tc.mostPolls); got != tc.want {
			t.Errorf("%s: got %d edges, want %d", tc.name, got, tc.want)
		}
	}
}

func TestAStoppedSearchIsBoundedByItsParts(t *testing.T) {
	g := oneWay(40, 3, 100)
	if _, bound, err := Longest(interrupttest.CancelledAfter(t.Context(), 0), g, everyVertex(g)); bound != 40*3+39 || err == nil {
		t.Errorf("got the bound %d and error %v, want %d", bound, err, 40*3+39)
	}
}

func TestAStoppedSearchGivesTheBestThatItHas(t *testing.T) {
	// The last vertex is a start and a part of its own, so an empty trail is found before any search.
	g := multigraph.New(4)
	g[0][1], g[1][2], g[2][0] = 1, 1, 1
	if vertices, _, _ := Longest(interrupttest.CancelledAfter(t.Context(), 0), g, []int{0, 3}); len(vertices) != 4 {
		t.Errorf("got %v, want the circuit, which takes no search", vertices)
	}

	g = knot(rand.New(rand.NewPCG(4, 5)), 60)
	_, count := polls(t, g, everyVertex(g), 1000)
	_, early, _ := Longest(interrupttest.CancelledAfter(t.Context(), 0), g, everyVertex(g))
	if _, late, err := Longest(interrupttest.CancelledAfter(t.Context(), count-1), g, everyVertex(g)); err == nil || late >= early {
		t.Errorf("the bound is %d at the start and %d at the last poll, error %v", early, late, err)
	}
}

// knot returns an archipelago that one long circuit makes a single part, so that all its islands are the search's.
func knot(random *rand.Rand, vertices int) multigraph.Graph {
	g := archipelago(random, vertices, vertices/2)
	for v := range g {
		g[v][(v+1)%len(g)] = max(1, g[v][(v+1)%len(g)])
		if random.IntN(4) == 0 {
			g[v][random.IntN(len(g))]++
		}
	}
	return g
}

// The limits are a little above what the search takes, and each of its cuts saves more than that.
func TestSearchEffort(t *testing.T) {
	for _, tc := range []struct {
		name      string
		graph     func(*rand.Rand) multigraph.Graph
		mostPolls int
	}{
		{"archipelagos", func(r *rand.Rand) multigraph.Graph { return archipelago(r, 60, 70) }, 7250},
		{"knots", func(r *rand.Rand) multigraph.Graph { return knot(r, 60) }, 1000},
	} {
		t.Run(tc.name, func(t *testing.T) {
			random, left := rand.New(rand.NewPCG(4, 4)), tc.mostPolls
			for range 40 {
				g := tc.graph(random)
				_, count := polls(t, g, everyVertex(g), left)
				left -= count
			}
		})
	}
}
