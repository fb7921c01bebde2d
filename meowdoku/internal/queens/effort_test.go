package queens

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func TestSolveCounts(t *testing.T) {
	const k = 10
	rng := rand.New(rand.NewPCG(3, 3))
	for _, test := range []struct {
		name   string
		inside func(row, col int) bool
	}{
		{"rows", func(row, _ int) bool { return row < k }},
		{"columns in two bands", func(_, col int) bool { return col < k/2 || col >= 15 && col < 15+k/2 }},
		{"rows and columns", func(row, col int) bool { return row < k/2 || col < k/2 }},
	} {
		for i := range rounds(30) {
			size := 20 + i%7
			if found, settled := Solve(size, crowded(rng, size, k, test.inside), 2, StepsPerSecond/1000); len(found) > 0 || !settled {
				t.Errorf("%s, size %d: found %d, settled %v, want none and true", test.name, size, len(found), settled)
			}
		}
	}
}

func TestHeuristicsSaveSteps(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a second")
	}
	rng := rand.New(rand.NewPCG(6, 6))
	for _, test := range []struct {
		name                      string
		grid                      func(*rand.Rand, int) []uint8
		size, stars, limit, count int
		most                      int // steps: a few percent above what they take
	}{
		{"small", randomGrid, 9, 1, 2, 200, 5_800},
		{"many solutions", planted, 10, 1, 1000, 20, 245_000},
		{"large", planted, 22, 1, 2, 40, 42_000},
		{"two stars", even, 10, 2, 2, 100, 26_700},
		{"three stars", even, 14, 3, 2, 40, 76_000},
		{"four stars", even, 17, 4, 2, 10, 280_000},
		{"five stars", even, 21, 5, 2, 2, 1_540_000},
		{"large, with three stars", even, 24, 3, 2, 10, 81_000},
	} {
		steps := 0
		for range test.count {
			g := NewGrid(test.size, test.stars, test.grid(rng, test.size))
			all := newSearch(g, test.limit, StepsPerSecond)
			all.explore(g, g.Start())
			steps += StepsPerSecond - all.budget
		}
		if steps > test.most {
			t.Errorf("%s: took %d steps, want at most %d", test.name, steps, test.most)
		}
	}
}

// Real puzzles are full of regions that wind down like stairs, and take a fifth more steps if only one slope is covered well.
func TestRegionsAreCoveredOnEitherSlope(t *testing.T) {
	const size = 10
	for _, stair := range [][]int{{44, 54, 55}, {44, 54, 53}} {
		regions := stripes(size, func(row, _ int) int { return max(row, 1) })
		for _, cell := range stair {
			regions[cell] = 0
		}
		g := NewGrid(size, 2, regions)
		s, start := newSearch(g, 1, 0), g.Start()
		if n := s.chart.nodeOf(g, &start); n.fitRegion(0) {
			t.Errorf("the cells %v seem to have room for two cats", stair)
		}
	}
}

// Counting refutes this grid only if it knows that a 2×2 square holds one cat at most.
func TestWeighingCountsSquares(t *testing.T) {
	const rows = "HHHHDDDIIIKKKK HHHHDDDIIIIKKK HHHHDDDIIIIIKK GGGDDDDJIIIIKK GGGFFFFJJJJJKK GGGGFFFJJJJJKK GGGGFFFJJJJMMM " +
		"BBBBFFFCCCCMMM BBBLLLLCCCCMMM BBBLLLLCCCCMMM BBBLLLLECCCMMM NNNNNLEEEAAAAA NNNNEEEEEAAAAA NNNNEEEEEAAAAA"
	g := NewGrid(14, 3, stripes(14, func(row, col int) int { return int(rows[row*15+col] - 'A') }))
	if found, settled := g.Solve(g.Start(), 2, StepsPerSecond/1000); len(found) > 0 || !settled {
		t.Errorf("found %d, settled %v, want none and true", len(found), settled)
	}
}

// A player's crosses can leave a line far fewer cells than any region has. But to
// count the lines takes twice as long as the regions, and is not worth it for one choice less.
func TestScarcestLooksAtLinesOnlyIfRegionsAreRoomy(t *testing.T) {
	const size = 6
	g := NewGrid(size, 1, stripes(size, func(_, col int) int { return col }))
	for _, test := range []struct {
		crosses []int
		want    int
	}{
		{[]int{0, 1, 2, 3, 4}, 1},
		{[]int{0, 1, 2, 3, 4, 6, 12, 18}, 2},
	} {
		p := g.Start()
		for _, cell := range test.crosses {
			p.Open.Remove(cell)
		}
		if _, got := g.scarcest(&stand{p.Open, p.Free}); got != test.want {
			t.Errorf("with crosses on %v it takes a unit of %d cells, want %d", test.crosses, got, test.want)
		}
	}
}

func TestSolveKeepsToItsBudget(t *testing.T) {
	const size, budget = 12, 1000
	for _, test := range []struct {
		name         string
		region       func(row, col int) int
		fewest, most int
	}{
		{"no solution, by parity", func(row, col int) int { return (row + col) % size }, 0, 0},
		{"millions of solutions", byRow, 1, budget / size},
	} {
		if found, settled := Solve(size, stripes(size, test.region), math.MaxInt, budget); settled || len(found) < test.fewest || len(found) > test.most {
			t.Errorf("%s: found %d, settled %v, want %d to %d and false", test.name, len(found), settled, test.fewest, test.most)
		}
	}
}

func BenchmarkSolveLarge(b *testing.B) {
	const size, k = MaxSize, 10
	rng := rand.New(rand.NewPCG(5, 5))
	for _, bench := range []struct {
		name string
		grid func() []uint8
	}{
		{"crowded", func() []uint8 { return crowded(rng, size, k, func(row, _ int) bool { return row < k }) }},
		{"planted", func() []uint8 { return planted(rng, size) }},
	} {
		grids := make([][]uint8, 50)
		for i := range grids {
			grids[i] = bench.grid()
		}
		b.Run(fmt.Sprint(bench.name, size), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Solve(size, grids[i%len(grids)], 2, StepsPerSecond)
			}
		})
	}
}

// BenchmarkSolveStars is on grids that no designer has given a way in. They have no solution, or many.
func BenchmarkSolveStars(b *testing.B) {
	for stars := 4; stars <= MaxStars; stars++ {
		size := MinSize(stars) + 1
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			rng, grids := rand.New(rand.NewPCG(8, 8)), make([]*Grid, 20)
			for i := range grids {
				grids[i] = NewGrid(size, stars, even(rng, size))
			}
			tooHard := 0
			for i := 0; b.Loop(); i++ {
				g := grids[i%len(grids)]
				if _, settled := g.Solve(g.Start(), 2, StepsPerSecond); !settled {
					tooHard++
				}
			}
			b.ReportMetric(float64(tooHard)/float64(b.N), "too-hard/op")
		})
	}
}
