package imagefile

import (
	"bytes"
	"compress/flate"
	"math/rand/v2"
	"slices"
	"testing"
)

func countTables(f *inflater) int { return len(slices.Collect(f.ownTables())) }

// Random flushes give stored, fixed and dynamic blocks. One wrong bit, and the walk would not end where the stream does.
func TestInflaterEndsWhereTheStreamDoes(t *testing.T) {
	rng, tables := rand.New(rand.NewPCG(1, 1)), 0
	for level := flate.HuffmanOnly; level <= flate.BestCompression; level++ {
		var stream bytes.Buffer
		w, _ := flate.NewWriter(&stream, level)
		var data []byte
		for range 30 {
			start, spread := len(data), 1+rng.IntN(60)
			for range rng.IntN(1 << rng.IntN(11)) {
				if data = append(data, byte(rng.ExpFloat64()*float64(spread))); rng.IntN(10) == 0 {
					from := data[rng.IntN(len(data)):]
					data = append(data, from[:min(len(from), rng.IntN(300))]...)
				}
			}
			w.Write(data[start:])
			w.Flush()
		}
		w.Close()
		f := inflater{pieces: slices.Collect(slices.Chunk(append(stream.Bytes(), 0xAB, 0xCD), 1+rng.IntN(99)))}
		tables += countTables(&f)
		if f.read(f.count & 7); f.read(16) != 0xCDAB {
			t.Errorf("level %d: the walk ends elsewhere than the stream", level)
		}
	}
	if tables == 0 {
		t.Error("no block had its own tables")
	}
}

// Whatever compress/flate reads to its end, so does the walk.
func FuzzInflater(f *testing.F) {
	f.Add([]byte("\x04\xc0\x81\x00\x00\x00\x00\x00\x90\xff\x6b\x03\x00"))
	f.Add([]byte("\x4b\x4c\x44\x02\x00"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		walk, rest := inflater{pieces: [][]byte{stream}}, bytes.NewReader(stream)
		countTables(&walk)
		if _, err := new(bytes.Buffer).ReadFrom(flate.NewReader(rest)); err == nil {
			if left := len(slices.Concat(walk.pieces...)) + walk.count/8; walk.count < 0 || left != rest.Len() {
				t.Errorf("the walk leaves %d bytes, and compress/flate %d", left, rest.Len())
			}
		}
	})
}
