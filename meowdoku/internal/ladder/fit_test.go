package ladder

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// randomGame has regions of two half rows with stray cells, some cats, and many crosses. It may have no solution.
func randomGame(size, stars int, rng *rand.Rand) (*reasoner, queens.Position) {
	regions := make([]uint8, size*size)
	for cell := range regions {
		row, col := cell/size, cell%size
		regions[cell] = uint8((row/2*2 + col*2/size + rng.IntN(8)/7) % size)
	}
	g := queens.NewGrid(size, stars, regions)
	at, cats := g.Start(), rng.IntN(size*stars/2)
	for _, cell := range rng.Perm(size * size)[:cats+rng.IntN(size*size/2)] {
		if cats--; cats >= 0 && at.Open.Has(cell) {
			g.Place(&at, cell)
		}
		at.Open.Remove(cell)
	}
	return &reasoner{fitter: fitter{grid: g}}, at
}

// slowAgreed lists every way to fill two units, which may be the same.
func slowAgreed(g *queens.Grid, from queens.Position, u, v queens.Unit) (marks []int, areCats bool) {
	always, never, ways := from.Open, from.Open, 0
	var fill func(at queens.Position, first int)
	fill = func(at queens.Position, first int) {
		if g.Need(&at, u) == 0 && g.Need(&at, v) == 0 {
			ways++
			always.Keep(&at.Cats)
			never.RemoveAll(&at.Cats)
			never.RemoveAll(&at.Open)
		}
		for cell := range at.Open.All() {
			if cell >= first && (g.Cells(u).Has(cell) || g.Cells(v).Has(cell)) {
				with := at
				g.Place(&with, cell)
				fill(with, cell)
			}
		}
	}
	if fill(from, 0); ways == 0 {
		return nil, false
	} else if !always.Empty() {
		return slices.Collect(always.All()), true
	}
	return slices.Collect(never.All()), false
}

func TestAgreedIsWhatEveryWayAgreesOn(t *testing.T) {
	rng, outcomes := rand.New(rand.NewPCG(1, 1)), map[[2]bool]int{}
	for i := range 900 {
		stars := 1 + i%3
		r, at := randomGame(4+2*stars, stars, rng)
		free := slices.Collect(at.FreeUnits())
		u, v := free[rng.IntN(len(free))], free[rng.IntN(len(free))]
		other := r.quotaOf(&at, v)
		if i%2 == 0 {
			v, other = u, quota{}
		}
		want, wantCats := slowAgreed(r.grid, at, u, v)
		got, gotCats := r.agreed(&at, r.quotaOf(&at, u), other)
		if diff := cmp.Diff(want, slices.Collect(got.All())); diff != "" || gotCats != wantCats {
			t.Fatalf("game %d, %v and %v: cats %v, want %v (-want +got):\n%s", i, u, v, gotCats, wantCats, diff)
		}
		outcomes[[2]bool{want != nil, wantCats}]++

		if stars == 1 && want != nil && !wantCats {
			fast, _ := r.agreedInBoth(&at, u, v)
			if u == v {
				r.agreedIn(&at, u, &fast)
			}
			got.RemoveAll(r.grid.Cells(u)) // those are Blocking's
			got.RemoveAll(r.grid.Cells(v))
			if fast != got {
				t.Fatalf("game %d, %v and %v: the fast path gives %v, want %v", i, u, v, slices.Collect(fast.All()), slices.Collect(got.All()))
			}
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the games gave only %v", outcomes)
	}
}

func TestASearchThatRunsOutMarksNothing(t *testing.T) {
	const size = queens.MaxSize
	g := queens.NewGrid(size, queens.MaxStars, make([]uint8, size*size))
	r, at := &reasoner{fitter: fitter{grid: g}}, g.Start()
	corner := g.NoCells()
	for cell := range 4 * size {
		if cell%size < 24 {
			corner.Add(cell)
		}
	}
	// The one region takes six cats, and there are millions of ways to find that out.
	if marks, _ := r.agreed(&at, quota{&corner, queens.MaxStars + 1}, quota{}); !marks.Empty() || r.work > size*size*mostTries*tryWork {
		t.Errorf("%d marks after %d looks", marks.Count(), r.work)
	}
}

func BenchmarkOneStar(b *testing.B) {
	r, at := randomGame(10, 1, rand.New(rand.NewPCG(2, 2)))
	for _, way := range []struct {
		name string
		ask  func(u, v queens.Unit)
	}{
		{"Blocking/fast", func(u, _ queens.Unit) { r.agreedIn(&at, u, new(queens.Set)) }},
		{"Blocking/general", func(u, _ queens.Unit) { r.agreed(&at, r.quotaOf(&at, u), quota{}) }},
		{"TwoUnits/fast", func(u, v queens.Unit) { r.agreedInBoth(&at, u, v) }},
		{"TwoUnits/general", func(u, v queens.Unit) { r.agreed(&at, r.quotaOf(&at, u), r.quotaOf(&at, v)) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				for u, v := range freePairs(&at) {
					way.ask(u, v)
				}
			}
		})
	}
}
