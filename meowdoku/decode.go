package meowdoku

import (
	"bytes"
	"image"
	_ "image/gif" // each of these registers its format with package image
	_ "image/jpeg"
	_ "image/png"
	"io"
	"reflect"

	"github.com/asobi/asobi/meowdoku/internal/imagefile"
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"
)

const (
	maxPixels    = 64_000_000
	maxFileBytes = 64_000_000
	maxSide      = 65_535 // as in a JPEG; each row has a cost of its own
)

// mostPixelsPerByte is each format's best compression. A decoder allocates for
// all that the header claims, so a file too short to hold that is refused first.
// GIF and WebP have no such bound: a frame may be smaller than its canvas, and plain colour may take no bits.
var mostPixelsPerByte = map[string]int64{
	"png":  8 * 1032, // one bit a pixel, under deflate's limit
	"jpeg": 8 * 64,   // one bit an 8×8 block
	"bmp":  8,
}

// Decode reads a PNG, JPEG, WebP, GIF or BMP file, or any other format that the program has
// registered with package [image]. It turns a JPEG, PNG, WebP or TIFF upright by its EXIF
// orientation. HEIC and AVIF keep their rotation elsewhere, so that is their decoder's job.
// Colour profiles are ignored, so a Display P3 screenshot is duller than it was on screen.
//
// A picture that had to be turned is a view of the decoder's, and not one of package image's types.
//
// Screenshots open, and so do JPEG photos of 50 megapixels. A file whose headers and length ask for
// more than about three times the work of such a photo, or for over 1 GB, gives [ErrTooLarge] before
// it is decoded. So does one of over 64 megapixels, 64 MB, 65,535 pixels a side or 100 JPEG scans.
// An unknown format gives an error that wraps [image.ErrFormat]. A file that is damaged,
// or uses a feature that its decoder lacks, gives one that wraps the decoder's error.
//
// Importing this package registers the five decoders with package image, where the first to be
// registered for a format is used. So they can displace a program's own.
func Decode(r io.Reader) (image.Image, error) {
	if isNil(reflect.ValueOf(r)) {
		return nil, errNilReader
	}
	file, format, err := readPictureFile(r)
	if err != nil {
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, damagedFile(format, err)
	}
	return imagefile.Finish(img, file, format), nil
}

// readPictureFile returns the whole file if it is within the limits.
// It reads no further than the header when that is enough to refuse it.
func readPictureFile(r io.Reader) (file []byte, format string, err error) {
	source := &recorder{r: r}
	config, format, err := imagefile.DecodeConfig(source)
	pixels := int64(config.Width) * int64(config.Height)
	switch {
	case source.err != nil:
		return nil, "", source.err
	case source.file.Len() == 0:
		return nil, "", errEmptyFile
	case format == "":
		return nil, "", errUnknownFormat
	case err != nil:
		return nil, "", damagedFile(format, err)
	case pixels > maxPixels || max(config.Width, config.Height) > maxSide:
		return nil, "", tooCostly(format, config)
	}
	if _, err := io.Copy(io.Discard, source); err != nil {
		return nil, "", err
	}
	file = source.file.Bytes()
	if most, bounded := mostPixelsPerByte[format]; bounded && pixels > most*int64(len(file)) {
		return nil, "", damagedFile(format, io.ErrUnexpectedEOF)
	}
	if !imagefile.CostOf(file, format, config).Bearable() {
		return nil, "", tooCostly(format, config)
	}
	return file, format, nil
}

// A recorder keeps what is read through it, up to maxFileBytes. It keeps its error too,
// because package image reports a failing reader as an unknown format or a damaged file.
type recorder struct {
	r    io.Reader
	file bytes.Buffer
	err  error
}

func (r *recorder) Read(p []byte) (int, error) {
	if r.err != nil {
		return 0, r.err
	}
	n, err := r.r.Read(p)
	switch {
	case r.file.Len()+n > maxFileBytes:
		r.err = errFileTooLong
	case err != nil && err != io.EOF:
		r.err = readFailed(err)
	default:
		r.file.Write(p[:n])
		return n, err
	}
	return 0, r.err
}
