package gridtext

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

// A link ends in ?starbattle/COLUMNS/ROWS/STARS/BORDERS, as pzpr, the code of puzz.link and pzv.jp, writes it.
// BORDERS is a bit for each pair of neighbours, 1 where a border parts them: first those side by side, then those
// one above the other. Each of the two runs is packed five bits to a digit of base 32, high bit first, and padded with zeros.
var linkPattern = regexp.MustCompile(`\?starbattle(?:_edit|_play)?/(\d\d?)/(\d\d?)/([1-9]\d?)/([0-9A-Za-z]*)`)

const (
	base32    = "0123456789abcdefghijklmnopqrstuv"
	digitBits = 5
)

func isLink(line string) bool {
	return strings.Contains(line, "?starbattle") || strings.Contains(line, "puzz.link/") || strings.Contains(line, "pzv.jp/")
}

// A border is the place between two cells, which go by their numbers in reading order.
type border struct{ first, second int }

// borders yields each border of a grid, with the number of its bit in a link.
func borders(size int) iter.Seq2[int, border] {
	return func(yield func(int, border) bool) {
		for i := range size * (size - 1) {
			left := i + i/(size-1)
			if !yield(i, border{left, left + 1}) || !yield(runDigits(size)*digitBits+i, border{i, i + size}) {
				return
			}
		}
	}
}

func runDigits(size int) int { return (size*(size-1) + digitBits - 1) / digitBits }

// maskOf returns a bit's value within its digit.
func maskOf(bit int) int { return 1 << (digitBits - 1 - bit%digitBits) }

// Link returns the address of a puzzle with a region for each cell. It holds the borders, and not which region is which.
func Link(size, stars int, regions string) string {
	digits := make([]byte, 2*runDigits(size))
	for bit, b := range borders(size) {
		if regions[b.first] != regions[b.second] {
			digits[bit/digitBits] |= byte(maskOf(bit))
		}
	}
	for i, value := range digits {
		digits[i] = base32[value]
	}
	return fmt.Sprintf("https://puzz.link/p?starbattle/%d/%d/%d/%s", size, size, stars, digits)
}

// parseLink labels the pieces that a link's borders enclose.
func parseLink(r row) (Grid, error) {
	m := linkPattern.FindStringSubmatch(r.text)
	if m == nil {
		return Grid{}, r.refuse(otherLink, nil)
	}
	size, _ := strconv.Atoi(m[1])
	height, _ := strconv.Atoi(m[2])
	stars, _ := strconv.Atoi(m[3])
	digits := strings.ToLower(m[4])
	if size != height {
		return Grid{}, refuse(notSquare.With(phrase.Facts{"line": phrase.Int(r.line), "width": phrase.Int(size), "height": phrase.Int(height)}))
	}
	if len(digits) != 2*runDigits(size) || strings.Trim(digits, base32) != "" {
		return Grid{}, r.refuse(damagedLink, nil)
	}
	joined := make([][]int, size*size)
	for bit, b := range borders(size) {
		if strings.IndexByte(base32, digits[bit/digitBits])&maskOf(bit) == 0 {
			joined[b.first], joined[b.second] = append(joined[b.first], b.second), append(joined[b.second], b.first)
		}
	}
	labels := make([]string, size*size)
	var flood func(cell int, name string)
	flood = func(cell int, name string) {
		if labels[cell] == "" {
			labels[cell] = name
			for _, next := range joined[cell] {
				flood(next, name)
			}
		}
	}
	for cell := range labels {
		flood(cell, strconv.Itoa(cell))
	}
	return Grid{size, labels, stars}, nil
}
