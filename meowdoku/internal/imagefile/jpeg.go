package imagefile

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The JPEG markers that matter here, from table B.1 of ITU-T T.81. Each follows a byte of 0xFF.
const (
	stuffed      = 0x00 // no marker: the 0xFF was data
	baseline     = 0xC0 // starts a sequential frame
	extended     = 0xC1 // and so does this
	progressive  = 0xC2 // starts a progressive one
	firstRestart = 0xD0
	startOfImage = 0xD8 // comes just after the last restart
	endOfImage   = 0xD9
	startOfScan  = 0xDA
	application1 = 0xE1 // may hold EXIF
	adobe        = 0xEE // says how colours are stored
	fill         = 0xFF // padding before a marker
)

// segments yields the marker and body of each segment of a JPEG file. Like image/jpeg, it passes over
// stray bytes, the insides of segments (where thumbnails have their own), and all that follows the picture's end.
func segments(file []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		for {
			_, rest, _ := bytes.Cut(file, []byte{0xFF})
			if len(rest) < 3 || rest[0] == endOfImage {
				return
			}
			marker := rest[0]
			if marker == stuffed || marker == fill || firstRestart <= marker && marker <= startOfImage {
				file = rest
				continue
			}
			length := max(int(binary.BigEndian.Uint16(rest[1:])), 2) // counts its own two bytes
			end := min(1+length, len(rest))
			if file = rest[end:]; !yield(marker, rest[3:end]) {
				return
			}
		}
	}
}
