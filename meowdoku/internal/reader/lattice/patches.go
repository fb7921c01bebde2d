package lattice

import (
	"image"
	"math"
)

// A patch is a connected area of even brightness, such as the inside of a cell.
type patch struct {
	centre     Point
	area       float64
	xx, xy, yy float64 // covariance of its pixels
}

const (
	minPatchArea = 9   // pixels; smaller ones have no usable shape
	minSolidity  = .3  // of a parallelogram with the same spread; a big cross leaves a tile about half solid
	maxStretch   = 2.2 // of length to width; a tilt of 45° gives about 1.7 at the far edge
)

// spread measures an offset in the patch's own widths, which undoes tilt.
func (p *patch) spread(d Point) float64 {
	const squareVariance = 1.0 / 12
	return math.Sqrt(squareVariance * (p.yy*d.X*d.X - 2*p.xy*d.X*d.Y + p.xx*d.Y*d.Y) / (p.xx*p.yy - p.xy*p.xy))
}

func (p *patch) cellLike() bool {
	det, trace := p.xx*p.yy-p.xy*p.xy, p.xx+p.yy
	return p.area >= minSolidity*12*math.Sqrt(det) && trace <= (maxStretch+1/maxStretch)*math.Sqrt(det)
}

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

// A run is a stretch of even pixels in one row. Runs that touch share a root.
type run struct{ y, from, to, parent int32 }

type runs []run

func (rs runs) root(i int32) int32 {
	for rs[i].parent != i {
		rs[i].parent = rs[rs[i].parent].parent
		i = rs[i].parent
	}
	return i
}

func evenRuns(rough *image.Gray, tolerance uint8) runs {
	var all runs
	width, above := rough.Rect.Dx(), int32(0)
	for y := range rough.Rect.Dy() {
		row, rowStart := rough.Pix[y*width:][:width], int32(len(all))
		for x := 0; x < width; x++ {
			from := x
			for x < width && row[x] <= tolerance {
				x++
			}
			if x == from {
				continue
			}
			this := int32(len(all))
			all = append(all, run{int32(y), int32(from), int32(x), this})
			for above < rowStart && all[above].to <= int32(from) {
				above++
			}
			for other := above; other < rowStart && all[other].from < int32(x); other++ {
				a, b := all.root(other), all.root(this)
				all[max(a, b)].parent = min(a, b)
			}
		}
		above = rowStart
	}
	return all
}

// findPatches returns the patches that could be cells, in the order of their top rows.
func findPatches(rough *image.Gray, tolerance uint8) []patch {
	all := evenRuns(rough, tolerance)
	areas := make([]int32, len(all))
	for i, r := range all {
		areas[all.root(int32(i))] += r.to - r.from
	}
	var sums []patch
	slots := make([]int32, len(all))
	for i, r := range all {
		root := all.root(int32(i))
		if areas[root] < minPatchArea || int(areas[root]) > len(rough.Pix)/((MinSize-1)*(MinSize-1)) {
			continue
		}
		if root == int32(i) {
			slots[root], sums = int32(len(sums)), append(sums, patch{})
		}
		p, n := &sums[slots[root]], float64(r.to-r.from)
		x, y := float64(r.from+r.to)/2, float64(r.y)+.5
		p.area += n
		p.centre = p.centre.plus(Point{n * x, n * y})
		p.xx, p.xy, p.yy = p.xx+n*(x*x+n*n/12), p.xy+n*x*y, p.yy+n*(y*y+1.0/12)
	}
	patches := sums[:0]
	for _, p := range sums {
		c := p.centre.times(1 / p.area)
		p = patch{c, p.area, p.xx/p.area - c.X*c.X, p.xy/p.area - c.X*c.Y, p.yy/p.area - c.Y*c.Y}
		if p.cellLike() {
			patches = append(patches, p)
		}
	}
	return patches
}
