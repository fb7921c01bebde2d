// Package picture samples any image.Image quickly, without copying it.
//
// A level is a channel's value, from 0 to 255. Luma is brightness and chroma is hue, as JPEG defines them.
// A thumbnail is a small grey copy for finding things in. Every other stage asks for single pixels,
// which the types that decoders return give straight from their bytes.
package picture

import (
	"image"
	"image/color"

	"github.com/asobi/asobi/meowdoku/internal/imagefile"
)

// Picture is an image laid over white, with its top left corner at (0, 0).
type Picture struct {
	Width, Height int
	pixel         func(x, y int) Color
	luma          plane // of a JPEG, which stores brightness as it is
}

// A plane holds a level for each pixel, in rows that may run in any direction.
type plane struct {
	levels              []uint8
	first, right, below int // the index of the top left pixel, and the step to the next in each direction
}

func (p *plane) index(x, y int) int { return p.first + x*p.right + y*p.below }

// Readable reports whether img has the pixels that its bounds promise. One that was not made by its constructor may not.
func Readable(img image.Image) (ok bool) {
	// An image has no way to say so but to panic.
	defer func() { ok = recover() == nil }()
	if p := New(img); p.Width > 0 && p.Height > 0 {
		p.pixel(0, 0)
		p.pixel(p.Width-1, p.Height-1)
	}
	return true
}

// New wraps img. The types that decoders commonly return are read straight from their bytes.
func New(img image.Image) *Picture {
	size := img.Bounds().Size()
	p := &Picture{Width: size.X, Height: size.Y, pixel: pixelReader(img)}
	source := func(x, y int) (int, int) { return img.Bounds().Min.X + x, img.Bounds().Min.Y + y }
	stored := img
	if turned, ok := img.(*imagefile.Turned); ok {
		stored, source = turned.Stored, turned.Source
	}
	if jpeg, ok := stored.(*image.YCbCr); ok {
		first := jpeg.YOffset(source(0, 0))
		p.luma = plane{jpeg.Y, first, jpeg.YOffset(source(1, 0)) - first, jpeg.YOffset(source(0, 1)) - first}
	}
	return p
}

// At returns the pixel that holds a point, or the nearest one if the point is outside.
func (p *Picture) At(x, y float64) Color {
	return p.pixel(max(0, min(p.Width-1, int(x))), max(0, min(p.Height-1, int(y))))
}

// LumaAt is the brightness of At, which a JPEG gives without the work of its colour.
func (p *Picture) LumaAt(x, y float64) float32 {
	if p.luma.levels == nil {
		return p.At(x, y).Luma()
	}
	return float32(p.luma.levels[p.luma.index(max(0, min(p.Width-1, int(x))), max(0, min(p.Height-1, int(y))))])
}

// Smoothed returns a view of the picture in which each pixel is the mean of the side×side around it.
func (p *Picture) Smoothed(side int) *Picture {
	smooth := &Picture{Width: p.Width, Height: p.Height}
	smooth.pixel = func(x, y int) (sum Color) {
		for row := y - side/2; row < y-side/2+side; row++ {
			for col := x - side/2; col < x-side/2+side; col++ {
				sum = sum.Plus(p.At(float64(col), float64(row)))
			}
		}
		return sum.Times(1 / float32(side*side))
	}
	return smooth
}

// Contains reports whether a point is in the picture.
func (p *Picture) Contains(x, y float64) bool {
	return x >= 0 && y >= 0 && x < float64(p.Width) && y < float64(p.Height)
}

func pixelReader(img image.Image) func(x, y int) Color {
	origin := img.Bounds().Min
	switch img := img.(type) {
	case *imagefile.Turned:
		stored, corner := pixelReader(img.Stored), img.Stored.Bounds().Min
		return func(x, y int) Color {
			x, y = img.Source(x, y)
			return stored(x-corner.X, y-corner.Y)
		}
	case *image.YCbCr:
		if img.SubsampleRatio == image.YCbCrSubsampleRatio420 && origin == (image.Point{}) { // nearly every JPEG
			return func(x, y int) Color {
				c := (y>>1)*img.CStride + x>>1
				r, g, b := color.YCbCrToRGB(img.Y[y*img.YStride+x], img.Cb[c], img.Cr[c])
				return Color{float32(r), float32(g), float32(b)}
			}
		}
		return func(x, y int) Color {
			c := img.COffset(x+origin.X, y+origin.Y)
			r, g, b := color.YCbCrToRGB(img.Y[y*img.YStride+x], img.Cb[c], img.Cr[c])
			return Color{float32(r), float32(g), float32(b)}
		}
	case *image.RGBA:
		return func(x, y int) Color {
			s := img.Pix[y*img.Stride+4*x:][:4]
			paper := 255 - int(s[3])
			return Color{float32(int(s[0]) + paper), float32(int(s[1]) + paper), float32(int(s[2]) + paper)}
		}
	case *image.NRGBA:
		return func(x, y int) Color {
			s := img.Pix[y*img.Stride+4*x:][:4]
			if s[3] != 255 {
				return overWhite(color.NRGBA{s[0], s[1], s[2], s[3]}.RGBA())
			}
			return Color{float32(s[0]), float32(s[1]), float32(s[2])}
		}
	case *image.Paletted:
		var palette [256]Color
		for i, c := range img.Palette[:min(len(img.Palette), len(palette))] {
			palette[i] = overWhite(c.RGBA())
		}
		return func(x, y int) Color { return palette[img.Pix[y*img.Stride+x]] }
	case image.RGBA64Image:
		return func(x, y int) Color { return overWhite(img.RGBA64At(x+origin.X, y+origin.Y).RGBA()) }
	}
	return func(x, y int) Color { return overWhite(img.At(x+origin.X, y+origin.Y).RGBA()) }
}

// overWhite takes the alpha-premultiplied 16-bit channels of color.Color.
func overWhite(r, g, b, a uint32) Color {
	paper := 0xffff - a
	return Color{float32((r + paper) >> 8), float32((g + paper) >> 8), float32((b + paper) >> 8)}
}
