package readertest

import (
	_ "embed"
	"image"
	"strings"
	"unicode"
)

// One proper puzzle of each size from 4 to 16, with its cats in capitals.
//
//go:embed puzzles.txt
var puzzles string

// Puzzle returns the regions and the solution of a fixed board, from 4×4 to 16×16.
// Regions are connected, and numbered in reading order.
func Puzzle(size int) (regions [][]int, cats []image.Point) {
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
