package lattice

import (
	"image"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// A patch is a connected area of even brightness, such as the inside of a cell.
type patch struct {
	centre     Point
	area       float64
	xx, xy, yy float64 // covariance of its pixels
}

const minPatchArea = 9 // pixels; smaller ones have no usable shape, and noise makes very many

// squareVariance is that of a unit square, along either side.
const squareVariance = 1.0 / 12

// widths measures an offset in the patch's own widths, which undoes tilt (the Mahalanobis distance).
func (p *patch) widths(d Point) float64 {
	return math.Sqrt(squareVariance * (p.yy*d.X*d.X - 2*p.xy*d.X*d.Y + p.xx*d.Y*d.Y) / (p.xx*p.yy - p.xy*p.xy))
}

// width returns the side of a square with the same variance.
func (p *patch) width() float64 { return math.Sqrt((p.xx + p.yy) / 2 / squareVariance) }

// roughness returns each pixel's largest difference from its four neighbours. The rim counts as rough.
func roughness(thumb *image.Gray) *image.Gray {
	rough := image.NewGray(thumb.Rect)
	for i := range rough.Pix {
		rough.Pix[i] = math.MaxUint8
	}
	width := thumb.Rect.Dx()
	for y := 1; y < thumb.Rect.Dy()-1; y++ {
		above, row, below := thumb.Pix[(y-1)*width:][:width], thumb.Pix[y*width:][:width], thumb.Pix[(y+1)*width:][:width]
		out := rough.Pix[y*width:][:width]
		for x := 1; x < width-1; x++ {
			a, b, c, d, here := int(above[x]), int(below[x]), int(row[x-1]), int(row[x+1]), int(row[x])
			out[x] = uint8(max(max(a, b, c, d)-here, here-min(a, b, c, d)))
		}
	}
	return rough
}

// coarsened returns the roughness at half the resolution, where a pixel is as rough as the roughest of its four.
// That closes the gaps in dashed lines, through which the patches of all cells would run together.
func coarsened(rough *image.Gray) *image.Gray {
	coarse := image.NewGray(image.Rectangle{Max: rough.Rect.Max.Div(2)})
	for y := range coarse.Rect.Dy() {
		upper, lower := rough.Pix[2*y*rough.Stride:], rough.Pix[(2*y+1)*rough.Stride:]
		for x := range coarse.Rect.Dx() {
			coarse.Pix[y*coarse.Stride+x] = max(upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1])
		}
	}
	return coarse
}

// uprightLines returns the roughness that lies in long rows or columns of rough pixels. That keeps a screenshot's
// lines, and drops the crosses that would cut each cell into four patches.
func uprightLines(rough *image.Gray, tolerance uint8) *image.Gray {
	const long = 16 // pixels; a thin cross is narrower even where its strokes meet, and the smallest board is wider
	lines := image.NewGray(rough.Rect)
	keepLong := func(first, stride, count int) {
		length := 0
		for i := range count + 1 {
			if i < count && rough.Pix[first+i*stride] > tolerance {
				length++
				continue
			}
			for j := i - length; length >= long && j < i; j++ {
				lines.Pix[first+j*stride] = math.MaxUint8
			}
			length = 0
		}
	}
	width, height := rough.Rect.Dx(), rough.Rect.Dy()
	for y := range height {
		keepLong(y*width, 1, width)
	}
	for x := range width {
		keepLong(x, width, height)
	}
	return lines
}

// A run is a stretch of even pixels in one row.
type run struct{ y, from, to int32 }

// evenRuns returns the runs in reading order, and which of them touch.
func evenRuns(rough *image.Gray, tolerance uint8) (all []run, touching numeric.Sets) {
	width, above := rough.Rect.Dx(), 0
	for y := range rough.Rect.Dy() {
		row, rowStart := rough.Pix[y*width:][:width], len(all)
		for x := 0; x < width; x++ {
			from := x
			for x < width && row[x] <= tolerance {
				x++
			}
			if x == from {
				continue
			}
			this := touching.Add()
			all = append(all, run{int32(y), int32(from), int32(x)})
			for above < rowStart && all[above].to <= int32(from) {
				above++
			}
			for other := above; other < rowStart && all[other].from < int32(x); other++ {
				touching.Join(other, this)
			}
		}
		above = rowStart
	}
	return all, touching
}

// findPatches returns the patches that could be cells, in the order of their top rows.
func findPatches(rough *image.Gray, tolerance uint8) []patch {
	all, touching := evenRuns(rough, tolerance)
	areas := make([]int32, len(all))
	for i, r := range all {
		areas[touching.First(i)] += r.to - r.from
	}
	var sums []patch
	slots := make([]int32, len(all))
	for i, r := range all {
		root := touching.First(i)
		if areas[root] < minPatchArea || int(areas[root]) > len(rough.Pix)/((MinSize-1)*(MinSize-1)) {
			continue
		}
		if root == i {
			slots[root], sums = int32(len(sums)), append(sums, patch{})
		}
		p, n := &sums[slots[root]], float64(r.to-r.from)
		x, y := float64(r.from+r.to)/2, float64(r.y)+.5
		p.area += n
		p.centre = p.centre.plus(Point{n * x, n * y})
		p.xx, p.xy, p.yy = p.xx+n*(x*x+n*n/12), p.xy+n*x*y, p.yy+n*(y*y+1.0/12)
	}
	for i, p := range sums {
		c := p.centre.times(1 / p.area)
		sums[i] = patch{c, p.area, p.xx/p.area - c.X*c.X, p.xy/p.area - c.X*c.Y, p.yy/p.area - c.Y*c.Y}
	}
	return sums
}
