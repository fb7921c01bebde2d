package ladder_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// Package meowdoku proves the steps right. These tests hold the searches to what their heuristics buy.

// stored returns the grids of a file, of some sizes or else of all.
// Those of generated.txt are Medium at size 10 and Expert at size 9. All others need a Contradiction:
// those of scattered.txt were made as in meowdoku's BenchmarkMadeHard, and those of connected.txt look like real levels.
// Those of stars.txt are generated puzzles, repainted until they were hard.
func stored(t *testing.T, file string, sizes ...int) (grids []*queens.Grid) {
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for board := range strings.SplitSeq(strings.ReplaceAll(string(text), "\r", ""), "\n\n") {
		rows := strings.Fields(board)
		regions := []byte(strings.Join(rows, ""))
		for cell := range regions {
			regions[cell] -= 'A'
		}
		if sizes == nil || slices.Contains(sizes, len(rows)) {
			grids = append(grids, queens.NewGrid(len(rows), 1, regions))
		}
	}
	return grids
}

func withStars(stars int, grids []*queens.Grid) []*queens.Grid {
	for i, g := range grids {
		grids[i] = queens.NewGrid(g.Size(), stars, g.Regions())
	}
	return grids
}

func playerOf(g *queens.Grid) *ladder.Player {
	solutions, _ := g.Solve(g.Start(), 1, queens.StepsPerSecond)
	return ladder.NewPlayer(g, solutions...)
}

// A cost is what some hints ask of the reader and of the machine.
type cost struct {
	steps   int // with those of chains
	effort  int // the techniques' rungs, and the units to look at
	cells   int // to look at or cross out
	nested  int // chains within chains
	reveals int
	work    int // in thousands
}

func (c *cost) add(steps ...ladder.Step) {
	for _, s := range steps {
		c.steps++
		c.effort += int(s.Technique) + len(s.Units) + len(s.Limits)
		if s.Technique > ladder.Counting {
			c.effort -= 2 // one star climbs past neither Squeeze nor Counting
		}
		if c.cells += s.Because.Count(); !s.AreCats {
			c.cells += s.Marks.Count()
		}
		if s.Technique == ladder.Reveal {
			c.reveals++
		}
		if slices.ContainsFunc(s.Chain, func(link ladder.Step) bool { return link.Chain != nil }) {
			c.nested++
		}
		c.add(s.Chain...)
	}
}

func explain(g *queens.Grid, c *cost) {
	for p := playerOf(g); !p.Position().Solved(); c.work += p.Work() / 1000 {
		c.add(p.Next())
	}
}

// firstChain counts one step, so that a lucky order of later ones cannot make up for it.
func firstChain(g *queens.Grid, c *cost) {
	p := playerOf(g)
	p.Climb(ladder.TwoUnits)
	c.add(p.Next())
	c.work += p.Work() / 1000
}

func firstCat(g *queens.Grid, c *cost) {
	p := playerOf(g)
	steps := p.NextCat()
	if steps == nil {
		c.reveals++
	}
	c.add(steps...)
	c.work += p.Work() / 1000
}

// coach plays as someone who places only the cats.
func coach(g *queens.Grid, c *cost) {
	for p, at := playerOf(g), g.Start(); !at.Solved(); c.work += p.Work() / 1000 {
		p.Resume(at)
		steps := p.NextCat()
		if steps == nil {
			steps = append(steps, p.Reveal())
		}
		c.add(steps...)
		for cat := range steps[len(steps)-1].Marks.All() {
			g.Place(&at, cat)
		}
	}
}

func TestHintsStayShortAndCheap(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for _, test := range []struct {
		name  string
		play  func(*queens.Grid, *cost)
		grids []*queens.Grid
		most  cost // 1% above what they take, and 3% for work
	}{
		{"NextCat, Medium", coach, stored(t, "generated.txt", 10), cost{350, 862, 2847, 0, 0, 68}},
		{"NextCat, Expert", coach, stored(t, "generated.txt", 9), cost{343, 1195, 3058, 0, 0, 2280}},
		{"NextCat, as real levels", coach, stored(t, "connected.txt"), cost{306, 1331, 2723, 0, 0, 4440}},
		{"NextCat, short chains", coach, stored(t, "scattered.txt", 7, 8), cost{442, 2522, 3067, 0, 0, 23877}},
		{"NextCat, long chains", coach, stored(t, "scattered.txt", 10, 12), cost{598, 2485, 4670, 31, 0, 24328}},
		{"NextCat, nested chains", coach, stored(t, "scattered.txt", 14, 16), cost{2581, 10113, 27305, 171, 0, 35179}},
		{"NextCat, past its limit", coach, stored(t, "scattered.txt", 20), cost{280, 1146, 3145, 11, 1, 22294}},
		{"NextCat, two stars", coach, withStars(2, stored(t, "stars.txt", 9)), cost{157, 763, 1096, 0, 0, 11162}},
		{"NextCat, three stars", firstCat, withStars(3, stored(t, "stars.txt", 13)), cost{118, 696, 788, 0, 0, 31475}},
		{"Next, two stars", explain, withStars(2, stored(t, "stars.txt", 9)), cost{280, 1442, 1606, 0, 0, 9472}},
		{"Next, Expert", explain, stored(t, "generated.txt", 9), cost{563, 2211, 4088, 0, 0, 39}},
		{"Next, first chains", firstChain, stored(t, "scattered.txt", 7, 8, 10, 12, 14), cost{38, 200, 321, 0, 0, 1269}},
		{"Next, short chains", explain, stored(t, "scattered.txt", 7, 10), cost{1011, 5107, 6430, 7, 0, 17040}},
		{"Next, nested chains", explain, stored(t, "scattered.txt", 14), cost{1295, 5411, 12938, 26, 0, 35985}},
	} {
		var got cost
		for _, g := range test.grids {
			test.play(g, &got)
		}
		if most := test.most; got.steps > most.steps || got.effort > most.effort || got.cells > most.cells || got.nested > most.nested || got.reveals > most.reveals || got.work > most.work {
			t.Errorf("%s: got %+v, want at most %+v", test.name, got, most)
		}
	}
}
