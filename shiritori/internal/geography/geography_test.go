package geography

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

const testVertices = 9

// A plainGame is solved by trying every edge, with no reduction and no lemma.
type plainGame struct {
	left [testVertices][testVertices]uint8
	at   int
}

func (g plainGame) after(to int) plainGame {
	g.left[g.at][to]--
	g.at = to
	return g
}

func (g plainGame) moverWins(known map[plainGame]bool) bool {
	wins, ok := known[g]
	for to := 0; !ok && !wins && to < testVertices; to++ {
		wins = g.left[g.at][to] > 0 && !g.after(to).moverWins(known)
	}
	known[g] = wins
	return wins
}

// tangle returns a graph that reduction does little for: a ring with chords, some of them parallel.
func tangle(random *rand.Rand) (multigraph.Graph, plainGame) {
	g, plain := multigraph.New(testVertices), plainGame{}
	n := 4 + random.IntN(testVertices-3)
	for i := range n + 6 + random.IntN(8) {
		from, to := i, (i+1)%n
		if i >= n {
			from = random.IntN(n)
			to = (from + random.IntN(n/2+1)) % n
		}
		count := 1 + random.IntN(4)/3
		g[from][to] += count
		plain.left[from][to] += uint8(count)
	}
	return g, plain
}

func TestSolveAgreesWithPlainSearch(t *testing.T) {
	games := 1500
	if testing.Short() {
		games = 100
	}
	random, searched := rand.New(rand.NewPCG(3, 1)), 0
	for range games {
		g, plain := tangle(random)
		known, starts, want := map[plainGame]bool{}, []int{0, 2}[:1+random.IntN(2)], Loss
		for _, plain.at = range starts {
			if plain.moverWins(known) {
				want = Win
			}
		}
		got, err := Solve(t.Context(), g, starts, Unlimited)
		if err != nil || got.Outcome != want {
			t.Fatalf("%v from %v: outcome %v, error %v; want %v", g, starts, got.Outcome, err, want)
		}
		if want == Loss {
			got.Moves = make([]multigraph.Edge, 1)
		}
		if plain.at = got.Moves[0].From; want == Win && (g[got.Moves[0].From][got.Moves[0].To] == 0 || plain.after(got.Moves[0].To).moverWins(known)) {
			t.Fatalf("%v from %v: %v does not win", g, starts, got.Moves[0])
		}
		if reduce(g).isOpen(0) {
			searched++
		}
	}
	if searched < games/2 {
		t.Errorf("only %d of %d games needed a search", searched, games)
	}
}

// A lemma claims more than the position that it came from, so it is tried on others within its bounds.
func TestLemmasHoldThroughoutTheirBounds(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(3, 2)), 0
	for range 60 {
		g, _ := tangle(random)
		s := newSearch(newPosition(reduce(g), []int{0}))
		if _, err := s.run(t.Context(), Unlimited); err != nil {
			t.Fatal(err)
		}
		known := map[plainGame]bool{}
		for v, shelf := range s.shelves {
			for _, item := range shelf {
				left := make([]int32, len(s.left))
				for edge, count := range s.left {
					left[edge] = random.Int32N(count + 1)
				}
				for _, b := range item.lemma.bounds {
					left[b.edge] = max(b.least, min(b.most, left[b.edge]))
				}
				plain := plainGame{at: v}
				for edge, e := range s.edges {
					plain.left[e.From][e.To] = uint8(left[edge])
				}
				if tried++; plain.moverWins(known) != item.lemma.moverWins {
					t.Fatalf("%v: lemma %v is false at %v", g, *item.lemma, plain)
				}
			}
		}
	}
	if tried < 500 {
		t.Errorf("only %d lemmas were tried", tried)
	}
}

