package queens

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// slowSolve tries a cat on every cell in turn.
func slowSolve(size, stars int, regions []uint8) (found []Placement) {
	var cats Placement
	var inColumn, inRegion [MaxSize]int
	var place func(row, from int)
	place = func(row, from int) {
		if row == size {
			found = append(found, cats)
			return
		}
		if cats[row].Count() == stars {
			place(row+1, 0)
			return
		}
		for col := from; col < size; col++ {
			region := regions[row*size+col]
			if inColumn[col] < stars && inRegion[region] < stars && (row == 0 || cats[row-1]&(0b111<<col>>1) == 0) {
				cats[row], inColumn[col], inRegion[region] = cats[row]|1<<col, inColumn[col]+1, inRegion[region]+1
				place(row, col+2)
				cats[row], inColumn[col], inRegion[region] = cats[row]&^(1<<col), inColumn[col]-1, inRegion[region]-1
			}
		}
	}
	place(0, 0)
	return found
}

// legal reports whether cats keep every rule.
func legal(g *Grid, cats Placement) bool {
	p := g.Start()
	p.Cats = g.CatsOf(cats)
	for cat := range p.Cats.All() {
		if p.Cats.Meets(g.Touching(cat)) {
			return false
		}
	}
	return !slices.ContainsFunc(slices.Collect(p.FreeUnits()), func(u Unit) bool { return g.Need(&p, u) != 0 })
}

func stripes(size int, region func(row, col int) int) []uint8 {
	regions := make([]uint8, size*size)
	for cell := range regions {
		regions[cell] = uint8(region(cell/size, cell%size))
	}
	return regions
}

func byRow(row, _ int) int { return row }

// ragged returns a grid and one of its solutions. Its regions are the rows, but
// for the cells without a cat that some strays have given to a nearby region.
func ragged(rng *rand.Rand, size, stars, strays int) (*Grid, Placement) {
	g := NewStarGrid(size, stars, stripes(size, byRow))
	var found []Placement
	for len(found) == 0 {
		p := g.Start()
		g.Place(&p, rng.IntN(size*size))
		found, _ = g.Solve(p, 1, StepsPerSecond/100)
	}
	cats := g.CatsOf(found[0])
	for range strays {
		cell := rng.IntN(size * size)
		if near := cell + []int{-size, -1, 1, size}[rng.IntN(4)]; !cats.Has(cell) && near >= 0 && near < size*size {
			g.Paint(cell, g.RegionOf(near))
		}
	}
	return g, found[0]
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
	return slices.SortedFunc(slices.Values(found), func(a, b Placement) int { return slices.Compare(a[:], b[:]) })
}

func rounds(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}

// smallGrids yields grids of one and two stars with their solutions: none, one or many.
func smallGrids(seed uint64) iter.Seq2[*Grid, []Placement] {
	return func(yield func(*Grid, []Placement) bool) {
		rng := rand.New(rand.NewPCG(seed, seed))
		for i := range rounds(500) {
			g := NewGrid(4+i%6, randomGrid(rng, 4+i%6))
			if i%10 == 9 {
				g, _ = ragged(rng, 8+i/10%2, 2, rng.IntN(300))
				g.Paint(rng.IntN(64), rng.IntN(8))
			}
			if !yield(g, slowSolve(g.size, g.stars, g.Regions())) {
				return
			}
		}
	}
}

func newSearch(g *Grid, limit, budget int) search {
	s := search{limit: limit, budget: budget}
	s.prepare(g)
	return s
}

// searches returns every way to search g.
func searches(g *Grid) map[string]search {
	usual := newSearch(g, math.MaxInt, StepsPerSecond)
	hasty, general := usual, usual
	hasty.patience = (g.size + 2) * g.stars // it runs out, even after a solution
	general.chart.fill(g)
	return map[string]search{"as usual": usual, "with little patience": hasty, "with no fast path": general}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for g, want := range smallGrids(1) {
		for name, s := range searches(g) {
			if s.explore(g, g.Start()); !slices.Equal(sorted(want), sorted(s.found)) {
				t.Fatalf("%v with %d stars, %s (-want +got):\n%s", g.Regions(), g.stars, name, cmp.Diff(sorted(want), sorted(s.found)))
			}
		}
	}
}

// Brute force is too slow for more stars. So a solution of a grid must be found again from some of its cats, whatever else is crossed.
func TestSolveFindsPlantedCats(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for i := range rounds(40) {
		stars := 3 + i%4
		size := MinSize(stars) + 1 + rng.IntN(2)
		g, planted := ragged(rng, size, stars, size*size/2)
		p, cats := g.Start(), g.CatsOf(planted)
		for cell := range size * size {
			if cats.Has(cell) && rng.IntN(3) == 0 {
				g.Place(&p, cell)
			} else if !cats.Has(cell) && rng.IntN(2) == 0 {
				p.Open.Remove(cell)
			}
		}
		found, settled := g.Solve(p, math.MaxInt, StepsPerSecond)
		if !settled || !slices.Contains(found, planted) || slices.ContainsFunc(found, func(s Placement) bool { return !legal(g, s) }) {
			t.Errorf("%v with %d stars: settled %v with %v, want legal ones and among them %v", g.Regions(), stars, settled, found, planted)
		}
	}
}

