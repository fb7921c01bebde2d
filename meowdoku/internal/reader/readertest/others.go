package readertest

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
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
	{"half-solved cube", func(rng *rand.Rand) Scene {
		size := 4 + rng.IntN(4)
		return Scene{Regions: patchwork(size, 2*size+rng.IntN(size), len(stickers), rng), Style: DarkTiles, Palette: stickers}
	}},
	{"word guesses", func(rng *rand.Rand) Scene {
		s := Scene{Style: Tiles, Signs: map[image.Point]Sign{}, Palette: []color.RGBA{grey(120), {200, 180, 90, 255}, {105, 170, 100, 255}, grey(225)}}
		size, guesses := 4+rng.IntN(3), 2+rng.IntN(4)
		s.Regions = Grid(size, func(row, col int) int {
			if row >= guesses {
				return 3
			}
			s.Signs[image.Pt(col, row)] = Text(string(rune('A'+rng.IntN(26))), .4)
			return min(2, rng.IntN(2+row))
		})
		return s
	}},
	{"heat map", func(rng *rand.Rand) Scene {
		const shades = 32
		s, size, hot := Scene{Style: oneOf(rng, Tiles, Hairlines)}, 4+rng.IntN(7), Palette(1, Tiles, rng.Uint64())[0]
		step, peak, roughness := oneOf(rng, 1, 6), scattered(size, 1, rng)[0], 1+rng.IntN(12)
		for shade := range shades {
			s.Palette = append(s.Palette, mix(hot, grey(230), float64(shade/step*step)/shades))
		}
		s.Regions = Grid(size, func(row, col int) int {
			return min(shades-1, int(math.Hypot(float64(col-peak.X), float64(row-peak.Y))*shades)/size+rng.IntN(roughness))
		})
		return s
	}},
	{"colour chart", func(rng *rand.Rand) Scene {
		size, fading := 4+rng.IntN(7), between(rng, .3, .9)
		s := Scene{Regions: Grid(size, func(row, col int) int { return row*size + col }), Style: oneOf(rng, Tiles, DarkTiles)}
		for _, hue := range Palette(size, Tiles, rng.Uint64()) {
			for col := range size {
				s.Palette = append(s.Palette, mix(hue, white, fading*float64(col)/float64(size)))
			}
		}
		return s
	}},
	{"menu of levels", func(rng *rand.Rand) Scene {
		size := 4 + rng.IntN(3)
		s, perColor := Scene{Style: oneOf(rng, Tiles, DarkTiles), Signs: map[image.Point]Sign{}}, size+rng.IntN(3)
		s.Regions = Grid(size, func(row, col int) int {
			s.Signs[image.Pt(col, row)] = Text(strconv.Itoa(1+row*size+col), .3)
			return (row*size + col) / perColor
		})
		return s
	}},
	{"numbered path", func(rng *rand.Rand) Scene { // as in Zip, with walls
		size := 6 + rng.IntN(3)
		s, drawn := Scene{Style: oneOf(rng, Hairlines, Bordered), Palette: []color.RGBA{white}}, rng.IntN(size*size)
		ends, stride := Palette(2, Bordered, rng.Uint64()), 1+rng.IntN(size)
		for step := 0; step < size*size; step += stride {
			s.Palette = append(s.Palette, mix(ends[0], ends[1], float64(step)/float64(size*size)))
		}
		s.Regions = Grid(size, func(row, col int) int {
			if step := row*size + [2]int{col, size - 1 - col}[row%2]; step <= drawn {
				return 1 + step/stride
			}
			return 0
		})
		return withDigits(s, .25, rng)
	}},
	{"suns and moons", func(rng *rand.Rand) Scene {
		s := Scene{Regions: patchwork(6, 16, 2, rng), Style: Hairlines, Palette: []color.RGBA{white, grey(235), white}, Signs: map[image.Point]Sign{}}
		for _, at := range scattered(6, 6+rng.IntN(30), rng) {
			s.Signs[at] = oneOf(rng, Disc(.28).In(color.RGBA{250, 180, 30, 255}), Text("C", .5).In(color.RGBA{70, 130, 230, 255}))
		}
		return s
	}},
	{"numbered patches", func(rng *rand.Rand) Scene { // as in Shikaku and Fillomino
		size := 5 + rng.IntN(4)
		count := size + 1 + rng.IntN(size)
		starts := scattered(size, count, rng)
		s := Scene{Regions: Grown(size, starts, rng.Uint64()), Style: oneOf(rng, Styles...), Signs: map[image.Point]Sign{}}
		s.Palette = Palette(count, s.Style, rng.Uint64())
		for _, at := range starts {
			s.Signs[at] = Text(strconv.Itoa(2+rng.IntN(8)), .4)
		}
		return s
	}},
	{"pixel art", func(rng *rand.Rand) Scene {
		size := 5 + rng.IntN(8)
		half := patchwork(size, 3*size, 3+rng.IntN(3), rng)
		return Scene{Regions: Grid(size, func(row, col int) int { return half[row][min(col, size-1-col)] }), Style: oneOf(rng, Tiles, Hairlines)}
	}},
	{"Sudoku with a cell selected", func(rng *rand.Rand) Scene {
		box := oneOf(rng, image.Pt(3, 3), image.Pt(3, 2), image.Pt(2, 2))
		size := box.X * box.Y
		s := Scene{Regions: Grid(size, func(row, col int) int { return row/box.Y*box.Y + col/box.X }), Style: oneOf(rng, Print, Pale, Hairlines)}
		s.Palette = slices.Repeat([]color.RGBA{white}, size)
		selected := scattered(size, 1, rng)[0]
		for i := range size {
			s.Hovered = append(s.Hovered, image.Pt(i, selected.Y), image.Pt(selected.X, i))
		}
		return withDigits(s, between(rng, .3, 1), rng)
	}},
}

var stickers = []color.RGBA{grey(240), {250, 220, 30, 255}, red, {250, 120, 20, 255}, {20, 80, 200, 255}, {20, 160, 70, 255}}

// patchwork returns so many connected pieces, each in one of a few colours.
func patchwork(size, pieces, colors int, rng *rand.Rand) [][]int {
	grown, order := Grown(size, scattered(size, pieces, rng), rng.Uint64()), rng.Perm(pieces)
	return Grid(size, func(row, col int) int { return order[grown[row][col]] % colors })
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
