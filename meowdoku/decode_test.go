package meowdoku_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
	"golang.org/x/image/bmp"
	_ "golang.org/x/image/tiff"
)

// The test picture is two rows of three blocks, a to f, each a step brighter than the last.
const greyBlock, greyStep = 16, 50

func greyFiles(tb testing.TB) map[string][]byte {
	tb.Helper()
	img := image.NewGray(image.Rect(0, 0, 3*greyBlock, 2*greyBlock))
	for i := range img.Pix {
		img.Pix[i] = uint8(greyStep * (i/img.Stride/greyBlock*3 + i%img.Stride/greyBlock))
	}
	var asPNG, asJPEG, asGIF, asBMP bytes.Buffer
	asWebP, err := os.ReadFile("testdata/greys.webp")
	if err := errors.Join(err, png.Encode(&asPNG, img), jpeg.Encode(&asJPEG, img, nil), gif.Encode(&asGIF, img, nil), bmp.Encode(&asBMP, img)); err != nil {
		tb.Fatal(err)
	}
	return map[string][]byte{"png": asPNG.Bytes(), "jpeg": asJPEG.Bytes(), "gif": asGIF.Bytes(), "bmp": asBMP.Bytes(), "webp": asWebP}
}

func decodeGreys(file []byte) string {
	img, err := meowdoku.Decode(bytes.NewReader(file))
	if err != nil {
		return err.Error()
	}
	var rows []string
	for y := greyBlock / 2; y < img.Bounds().Dy(); y += greyBlock {
		row := ""
		for x := greyBlock / 2; x < img.Bounds().Dx(); x += greyBlock {
			row += string('a' + rune(math.Round(float64(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y)/greyStep)))
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "/")
}

func pngChunk(kind string, data []byte) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind+string(data)...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func exifOrientation(order binary.AppendByteOrder, orientation uint16) []byte {
	tiff := []byte("II")
	if order == binary.BigEndian {
		tiff = []byte("MM")
	}
	tiff = order.AppendUint16(order.AppendUint32(order.AppendUint16(tiff, 42), 8), 1)
	tiff = order.AppendUint32(order.AppendUint16(order.AppendUint16(tiff, 0x0112), 3), 1)
	return append(order.AppendUint16(tiff, orientation), 0, 0, 0, 0, 0, 0)
}

// withEXIF returns the formats that can hold the given EXIF block, with it.
func withEXIF(files map[string][]byte, exif []byte) map[string][]byte {
	const afterPNGHeader, afterRIFFHeader = 33, 12
	le := binary.LittleEndian
	const hasEXIF = 1 << 3
	canvas := []byte{'V', 'P', '8', 'X', 10, 0, 0, 0, hasEXIF, 0, 0, 0, 3*greyBlock - 1, 0, 0, 2*greyBlock - 1, 0, 0}
	webp := slices.Concat([]byte("WEBP"), canvas, files["webp"][afterRIFFHeader:], le.AppendUint32([]byte("EXIF"), uint32(len(exif))), exif)
	return map[string][]byte{
		"jpeg": slices.Concat(files["jpeg"][:2], []byte{0xff, 0xe1, 0, byte(8 + len(exif))}, []byte("Exif\x00\x00"), exif, files["jpeg"][2:]),
		"png":  slices.Concat(files["png"][:afterPNGHeader], pngChunk("eXIf", exif), files["png"][afterPNGHeader:]),
		"webp": append(le.AppendUint32([]byte("RIFF"), uint32(len(webp))), webp...),
	}
}

func TestDecodeFormats(t *testing.T) {
	for format, file := range greyFiles(t) {
		if diff := cmp.Diff("abc/def", decodeGreys(file)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
		for length := range len(file) - 2 { // the last bytes may be a trailer or padding
			if _, err := meowdoku.Decode(bytes.NewReader(file[:length])); err == nil {
				t.Errorf("%s cut to %d of %d bytes gave no error", format, length, len(file))
			}
		}
	}
}

func TestDecodeTurnsUpright(t *testing.T) {
	files := greyFiles(t)
	for orientation, want := range []string{"abc/def", "abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad", "abc/def"} {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			for format, file := range withEXIF(files, exifOrientation(order, uint16(orientation))) {
				if diff := cmp.Diff(want, decodeGreys(file)); diff != "" {
					t.Errorf("%s, orientation %d, %v (-want +got):\n%s", format, orientation, order, diff)
				}
			}
		}
	}
}

// exifTable returns a big-endian table of tags, each an ID, a type and a value, and the offset of the next table.
func exifTable(next uint32, tags ...[3]uint32) []byte {
	const short = 3
	be := binary.BigEndian
	table := be.AppendUint16(nil, uint16(len(tags)))
	for _, tag := range tags {
		if tag[1] == short {
			tag[2] <<= 16
		}
		table, _ = binary.Append(table, be, []uint32{tag[0]<<16 | tag[1], 1, tag[2]})
	}
	return be.AppendUint32(table, next)
}

func TestDecodeFindsThePicturesOwnOrientation(t *testing.T) {
	const orientation, short, long = 0x0112, 3, 4
	header, files := []byte("MM\x00\x2a\x00\x00\x00\x08"), greyFiles(t)
	grey, err := png.Decode(bytes.NewReader(files["png"]))
	if err != nil {
		t.Fatal(err)
	}
	pixels := grey.(*image.Gray).Pix
	const width, height, bits, blackIsZero, stripAt, stripBytes, afterTable = 256, 257, 258, 262, 273, 279, 8 + 2 + 7*12 + 4
	asTIFF := slices.Concat(header, exifTable(0,
		[3]uint32{width, short, 3 * greyBlock}, [3]uint32{height, short, 2 * greyBlock}, [3]uint32{bits, short, 8}, [3]uint32{blackIsZero, short, 1},
		[3]uint32{stripAt, long, afterTable}, [3]uint32{orientation, short, 6}, [3]uint32{stripBytes, long, uint32(len(pixels))}), pixels)
	for name, test := range map[string]struct {
		file []byte
		want string
	}{
		"written as a long": {withEXIF(files, slices.Concat(header, exifTable(0, [3]uint32{orientation, long, 6})))["jpeg"], "da/eb/fc"},
		"of a thumbnail":    {withEXIF(files, slices.Concat(header, exifTable(14), exifTable(0, [3]uint32{orientation, short, 6})))["jpeg"], "abc/def"},
		"in a TIFF":         {asTIFF, "da/eb/fc"},
	} {
		if diff := cmp.Diff(test.want, decodeGreys(test.file)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestDecodeIgnoresBrokenEXIF(t *testing.T) {
	for _, exif := range []string{"", "junk", "MM\x00\x2a\xff\xff\xff\xff", "II\x2a\x00\x08\x00\x00\x00\xff\xff\x12\x01\x03\x00\xff\xff\xff\x7f"} {
		for format, file := range withEXIF(greyFiles(t), []byte(exif)) {
			if diff := cmp.Diff("abc/def", decodeGreys(file)); diff != "" {
				t.Errorf("%s with EXIF %q (-want +got):\n%s", format, exif, diff)
			}
		}
	}
}

// The list comes before the orientation, and following it would end at a broken tag.
func TestDecodeFollowsNoListOfEXIFTables(t *testing.T) {
	exif := loopingEXIF(2, 1)
	clear(exif[len(exif)-12:])
	for format, file := range withEXIF(greyFiles(t), exif) {
		if diff := cmp.Diff("da/eb/fc", decodeGreys(file)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
	}
}

type endlessZeros struct{}

func (endlessZeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestDecodeErrors(t *testing.T) {
	claiming := func(width, height uint32) io.Reader {
		header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height), 8, 6, 0, 0, 0)
		return bytes.NewReader(slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", header), pngChunk("IDAT", []byte{0x78, 0x9c}), pngChunk("IEND", nil)))
	}
	broken := errors.New("connection lost")
	small, tallBMP := greyFiles(t)["png"], greyFiles(t)["bmp"]
	binary.LittleEndian.PutUint32(tallBMP[22:], 60_000) // its height
	for _, tc := range []struct {
		name   string
		reader io.Reader
		is     error
		says   string
	}{
		{"too many pixels", claiming(10000, 10000), meowdoku.ErrTooLarge, "10000×10000 PNG picture is too large"},
		{"too long a side", claiming(1, 65536), meowdoku.ErrTooLarge, "1×65536"},
		{"more pixels than the file can hold", claiming(8000, 8000), io.ErrUnexpectedEOF, "PNG file is damaged or not supported"},
		{"a JPEG too short", bytes.NewReader(append(progressiveJPEG(4000, 1, 1)[:500], 0xff, 0xd9)), io.ErrUnexpectedEOF, "JPEG file is damaged"},
		{"a BMP too short", bytes.NewReader(tallBMP), io.ErrUnexpectedEOF, "BMP file is damaged"},
		{"the longest side", claiming(1, 65535), png.FormatError("not enough pixel data"), "PNG file is damaged"},
		{"endless", io.MultiReader(bytes.NewReader(small), endlessZeros{}), meowdoku.ErrTooLarge, "over 64 MB"},
		{"endless header", io.MultiReader(strings.NewReader("\xff\xd8"), endlessZeros{}), meowdoku.ErrTooLarge, "over 64 MB"},
		{"too many scans", bytes.NewReader(progressiveJPEG(64, 1, 101)), meowdoku.ErrTooLarge, "JPEG picture is too large"},
		{"too much work", bytes.NewReader(progressiveJPEG(5000, 1, 100)), meowdoku.ErrTooLarge, "JPEG picture is too large"},
		{"too many refinements", bytes.NewReader(progressiveJPEG(3600, 1, 100)), meowdoku.ErrTooLarge, "JPEG picture is too large"},
		{"too many Huffman tables", bytes.NewReader(stalledPNG(1_000_000)), meowdoku.ErrTooLarge, "1×1 PNG picture is too large"},
		{"too many chunks", bytes.NewReader(paddedPNG(250_000)), meowdoku.ErrTooLarge, "2×1 PNG picture is too large"},
		{"run-length BMP", bytes.NewReader(runLengthBMP()), bmp.ErrUnsupported, "BMP file is damaged or not supported"},
		{"HEIC", strings.NewReader("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), image.ErrFormat, "not a PNG, JPEG, WebP, GIF or BMP"},
		{"empty", strings.NewReader(""), image.ErrFormat, "is empty"},
		{"reader fails at once", iotest.ErrReader(broken), broken, "try again"},
		{"reader fails in the header", io.MultiReader(bytes.NewReader(small[:20]), iotest.ErrReader(broken)), broken, "try again"},
		{"reader fails later", io.MultiReader(bytes.NewReader(small[:60]), iotest.ErrReader(broken)), broken, "try again"},
	} {
		_, err := meowdoku.Decode(tc.reader)
		if message := fmt.Sprint(err); !errors.Is(err, tc.is) || !strings.HasPrefix(message, "meowdoku: ") || !strings.Contains(message, tc.says) {
			t.Errorf("%s: got %v, want %v saying %q", tc.name, err, tc.is, tc.says)
		}
		if en, ja := meowdoku.English.Message(err), meowdoku.Japanese.Message(err); !strings.Contains(en, tc.says) || strings.Contains(en, broken.Error()) || !strings.HasSuffix(ja, "ください。") {
			t.Errorf("%s: a player is told %q and %q", tc.name, en, ja)
		}
	}
	for _, r := range []io.Reader{nil, (*bytes.Buffer)(nil)} {
		if _, err := meowdoku.Decode(r); meowdoku.English.Message(err) != "The reader is nil." {
			t.Errorf("a nil %T gave %v", r, err)
		}
	}
}

// runLengthBMP returns a valid picture of two black pixels, in a compression that x/image/bmp lacks.
func runLengthBMP() []byte {
	const headers, palette, oneBytePixels, runLength = 54, 4, 8<<16 | 1, 1
	pixels := []byte{2, 0, 0, 1} // a run of two, and the end
	file, _ := binary.Append([]byte("BM"), binary.LittleEndian, []uint32{
		headers + palette + 4, 0, headers + palette,
		40, 2, 1, oneBytePixels, runLength, 4, 0, 0, 1, 0,
		0,
	})
	return append(file, pixels...)
}

func testFile(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// The files are from libjpeg-turbo and libwebp, which open them.
func TestDecodeKeepsTheDecodersRefusal(t *testing.T) {
	for name, format := range map[string]string{"progressive-restarts.jpg": "JPEG", "animated.webp": "WebP"} {
		file := testFile(t, name)
		_, _, refusal := image.Decode(bytes.NewReader(file))
		_, err := meowdoku.Decode(bytes.NewReader(file))
		if refusal == nil && err == nil {
			continue // a later decoder has learnt it
		}
		if want := "the " + format + " file is damaged or not supported"; !errors.Is(err, refusal) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q wrapping %v", name, err, want, refusal)
		}
	}
}

func TestDecodeLeavesAJPEGsColors(t *testing.T) {
	inColor := image.NewRGBA(image.Rect(0, 0, 8, 8))
	inColor.SetRGBA(1, 1, color.RGBA{245, 97, 93, 255})
	var asJPEG bytes.Buffer
	jpeg.Encode(&asJPEG, inColor, nil)
	want, _ := jpeg.Decode(bytes.NewReader(asJPEG.Bytes()))
	if got, err := meowdoku.Decode(&asJPEG); err != nil || !cmp.Equal(want, got) {
		t.Errorf("the picture is not image/jpeg's (error %v)", err)
	}
}

// The files are six blocks of colour, saved by libwebp at quality 95.
func TestDecodeLossyWebPColors(t *testing.T) {
	blocks := []color.NRGBA{{0, 0, 0, 0}, {255, 255, 255, 0}, {252, 186, 209, 0}, {61, 120, 224, 0}, {245, 97, 93, 0}, {103, 199, 131, 0}}
	nearly := cmp.Comparer(func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 })
	for name, alpha := range map[string]uint8{"colors-lossy.webp": 255, "colors-lossy-alpha.webp": 128} {
		img, err := meowdoku.Decode(bytes.NewReader(testFile(t, name)))
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range blocks {
			want.A = alpha
			got := color.NRGBAModel.Convert(img.At(i%3*16+8, i/3*16+8))
			if diff := cmp.Diff(want, got, nearly); diff != "" {
				t.Errorf("%s, block %d (-want +got):\n%s", name, i, diff)
			}
		}
	}
}

func TestDecodeCountsOnlyThePicturesScans(t *testing.T) {
	most, tooMany := progressiveJPEG(64, 1, 100), progressiveJPEG(64, 1, 101)
	afterStart := func(file []byte, extra ...byte) []byte { return slices.Concat(file[:2], extra, file[2:]) }
	for name, test := range map[string]struct {
		file []byte
		want error
	}{
		"as many as allowed":       {most, nil},
		"more in a thumbnail":      {afterStart(most, jpegSegment(0xe1, tooMany...)...), nil},
		"more after the end":       {slices.Concat(most, make([]byte, 8), tooMany), nil},
		"after a thumbnail's end":  {afterStart(tooMany, jpegSegment(0xe1, most...)...), meowdoku.ErrTooLarge},
		"after stray bytes":        {afterStart(tooMany, 1, 2, 3), meowdoku.ErrTooLarge},
		"after a stuffed byte":     {afterStart(tooMany, 0xff, 0), meowdoku.ErrTooLarge},
		"after padding":            {afterStart(tooMany, 0xff, 0xff, 0xff), meowdoku.ErrTooLarge},
		"after the first restart":  {afterStart(tooMany, 0xff, 0xd0), meowdoku.ErrTooLarge},
		"after the last restart":   {afterStart(tooMany, 0xff, 0xd7), meowdoku.ErrTooLarge},
		"with no end of the image": {tooMany[:len(tooMany)-2], meowdoku.ErrTooLarge},
	} {
		if _, err := meowdoku.Decode(bytes.NewReader(test.file)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestDecodeFindsEveryLegalOrientation(t *testing.T) {
	files, exif := greyFiles(t), exifOrientation(binary.BigEndian, 6)
	turned := withEXIF(files, exif)["jpeg"]
	afterStart := func(extra ...byte) []byte { return slices.Concat(turned[:2], extra, turned[2:]) }
	for name, file := range map[string][]byte{
		"after a fill byte":      afterStart(0xff),
		"after several":          afterStart(0xff, 0xff, 0xff),
		"after XMP":              afterStart(jpegSegment(0xe1, []byte("http://ns.adobe.com/xap/1.0/\x00")...)...),
		"a WebP's block by name": withEXIF(files, append([]byte("Exif\x00\x00"), exif...))["webp"],
	} {
		if diff := cmp.Diff("da/eb/fc", decodeGreys(file)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestDecodeUsesRegisteredFormats(t *testing.T) {
	want := image.NewGray(image.Rect(0, 0, 2, 3))
	image.RegisterFormat("toy", "toy!",
		func(io.Reader) (image.Image, error) { return want, nil },
		func(io.Reader) (image.Config, error) { return image.Config{Width: 2, Height: 3}, nil })
	got, err := meowdoku.Decode(strings.NewReader("toy!"))
	if diff := cmp.Diff(image.Image(want), got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func FuzzDecode(f *testing.F) {
	files := greyFiles(f)
	for _, set := range []map[string][]byte{files, withEXIF(files, exifOrientation(binary.BigEndian, 6))} {
		for _, file := range set {
			f.Add(file)
		}
	}
	f.Add(progressiveJPEG(64, 4, 12))
	f.Add(testFile(f, "colors-lossy-alpha.webp"))
	f.Fuzz(func(t *testing.T, file []byte) {
		img, err := meowdoku.Decode(bytes.NewReader(file))
		if err == nil {
			_, err = meowdoku.Read(img)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "meowdoku: ") {
			t.Errorf("the error does not name the package: %v", err)
		}
	})
}
