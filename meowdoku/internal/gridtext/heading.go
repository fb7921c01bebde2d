package gridtext

import (
	"slices"
	"strconv"
	"strings"
)

// withoutHeading drops the titles and the size that stand above a grid of the given width.
// It keeps any line that may be a damaged or extra row, so that one is reported and never lost.
func withoutHeading(rows []row, width int) ([]row, *Error) {
	body := bodyOf(rows[max(len(rows)-width, 0):], width)
	titleLine := 0
	for ; len(rows) > 1; rows = rows[1:] {
		first, next := rows[0], rows[1]
		size, stated := first.statedSize()
		switch {
		case !stated && (body.resembles(first) || startsGrid(rows[:max(len(rows)-width, 0)])):
			return rows, nil
		case !stated && len(rows) <= width && body.spoilt(first):
			return rows, nil // the grid is short without it, so the fault is in this row
		case !stated:
			titleLine = first.line
		case first.line == titleLine || first.line == next.line && !body.resembles(next):
			// The number is part of a title, such as "Level [12]" or "1) Easy".
		case size != width:
			return nil, first.fault(&Error{Fault: WrongSize, Got: size, Want: width, TitleLine: first.line})
		}
	}
	return rows, nil
}

// startsGrid reports whether a heading's first rows are too regular to be titles: they are another board.
func startsGrid(heading []row) bool {
	const fewestRows = 3
	if len(heading) < fewestRows || len(heading[0].cells) < fewestCells {
		return false
	}
	return !slices.ContainsFunc(heading[:fewestRows], func(r row) bool {
		return len(r.cells) != len(heading[0].cells) || !r.wellFormed()
	})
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
// width and either one odd cell or labels of the same style. A word such as
// MEOWDOKU is no row, if it brings several new labels to a grid that has all it needs.
func (b body) resembles(r row) bool {
	const several = 3
	strangers := b.strangers(r)
	if len(r.cells) < b.width-1 || len(r.cells) > b.width+1 {
		return len(strangers) == 0
	}
	newLabels := slices.Compact(slices.Sorted(slices.Values(strangers)))
	word := len(b.labels) == b.width && len(newLabels) >= several
	sameStyle := r.wellFormed() && styleOf(strings.Join(r.cells, ""))&^b.style == 0
	return len(strangers) <= 1 || sameStyle && !word
}

// spoilt reports whether r cannot be a row, yet has the grid's width or mostly its labels.
func (b body) spoilt(r row) bool {
	if len(r.cells) == b.width {
		return !r.wellFormed()
	}
	return 2*len(b.strangers(r)) < len(r.cells)
}

// strangers returns a label for each of r's cells that is none of the grid's.
func (b body) strangers(r row) (names []string) {
	for _, cell := range r.cells {
		if name, _ := label(cell); !b.labels[name] {
			names = append(names, name)
		}
	}
	return names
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
