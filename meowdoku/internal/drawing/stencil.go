package drawing

import (
	"bytes"
	"image"
	"sync"
)

// A figure says how much of each pixel of a cell it covers.
// It must be comparable, and equal figures must look the same: it is the key to its stencils.
type figure interface {
	coverage(cellSize int) *image.Alpha
}

// A stencil lists the pixels that a figure covers, row by row.
type stencil struct {
	runs  []run  // covered fully
	dots  []dot  // covered in part
	bands []band // both again, for painting on a plain background
}

// A band is some rows that are all alike.
type band struct {
	top, bottom int
	dots        []dot // every pixel of the first that is covered at all
}

// A run is some pixels side by side.
type run struct{ y, left, right uint16 }

// A dot is one pixel.
type dot struct{ x, y, level uint8 }

// topLevel is full coverage. Sixteen levels make an edge as smooth as 4×4 samples a pixel do.
const topLevel = 15

func cut(mask *image.Alpha) *stencil {
	var s stencil
	var above []uint8
	for y := range mask.Rect.Dy() {
		levels := make([]uint8, mask.Rect.Dx())
		for x := range levels {
			levels[x] = uint8((int(mask.AlphaAt(x, y).A)*topLevel + 127) / 255)
		}
		repeats := bytes.Equal(levels, above)
		if above = levels; !repeats {
			s.bands = append(s.bands, band{top: y})
		}
		last := &s.bands[len(s.bands)-1]
		last.bottom = y + 1
		for x, level := range levels {
			d := dot{uint8(x), uint8(y), level}
			switch {
			case level == 0:
				continue
			case level < topLevel:
				s.dots = append(s.dots, d)
			case x > 0 && levels[x-1] == topLevel:
				s.runs[len(s.runs)-1].right++
			default:
				s.runs = append(s.runs, run{uint16(y), uint16(x), uint16(x + 1)})
			}
			if !repeats {
				last.dots = append(last.dots, d)
			}
		}
	}
	return &s
}

// mostStencils bounds the memory kept, to about 20 MB at the largest cell size.
// Pictures of one cell size use one or two hundred.
const mostStencils = 2048

type stencilKey struct {
	figure   figure
	cellSize int
}

var kept struct {
	sync.Mutex
	stencils map[stencilKey]*stencil
}

func stencilOf(f figure, cellSize int) *stencil {
	key := stencilKey{f, cellSize}
	kept.Lock()
	s, ok := kept.stencils[key]
	kept.Unlock()
	if ok {
		return s
	}
	s = cut(f.coverage(cellSize))
	kept.Lock()
	defer kept.Unlock()
	if kept.stencils == nil || len(kept.stencils) >= mostStencils {
		kept.stencils = map[stencilKey]*stencil{}
	}
	kept.stencils[key] = s
	return s
}
