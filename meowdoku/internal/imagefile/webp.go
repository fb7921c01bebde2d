package imagefile

import (
	"image"
	"math"
)

// widenRange converts a lossy WebP in place. VP8 follows ITU-R BT.601, where luma runs from 16 to
// 235 and chroma from 16 to 240, but image.YCbCr follows JFIF, where both use all of 0 to 255.
// A lossless WebP is RGB, and stays as it is.
func widenRange(img image.Image) {
	switch img := img.(type) {
	case *image.NYCbCrA:
		widenRange(&img.YCbCr)
	case *image.YCbCr:
		stretch(img.Y, 16, 0, 255.0/219)
		stretch(img.Cb, 128, 128, 255.0/224)
		stretch(img.Cr, 128, 128, 255.0/224)
	}
}

// stretch moves the level from to the level to, and the others gain times as far from it.
func stretch(plane []uint8, from, to, gain float64) {
	var stretched [256]uint8
	for level := range stretched {
		stretched[level] = uint8(min(max(to+math.Round((float64(level)-from)*gain), 0), 255))
	}
	for i, level := range plane {
		plane[i] = stretched[level]
	}
}
