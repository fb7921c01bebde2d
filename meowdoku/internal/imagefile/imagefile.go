// Package imagefile does for a picture file what Go's decoders leave undone.
//
// Before decoding, [CostOf] reckons from a file's headers the time and memory that it
// may take. After decoding, [Finish] gives a lossy WebP its true colours, and turns a photo the
// way its EXIF orientation says. A format goes by its name in package image, such as "jpeg".
package imagefile

import "image"

// Finish returns img, just decoded from file, as it is meant to be seen. It may change img.
func Finish(img image.Image, file []byte, format string) image.Image {
	if format == "webp" {
		widenRange(img)
	}
	return Turn(img, orientation(file, format))
}
