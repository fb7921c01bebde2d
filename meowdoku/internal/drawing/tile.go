package drawing

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A sprite is its layers, bottom first.
type sprite []layer

type layer struct {
	figure figure
	color  color.RGBA
}

// A tile is the square that one cell takes up in an opaque picture.
type tile struct {
	pix          []uint8 // from the tile's first pixel on
	stride, size int
}

func tileAt(img *image.RGBA, row, col, size int) tile {
	return tile{img.Pix[img.PixOffset(col*size, row*size):], img.Stride, size}
}

func (t *tile) row(y int) []uint8 { return t.pix[y*t.stride:][:4*t.size] }

func (d dot) in(pix []uint8, stride int) []uint8 {
	at := int(d.y)*stride + 4*int(d.x)
	return pix[at : at+4 : at+4]
}

// fill paints the whole tile: l, on a plain background. Most rows are copies of the one above.
func (t *tile) fill(background color.RGBA, l layer) {
	s, plain := stencilOf(l.figure, t.size), t.row(0)
	setAll(plain, pack(background))
	for y, repeats := range s.repeats {
		if !repeats {
			copy(t.row(y), plain)
		}
	}
	t.stamp(s.fresh, background, l.color)
	for y, repeats := range s.repeats {
		if repeats {
			copy(t.row(y), t.row(y-1))
		}
	}
}

// paintOnPlain is paint, for a layer that falls on nothing but background.
func (t *tile) paintOnPlain(background color.RGBA, l layer) {
	s := stencilOf(l.figure, t.size)
	t.stamp(s.dots, background, l.color)
	t.cover(s.runs, pack(l.color))
}

// stamp needs no mixing for each dot, since it knows what lies under them.
func (t *tile) stamp(dots []dot, background, c color.RGBA) {
	var shades [topLevel + 1]uint32
	for level := range shades {
		shades[level] = mix(pack(background), pack(c), uint8(level))
	}
	pix, stride := t.pix, t.stride
	for _, d := range dots {
		binary.LittleEndian.PutUint32(d.in(pix, stride), shades[d.level&topLevel])
	}
}

// paint paints a sprite over whatever the tile shows.
func (t *tile) paint(layers sprite) {
	pix, stride := t.pix, t.stride
	for _, l := range layers {
		s, over := stencilOf(l.figure, t.size), pack(l.color)
		for _, d := range s.dots {
			pixel := d.in(pix, stride)
			binary.LittleEndian.PutUint32(pixel, mix(binary.LittleEndian.Uint32(pixel), over, d.level))
		}
		t.cover(s.runs, over)
	}
}

func (t *tile) cover(runs []run, pixel uint32) {
	for _, r := range runs {
		setAll(t.pix[int(r.y)*t.stride:][4*int(r.left):4*int(r.right)], pixel)
	}
}

func setAll(pixels []uint8, pixel uint32) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		binary.LittleEndian.PutUint32(pixels, pixel)
	}
}

// pack returns a colour as image.RGBA stores it.
func pack(c color.RGBA) uint32 { return binary.LittleEndian.Uint32([]uint8{c.R, c.G, c.B, 255}) }

// mix returns the pixel that is level/topLevel of the way from under to over. It mixes all four bytes at once.
func mix(under, over uint32, level uint8) uint32 {
	share := 17*uint64(level) + uint64(level)/8 // out of 256
	return gather((spread(under)*(256-share) + spread(over)*share) >> 8)
}

// spread gives each of a pixel's four bytes 16 bits, so that it has room to be multiplied by 256.
func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & lowBytes }

// gather undoes spread, and drops what lies between the bytes.
func gather(wide uint64) uint32 {
	wide &= lowBytes
	return uint32(wide | wide>>24)
}

const lowBytes = 0x00FF00FF00FF00FF
