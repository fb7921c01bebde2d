package meowdoku_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/asobi/asobi/meowdoku"
)

// Boards that several tests use, with a space between rows.
const (
	smallRows         = "ABBBB ACCBB AACBD AAADD EAADD"
	hardRows          = "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD"
	contradictionRows = "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD"
	deepRows          = "ADIABBBBCCCC AAAABBBCCCCC AABBBBBCCCCG AADDDBBACCCC EEEDDDDEFFFF EEEDDDDDDDFG " +
		"GFFDDDDDHHFF GGIBDDBEHHHJ GJJIIIAFHHJJ GGIIGHGJGIEK GGGEIHHHLFKK IAGIHGHHLLLL"

	ambiguousRows  = "AAAA BBBB CCCC DDDD"
	impossibleRows = "ABCC DDCC DDCC DDCC"
	threeRegions   = "AAAA BBBB CCCC CCCC"
)

// boardOf keeps the letters of rows as they are.
func boardOf(tb testing.TB, rows string) (b meowdoku.Board) {
	tb.Helper()
	if err := b.UnmarshalText([]byte(strings.ReplaceAll(rows, " ", "\n"))); err != nil {
		tb.Fatal(err)
	}
	return b
}

func generated(tb testing.TB, size int, d meowdoku.Difficulty, seed int) meowdoku.Board {
	tb.Helper()
	b, err := meowdoku.Generate(context.Background(), meowdoku.GenerateOptions{Size: size, Difficulty: d, Seed: uint64(seed)})
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// gridOf builds a board from a rule.
func gridOf(size int, region func(row, col int) int) [][]int {
	grid := make([][]int, size)
	for row := range grid {
		for col := range size {
			grid[row] = append(grid[row], region(row, col))
		}
	}
	return grid
}

func newBoardOf(tb testing.TB, size int, region func(row, col int) int) meowdoku.Board {
	tb.Helper()
	b, err := meowdoku.NewBoard(gridOf(size, region))
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func cellOf(row, col int) meowdoku.Cell { return meowdoku.Cell{Row: row, Col: col} }

// cellsOf takes a row and a column for each cell.
func cellsOf(numbers ...int) (cells []meowdoku.Cell) {
	for i := 0; i < len(numbers); i += 2 {
		cells = append(cells, cellOf(numbers[i], numbers[i+1]))
	}
	return cells
}

// wantError checks that err starts with the package's name and mentions the cause.
func wantError(t *testing.T, name string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "meowdoku: ") || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got the error %v, want one that says %q", name, err, cause)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// seeds returns how many random cases to try.
func seeds(full int) int {
	if testing.Short() {
		return 1
	}
	return full
}

// madeHard returns a proper puzzle with no shapes to reason from. Region 0 is the ground. Each other
// region is a planted cat, and cells scattered one by one for as long as the solution stays the only one.
func madeHard(tb testing.TB, size, seed int) meowdoku.Board {
	tb.Helper()
	rng := rand.New(rand.NewPCG(uint64(size), uint64(seed)))
	cats := rng.Perm(size)
	for row := 1; row < size; row++ {
		if gap := cats[row] - cats[row-1]; gap == 1 || gap == -1 {
			cats, row = rng.Perm(size), 0
		}
	}
	b := newBoardOf(tb, size, func(row, col int) int {
		if cats[row] == col {
			return row
		}
		return 0
	})
	ground := b.Region(cellOf(0, cats[0]))
	for turn, i := range rng.Perm(size * size)[:min(size*size, 12*size)] {
		c := cellOf(i/size, i%size)
		if region := turn % size; region != ground && cats[c.Row] != c.Col {
			if more, err := b.Paint(region, c); err == nil && errorOf(meowdoku.Solve(more)) == nil {
				b = more
			}
		}
	}
	return b
}
