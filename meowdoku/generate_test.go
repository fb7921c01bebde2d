package meowdoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/asobi/asobi/internal/interrupt/interrupttest"
	"github.com/asobi/asobi/meowdoku"
)

// patchAreas returns the area of each connected patch of one region.
func patchAreas(b meowdoku.Board) (areas []int) {
	seen := map[meowdoku.Cell]bool{}
	var fill func(c meowdoku.Cell, region int) int
	fill = func(c meowdoku.Cell, region int) int {
		if seen[c] || b.Region(c) != region {
			return 0
		}
		seen[c] = true
		area := 1
		for _, next := range cellsOf(c.Row-1, c.Col, c.Row+1, c.Col, c.Row, c.Col-1, c.Row, c.Col+1) {
			area += fill(next, region)
		}
		return area
	}
	for i := range b.Size() * b.Size() {
		c := cellOf(i/b.Size(), i%b.Size())
		if area := fill(c, b.Region(c)); area > 0 {
			areas = append(areas, area)
		}
	}
	return areas
}

func TestGenerate(t *testing.T) {
	seen := map[meowdoku.Board]bool{}
	for size := 4; size <= 16; size++ {
		for d := meowdoku.Any; d <= meowdoku.Expert; d++ {
			boards := seeds(3)
			if size == 4 && d > meowdoku.Medium {
				boards = 0
			} else if size > 8 && d == meowdoku.Expert { // these take the longest
				boards /= 3
			}
			for seed := range boards {
				b := generated(t, size, d, seed)
				steps, err := meowdoku.Explain(b)
				if err != nil {
					t.Fatalf("%q: %v", b, err)
				}
				hardest := hardestOf(steps)
				if hardest > meowdoku.TwoUnits || d != meowdoku.Any && hardest.Difficulty() != d {
					t.Errorf("%q needs %v, and should be %v", b, hardest, d)
				}
				areas := slices.Sorted(slices.Values(patchAreas(b)))
				if b.Size() != size || len(areas) != size || areas[1] == 1 || size >= 7 && areas[size-1]*100 > 42*size*size {
					t.Errorf("%q, of size %d, has patches of %v", b, size, areas)
				}
				if size >= 7 && seen[b] {
					t.Errorf("%q came twice", b)
				}
				seen[b] = true
			}
		}
	}
}

