// Package lattice finds square grids of cells in a picture, also in perspective.
//
// Even patches in a thumbnail suggest where one cell is. From that seed a block of cells
// grows for as long as the picture itself shows lines where the next cells' sides should be.
package lattice

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// The sizes of grid that are looked for.
const (
	MinSize = 4
	MaxSize = 16
)

// Grid is Size×Size cells in a picture.
type Grid struct {
	Size        int
	Left, Above []Line // by cell in reading order; zero on the grid's outline
	Frayed      bool   // some lines run on past the outline, so a closer look may find more cells
	toPixels    Homography
}

// Cell returns the frame at the middle of a cell, counted in reading order.
func (g *Grid) Cell(index int) Frame {
	return g.toPixels.frameAt(Point{float64(index%g.Size) + .5, float64(index/g.Size) + .5})
}

// Corners returns the grid's corners in pixels, clockwise from the top left.
func (g *Grid) Corners() (corners [4]Point) {
	for i, corner := range cornersOf(image.Rect(0, 0, g.Size, g.Size)) {
		corners[i] = g.toPixels.Apply(corner)
	}
	return corners
}

// Area returns the pixels that the grid covers.
func (g *Grid) Area() float64 {
	c := g.Corners()
	return c[2].minus(c[0]).cross(c[3].minus(c[1])) / 2
}

func (g *Grid) same(other *Grid) bool {
	cell, theirs := g.Cell(0), other.Corners()
	for i, corner := range g.Corners() {
		if corner.minus(theirs[i]).length() > cell.Pitch()/10 {
			return false
		}
	}
	return g.Size == other.Size
}

var (
	// The first thumbnail shows a phone's board well. The others are for small boards and thin lines.
	thumbnailAreas = []float64{60e3, 240e3, 1e6, 4e6}
	// Levels of brightness between the pixels of a patch: for most pictures, for faint lines, for heavy noise, for a little of both.
	evenTolerances = []uint8{8, 3, 20, 5}
)

const (
	seedsPerPass = 6
	// For each bin of a profile. The first pass is quick, and the others must cope with noise and dashed lines.
	quickSamples, carefulSamples, mostSamples = 2, 5, 12
)

// Grids yields each grid in the picture once, the large and clear ones first.
// It looks closer only while the caller asks for more.
func Grids(pic *picture.Picture) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		var found []Grid
		fewestSamples := quickSamples
		for _, step := range thumbnailSteps(pic) {
			rough := roughness(pic.Thumbnail(step))
			for _, tolerance := range evenTolerances {
				seeds := findSeeds(findPatches(rough, tolerance))
				for grid := range growSeeds(pic, seeds, step, fewestSamples) {
					if slices.ContainsFunc(found, func(old Grid) bool { return old.same(&grid) }) {
						continue
					}
					if found = append(found, grid); !yield(grid) {
						return
					}
				}
				fewestSamples = carefulSamples
			}
		}
	}
}

func thumbnailSteps(pic *picture.Picture) (steps []int) {
	for _, area := range thumbnailAreas {
		step := max(1, math.Round(math.Sqrt(float64(pic.Width)*float64(pic.Height)/area)))
		if float64(min(pic.Width, pic.Height)) >= MinSize*max(minPitch, step) {
			steps = append(steps, int(step))
		}
	}
	return slices.Compact(steps)
}

// growSeeds grows the best few seeds that stand in different grids.
func growSeeds(pic *picture.Picture, seeds []seed, step, fewestSamples int) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		var tried []*grower
		for _, s := range seeds {
			scale := float64(step)
			cell := Frame{s.Origin.times(scale), s.U.times(scale), s.V.times(scale)}
			if slices.ContainsFunc(tried, func(g *grower) bool { return g.covers(cell) }) {
				continue
			}
			g := newGrower(pic, cell, max(fewestSamples, samplesPerBin(cell.Pitch(), scale)))
			if tried = append(tried, g); g.grow() && !yield(g.grid()) || len(tried) == seedsPerPass {
				return
			}
		}
	}
}

// samplesPerBin spaces a profile's samples closely enough to meet the lines that the thumbnail could show.
func samplesPerBin(pitch, step float64) int {
	const perStep = 4
	return int(min(mostSamples, math.Ceil(pitch*binWidth/max(1, step/perStep))))
}
