package imagefile

import (
	"bytes"
	"encoding/binary"
)

// The JPEG markers that matter here, from table B.1 of ITU-T T.81. Each follows a byte of 0xFF.
const (
	stuffed      = 0x00 // no marker: the 0xFF was data
	firstRestart = 0xD0
	startOfImage = 0xD8 // comes just after the last restart
	endOfImage   = 0xD9
	startOfScan  = 0xDA
	fill         = 0xFF // padding before a marker
)

// Scans counts the scans of a JPEG file. The decoder visits every block of the picture for each
// scan, even one of a dozen bytes. Like image/jpeg, Scans passes over stray bytes, the insides of
// segments (where thumbnails have scans of their own), and all that follows the picture's end.
func Scans(file []byte) (scans int) {
	for {
		_, rest, _ := bytes.Cut(file, []byte{0xFF})
		if len(rest) < 3 || rest[0] == endOfImage {
			return scans
		}
		switch marker := rest[0]; {
		case marker == stuffed, marker == fill, firstRestart <= marker && marker <= startOfImage:
			file = rest
		default:
			if marker == startOfScan {
				scans++
			}
			length := int(binary.BigEndian.Uint16(rest[1:])) // counts its own two bytes
			file = rest[min(1+length, len(rest)):]
		}
	}
}
