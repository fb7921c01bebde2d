package imagefile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// DecodeConfig is [image.DecodeConfig], but gives no colour model for a PNG with a palette.
// To find that, image/png would go through any number of chunks, at a cost that nothing has bounded yet.
func DecodeConfig(r io.Reader) (image.Config, string, error) {
	const (
		start                                  = pngSignature + "\x00\x00\x00\x0dIHDR"
		widthAt, heightAt, colorTypeAt, length = 16, 20, 25, 26
		paletted                               = 3
	)
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(length)
	if len(head) < length || !bytes.HasPrefix(head, []byte(start)) || head[colorTypeAt] != paletted {
		return image.DecodeConfig(buffered)
	}
	side := func(at int) int { return int(min(binary.BigEndian.Uint32(head[at:]), math.MaxInt32)) }
	return image.Config{Width: side(widthAt), Height: side(heightAt)}, "png", nil
}

// What image/png spends on a chunk that it skips, and at most on the Huffman tables of one deflate block.
// Either can be asked for in a few bytes, and real files have some thousands at most.
const (
	stepsToSkip, skipBytes      = 1_500, 4_200
	stepsForTables, tablesBytes = 60_000, 48_000

	shortestTables = 24  // bytes of the file for each such cost; the costliest block known has 35
	pieceBytes     = 128 // for each chunk of pixels, in the list that withPNG grows
)

// withPNG adds what a PNG's chunks and blocks ask for to the cost of its pixels and bytes.
func (c Cost) withPNG(file []byte) Cost {
	const lengthBytes, nameBytes, checkBytes, zlibHeader = 4, 4, 4, 2
	var stream [][]byte
	for rest := file[min(len(pngSignature), len(file)):]; len(rest) >= lengthBytes+nameBytes && c.Bearable(); {
		name, body := string(rest[lengthBytes:][:nameBytes]), rest[lengthBytes+nameBytes:]
		length := int(min(int64(binary.BigEndian.Uint32(rest)), int64(len(body))))
		if name == "IEND" {
			break
		}
		if rest = body[min(length+checkBytes, len(body)):]; name == "IDAT" {
			stream = append(stream, body[:length])
			c.Memory += pieceBytes
		} else {
			c.Data, c.Memory = c.Data+stepsToSkip, c.Memory+skipBytes
		}
	}
	withTables := func(n int64) Cost {
		return Cost{Picture: c.Picture, Data: c.Data + n*stepsForTables, Memory: c.Memory + n*tablesBytes}
	}
	if atWorst := withTables(int64(len(file)) / shortestTables); atWorst.Bearable() || !c.Bearable() {
		return atWorst // there is no need to count
	}
	blocks := inflater{pieces: stream}
	blocks.read(8 * zlibHeader)
	var tables int64
	for range blocks.ownTables() {
		if tables++; !withTables(tables).Bearable() {
			break
		}
	}
	return withTables(tables)
}
