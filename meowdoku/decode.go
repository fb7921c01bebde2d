package meowdoku

import (
	"bytes"
	"errors"
	"fmt"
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

// ErrTooLarge means that a picture has more than 64 megapixels, or its file more than 64 MB.
var ErrTooLarge = errors.New("meowdoku: the picture is too large")

const (
	maxPixels    = 64_000_000
	maxFileBytes = 64_000_000
)

// mostPixelsPerByte is each format's best compression. A decoder allocates for
// all that the header claims, so a file too short to hold that is refused first.
// GIF and WebP have no such bound: a frame may be smaller than its canvas, and plain colour may take no bits.
var mostPixelsPerByte = map[string]int64{
	"png":  8 * 1032, // one bit a pixel, under deflate's limit
	"jpeg": 8 * 64,   // one bit an 8×8 block
	"bmp":  8,
}

// Decode reads a PNG, JPEG, WebP, GIF or BMP file, or any other format that the
// program has registered with package [image], and turns it upright by its EXIF orientation.
//
// It is safe for uploads. Past 64 megapixels or 64 MB it returns [ErrTooLarge] before
// it allocates the picture. An unknown format gives an error that wraps [image.ErrFormat].
func Decode(r io.Reader) (image.Image, error) {
	if isNil(reflect.ValueOf(r)) {
		return nil, errors.New("meowdoku: the reader is nil")
	}
	file, format, err := readPictureFile(r)
	if err != nil {
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, damaged(format, err)
	}
	return imagefile.Turn(img, imagefile.Orientation(file, format)), nil
}

// readPictureFile returns the whole file, once its header has shown that it is within the limits.
func readPictureFile(r io.Reader) (file []byte, format string, err error) {
	var header bytes.Buffer
	limited := &io.LimitedReader{R: r, N: maxFileBytes + 1}
	tooLong := fmt.Errorf("%w: its file is over %d MB", ErrTooLarge, maxFileBytes/1_000_000)
	config, format, err := image.DecodeConfig(io.TeeReader(limited, &header))
	pixels := int64(config.Width) * int64(config.Height)
	switch {
	case limited.N == 0:
		return nil, "", tooLong
	case format == "":
		return nil, "", unknownFormat(limited, header.Len())
	case err != nil:
		return nil, "", damaged(format, err)
	case pixels > maxPixels:
		return nil, "", fmt.Errorf("%w: %d×%d is over %d megapixels", ErrTooLarge, config.Width, config.Height, maxPixels/1_000_000)
	}
	file, err = io.ReadAll(io.MultiReader(&header, limited))
	most, bounded := mostPixelsPerByte[format]
	switch {
	case limited.N == 0:
		return nil, "", tooLong
	case err != nil:
		return nil, "", fmt.Errorf("meowdoku: reading the picture: %w", err)
	case bounded && pixels > most*int64(len(file)):
		return nil, "", damaged(format, io.ErrUnexpectedEOF)
	}
	return file, format, nil
}

// unknownFormat asks rest for one more byte, because package image reports a failing reader as an unknown format.
func unknownFormat(rest io.Reader, bytesRead int) error {
	if _, err := rest.Read(make([]byte, 1)); err != nil && err != io.EOF {
		return fmt.Errorf("meowdoku: reading the picture: %w", err)
	}
	file := "the file is"
	if bytesRead == 0 {
		file = "the file is empty, so it is"
	}
	return fmt.Errorf("meowdoku: %s not a PNG, JPEG, WebP, GIF or BMP picture; for HEIC, convert it or register a decoder with image.RegisterFormat (%w)", file, image.ErrFormat)
}

func damaged(format string, cause error) error {
	return fmt.Errorf("meowdoku: the %s file is cut off or damaged: %w", format, cause)
}
