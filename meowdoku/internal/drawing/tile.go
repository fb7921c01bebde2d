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

func tileAt(img *image.RGBA, left, top, size int) tile {
	return tile{img.Pix[img.PixOffset(left, top):], img.Stride, size}
}

func (d dot) in(pix []uint8, stride int) []uint8 {
	at := int(d.y)*stride + 4*int(d.x)
	return pix[at : at+4 : at+4]
}

// fill paints the whole tile: l, on a plain background. It paints each band's first row, and copies that down.
func (t *tile) fill(background color.RGBA, l layer) {
	var shades [topLevel + 1]uint32
	for level := range shades {
		shades[level] = mix(pack(background), pack(l.color), uint8(level))
	}
	var blank [4 * MaxCellSize]uint8
	plain := blank[:4*t.size]
	setAll(plain, shades[0])
	pix, stride := t.pix, t.stride
	for _, b := range stencilOf(l.figure, t.size).bands {
		first := pix[b.top*stride:][:len(plain)]
		copy(first, plain)
		for _, d := range b.dots {
			binary.LittleEndian.PutUint32(first[4*int(d.x):][:4], shades[d.level&topLevel])
		}
		for at := (b.top + 1) * stride; at < b.bottom*stride; at += stride {
			copy(pix[at:], first)
		}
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
		for _, r := range s.runs {
			setAll(pix[int(r.y)*stride:][4*int(r.left):4*int(r.right)], over)
		}
	}
}

// setAll sets one pixel or more, two at a time.
func setAll(pixels []uint8, pixel uint32) {
	binary.LittleEndian.PutUint32(pixels[len(pixels)-4:], pixel) // the pairs may leave one over
	for at, pair := 0, uint64(pixel)<<32|uint64(pixel); at+8 <= len(pixels); at += 8 {
		binary.LittleEndian.PutUint64(pixels[at:at+8], pair)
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
