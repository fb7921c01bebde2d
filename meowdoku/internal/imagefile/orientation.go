package imagefile

import (
	"bytes"
	"io"

	"github.com/bep/imagemeta"
	"golang.org/x/image/riff"
)

// exifName stands before the EXIF block in a JPEG, and in the WebP files of some writers.
const exifName = "Exif\x00\x00"

// exifOf returns a file's EXIF block, which is laid out as a TIFF file is, or nil if it has none.
// Package imagemeta misses it after a JPEG's fill bytes, and after exifName in a WebP.
// HEIC and AVIF are left out: their rotation is in the container, and it overrules their EXIF.
func exifOf(file []byte, format string) []byte {
	switch format {
	case "tiff":
		return file
	case "jpeg":
		for marker, body := range segments(file) {
			if block, found := bytes.CutPrefix(body, []byte(exifName)); found && marker == application1 {
				return block
			}
		}
	case "webp":
		_, chunks, err := riff.NewReader(bytes.NewReader(file))
		for err == nil {
			var name riff.FourCC
			var body io.Reader
			if name, _, body, err = chunks.Next(); string(name[:]) == "EXIF" {
				block, _ := io.ReadAll(body) // what there is of it may do
				return bytes.TrimPrefix(block, []byte(exifName))
			}
		}
	}
	return nil
}

// orientation returns a file's EXIF orientation, or 1, upright, if it has none that can be read.
func orientation(file []byte, format string) int {
	orientation, layout := 1, imagemeta.PNG
	if format != "png" {
		file, layout = exifOf(file, format), imagemeta.TIFF
	}
	// Broken EXIF must not stop a readable picture, so the error is of no use.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: layout, Sources: imagemeta.EXIF,
		LimitTagSize:    4, // an orientation fits, and a list of tables, which may name one table thousands of times, does not
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			switch value := tag.Value.(type) {
			case uint16:
				orientation = int(value)
			case uint32:
				orientation = int(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}
