package queens

import (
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

func sorted(found []Placement) []Placement {
	return slices.SortedFunc(slices.Values(found), func(a, b Placement) int { return slices.Compare(a[:], b[:]) })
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

func TestBlockers(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for size := 4; size <= MaxSize; size++ {
		g := NewGrid(size, 1, randomGrid(rng, size))
		p := g.Start()
		for range size * size {
			p.Open.Remove(rng.IntN(size * size))
		}
		for u := range p.FreeUnits() {
			want := p.Open
			want.RemoveAll(g.Cells(u))
			for cell := range p.Open.AllShared(g.Cells(u)) {
				attacked := g.Attacked(&p, cell)
				want.Keep(&attacked)
			}
			if got := g.Blockers(&p, u); got != want {
				t.Fatalf("size %d, %v: got %v, want %v", size, u, slices.Collect(got.All()), slices.Collect(want.All()))
			}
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
			g := NewGrid(size, stars, stripes(size, byRow))
			all := newSearch(g, math.MaxInt, StepsPerSecond)
			if all.explore(g, g.Start()); len(all.found) != want || all.budget < 0 {
				t.Errorf("size %d has %d placements of %d stars, want %d", size, len(all.found), stars, want)
			}
		}
	}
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
			if !legal(NewGrid(size, 1, regions), cats) {
				t.Fatalf("%v: %v breaks a rule", regions, cats)
			}
		}
	}
}

func TestRivals(t *testing.T) {
	for g, all := range smallGrids(4) {
		if len(all) == 0 {
			continue
		}
		agreed := func(solutions []Placement) Set {
			cats := g.CatsOf(solutions[0])
			for _, other := range solutions {
				same := g.CatsOf(other)
				cats.Keep(&same)
			}
			return cats
		}
		rivals, someCatStays := g.Rivals(g.Start(), all[0])
		if want := agreed(all); agreed(rivals) != want || someCatStays == want.Empty() {
			t.Fatalf("%v with %d stars: got %v, %v, and all solutions share %v", g.Regions(), g.stars, rivals, someCatStays, slices.Collect(want.All()))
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
