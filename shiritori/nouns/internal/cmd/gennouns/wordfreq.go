package main

// parseWordfreq returns each word's frequency, in hundredths of the Zipf scale: 300 is once in a million words.
//
// The file is a MessagePack array: a header, and then arrays of words, each a hundredth rarer than the last.
// Its checksum is known, so only the types that it uses are read.
func parseWordfreq(data string) map[string]int {
	const header = len("\xdc..\x82\xa6format\xa2cB\xa7version\x01")
	frequency, zipf := map[string]int{}, 901
	for at := header; at < len(data); {
		kind, size := data[at], 0
		at++
		switch {
		case kind&0xf0 == 0x90: // a short array
			zipf--
		case kind == 0xdc: // an array with a 16-bit length
			zipf, at = zipf-1, at+2
		case kind == 0xd9: // a string with an 8-bit length
			size, at = int(data[at]), at+1
		default: // a short string
			size = int(kind & 0x1f)
		}
		if size > 0 {
			frequency[data[at:at+size]] = zipf
			at += size
		}
	}
	return frequency
}
