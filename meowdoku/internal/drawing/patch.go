package drawing

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// A patch has a channel around it, so that two regions of one colour still look like two.
// In cell widths:
const (
	inset      = 0.04 // half the channel
	rounding   = 0.17
	seamWidth  = 0.025
	frameWidth = 0.065
	blockInset = 0.11 // clears a frame, and the next block
	blockWidth = 0.04
	frameLine  = 0.025 // of paper, inside a frame, so that it shows against a dark cell
)

// seamOpacity, out of 255, shows the cells without breaking up their region.
const seamOpacity = 130

// A neighbour is what lies next to a cell of a patch or a frame.
type neighbour uint8

const (
	inside neighbour = iota
	outside
	offBoard
)

// surroundings holds a cell's neighbours by row and column, with the cell in the middle.
type surroundings [3][3]neighbour

func (b Board) around(cell int, isInside func(cell int) bool) (s surroundings) {
	for i := range 3 {
		for j := range 3 {
			switch row, col := cell/b.Size+i-1, cell%b.Size+j-1; {
			case !b.has(row, col):
				s[i][j] = offBoard
			case !isInside(row*b.Size + col):
				s[i][j] = outside
			}
		}
	}
	for _, i := range [...]int{0, 2} {
		for _, j := range [...]int{0, 2} {
			if s[i][1] != inside || s[1][j] != inside {
				s[i][j] = outside // it makes no difference, so let more cells share a stencil
			}
		}
	}
	return s
}

// slab returns the cell's part of a rounded slab that ends margin short of the cells outside it,
// and twice that short of the board's edge. Each quarter depends on the three neighbours it touches.
func (s surroundings) slab(margin float64) shape {
	const farAway = 2
	reach := [...]float64{inside: farAway, outside: 0.5 - margin, offBoard: 0.5 - 2*margin}
	var quarters [2][2]shape
	for down := range 2 {
		for right := range 2 {
			beside, beyond, diagonal := s[1][2*right], s[2*down][1], s[2*down][2*right]
			quarters[down][right] = corner(reach[beside], reach[beyond], rounding)
			if beside == inside && beyond == inside && diagonal != inside {
				quarters[down][right] = disc(point{0.5, 0.5}, margin).inverted()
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

// gaps is where the ground shows in a cell: fully in the channel around its patch, and faintly
// in its half of the seams along its four sides. Seams are never thinner than a pixel.
type gaps surroundings

func (g gaps) coverage(cellSize int) *image.Alpha {
	channel := surroundings(g).slab(inset).inverted().coverage(cellSize)
	seams := roundedSquare(0.5-max(seamWidth, 1/float64(cellSize))/2, 0).inverted().coverage(cellSize)
	draw.DrawMask(channel, channel.Rect, image.NewUniform(color.Alpha{seamOpacity}), image.Point{}, seams, image.Point{}, draw.Over)
	return channel
}

// A rim is a cell's part of a band along the inside of a frame's edge.
type rim struct {
	around       surroundings
	inset, width float64
}

func (r rim) coverage(cellSize int) *image.Alpha {
	return r.around.slab(r.inset).grown(-r.width / 2).outline(r.width).coverage(cellSize)
}

func frame(around surroundings, c color.RGBA) sprite {
	return sprite{{rim{around, 0, frameWidth + frameLine}, paper}, {rim{around, 0, frameWidth}, c}}
}

// blockOutline returns the part of a block's outline that lies in the cell at 0, 0.
func blockOutline(block image.Rectangle) sprite {
	var around surroundings
	for row := range around {
		for col := range around[row] {
			if !image.Pt(col-1, row-1).In(block) {
				around[row][col] = outside
			}
		}
	}
	return sprite{{rim{around, blockInset, blockWidth + frameLine}, paper}, {rim{around, blockInset, blockWidth}, ink}}
}
