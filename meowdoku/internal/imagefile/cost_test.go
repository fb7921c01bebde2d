package imagefile

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// jpegHeaders returns a file of that many megabytes with a frame and scans, and no picture.
// Each scan lists its components by number, from 0.
func jpegHeaders(frame byte, sampling []byte, megabytes int, scans ...[]byte) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return append([]byte{0xFF, marker, 0, byte(2 + len(body))}, body...)
	}
	header := []byte{5: byte(len(sampling))}
	for id, factors := range sampling {
		header = append(header, byte(id), factors, 0)
	}
	file := segment(frame, header...)
	for _, components := range scans {
		body := []byte{byte(len(components))}
		for _, id := range components {
			body = append(body, id, 0)
		}
		file = append(file, segment(startOfScan, append(body, 0, 0, 0)...)...)
	}
	return append(file, make([]byte, megabytes*1_000_000)...)
}

// blankPNG returns a file whose one chunk has that many bytes, and no Huffman tables.
func blankPNG(length int) []byte {
	const lastStoredBlock = "\x78\x01\x01\x00\x00\xff\xff"
	head := binary.BigEndian.AppendUint32([]byte(pngSignature), uint32(length))
	return slices.Concat(head, []byte("IDAT"+lastStoredBlock), make([]byte, length-len(lastStoredBlock)))
}

func TestBearable(t *testing.T) {
	var (
		halfColor, fullColor, cmyk = []byte{0x22, 0x11, 0x11}, []byte{0x11, 0x11, 0x11}, []byte{0x11, 0x11, 0x11, 0x11}
		all                        = []byte{0, 1, 2}
		usual                      = [][]byte{all, {0}, {2}, {1}, {0}, {0}, all, {2}, {1}, {0}} // as libjpeg writes them
		photo                      = image.Config{ColorModel: color.YCbCrModel, Width: 8160, Height: 6120}
		lateRGB                    = append([]byte{0xFF, adobe, 0, 14}, make([]byte, 12)...)
	)
	sized := func(model color.Model, width, height int) image.Config {
		return image.Config{ColorModel: model, Width: width, Height: height}
	}
	for name, test := range map[string]struct {
		format string
		file   []byte
		config image.Config
		want   bool
	}{
		"a photo":                       {"jpeg", jpegHeaders(baseline, halfColor, 60, all), photo, true},
		"a progressive photo":           {"jpeg", jpegHeaders(progressive, halfColor, 60, usual...), photo, true},
		"with its colour at full size":  {"jpeg", jpegHeaders(progressive, fullColor, 50, usual...), photo, true},
		"that turns out to be RGB":      {"jpeg", append(jpegHeaders(progressive, fullColor, 20, usual...), lateRGB...), photo, false},
		"with each scan four times":     {"jpeg", jpegHeaders(progressive, halfColor, 0, slices.Repeat(usual, 4)...), photo, false},
		"in CMYK":                       {"jpeg", jpegHeaders(progressive, cmyk, 0, []byte{0, 1, 2, 3}), sized(color.CMYKModel, 8160, 6120), false},
		"sequential, six times over":    {"jpeg", jpegHeaders(extended, halfColor, 0, slices.Repeat([][]byte{all}, 6)...), photo, false},
		"a thumbnail of too many scans": {"jpeg", jpegHeaders(progressive, halfColor, 0, slices.Repeat([][]byte{{0}}, 101)...), sized(color.YCbCrModel, 8, 8), false},
		"a 5K desktop":                  {"png", blankPNG(20_000_000), sized(color.NRGBAModel, 5120, 2880), true},
		"a 16-bit phone screenshot":     {"png", blankPNG(20_000_000), sized(color.RGBA64Model, 1320, 2868), true},
		"50 megapixels of 8 bits":       {"png", nil, sized(color.NRGBAModel, 8160, 6120), true},
		"50 megapixels of 16 bits":      {"png", nil, sized(color.NRGBA64Model, 8160, 6120), false},
		"a photo saved as PNG":          {"png", blankPNG(40_000_000), sized(color.NRGBAModel, 6000, 4000), true},
		"a PNG of empty chunks":         {"png", make([]byte, 25_000_000), sized(color.GrayModel, 8, 8), false},
		"a 24-megapixel WebP":           {"webp", make([]byte, 10_000_000), sized(color.YCbCrModel, 6000, 4000), true},
		"a 50-megapixel WebP":           {"webp", nil, photo, false},
	} {
		cost := CostOf(test.file, test.format, test.config)
		if diff := cmp.Diff(test.want, cost.Bearable()); diff != "" {
			t.Errorf("%s costs %+v (-want +got):\n%s", name, cost, diff)
		}
	}
}