func TestPruningKeepsEverySolution(t *testing.T) {
	pruners := map[string]func(*Grid, *Position) bool{
		"tighten": func(g *Grid, p *Position) bool {
			s := newSearch(g, 1, StepsPerSecond)
			return s.tighten(g, p)
		},
		"tighten with no fast path": func(g *Grid, p *Position) bool {
			var s search
			s.chart.fill(g)
			return s.tighten(g, p)
		},
		"weigh": func(g *Grid, p *Position) bool {
			heaviest, _ := weigh(g, p)
			return heaviest != NoCat
		},
	}
	refuted, narrowed := map[string]bool{}, map[string]bool{}
	for g, want := range smallGrids(2) {
		for name, prune := range pruners {
			var got []Placement
			if p := g.Start(); prune(g, &p) {
				got, _ = g.Solve(p, math.MaxInt, StepsPerSecond)
				narrowed[name] = narrowed[name] || p != g.Start()
			} else {
				refuted[name] = true
			}
			if !slices.Equal(sorted(want), sorted(got)) {
				t.Fatalf("%s on %v with %d stars (-want +got):\n%s", name, g.Regions(), g.stars, cmp.Diff(sorted(want), sorted(got)))
			}
		}
	}
	for name := range pruners {
		if !refuted[name] || !narrowed[name] {
			t.Errorf("%s: refuted a grid %v, ruled out a cell %v, want both", name, refuted[name], narrowed[name])
		}
	}
}

func TestPacked(t *testing.T) {
	for m := range mask(1 << 12) {
		var want mask
		for cell := range m.All() {
			if want&(1<<cell>>1) == 0 {
				want |= 1 << cell
			}
		}
		if packed(m) != want || packed(m<<15) != want<<15 {
			t.Fatalf("packed(%b) = %b, want %b", m, packed(m), want)
		}
	}
}

func TestMinSize(t *testing.T) {
	for stars := 1; stars <= MaxStars; stars++ {
		for size, want := range map[int]int{MinSize(stars) - 1: 0, MinSize(stars): 2} {
			g := NewStarGrid(size, stars, stripes(size, byRow))
			all := newSearch(g, math.MaxInt, StepsPerSecond)
			if all.explore(g, g.Start()); len(all.found) != want || all.budget < 0 {
				t.Errorf("size %d has %d placements of %d stars, want %d", size, len(all.found), stars, want)
			}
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
		seeds = append(seeds, row*size+found[0][row].First())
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
			if !legal(NewGrid(size, regions), cats) {
				t.Fatalf("%v: %v breaks a rule", regions, cats)
			}
		}
	}
}

// even returns a grid whose regions are compact and of about one area, so that they have room
// for several stars, and give little away. Cells go over to neighbours that surround them or are smaller.
func even(rng *rand.Rand, size int) []uint8 {
	g := NewGrid(size, blobs(rng, size, rng.Perm(size * size)[:size], 0, nil))
	area := func(region int) int { return g.regions[region].Count() }
	for range 100 * size * size {
		cell := rng.IntN(size * size)
		around := g.Touching(cell)
		if near := cell + []int{-size, -1, 1, size}[rng.IntN(4)]; near >= 0 && around.Has(near) {
			from, to := g.RegionOf(cell), g.RegionOf(near)
			if area(from) > 1 && 2*(around.Shared(&g.regions[to])-around.Shared(&g.regions[from]))+area(from)-area(to) > rng.IntN(9)-4 {
				g.Paint(cell, to)
			}
		}
	}
	return g.Regions()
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
		{"two stars", even, 10, 2, 2, 100, 27_000},
		{"three stars", even, 14, 3, 2, 40, 54_000},
		{"four stars", even, 17, 4, 2, 10, 435_000},
		{"large, with three stars", even, 24, 3, 2, 10, 67_000},
	} {
		steps := 0
		for range test.count {
			g := NewStarGrid(test.size, test.stars, test.grid(rng, test.size))
			all := newSearch(g, test.limit, StepsPerSecond)
			all.explore(g, g.Start())
			steps += StepsPerSecond - all.budget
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
	g := NewGrid(size, stripes(size, func(_, col int) int { return col }))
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

func TestFittingStars(t *testing.T) {
	for g := range smallGrids(3) {
		want, fit := 0, 0
		for stars := 1; stars <= 2 && g.numbers.Count() == g.size; stars++ {
			if len(slowSolve(g.size, stars, g.Regions())) == 1 {
				want, fit = stars, fit+1
			}
		}
		if got := FittingStars(g.size, g.Regions(), StepsPerSecond); fit == 1 && got != want || fit != 1 && got != 0 {
			t.Fatalf("%v: got %d, where %d numbers fit, the last %d", g.Regions(), got, fit, want)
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
				grids[i] = NewStarGrid(size, stars, even(rng, size))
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
