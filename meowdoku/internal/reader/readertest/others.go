package readertest

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strconv"
)

// An OtherGame draws grids that are not this game's.
type OtherGame struct {
	Name  string
	scene func(rng *rand.Rand) Scene
}

// Scene returns one of the game's grids on a small phone's screen.
func (g OtherGame) Scene(seed uint64) Scene {
	s := g.scene(rand.New(rand.NewPCG(seed, 4)))
	s.Screen, s.BoardWidth, s.Seed = image.Pt(450, 800), 400, seed
	return s
}

// OtherGames are those most easily taken for this one.
var OtherGames = []OtherGame{
	{"Rubik's cube", func(rng *rand.Rand) Scene {
		stickers := []color.RGBA{grey(240), {250, 220, 30, 255}, red, {250, 120, 20, 255}, {20, 80, 200, 255}, {20, 160, 70, 255}}
		return Scene{Regions: Grid(4+rng.IntN(4), func(int, int) int { return rng.IntN(6) }), Style: DarkTiles, Palette: stickers}
	}},
	{"2048", func(rng *rand.Rand) Scene {
		s := Scene{Style: Tiles, Signs: map[image.Point]Sign{}, Palette: Palette(9, Bordered, rng.Uint64())}
		size, highest := 4+rng.IntN(2), 3+rng.IntN(6)
		s.Regions = Grid(size, func(row, col int) int {
			power := max(0, highest-(row+col)*highest/size-rng.IntN(2))
			if power > 0 {
				s.Signs[image.Pt(col, row)] = Text(strconv.Itoa(1<<power), .25).In(night)
			}
			return power
		})
		return s
	}},
	{"Sudoku", func(rng *rand.Rand) Scene {
		box := []image.Point{{3, 3}, {3, 2}, {2, 2}, {4, 3}}[rng.IntN(4)]
		regions := Grid(box.X*box.Y, func(row, col int) int { return row/box.Y*box.Y + col/box.X })
		return withDigits(Scene{Regions: regions, Style: Colorless[rng.IntN(len(Colorless))]}, .4*float64(rng.IntN(2)), rng)
	}},
	{"Sudoku with coloured boxes", func(rng *rand.Rand) Scene {
		return Scene{Regions: Grid(9, func(row, col int) int { return row/3*3 + col/3 }), Style: Styles[rng.IntN(len(Styles))]}
	}},
	{"jigsaw Sudoku", func(rng *rand.Rand) Scene {
		regions := Grid(6, func(row, col int) int { return row/2*2 + col/3 })
		for row := 0; row < 6; row += 2 {
			down := rng.IntN(2)
			regions[row+down][2], regions[row+1-down][3] = row+1, row
		}
		return withDigits(Scene{Regions: regions, Style: []Style{Print, Bordered}[rng.IntN(2)]}, .35, rng)
	}},
	{"cages", func(rng *rand.Rand) Scene { // as in KenKen, Suguru, LITS and Norinori
		size := 5 + rng.IntN(6)
		count := size + 1 + rng.IntN(size)
		return withDigits(Scene{Regions: Grown(size, scattered(size, count, rng), rng.Uint64()), Style: Print, Palette: Palette(count, Print, 0)}, .15*float64(rng.IntN(2)), rng)
	}},
	{"coloured cages", func(rng *rand.Rand) Scene {
		size := 6 + rng.IntN(4)
		s, colors := Scene{Regions: Grown(size, scattered(size, 3*size, rng), rng.Uint64()), Style: Bordered}, Palette(size-1, Bordered, rng.Uint64())
		for region := range 3 * size {
			s.Palette = append(s.Palette, colors[region%len(colors)])
		}
		return withDigits(s, .15, rng)
	}},
	{"crossword", func(rng *rand.Rand) Scene {
		return Scene{Regions: Grid(5+rng.IntN(11), func(int, int) int { return rng.IntN(6) / 5 }), Style: Hairlines, Palette: []color.RGBA{white, black, white}}
	}},
	{"chess", func(rng *rand.Rand) Scene {
		s := Scene{Regions: Grid(8, func(row, col int) int { return (row + col) % 2 }), Style: Hairlines, Palette: Palette(3, Hairlines, rng.Uint64())}
		s.Cats = scattered(8, rng.IntN(20), rng)
		return s
	}},
	{"match three", func(rng *rand.Rand) Scene {
		size := 6 + rng.IntN(4)
		return Scene{Regions: Grid(size, func(int, int) int { return rng.IntN(6) }), Style: Styles[rng.IntN(len(Styles))]}
	}},
	{"falling blocks", func(rng *rand.Rand) Scene {
		pieces := Grown(8, scattered(8, 18, rng), rng.Uint64())
		colors := rng.Perm(18)
		return Scene{Regions: Grid(8, func(row, col int) int { return max(0, colors[pieces[row][col]]-7) % 7 }), Style: DarkTiles}
	}},
	{"squared paper", func(rng *rand.Rand) Scene {
		return withDigits(Scene{Regions: Grid(4+rng.IntN(12), func(int, int) int { return 0 }), Style: Colorless[rng.IntN(len(Colorless))]}, .2*float64(rng.IntN(2)), rng)
	}},
}

// Grid returns size×size regions.
func Grid(size int, region func(row, col int) int) [][]int {
	regions := make([][]int, size)
	for row := range regions {
		for col := range size {
			regions[row] = append(regions[row], region(row, col))
		}
	}
	return regions
}

// scattered returns count different cells.
func scattered(size, count int, rng *rand.Rand) (cells []image.Point) {
	for _, i := range rng.Perm(size * size)[:count] {
		cells = append(cells, image.Pt(i%size, i/size))
	}
	return cells
}

func withDigits(s Scene, share float64, rng *rand.Rand) Scene {
	size := len(s.Regions)
	s.Signs = map[image.Point]Sign{}
	for _, at := range scattered(size, int(share*float64(size*size)), rng) {
		s.Signs[at] = Text(strconv.Itoa(1+rng.IntN(min(9, size))), .5)
	}
	return s
}
