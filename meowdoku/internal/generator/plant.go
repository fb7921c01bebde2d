package generator

import (
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// plant returns a random placement of cats that keep the rules for rows and columns, and do not touch.
func plant(size, stars int, rng *rand.Rand) queens.Placement {
	if stars == 1 {
		return shuffle(size, rng)
	}
	const budget = 2000 // a cell that takes longer is left out
	rows := make([]uint8, size*size)
	for cell := range rows {
		rows[cell] = uint8(cell / size)
	}
	grid := queens.NewGrid(size, stars, rows) // regions that add no rule
	at := grid.Start()
	found, _ := grid.Solve(at, 1, queens.StepsPerSecond)
	for _, cell := range rng.Perm(size * size) {
		if with := at; at.Open.Has(cell) {
			grid.Place(&with, cell)
			if fits, _ := grid.Solve(with, 1, budget); len(fits) > 0 {
				at, found = with, fits
			}
		}
	}
	return found[0]
}

// shuffle is plant for one star, where it is much faster to try orders of the columns until no cats touch.
func shuffle(size int, rng *rand.Rand) (cats queens.Placement) {
	for row := range size {
		cats[row] = 1 << row
	}
	for row := 0; row < size; row++ {
		other := row + rng.IntN(size-row)
		cats[row], cats[other] = cats[other], cats[row]
		if row > 0 && (cats[row] == cats[row-1]<<1 || cats[row]<<1 == cats[row-1]) {
			row = -1 // shuffle again
		}
	}
	return cats
}

// stems joins the cats into groups, one for each region, by paths that do not cross. It starts each from the
// first cat that is left, so that the rest stay together. It returns nil if it has walled some in even so.
func (d *draft) stems() [][]uint8 {
	stems := make([][]uint8, 0, d.size)
	cells := make([]uint8, 0, d.size*d.size) // of all the stems
	var taken queens.Set
	for cat := range d.cats.All() {
		if taken.Has(cat) {
			continue
		}
		start := len(cells)
		cells = append(cells, uint8(cat))
		taken.Add(cat)
		for range d.stars - 1 {
			path := d.pathToCat(cells[start:], &taken)
			if path == nil {
				return nil
			}
			for _, cell := range path {
				cells = append(cells, cell)
				taken.Add(int(cell))
			}
		}
		stems = append(stems, cells[start:])
	}
	return stems
}

// pathToCat returns a shortest path from a stem to another cat, by cells that are not taken, or nil.
func (d *draft) pathToCat(stem []uint8, taken *queens.Set) (path []uint8) {
	var cameFrom [MaxSize * MaxSize]uint8
	seen, queue := *taken, slices.Clone(stem)
	for i := 0; i < len(queue); i++ {
		if cell := queue[i]; i >= len(stem) && d.cats.Has(int(cell)) {
			for ; !taken.Has(int(cell)); cell = cameFrom[cell] {
				path = append(path, cell)
			}
			return path
		}
		turn := d.rng.IntN(4)
		for side := range 4 {
			if next := d.sides[queue[i]][(side+turn)%4]; next != offGrid && !seen.Has(next) {
				seen.Add(next)
				cameFrom[next], queue = queue[i], append(queue, uint8(next))
			}
		}
	}
	return nil
}
