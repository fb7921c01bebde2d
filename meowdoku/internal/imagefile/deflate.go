package imagefile

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// An inflater goes through a deflate stream (RFC 1951) and keeps none of its output. Package
// compress/flate cannot tell where blocks begin. This stops only where that would fail too.
type inflater struct {
	pieces [][]byte // of the stream
	bits   uint64   // the next ones, lowest first
	count  int      // of those; negative once the stream is spent or broken
}

// ownTables yields for each block that brings Huffman tables of its own.
func (f *inflater) ownTables() iter.Seq[struct{}] {
	const stored, fixed, dynamic = 0, 1, 2
	return func(yield func(struct{}) bool) {
		run := func(length uint8, n int) []uint8 { return slices.Repeat([]uint8{length}, n) }
		fixedLiterals := code(nil).of(slices.Concat(run(8, 144), run(9, 112), run(7, 24), run(8, 8)))
		fixedDistances := code(nil).of(run(5, 32))
		var literals, distances code
		for last := false; !last && f.count >= 0; {
			switch last = f.read(1) == 1; f.read(2) {
			case stored:
				f.read(f.count & 7)
				for n := f.read(16) + 2; n > 0 && f.count >= 0; n-- { // the length's complement comes first
					f.read(8)
				}
			case fixed:
				f.skipBlock(fixedLiterals, fixedDistances)
			case dynamic:
				if !yield(struct{}{}) {
					return
				}
				ofLiterals, ofDistances := f.codeLengths()
				literals, distances = literals.of(ofLiterals), distances.of(ofDistances)
				f.skipBlock(literals, distances)
			default:
				return
			}
		}
	}
}

// codeLengths reads the head of a dynamic block.
func (f *inflater) codeLengths() (literals, distances []uint8) {
	const repeat, fewZeros, manyZeros = 16, 17, 18
	nLiterals, nDistances := 257+f.read(5), 1+f.read(5)
	var ofLengths [19]uint8
	for _, symbol := range []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}[:4+f.read(4)] {
		ofLengths[symbol] = uint8(f.read(3))
	}
	lengths, table := make([]uint8, nLiterals+nDistances), code(nil).of(ofLengths[:])
	for i, previous := 0, 0; i < len(lengths); {
		length, times := f.symbol(table), 1
		switch length {
		case repeat:
			length, times = previous, 3+f.read(2)
		case fewZeros:
			length, times = 0, 3+f.read(3)
		case manyZeros:
			length, times = 0, 11+f.read(7)
		}
		for end := min(i+times, len(lengths)); i < end; i++ {
			lengths[i], previous = uint8(length), length
		}
	}
	return lengths[:nLiterals], lengths[nLiterals:]
}

func (f *inflater) skipBlock(literals, distances code) {
	const end, firstWithExtraBits, longest = 256, 265, 285
	for f.count >= 0 {
		symbol := f.symbol(literals)
		if symbol == end {
			return
		}
		if firstWithExtraBits <= symbol && symbol < longest {
			f.read(1 + (symbol-firstWithExtraBits)/4)
		}
		if symbol > end {
			f.read(max(f.symbol(distances)/2-1, 0))
		}
	}
}

// A code gives a symbol and its length for each run of as many bits as its longest symbol has.
type code []uint16

const lengthBits = 4 // the low ones of each entry

// of returns the canonical code that has these lengths, written over c.
func (c code) of(lengths []uint8) code {
	c, next := append(c[:0], 0), uint16(0)
	for length := range slices.Max(lengths) {
		c, next = append(c, c...), next<<1 // a shorter symbol takes no notice of one more bit
		for symbol, own := range lengths {
			if own == length+1 {
				c[bits.Reverse16(next)>>(16-own)] = uint16(symbol)<<lengthBits | uint16(own)
				next++
			}
		}
	}
	return c
}

func (f *inflater) symbol(c code) int {
	if f.count < mostBits {
		f.fill()
	}
	entry := int(c[f.bits&uint64(len(c)-1)])
	if f.drop(entry & (1<<lengthBits - 1)); entry == 0 {
		f.count = -1
	}
	return entry >> lengthBits
}

// mostBits is the most that are read at once.
const mostBits = 16

func (f *inflater) read(n int) int {
	if f.count < mostBits {
		f.fill()
	}
	value := int(f.bits & (1<<n - 1))
	f.drop(n)
	return value
}

func (f *inflater) drop(n int) { f.bits, f.count = f.bits>>(n&63), f.count-n }

func (f *inflater) fill() {
	for 0 <= f.count && f.count < mostBits && len(f.pieces) > 0 {
		var word [8]byte
		n := copy(word[:(64-mostBits)/8], f.pieces[0])
		f.bits, f.count = f.bits|binary.LittleEndian.Uint64(word[:])<<f.count, f.count+8*n
		if f.pieces[0] = f.pieces[0][n:]; n == 0 {
			f.pieces = f.pieces[1:]
		}
	}
}
