package lattice

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

var (
	// Pixels. The first thumbnail shows a phone's board well. The others are for small boards and thin lines.
	thumbnailAreas = []float64{60e3, 240e3, 1e6, 4e6}

	// Each thumbnail is looked at in these ways, the likeliest first.
	looks = []look{
		{tolerance: 8},                // most pictures
		{tolerance: 3},                // faint lines
		{tolerance: 20},               // heavy noise
		{tolerance: 45},               // dither and paper grain
		{tolerance: 8, halving: 2},    // dashed lines
		{tolerance: 8, upright: true}, // crosses that reach their cells' corners
	}
)

// A look is one way to find patches in a thumbnail.
type look struct {
	tolerance uint8 // levels of brightness between neighbouring pixels of a patch
	halving   int   // how often the roughness is coarsened
	upright   bool  // whether only long, upright lines part patches
}

const (
	maxLines     = 40_000 // measured in one search, which bounds its time; the largest board has 1,400
	seedsPerLook = 6      // bounds the work; text and buttons seldom give more seeds that outrank a board's
	// Samples for each bin of a profile. The first look is quick, and the others must cope with noise and dashed lines.
	quickSamples, carefulSamples, mostSamples = 2, 5, 12
)

// A Search looks for the grids in a picture.
type Search struct {
	pic      *picture.Picture
	measured int // lines
	found    []Grid
	finished []*grower       // of the grids that a closer look would not change
	beat     image.Rectangle // a grid is wanted only if it is outside this and larger
}

// NewSearch returns a search that has not started.
func NewSearch(pic *picture.Picture) *Search { return &Search{pic: pic} }

// OnlyLargerThan tells the search that the caller is content with a grid, unless there is a larger one elsewhere.
func (s *Search) OnlyLargerThan(grid *Grid) { s.beat = grid.Bounds() }

// Grids yields each grid once, the large and clear ones first. It looks closer only while the caller asks for more.
func (s *Search) Grids() iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		fewestSamples := quickSamples
		for _, step := range thumbnailSteps(s.pic) {
			rough := roughness(s.pic.Thumbnail(step))
			for _, l := range looks {
				for grid := range s.grow(l.seeds(rough, step), fewestSamples, step) {
					if slices.ContainsFunc(s.found, func(old Grid) bool { return old.same(&grid) }) {
						continue
					}
					if s.found = append(s.found, grid); !yield(grid) || !s.roomForLarger() {
						return
					}
				}
				if fewestSamples = carefulSamples; s.beatSpansPicture() || s.measured > maxLines {
					return
				}
			}
			const amplePitch = 12 // thumbnail pixels; a cell this large shows as a patch
			if s.sideToBeat() >= amplePitch*MaxSize*step {
				return
			}
		}
	}
}

func (s *Search) sideToBeat() int { return min(s.beat.Dx(), s.beat.Dy()) }

// roomForLarger reports whether a larger grid would fit beside, above or below the one to beat.
func (s *Search) roomForLarger() bool {
	return max(s.beat.Min.X, s.beat.Min.Y, s.pic.Width-s.beat.Max.X, s.pic.Height-s.beat.Max.Y) > s.sideToBeat()
}

// beatSpansPicture reports whether the grid to beat is about as wide as the picture, as on a phone's screen.
// A larger one would be much like it, and would have shown in the same look.
func (s *Search) beatSpansPicture() bool {
	const most = .8 // phones leave margins of up to 8% each side
	return float64(s.sideToBeat()) > most*float64(min(s.pic.Width, s.pic.Height))
}

// thumbnailSteps returns, for each thumbnail worth making, the picture's pixels to one of its own.
func thumbnailSteps(pic *picture.Picture) (steps []int) {
	for _, area := range thumbnailAreas {
		step := max(1, math.Round(math.Sqrt(float64(pic.Width)*float64(pic.Height)/area)))
		if float64(min(pic.Width, pic.Height)) >= MinSize*max(minPitch, step) {
			steps = append(steps, int(step))
		}
	}
	return slices.Compact(steps)
}

// seeds returns the cells that this look suggests, in the picture's pixels, the likeliest first.
func (l look) seeds(rough *image.Gray, step int) (cells []Frame) {
	for range l.halving {
		rough, step = coarsened(rough), 2*step
	}
	if l.upright {
		rough = uprightLines(rough, l.tolerance)
	}
	scale := float64(step)
	for _, s := range findSeeds(findPatches(rough, l.tolerance)) {
		cells = append(cells, Frame{s.Origin.times(scale), s.U.times(scale), s.V.times(scale)})
	}
	return cells
}

// grow grows the first few seeds that stand in different grids.
func (s *Search) grow(seeds []Frame, fewestSamples, step int) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		tried, budget := slices.Clone(s.finished), seedsPerLook
		for _, cell := range seeds {
			if image.Pt(int(cell.Origin.X), int(cell.Origin.Y)).In(s.beat) || slices.ContainsFunc(tried, func(g *grower) bool { return g.covers(cell) }) {
				continue
			}
			g := newGrower(s.pic, cell, max(fewestSamples, samplesPerBin(cell.Pitch(), float64(step))))
			tried = append(tried, g)
			for grid := range g.grids {
				if !grid.Frayed {
					s.finished = append(s.finished, g)
				}
				if !yield(grid) {
					return
				}
			}
			s.measured += g.measured
			if budget--; budget == 0 || s.measured > maxLines {
				return
			}
		}
	}
}

// samplesPerBin spaces a profile's samples closely enough to meet the lines that the thumbnail could show.
func samplesPerBin(pitch, step float64) int {
	const perStep = 4 // a thumbnail shows lines down to about a quarter of its own pixel
	return int(min(mostSamples, math.Ceil(pitch*binWidth/max(1, step/perStep))))
}