func TestSolveKeepsToItsBudget(t *testing.T) {
	const n, budget = 41, 200_000
	g := multigraph.New(n)
	for from := range n {
		for step := 1; step <= n/2; step++ {
			g[from][(from+step)%n] = 3
		}
	}
	got, err := Solve(t.Context(), g, []int{0}, budget)
	if err != nil || got.Outcome != Unknown || got.Moves[0].From != 0 || g[0][got.Moves[0].To] == 0 || got.Steps > budget*11/10 {
		t.Errorf("got %+v, error %v; want a legal move, not proven, after about %d steps", got, err, budget)
	}
}

func TestSolveFollowsAVeryLongLine(t *testing.T) {
	const laps = 20_001
	g := multigraph.Graph{{0, laps, 0}, {0, 0, laps}, {laps, 0, 0}}
	if got, err := Solve(t.Context(), g, []int{0}, Unlimited); err != nil || got.Outcome != Win {
		t.Errorf("an odd number of forced moves gave %+v, error %v", got, err)
	}
}

func TestTableStaysWithinItsLimits(t *testing.T) {
	keys, table := rand.NewPCG(3, 3), newTable()
	large := settledBy(&lemma{bounds: make([]bound, maxBounds/100)})
	for i := range 5000 {
		key, e := keys.Uint64(), estimate{toWin: 1, toLose: 2}
		if i%10 == 0 {
			e = large
		}
		table.put(key, e)
		if got, ok := table.get(key); e.lemma == nil && (!ok || got != e) {
			t.Fatalf("entry %d came back as %v, %v", i, got, ok)
		}
	}
	kept := 0
	for _, s := range table.slots {
		if s.lemma != nil {
			kept += len(s.lemma.bounds)
		}
	}
	if kept != table.bounds || kept > maxBounds || kept < maxBounds/2 {
		t.Errorf("the table keeps %d bounds and counts %d; its limit is %d", kept, table.bounds, maxBounds)
	}
}

func TestOppositeEdgesAndLoopsCancelInPairs(t *testing.T) {
	got, want := cancelled(multigraph.Graph{{5, 3}, {1, 4}}), multigraph.Graph{{1, 2}, {0, 0}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAShelfKeepsOnlyItsLatestLemmas(t *testing.T) {
	var s shelf
	for count := range int32(shelfSize + 1) {
		s.add(&lemma{bounds: []bound{{0, count, count}}})
	}
	for count, want := range map[int32]bool{0: false, 1: true, shelfSize: true} {
		if found, _ := s.find([]int32{count}); (found != nil) != want {
			t.Errorf("lemma %d: found %v, want %v", count, found != nil, want)
		}
	}
}

// With no budget for single moves, what is proven comes from the reduction and the search of the whole.
func TestSolveEachUsesWhatIsKnownAlready(t *testing.T) {
	graph := func(edges string) multigraph.Graph {
		g := multigraph.New(testVertices)
		for e := range strings.FieldsSeq(edges) {
			g[e[0]-'0'][e[1]-'0']++
		}
		return g
	}
	for edges, want := range map[string]map[int]Outcome{ // by the vertex that a move from 0 leads to
		"01 02 23 34 05 56": {1: Win, 2: Win, 5: Loss},
		"01 12 20":          {1: Win},
		"01 12 23 30":       {1: Loss},
	} {
		outcomes, err := SolveEach(t.Context(), graph(edges), []int{0}, Unlimited, 0)
		got := map[int]Outcome{}
		for e, outcome := range outcomes {
			got[e.To] = outcome
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", edges, err, diff)
		}
	}
}

func TestSolveEachKeepsToItsBudget(t *testing.T) {
	g := multigraph.New(6) // two circuits, each of which is settled as soon as a search is set up
	for v := range g {
		g[v][v/3*3+(v+1)%3] = 1
	}
	for budget, want := range map[int64]int{2: 1, 1000: 2} {
		if outcomes, err := SolveEach(t.Context(), g, []int{0, 3}, 0, budget); len(outcomes) != want || err != nil {
			t.Errorf("%d steps prove %v, error %v; want %d moves", budget, outcomes, err, want)
		}
	}
}
