package lattice

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A side parts cell (col, row) from the cell on its left or, if horizontal, from the one above.
type side struct {
	col, row   int
	horizontal bool
}

// frame is centred on the side, with U across it and V along it.
func (s side) frame(v *view) Frame {
	if s.horizontal {
		f := v.frameAt(Point{float64(s.col) + .5, float64(s.row)})
		return Frame{f.Origin, f.V, f.U}
	}
	return v.frameAt(Point{float64(s.col), float64(s.row) + .5})
}

// across returns how far a point, given in cells, lies from the side's line.
func (s side) across(p Point) float64 {
	if s.horizontal {
		return p.Y - float64(s.row)
	}
	return p.X - float64(s.col)
}

// A line is what was seen between two cells: a stroke, a gap, or nothing.
type line struct {
	width          float64 // in cells, at half its contrast
	sought, centre Point   // in pixels
	contrast       float32 // how far it stands out from the colours on both sides
	step           float32 // how sharply the colour changes across it
}

// A profile is the colour across a side, in bins.
type profile [2*profileReach + 1]picture.Color

const (
	binWidth     = .025 // cells; about a thin line's width
	flank        = 7    // bins from a line's middle to the cells' own colours: gaps reach a quarter of a cell
	searchReach  = 9    // bins that a line may lie from where it was expected
	profileReach = flank + searchReach
	third        = .2 // cells along a side; three of them keep clear of its corners
)

// sampleProfile averages across the third of a side that starts at from. Each sample
// along it is shifted within its bin, so that together they meet even a hairline.
func sampleProfile(pic *picture.Picture, f *Frame, from float64, samples int) (p profile) {
	share := 1 / float32(samples)
	stride := f.U.times(binWidth)
	for s := range samples {
		phase := (float64(s) + .5) / float64(samples)
		x, y := f.At((phase-.5-profileReach)*binWidth, from+phase*third)
		for bin := range p {
			p[bin] = p[bin].Plus(pic.At(x, y).Times(share))
			x, y = x+stride.X, y+stride.Y
		}
	}
	return p
}

// ridge returns how far the colour at bin lies outside the range of those at left and right.
func (p *profile) ridge(left, bin, right int) float32 {
	outside := func(a, c, b float32) float32 {
		// Twice the distance from c to the interval is the detour that going through c makes.
		return (abs(c-a) + abs(c-b) - abs(a-b)) / 2
	}
	a, c, b := p[left], p[bin], p[right]
	return (outside(a.R, c.R, b.R) + outside(a.G, c.G, b.G) + outside(a.B, c.B, b.B)) / 3
}

// contrast returns how far a line at bin stands out. A thin one is also judged
// by nearer flanks, in case a label or a mark covers the usual ones.
func (p *profile) contrast(bin int) float32 {
	const nearFlank = 3 // bins; clear of a thin line, and short of a label
	return max(p.ridge(bin-flank, bin, bin+flank), p.ridge(bin-nearFlank, bin, bin+nearFlank))
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// measureLine looks for a line near a side. Each third of the side must show it, as text and marks do not.
// On paper, two suffice, since one may fall between dashes.
func measureLine(pic *picture.Picture, f *Frame, samples int, onPaper bool) line {
	a, b, c := sampleProfile(pic, f, -1.5*third, samples), sampleProfile(pic, f, -.5*third, samples), sampleProfile(pic, f, .5*third, samples)
	l := line{sought: f.Origin, step: min(a.step(), b.step(), c.step())}
	peak, best := profileReach, float32(0)
	for bin := profileReach - searchReach; bin <= profileReach+searchReach; bin++ {
		// A mark close to the side also makes a ridge, so the nearer one is preferred.
		off := float32(bin-profileReach) / searchReach
		nearness, contrast := 1-off*off/2, b.contrast(bin)
		if onPaper {
			first, last := a.contrast(bin), c.contrast(bin)
			contrast = max(min(first, last), min(contrast, max(first, last)))
		} else if contrast*nearness > best {
			contrast = min(contrast, a.contrast(bin), c.contrast(bin))
		}
		if contrast*nearness > best {
			peak, best, l.contrast = bin, contrast*nearness, contrast
		}
	}
	var whole profile
	for bin := range whole {
		whole[bin] = a[bin].Plus(b[bin]).Plus(c[bin]).Times(1.0 / 3)
	}
	middle, width := whole.extent(peak)
	l.centre = f.Origin.plus(f.U.times((middle - profileReach) * binWidth))
	l.width = width * binWidth
	return l
}

// extent returns the middle and the width of the ridge at peak, in bins.
func (p *profile) extent(peak int) (middle, width float64) {
	height := func(bin int) float64 { return float64(p.ridge(peak-flank, bin, peak+flank)) }
	half := height(peak) / 2
	if half <= 0 {
		return float64(peak), 0
	}
	edge := func(direction int) float64 {
		bin := peak
		for height(bin+direction) > half { // the flanks have height 0
			bin += direction
		}
		return float64(bin) + float64(direction)*(height(bin)-half)/(height(bin)-height(bin+direction))
	}
	from, to := edge(-1), edge(1)
	return (from + to) / 2, to - from
}

// step returns the change of colour across the expected line, less the changes beside it.
func (p *profile) step() float32 {
	const near, far = 4, 8 // bins; both lie past the blur of an edge, and short of a mark
	left, right := p[profileReach-near], p[profileReach+near]
	return left.Distance(right) - 2*(left.Distance(p[profileReach-far])+right.Distance(p[profileReach+far]))
}
