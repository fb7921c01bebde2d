package meowdoku_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"math/bits"
	"slices"
	"testing"

	"github.com/asobi/asobi/meowdoku"
)

func jpegSegment(marker byte, body ...byte) []byte {
	return slices.Concat([]byte{0xff, marker}, binary.BigEndian.AppendUint16(nil, uint16(2+len(body))), body)
}

// progressiveJPEG returns a plain square, grey with one component and CMYK with four. Each scan
// after the first refines a component's every block by nothing, the most work for the fewest bytes.
func progressiveJPEG(side, components, scans int) []byte {
	const quantizers, frame, huffman, scan, adobe = 0xdb, 0xc2, 0xc4, 0xda, 0xee
	blocks := (side + 7) / 8 * ((side + 7) / 8)
	runBits := min(bits.Len(uint(blocks))-1, 14) // a run of 1<<runBits empty blocks is 1+runBits zeros
	runs := (blocks + 1<<runBits - 1) >> runBits

	header := []byte{8, byte(side >> 8), byte(side), byte(side >> 8), byte(side), byte(components)}
	first := []byte{byte(components)}
	for c := range byte(components) {
		header, first = append(header, c, 0x11, 0), append(first, c, 0)
	}
	dcTable, acTable := [18]byte{0x00, 1}, [18]byte{0x10, 1, 17: byte(runBits << 4)}
	file := slices.Concat(
		[]byte{0xff, 0xd8},
		jpegSegment(adobe, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00")...),
		jpegSegment(quantizers, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...),
		jpegSegment(frame, header...),
		jpegSegment(huffman, append(dcTable[:], acTable[:]...)...),
		jpegSegment(scan, append(first, 0, 0, 0)...), make([]byte, (blocks*components+7)/8))
	for i := range scans - 1 {
		file = append(file, jpegSegment(scan, 1, byte(i%components), 0, 1, 63, 0x10)...)
		file = append(file, make([]byte, (runs*(1+runBits)+7)/8)...)
	}
	return append(file, 0xff, 0xd9)
}

// deepPNG returns a transparent, interlaced picture of 8 bytes a pixel.
func deepPNG(width, height int) []byte {
	var pixels bytes.Buffer
	w, zeros := zlib.NewWriter(&pixels), make([]byte, 1<<16)
	for _, pass := range [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}} {
		columns, rows := (width-pass[0]+pass[2]-1)/pass[2], (height-pass[1]+pass[3]-1)/pass[3]
		for left := rows * (1 + 8*columns); left > 0; left -= len(zeros) {
			w.Write(zeros[:min(left, len(zeros))])
		}
	}
	w.Close()
	header, _ := binary.Append(nil, binary.BigEndian, []uint32{uint32(width), uint32(height)})
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(header, 16, 6, 0, 0, 1)), pngChunk("IDAT", pixels.Bytes()), pngChunk("IEND", nil))
}

// plainWebP returns a lossless square of one colour, whose pixels take no bits at all.
func plainWebP(side int) []byte {
	const oneSymbolCodes = 0x11111 // five prefix codes
	stream := binary.LittleEndian.AppendUint32([]byte{0x2f}, uint32(side-1)|uint32(side-1)<<14)
	stream = append(binary.LittleEndian.AppendUint32(stream, oneSymbolCodes<<3), 0)
	chunk := append(binary.LittleEndian.AppendUint32([]byte("WEBPVP8L"), uint32(len(stream))), stream...)
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(chunk))), chunk...)
}

func plainGIF(side int) []byte {
	var file bytes.Buffer
	gif.Encode(&file, image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Black}), nil)
	return file.Bytes()
}

// BenchmarkDecodeWorst times the costliest small files known, all of 64 megapixels.
func BenchmarkDecodeWorst(b *testing.B) {
	const side = 8000
	sideways := exifOrientation(binary.BigEndian, 6)
	turned := func(jpeg []byte) []byte {
		return slices.Concat(jpeg[:2], jpegSegment(0xe1, append([]byte("Exif\x00\x00"), sideways...)...), jpeg[2:])
	}
	for _, worst := range []struct {
		name string
		file func() []byte
	}{
		{"CMYK JPEG", func() []byte { return progressiveJPEG(side, 4, 10) }},
		{"CMYK JPEG of 100 scans on its side", func() []byte { return turned(progressiveJPEG(side, 4, 100)) }},
		{"PNG", func() []byte { return deepPNG(side, side) }},
		{"PNG of one row", func() []byte { return deepPNG(side*side, 1) }},
		{"WebP", func() []byte { return plainWebP(side) }},
		{"GIF", func() []byte { return plainGIF(side) }},
	} {
		b.Run(worst.name, func(b *testing.B) {
			file := worst.file()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := meowdoku.Decode(bytes.NewReader(file)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(file)), "file-bytes")
		})
	}
}