func generatedWithStars(tb testing.TB, size, stars int, d meowdoku.Difficulty, seed int) meowdoku.Board {
	tb.Helper()
	b, err := meowdoku.Generate(tb.Context(), meowdoku.GenerateOptions{Size: size, Stars: stars, Difficulty: d, Seed: uint64(seed)})
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func TestGenerateWithStars(t *testing.T) {
	const medium, expert = meowdoku.Medium, meowdoku.Expert
	for _, test := range []struct {
		size, stars      int
		easiest, hardest meowdoku.Difficulty
	}{
		{9, 2, meowdoku.Any, expert}, {10, 2, meowdoku.Any, expert}, {11, 2, medium, expert}, {12, 2, medium, medium},
		{13, 3, expert, expert}, {14, 3, medium, meowdoku.Hard}, {15, 3, medium, medium},
	} {
		for d := test.easiest; d <= test.hardest && (test.size == 9 || !testing.Short()); d++ {
			b := generatedWithStars(t, test.size, test.stars, d, 1)
			steps, err := meowdoku.Explain(b)
			if err != nil {
				t.Fatalf("%q: %v", b, err)
			}
			grade, _ := meowdoku.Grade(b)
			if hardest := hardestOf(steps); hardest > meowdoku.TwoUnits || hardest.Difficulty() != grade || d != meowdoku.Any && grade != d {
				t.Errorf("%q needs %v, is %v, and should be %v", b, hardest, grade, d)
			}
			areas := slices.Sorted(slices.Values(patchAreas(b)))
			if b.Stars() != test.stars || len(areas) != test.size || areas[1] < 2*test.stars || areas[test.size-1] > 3*test.size {
				t.Errorf("%q, of size %d, has patches of %v", b, test.size, areas)
			}
		}
	}
}

func hardestOf(steps []meowdoku.Step) meowdoku.Technique {
	return slices.MaxFunc(steps, func(a, b meowdoku.Step) int { return int(a.Technique - b.Technique) }).Technique
}

func TestGenerateOptionsInJSON(t *testing.T) {
	const text = `{"Size":10,"Difficulty":"Hard","Seed":"18446744073709551615","Stars":2}`
	options := meowdoku.GenerateOptions{Size: 10, Difficulty: meowdoku.Hard, Seed: math.MaxUint64, Stars: 2}
	if got, err := json.Marshal(options); err != nil || string(got) != text {
		t.Errorf("got %s, %v, want %s", got, err, text)
	}
	for text, want := range map[string]meowdoku.GenerateOptions{
		text: options,
		`{"Size":9,"Difficulty":"Any","Seed":18446744073709551615}`: {Size: 9, Seed: math.MaxUint64},
		`{"size":9}`: {Size: 9},
	} {
		var got meowdoku.GenerateOptions
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %+v, %v, want %+v", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		`{"Size":9,"Star":2}`:             "Star",
		`{"Size":9,"Seed":null}`:          "Seed",
		`{"Size":9,"Seed":1.8446744e+19}`: "Seed",
	} {
		got := options
		if wantError(t, text, json.Unmarshal([]byte(text), &got), cause); got != options {
			t.Errorf("%s changed the options to %+v", text, got)
		}
	}
}

// The board may change with a release, but must be the same on every platform.
func TestGenerateIsRepeatable(t *testing.T) {
	const want = "ABBBBCDD AAAECCDD AAAEECDD AFFEGGDH AAFFGGGH AAAFFGGH AAGGGGGG GGGGGGGG"
	if got := generated(t, 8, meowdoku.Expert, 1); got != boardOf(t, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := generatedWithStars(t, 9, 2, meowdoku.Medium, 1); got != withStars(t, boardOf(t, generatedTwoStarRows), 2) {
		t.Errorf("got %q, want %q", got, generatedTwoStarRows)
	}
}

// This is why Generate refuses them. It tries every way to put connected regions
// around one of the two placements of four cats. The other is its mirror image.
func TestNo4x4IsHardOrExpert(t *testing.T) {
	const everyCell, notFirstColumn, notLastColumn = 0xFFFF, 0xEEEE, 0x7777
	cats := [4]uint16{1 << 1, 1 << 7, 1 << 8, 1 << 14}
	connected := func(cells, cat uint16) bool {
		reached := cat
		for range bits.OnesCount16(cells) {
			reached |= (reached<<4 | reached>>4 | reached<<1&notFirstColumn | reached>>1&notLastColumn) & cells
		}
		return reached == cells
	}
	var regions [4]uint16
	grades := map[meowdoku.Difficulty]int{}
	var divide func(region int, spare uint16)
	divide = func(region int, spare uint16) {
		if region == 4 {
			grade, _ := meowdoku.Grade(newBoardOf(t, 4, func(row, col int) int { // Any, if it has two solutions
				return slices.IndexFunc(regions[:], func(cells uint16) bool { return cells>>(row*4+col)&1 != 0 })
			}))
			grades[grade]++
			return
		}
		for taken := spare; ; taken = (taken - 1) & spare {
			if regions[region] = taken | cats[region]; connected(regions[region], cats[region]) {
				divide(region+1, spare&^taken)
			}
			if taken == 0 || region == 3 {
				return
			}
		}
	}
	divide(0, everyCell&^(cats[0]|cats[1]|cats[2]|cats[3]))
	if grades[meowdoku.Easy] == 0 || grades[meowdoku.Medium] == 0 || grades[meowdoku.Hard]+grades[meowdoku.Expert] > 0 {
		t.Errorf("the grades are %v, want only Easy and Medium", grades)
	}
}

func TestGenerateErrors(t *testing.T) {
	for cause, o := range map[string]meowdoku.GenerateOptions{
		"4 to 16 rows, not 0":                      {},
		"not 3":                                    {Size: 3},
		"not 17":                                   {Size: 17},
		"1 to 3 stars, not 4":                      {Size: 16, Stars: 4},
		"1 to 3 stars, not -1":                     {Size: 8, Stars: -1},
		"2 stars has 9 to 12 rows, not 8":          {Size: 8, Stars: 2},
		"3 stars has 13 to 15 rows, not 16":        {Size: 16, Stars: 3},
		"11×11 puzzle with 2 stars cannot be Easy": {Size: 11, Stars: 2, Difficulty: meowdoku.Easy},
		"14×14 puzzle with 3 stars cannot be Easy": {Size: 14, Stars: 3, Difficulty: meowdoku.Easy},
		"unknown Difficulty 5":                     {Size: 8, Difficulty: 5},
		"unknown Difficulty -1":                    {Size: 8, Difficulty: -1},
		"no 4×4 puzzle is Hard":                    {Size: 4, Difficulty: meowdoku.Hard},
		"no 4×4 puzzle is Expert":                  {Size: 4, Difficulty: meowdoku.Expert},
	} {
		wantError(t, "Generate", errorOf(meowdoku.Generate(t.Context(), o)), cause)
	}
	var none context.Context
	wantError(t, "a nil context", errorOf(meowdoku.Generate(none, meowdoku.GenerateOptions{Size: 8})), "nil")
}

func TestGenerateStopsWhenCancelled(t *testing.T) {
	for _, left := range []int{0, 1, 20} {
		b, err := meowdoku.Generate(interrupttest.CancelledAfter(t.Context(), left), meowdoku.GenerateOptions{Size: 16, Difficulty: meowdoku.Expert})
		if !errors.Is(err, context.Canceled) || b.Size() != 0 {
			t.Errorf("cancelled after %d looks: got %q, %v", left, b, err)
		}
	}
}
