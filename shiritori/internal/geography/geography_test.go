package geography

import (
	"math/rand/v2"
	"testing"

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

// wordGraph returns a graph like that of a few hundred words: some vertices start many edges, and others end many.
func wordGraph(random *rand.Rand) multigraph.Graph {
	const vertices, edges = 40, 340
	g, skewed := multigraph.New(vertices), func() int { return int(random.Uint64N(1 + vertices/3 + random.Uint64N(vertices-vertices/3))) }
	for range edges {
		g[skewed()][(7*skewed()+3)%vertices]++
	}
	return g
}

// The limit is about a twentieth above what the search takes, and each of its devices saves more than that.
func TestSearchEffort(t *testing.T) {
	const mostSteps = 400_000_000
	random, left := rand.New(rand.NewPCG(3, 4)), int64(mostSteps)
	for i := range 40 {
		result, err := Solve(t.Context(), wordGraph(random), []int{0}, left)
		if left -= result.Steps; err != nil || result.Outcome == Unknown {
			t.Fatalf("%d steps prove only %d games, error %v", mostSteps, i, err)
		}
	}
	t.Log("EFFORT", mostSteps-left)
}
