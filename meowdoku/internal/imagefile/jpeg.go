package imagefile

import (
	"bytes"
	"encoding/binary"
)

// The JPEG markers that matter here, from table B.1 of ITU-T T.81. Each follows a byte of 0xFF.
const (
	stuffed      = 0x00 // no marker: the 0xFF was data
	baseline     = 0xC0 // starts a sequential frame
	extended     = 0xC1 // and so does this
	firstRestart = 0xD0
	startOfImage = 0xD8 // comes just after the last restart
	endOfImage   = 0xD9
	startOfScan  = 0xDA
	fill         = 0xFF // padding before a marker
)

// Scans counts the scans of a JPEG file, and reports whether it has a sequential frame, as opposed
// to a progressive one. The decoder visits every block of the picture for each scan, even one of a
// dozen bytes. Like image/jpeg, Scans passes over stray bytes, the insides of segments (where
// thumbnails have scans of their own), and all that follows the picture's end.
func Scans(file []byte) (scans int, sequential bool) {
	for {
		_, rest, _ := bytes.Cut(file, []byte{0xFF})
		if len(rest) < 3 || rest[0] == endOfImage {
			return scans, sequential
		}
		switch marker := rest[0]; {
		case marker == stuffed, marker == fill, firstRestart <= marker && marker <= startOfImage:
			file = rest
		default:
			if marker == startOfScan {
				scans++
			}
			sequential = sequential || marker == baseline || marker == extended
			length := int(binary.BigEndian.Uint16(rest[1:])) // counts its own two bytes
			file = rest[min(1+length, len(rest)):]
		}
	}
}
