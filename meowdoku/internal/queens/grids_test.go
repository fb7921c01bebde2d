package queens

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"testing"
)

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
	g := NewGrid(size, stars, stripes(size, byRow))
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
			g := NewGrid(4+i%6, 1, randomGrid(rng, 4+i%6))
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

// even returns a grid whose regions are compact and of about one area, so that they have room
// for several stars, and give little away. Cells go over to neighbours that surround them or are smaller.
func even(rng *rand.Rand, size int) []uint8 {
	g := NewGrid(size, 1, blobs(rng, size, rng.Perm(size * size)[:size], 0, nil))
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
