package queens

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// slowSolve tries every column in every row.
func slowSolve(size int, regions []uint8) (found []Placement) {
	var cats Placement
	var place func(row int)
	place = func(row int) {
		if row == size {
			found = append(found, cats)
			return
		}
		for col := range size {
			if cats[row] = uint8(col); fitsAbove(size, regions, cats, row) {
				place(row + 1)
			}
		}
	}
	place(0)
	return found
}

func fitsAbove(size int, regions []uint8, cats Placement, row int) bool {
	col := int(cats[row])
	for r := range row {
		c := int(cats[r])
		if c == col || regions[r*size+c] == regions[row*size+col] || r == row-1 && (c == col-1 || c == col+1) {
			return false
		}
	}
	return true
}

// blobs grows a region from each seed. The first confined regions keep to the cells that inside accepts.
func blobs(rng *rand.Rand, size int, seeds []int, confined int, inside func(row, col int) bool) []uint8 {
	const bare = 255
	regions := bytes.Repeat([]byte{bare}, size*size)
	for region, cell := range seeds {
		regions[cell] = uint8(region)
	}
	for range 60 * size * size {
		row, col := rng.IntN(size), rng.IntN(size)
		side := [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[rng.IntN(4)]
		r, c := row+side[0], col+side[1]
		if regions[row*size+col] == bare && min(r, c) >= 0 && max(r, c) < size && (int(regions[r*size+c]) >= confined || inside(row, col)) {
			regions[row*size+col] = regions[r*size+c]
		}
	}
	return bytes.ReplaceAll(regions, []byte{bare}, []byte{uint8(size - 1)})
}

// randomGrid has connected regions or, one time in three, some stray cells.
func randomGrid(rng *rand.Rand, size int) []uint8 {
	seeds := rng.Perm(size * size)
	regions := blobs(rng, size, seeds[:size], 0, nil)
	if rng.IntN(3) == 0 {
		for _, cell := range seeds[size : 2*size] {
			regions[cell] = uint8(rng.IntN(size))
		}
	}
	return regions
}

func sorted(found []Placement) []Placement {
	return slices.SortedFunc(slices.Values(found), func(a, b Placement) int { return bytes.Compare(a[:], b[:]) })
}

func rounds(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range rounds(600) {
		size := 4 + i%6
		regions := randomGrid(rng, size)
		want, g := slowSolve(size, regions), NewGrid(size, regions)
		for _, patience := range []int{usualPatience, size + 2} { // the second runs out, even after a solution
			s := search{limit: math.MaxInt, budget: StepsPerSecond, patience: patience}
			if s.explore(g, g.Start()); !slices.Equal(want, sorted(s.found)) {
				t.Fatalf("%v with patience %d (-want +got):\n%s", regions, patience, cmp.Diff(want, sorted(s.found)))
			}
		}
	}
}

func TestPruningKeepsEverySolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	pruners := map[string]func(*Grid, *Position) bool{
		"tighten": new(search).tighten,
		"weigh": func(g *Grid, p *Position) bool {
			heaviest, _ := weigh(g, p)
			return heaviest >= 0
		},
	}
	refuted, narrowed := map[string]int{}, map[string]int{}
	for i := range rounds(600) {
		size := 4 + i%5
		regions := randomGrid(rng, size)
		want, g := slowSolve(size, regions), NewGrid(size, regions)
		for name, prune := range pruners {
			var got []Placement
			if p := g.Start(); prune(g, &p) {
				got, _ = g.Solve(p, math.MaxInt, StepsPerSecond)
				narrowed[name] += size*size - p.Open.Count()
			} else {
				refuted[name]++
			}
			if !slices.Equal(want, sorted(got)) {
				t.Fatalf("%s on %v (-want +got):\n%s", name, regions, cmp.Diff(want, sorted(got)))
			}
		}
	}
	for name := range pruners {
		if refuted[name] == 0 || narrowed[name] == 0 {
			t.Errorf("%s refuted %d grids and ruled out %d cells, want some of each", name, refuted[name], narrowed[name])
		}
	}
}

// crowded returns a grid in which k+1 regions lie within the k lines that inside describes.
func crowded(rng *rand.Rand, size, k int, inside func(row, col int) bool) []uint8 {
	var in, out []int
	for _, cell := range rng.Perm(size * size) {
		if inside(cell/size, cell%size) {
			in = append(in, cell)
		} else {
			out = append(out, cell)
		}
	}
	return blobs(rng, size, append(in[:k+1], out[:size-k-1]...), k+1, inside)
}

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

// planted returns a grid that has a solution, and so almost surely many.
func planted(rng *rand.Rand, size int) []uint8 {
	everywhere := make([]uint8, size*size)
	for cell := range everywhere {
		everywhere[cell] = uint8(rng.IntN(size))
	}
	found, _ := Solve(size, everywhere, 1, StepsPerSecond)
	var seeds []int
	for row := range size {
		seeds = append(seeds, row*size+int(found[0][row]))
	}
	return blobs(rng, size, seeds, 0, nil)
}

func TestSolveLargeGrids(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range rounds(90) {
		size := 12 + i%15
		regions := planted(rng, size)
		found, settled := Solve(size, regions, 20, StepsPerSecond/100)
		if !settled || len(found) == 0 || len(slices.Compact(sorted(found))) != len(found) {
			t.Fatalf("%v: settled %v with %d solutions, want some, all different", regions, settled, len(found))
		}
		for _, cats := range found {
			for row := range size {
				if !fitsAbove(size, regions, cats, row) {
					t.Fatalf("%v: %v breaks a rule in row %d", regions, cats, row)
				}
			}
		}
	}
}

func TestHeuristicsSaveSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for _, test := range []struct {
		name               string
		grid               func(*rand.Rand, int) []uint8
		size, limit, count int
		most               int // steps: a few percent above what they take
	}{
		{"small", randomGrid, 9, 2, 200, 5_800},
		{"many solutions", planted, 10, 1000, 20, 245_000},
		{"large", planted, 22, 2, 40, 42_000},
	} {
		steps := 0
		for range test.count {
			g := NewGrid(test.size, test.grid(rng, test.size))
			s := search{limit: test.limit, budget: StepsPerSecond, patience: usualPatience}
			s.explore(g, g.Start())
			steps += StepsPerSecond - s.budget
		}
		if steps > test.most {
			t.Errorf("%s: took %d steps, want at most %d", test.name, steps, test.most)
		}
	}
}

// A player's crosses can leave a line far fewer cells than any region has. But to
// count the lines takes twice as long as the regions, and is not worth it for one choice less.
func TestScarcestLooksAtLinesOnlyIfRegionsAreRoomy(t *testing.T) {
	const size = 6
	regions := make([]uint8, size*size)
	for cell := range regions {
		regions[cell] = uint8(cell % size)
	}
	g := NewGrid(size, regions)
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
		if _, got := g.scarcest(&p); got != test.want {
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
		{"millions of solutions", func(row, _ int) int { return row }, 1, budget / size},
	} {
		regions := make([]uint8, size*size)
		for cell := range regions {
			regions[cell] = uint8(test.region(cell/size, cell%size))
		}
		if found, settled := Solve(size, regions, math.MaxInt, budget); settled || len(found) < test.fewest || len(found) > test.most {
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
