// Package borders weighs the lines between cells, and finds the regions that the heavy ones enclose.
//
// A link joins two neighbouring cells. Its weight is the width, in cells, of a solid black stroke with
// as much ink as the line between them: blur and scaling spread ink, but keep its sum. A line lighter than
// the cells counts as white ink, and its weight is negative. A border is a line between two regions.
//
// Weigh measures each link. Enclose joins cells across the lightest links until there is one region a row,
// which is Kruskal's method (1956), and then checks that the weights fall into two classes as that predicts.
package borders

import (
	"cmp"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// A Link joins two neighbouring cells, counted in reading order.
type Link struct {
	A, B   int
	Weight float64
}

// Weigh returns the links of a grid.
func Weigh(pic *picture.Picture, grid *lattice.Grid, cells []tiles.Tile) []Link {
	links := make([]Link, 0, 2*len(cells))
	add := func(a, b int, side lattice.Frame) {
		links = append(links, Link{a, b, weigh(pic, &side, cells[a].Color.Luma(), cells[b].Color.Luma())})
	}
	for cell := range cells {
		if cell%grid.Size > 0 {
			add(cell-1, cell, grid.LeftSide(cell))
		}
		if cell >= grid.Size {
			add(cell-grid.Size, cell, grid.TopSide(cell))
		}
	}
	return links
}

// weigh crosses a side in several places, between cells of the given brightness. It averages the lighter half of
// those crossings: a mark that touches the line adds ink to only a few, and a dashed line loses what a border keeps.
func weigh(pic *picture.Picture, side *lattice.Frame, a, b float32) float64 {
	const (
		crossings = 6  // so that some miss the dashes, and the points of a mark
		span      = .7 // of the side; its ends are in the lines that meet it
	)
	var inks [crossings]float64
	for i := range inks {
		inks[i] = inkAcross(pic, side, span*((float64(i)+.5)/crossings-.5), min(a, b), max(a, b))
	}
	slices.SortFunc(inks[:], func(x, y float64) int { return cmp.Compare(math.Abs(x), math.Abs(y)) })
	var sum float64
	for _, ink := range inks[:crossings/2+1] {
		sum += ink
	}
	return sum / (crossings/2 + 1)
}

// inkAcross sums the strongest stroke that is darker or lighter than both cells, at one place along a side.
func inkAcross(pic *picture.Picture, side *lattice.Frame, along float64, dark, light float32) float64 {
	const (
		search, reach = .09, .17 // cells from the side to a line's middle on curled paper, and to a heavy border's edge
		finest        = .015     // cells between samples at most, which is less than a thin line
		edge          = .2       // of the stroke's peak; what is fainter is the cell's own shading
		dimmest       = 16       // levels that keep the shares finite beside black and white cells
	)
	// Half a pixel or whole ones, or equal lines would meet unequal numbers of samples.
	step := max(.5, math.Floor(finest*side.Pitch())) / side.Pitch()
	beyond := func(i int) float32 { // levels darker than both cells, or lighter if negative
		level := pic.LumaAt(side.At(float64(i)*step, along))
		return max(0, dark-level) - max(0, level-light)
	}
	var peak float32
	middle := 0
	for i := -int(search/step) - 1; i <= int(search/step)+1; i++ {
		if levels := beyond(i); levels*levels > peak*peak {
			middle, peak = i, levels
		}
	}
	sum := peak
	for _, direction := range [...]int{-1, 1} {
		for i := middle + direction; math.Abs(float64(i)*step) <= reach; i += direction {
			levels := beyond(i)
			if levels*peak <= edge*peak*peak {
				break
			}
			sum += levels
		}
	}
	if sum < 0 {
		return step * float64(sum/(255-light+dimmest))
	}
	return step * float64(sum/(dark+dimmest))
}
