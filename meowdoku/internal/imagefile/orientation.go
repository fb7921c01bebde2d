package imagefile

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// HEIC and AVIF are left out: their rotation is in the container, and it overrules their EXIF.
var formats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "tiff": imagemeta.TIFF}

// orientation returns a file's EXIF orientation, or 1, upright, if it has none that can be read.
func orientation(file []byte, format string) int {
	orientation := 1
	known, ok := formats[format]
	if !ok {
		return orientation
	}
	// Broken EXIF must not stop a readable picture, so the error is of no use.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: known, Sources: imagemeta.EXIF,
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

// turn returns img as it is meant to be seen. An upright or unknown orientation returns img itself.
func turn(img image.Image, orientation int) image.Image {
	b := img.Bounds()
	left, top, right, bottom := float64(b.Min.X), float64(b.Min.Y), float64(b.Max.X), float64(b.Max.Y)
	toUpright, ok := map[int]f64.Aff3{
		2: {-1, 0, right, 0, 1, -top},
		3: {-1, 0, right, 0, -1, bottom},
		4: {1, 0, -left, 0, -1, bottom},
		5: {0, 1, -top, 1, 0, -left},
		6: {0, -1, bottom, 1, 0, -left},
		7: {0, -1, bottom, -1, 0, right},
		8: {0, 1, -top, -1, 0, right},
	}[orientation]
	if !ok {
		return img
	}
	size := b.Size()
	if sideways := toUpright[0] == 0; sideways {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, toUpright, img, b, draw.Src, nil)
	return turned
}
