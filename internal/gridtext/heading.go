package gridtext

import (
	"fmt"
	"strconv"
	"strings"
)

// withoutHeading drops the titles and the size that stand above a grid of the given width.
// It keeps any line that may be a damaged or extra row, so that one is reported and never lost.
func withoutHeading(rows []row, width int) ([]row, error) {
	body := bodyOf(rows[max(len(rows)-width, 0):], width)
	for ; len(rows) > 1; rows = rows[1:] {
		if size, ok := rows[0].statedSize(); ok && size != width {
			return nil, rows[0].fault(fmt.Sprintf("it gives the size as %d, and the rows are %d wide", size, width))
		} else if !ok && body.resembles(rows[0]) {
			break
		}
	}
	return rows, nil
}

// statedSize reads 9, 9x9, 9 9 or size: 9.
func (r row) statedSize() (size int, ok bool) {
	const mostDigits = 2 // a longer number is a row
	text := strings.TrimLeft(strings.ToLower(r.text), separators)
	text = strings.TrimPrefix(strings.TrimPrefix(text, "size"), "n")
	numbers := strings.FieldsFunc(text, func(c rune) bool { return isSeparator(c) || strings.ContainsRune("x×*:=", c) })
	if len(numbers) == 0 || len(numbers) > 2 || numbers[0] != numbers[len(numbers)-1] || len(numbers[0]) > mostDigits {
		return 0, false
	}
	size, err := strconv.Atoi(numbers[0])
	return size, err == nil
}

// A body is what the rows of a grid look like.
type body struct {
	width  int
	labels map[string]bool
	style  style
}

func bodyOf(rows []row, width int) body {
	b := body{width: width, labels: map[string]bool{}}
	for _, r := range rows {
		if len(r.cells) != width || !r.wellFormed() {
			continue
		}
		for _, cell := range r.cells {
			name, _ := label(cell)
			b.labels[name] = true
			b.style |= styleOf(cell)
		}
	}
	return b
}

// resembles reports whether r is made of the grid's labels, or has about its
// width and either one odd cell or labels of the same style.
func (b body) resembles(r row) bool {
	strangers := 0
	var written style
	for _, cell := range r.cells {
		if name, _ := label(cell); !b.labels[name] {
			strangers++
		}
		written |= styleOf(cell)
	}
	if len(r.cells) < b.width-1 || len(r.cells) > b.width+1 {
		return strangers == 0
	}
	return strangers <= 1 || r.wellFormed() && written&^b.style == 0
}

// A style is the kinds of character in some text.
type style uint8

const (
	upper style = 1 << iota
	lower
	digit
	other
)

func styleOf(text string) (s style) {
	for _, c := range text {
		switch {
		case 'A' <= c && c <= 'Z':
			s |= upper
		case 'a' <= c && c <= 'z':
			s |= lower
		case '0' <= c && c <= '9':
			s |= digit
		default:
			s |= other
		}
	}
	return s
}
