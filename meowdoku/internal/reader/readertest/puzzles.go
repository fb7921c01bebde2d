package readertest

import (
	_ "embed"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// One proper puzzle of each size from 4 to 16, with its cats in capitals.
//
//go:embed puzzles.txt
var puzzles string

// Puzzle returns the regions and the solution of a fixed board. Above 16×16 it has other solutions too.
// Regions are connected, and numbered in reading order.
func Puzzle(size int) (regions [][]int, cats []image.Point) {
	if size > 16 {
		for row := range size { // the odd columns, then the even ones
			cats = append(cats, image.Pt((2*row+1)%(size|1), row))
		}
		return Grown(size, cats, uint64(size)), cats
	}
	for _, line := range strings.Fields(puzzles) {
		if len(line) != size {
			continue
		}
		row := make([]int, size)
		for col, letter := range line {
			if row[col] = int(unicode.ToLower(letter) - 'a'); unicode.IsUpper(letter) {
				cats = append(cats, image.Pt(col, len(regions)))
			}
		}
		regions = append(regions, row)
	}
	return regions, cats
}

// Grown returns a connected region around each of the given cells, numbered in reading order.
func Grown(size int, starts []image.Point, seed uint64) (regions [][]int) {
	rng, startOf, taken := rand.New(rand.NewPCG(seed, 3)), map[image.Point]image.Point{}, slices.Clone(starts)
	for _, start := range starts {
		startOf[start] = start
	}
	for len(startOf) < size*size {
		from := taken[rng.IntN(len(taken))]
		to := from.Add(steps[rng.IntN(len(steps))])
		if _, isTaken := startOf[to]; !isTaken && to.In(image.Rect(0, 0, size, size)) {
			startOf[to], taken = startOf[from], append(taken, to)
		}
	}
	var order []image.Point
	for row := range size {
		regions = append(regions, nil)
		for col := range size {
			start := startOf[image.Pt(col, row)]
			if !slices.Contains(order, start) {
				order = append(order, start)
			}
			regions[row] = append(regions[row], slices.Index(order, start))
		}
	}
	return regions
}

// steps lead left, right, up and down.
var steps = [4]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// Phone returns the empty Puzzle of a size, on a small phone's screen.
func Phone(size int, style Style, seed uint64) Scene {
	regions, _ := Puzzle(size)
	return Scene{Regions: regions, Style: style, Screen: image.Pt(450, 800), BoardWidth: 400, Seed: seed}
}

// Played returns the scene with its Puzzle solved, and all other cells crossed, in the first so many rows.
func (s Scene) Played(rows int) Scene {
	_, cats := Puzzle(len(s.Regions))
	s.Cats, s.Crosses = cats[:rows], nil
	for _, cat := range s.Cats {
		for col := range s.Regions {
			if col != cat.X {
				s.Crosses = append(s.Crosses, image.Pt(col, cat.Y))
			}
		}
	}
	return s
}
