package generator

import (
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// A tally is what some puzzles took to make, and how they look. Each is better when lower.
type tally struct {
	drafts  int
	work    int // of the ladder, in thousands
	tiny    int // regions of at most two cells a cat, which give their cats away
	borders int // between cells of different regions; ragged regions have more
}

func (t *tally) addLooks(d *draft) {
	for region := range d.size {
		if d.area(region) <= 2*d.stars {
			t.tiny++
		}
	}
	for cell, sides := range d.sides {
		for _, next := range sides[1:3] {
			if next != offGrid && d.grid.RegionOf(next) != d.grid.RegionOf(cell) {
				t.borders++
			}
		}
	}
}

// Package meowdoku proves the puzzles right. This holds the generator to what its heuristics buy.
func TestPuzzlesComeCheaplyAndLookWell(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for _, test := range []struct {
		size, stars, puzzles int
		floor, ceiling       ladder.Technique
		most                 tally // a few percent above what they take
	}{
		{10, 1, 600, ladder.LastCell, ladder.LineInRegion, tally{650, 4_100, 1_260, 35_900}},
		{10, 1, 400, ladder.RegionsInLines, ladder.LinesInRegions, tally{650, 7_500, 500, 24_650}},
		{8, 1, 50, ladder.TwoUnits, ladder.TwoUnits, tally{700, 9_500, 50, 2_180}},
		{16, 1, 200, ladder.Blocking, ladder.Blocking, tally{250, 23_000, 330, 29_100}},
		{10, 2, 60, ladder.RegionsInLines, ladder.Squeeze, tally{95, 32_000, 26, 3_970}},
	} {
		var got tally
		rng, sides := rand.New(rand.NewPCG(1, 1)), sidesOf(test.size)
		for made := 0; made < test.puzzles && got.drafts <= 40*test.puzzles; got.drafts++ {
			d := newDraft(test.size, test.stars, sides, rng)
			if d == nil {
				continue
			}
			if d.finish(t.Context(), test.floor, test.ceiling) {
				got.addLooks(d)
				made++
			}
			got.work += d.player.Work() / 1000
		}
		if most := test.most; got.drafts > most.drafts || got.work > most.work || got.tiny > most.tiny || got.borders > most.borders {
			t.Errorf("size %d, %d stars, ceiling %d: got %+v, want at most %+v", test.size, test.stars, test.ceiling, got, most)
		}
	}
}
