package imagefile

import (
	"image"
	"image/color"
)

// A Cost is the most that decoding a file can take, as its headers and its length tell.
// Work is in steps. The weights here are each decoder's worst measured nanoseconds on one
// machine, which makes a step about a nanosecond; only their ratios matter.
type Cost struct {
	Picture int64 // the work that the headers ask for, were the picture blank
	Data    int64 // the further work that the file's bytes can hold
	Memory  int64 // bytes
	Scans   int   // of a JPEG
}

// A photo of 50 megapixels as a progressive JPEG has a Picture of 1 billion steps, or 2 with its colour
// at full size. Its 20 MB add 1.5 billion.
const (
	maxPicture = 2_300_000_000
	maxWork    = 7_200_000_000
	maxMemory  = 990_000_000
	maxScans   = 100 // encoders write about 10
)

// Bearable reports whether a file costs at most about three such photos, and a gigabyte.
func (c Cost) Bearable() bool {
	return c.Picture <= maxPicture && c.Picture+c.Data <= maxWork && c.Memory <= maxMemory && c.Scans <= maxScans
}

// rates are the steps for a pixel and for a byte of the file, and the most bytes that a pixel takes.
// A JPEG's pixels go by its scans, and an unlisted format is its own decoder's concern.
var rates = map[string]struct{ pixel, data, memory int64 }{
	"jpeg": {0, 70, 0},
	"png":  {45, 100, 8},  // interlacing makes a second picture
	"webp": {80, 120, 13}, // lossy, under an alpha channel with every transform
	"gif":  {10, 30, 2},
	"bmp":  {10, 5, 4},
}

// CostOf reckons what image.Decode may spend on a file.
func CostOf(file []byte, format string, config image.Config) (c Cost) {
	pixels := int64(config.Width) * int64(config.Height)
	switch config.ColorModel {
	case color.RGBA64Model, color.NRGBA64Model, color.Gray16Model:
		pixels *= 2
	}
	if format == "jpeg" {
		c = jpegCost(file, config)
	}
	const copiesOfFile = 4 // as its buffer doubles
	rate := rates[format]
	c.Picture += pixels * rate.pixel
	c.Data = int64(len(file)) * rate.data
	c.Memory += pixels*rate.memory + copiesOfFile*int64(len(file))
	if format == "png" {
		return c.withPNG(file)
	}
	return c
}

// What image/jpeg spends on a block of 8×8 samples, and on a pixel that is not grey or YCbCr.
const (
	stepsToDecode  = 520 // in each scan of a sequential file
	stepsToRebuild = 400 // once, when a progressive file ends
	stepsToVisit   = 90  // in each scan of a progressive file, even one of a dozen bytes
	stepsToRefine  = 120 // instead, in a scan that adds a bit to what an earlier one gave
	stepsToConvert = 16

	blockBytes       = 64
	coefficientBytes = 256 // of a block, kept until a progressive file ends
	convertedBytes   = 4
)

func jpegCost(file []byte, config image.Config) (c Cost) {
	var blocks [256]int64 // by component
	isProgressive, converts := false, config.ColorModel != color.YCbCrModel && config.ColorModel != color.GrayModel
	for marker, body := range segments(file) {
		switch marker {
		case baseline, extended, progressive:
			if c.Memory > 0 {
				return c // the decoder refuses a second frame
			}
			isProgressive, blocks = marker == progressive, blocksOf(body, config)
			for _, n := range blocks {
				if c.Memory += n * blockBytes; isProgressive {
					c.Memory, c.Picture = c.Memory+n*coefficientBytes, c.Picture+n*stepsToRebuild
				}
			}
		case adobe:
			const transformAt, rgb = 11, 0 // it may come after the headers that gave config
			converts = converts || len(body) > transformAt && body[transformAt] == rgb
		case startOfScan:
			c.Scans++
			const bandBytes = 3 // follow the count, and two bytes for each component
			for i := 1; i+bandBytes < len(body); i += 2 {
				switch earlierBit := body[len(body)-1] >> 4; {
				case !isProgressive:
					c.Picture += blocks[body[i]] * stepsToDecode
				case earlierBit == 0:
					c.Picture += blocks[body[i]] * stepsToVisit
				default:
					c.Picture += blocks[body[i]] * stepsToRefine
				}
			}
		}
	}
	if pixels := int64(config.Width) * int64(config.Height); converts {
		c.Picture, c.Memory = c.Picture+pixels*stepsToConvert, c.Memory+pixels*convertedBytes
	}
	return c
}

// blocksOf returns how many blocks each component of a frame has. The picture is tiled with units,
// each as large as the first component's blocks in it.
func blocksOf(frame []byte, config image.Config) (blocks [256]int64) {
	const firstComponent, componentBytes = 6, 3
	var units int64
	for i := firstComponent; i+1 < len(frame); i += componentBytes {
		across, down := max(int64(frame[i+1]>>4), 1), max(int64(frame[i+1]&0xF), 1)
		if i == firstComponent {
			units = (int64(config.Width)/(8*across) + 1) * (int64(config.Height)/(8*down) + 1)
		}
		blocks[frame[i]] = units * across * down
	}
	return blocks
}
