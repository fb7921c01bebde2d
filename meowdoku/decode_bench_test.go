package meowdoku_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/png"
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

// blankPhoto returns a plain square with a photo's structure: progressive in 10 scans, with its colour at half size.
func blankPhoto(side int) []byte {
	const frame, firstSampling, twiceEachWay = 0xc2, 11, 0x22
	file := progressiveJPEG(side, 3, 10)
	file[bytes.Index(file, []byte{0xff, frame})+firstSampling] = twiceEachWay
	return bytes.Replace(file, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00"), []byte("Adobe\x00\x64\x00\x00\x00\x00\x01"), 1) // YCbCr, not RGB
}

// stalledPNG returns one pixel after that many bytes of deflate blocks, each of which sets up Huffman tables for nothing.
func stalledPNG(length int) []byte {
	fourBlocks := []byte("\x04\xc0\x81\x00\x00\x00\x00\x00\x90\xff\x6b\x10\x00\x07\x02\x00\x00\x00\x00\x40\xfe\xaf\x41\x00\x1c\x08\x00\x00\x00\x00\x00\xf9\xbf\x06\x01\x70\x20\x00\x00\x00\x00\x00\xe4\xff\x1a")
	var pixel bytes.Buffer
	w := zlib.NewWriter(&pixel)
	w.Write([]byte{0, 0})
	w.Close()
	stream := slices.Concat(pixel.Bytes()[:2], bytes.Repeat(fourBlocks, length/len(fourBlocks)), pixel.Bytes()[2:])
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", []byte{3: 1, 7: 1, 8: 8, 12: 0}), pngChunk("IDAT", stream), pngChunk("IEND", nil))
}

// paddedPNG returns two pixels from a palette, after that many empty chunks.
func paddedPNG(chunks int) []byte {
	const endOfHeader = 33
	var file bytes.Buffer
	png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.Black}))
	return slices.Insert(file.Bytes(), endOfHeader, bytes.Repeat(pngChunk("noTe", nil), chunks)...)
}

// repeatedJPEG returns a plain CMYK square that is not progressive, and holds its whole picture once in each scan.
func repeatedJPEG(side, scans int) []byte {
	const frame, sequential, scan = 0xc2, 0xc0, 0xda
	head, _, _ := bytes.Cut(progressiveJPEG(side, 4, 1), []byte{0xff, scan})
	head[bytes.Index(head, []byte{0xff, frame})+1] = sequential
	head[len(head)-1] = 0 // the one AC code now ends a block, which makes two bits in all
	whole := append(jpegSegment(scan, 4, 0, 0, 1, 0, 2, 0, 3, 0, 0, 63, 0), make([]byte, side/8*side/8)...)
	return slices.Concat(head, bytes.Repeat(whole, scans), []byte{0xff, 0xd9})
}

// restartedJPEG returns a plain progressive CMYK square whose every scan is the first, which visits all four components.
func restartedJPEG(side, scans int) []byte {
	file := progressiveJPEG(side, 4, 1)
	first, end := bytes.Index(file, []byte{0xff, 0xda}), len(file)-2
	return slices.Concat(file[:first], bytes.Repeat(file[first:end], scans), file[end:])
}

// deepPNG returns a transparent, interlaced picture of 8 bytes a pixel.
func deepPNG(width, height int) []byte {
	var pixels bytes.Buffer
	w, zeros := zlib.NewWriter(&pixels), make([]byte, 1<<16)
	for _, pass := range [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}} {
		columns, rows := (width-pass[0]+pass[2]-1)/pass[2], (height-pass[1]+pass[3]-1)/pass[3]
		for left := rows * (min(columns, 1) + 8*columns); left > 0; left -= len(zeros) {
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

// loopingEXIF returns a block whose one tag points many times over at a table of tags with no use.
func loopingEXIF(pointers, tags int) []byte {
	const subIFDs, long, header, tag = 0x014a, 4, 8, 12
	be, list := binary.BigEndian, uint32(header+2+2*tag+4)
	exif, _ := binary.Append([]byte("MM\x00\x2a\x00\x00\x00\x08\x00\x02"), be, []uint32{subIFDs<<16 | long, uint32(pointers), list})
	return slices.Concat(exif, exifOrientation(be, 6)[header+2:],
		bytes.Repeat(be.AppendUint32(nil, list+4*uint32(pointers)), pointers),
		be.AppendUint16(nil, uint16(tags)), bytes.Repeat([]byte{0xff}, tags*tag))
}

func plainGIF(side int) []byte {
	var file bytes.Buffer
	gif.Encode(&file, image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Black}), nil)
	return file.Bytes()
}

// BenchmarkDecodeWorst times the costliest files known that Decode accepts, after a blank photo to compare them with.
func BenchmarkDecodeWorst(b *testing.B) {
	sideways := exifOrientation(binary.BigEndian, 6)
	turned := func(jpeg []byte) []byte {
		return slices.Concat(jpeg[:2], jpegSegment(0xe1, append([]byte("Exif\x00\x00"), sideways...)...), jpeg[2:])
	}
	withChunk := func(png, exif []byte) []byte { return slices.Concat(png[:33], pngChunk("eXIf", exif), png[33:]) }
	for _, worst := range []struct {
		name string
		file func() []byte
	}{
		{"blank photo of 50 megapixels", func() []byte { return blankPhoto(7072) }},
		{"CMYK JPEG", func() []byte { return turned(progressiveJPEG(5920, 4, 11)) }},
		{"JPEG of 100 scans", func() []byte { return turned(progressiveJPEG(3300, 1, 100)) }},
		{"JPEG of 100 first scans", func() []byte { return turned(restartedJPEG(1930, 100)) }},
		{"sequential JPEG of 100 scans", func() []byte { return turned(repeatedJPEG(824, 100)) }},
		{"16-bit interlaced PNG", func() []byte { return withChunk(deepPNG(5050, 5050), sideways) }},
		{"PNG of empty blocks", func() []byte { return stalledPNG(230_000) }},
		{"PNG of empty chunks", func() []byte { return paddedPNG(230_000) }},
		{"WebP", func() []byte { return plainWebP(5350) }},
		{"GIF", func() []byte { return plainGIF(8000) }},
		{"looping EXIF", func() []byte { return withChunk(deepPNG(8, 8), loopingEXIF(2500, 65535)) }},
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
