package drawing

import (
	"image/color"
	"math"
)

// A region is drawn as one rounded patch with a channel around it, so
// that two regions of the same colour still look like two. In cell widths:
const (
	inset     = 0.04 // half the channel
	rounding  = 0.17
	seamWidth = 0.025 // of the pale line between two cells of a region
)

// seamOpacity, out of 255, shows the cells without breaking up their region.
const seamOpacity = 130

// A neighbour is what lies next to a cell.
type neighbour uint8

const (
	sameRegion neighbour = iota
	otherRegion
	offBoard
)

// edge returns how far from the cell's centre its patch ends, toward n.
func (n neighbour) edge() float64 {
	return [...]float64{sameRegion: 2, otherRegion: 0.5 - inset, offBoard: 0.5 - 2*inset}[n]
}

// surroundings holds a cell's neighbours by row and column, with the cell in the middle.
type surroundings [3][3]neighbour

// patch returns the part of a region that lies in the cell. Each quarter of it
// depends only on the three neighbours that it touches.
func (s surroundings) patch() shape {
	var quarters [2][2]shape
	for down := range 2 {
		for right := range 2 {
			beside, beyond, diagonal := s[1][2*right], s[2*down][1], s[2*down][2*right]
			quarters[down][right] = corner(beside.edge(), beyond.edge(), rounding)
			if beside == sameRegion && beyond == sameRegion && diagonal != sameRegion {
				notch := ellipse(point{0.5, 0.5}, inset, inset)
				quarters[down][right] = func(p point) float64 { return -notch(p) }
			}
		}
	}
	half := func(v float64) int {
		if v < 0 {
			return 0
		}
		return 1
	}
	return func(p point) float64 { return quarters[half(p.y)][half(p.x)](point{math.Abs(p.x), math.Abs(p.y)}) }
}

// seams returns a cell's half of the lines along its four sides. They are never thinner than a pixel.
func seams(ground color.RGBA, cellSize int) []layer {
	inside := roundedSquare(0.5-max(seamWidth, 1/float64(cellSize))/2, 0)
	return []layer{{func(p point) float64 { return -inside(p) }, color.NRGBA{ground.R, ground.G, ground.B, seamOpacity}}}
}
