// Package gridtext reads a square grid of labels, by the rule that meowdoku.ParseBoard states,
// and reads and writes the links of puzz.link.
//
// A row is a line, or a list in brackets. Its cells are its words, or its characters if it is one
// word. A label is a cell that can stand for a region. The heading is the rows above the grid.
// Parse splits the text into rows, takes the grid from their end, and checks that the heading holds no part of a grid.
package gridtext

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

const (
	// maxBytes is over fifty times the largest grid as indented JSON or NumPy text.
	maxBytes = 1 << 20

	// maxCells is thirty times the largest grid. It bounds memory, as a cell takes far more than its byte.
	maxCells = 20_000

	// smallest is the side of the smallest grid.
	smallest = 4
)

// A Grid is a square of labels.
type Grid struct {
	Size   int
	Labels []string // in reading order: a capital letter, a whole number without leading zeros, or an emoji
	Stars  int      // 1, unless the text states another number
}

// Parse returns the grid that a text ends with.
func Parse(text string) (Grid, error) {
	if len(text) > maxBytes {
		return Grid{}, refuse(tooManyBytes.With(phrase.Facts{"got": phrase.Int(len(text)), "most": phrase.Int(maxBytes)}))
	}
	if strings.ContainsRune(text, 0) {
		return Grid{}, refuse(zeroBytes)
	}
	rows, statements, err := split(text)
	if err != nil {
		return Grid{}, err
	}
	if len(rows) == 0 {
		return Grid{}, refuse(noGrid)
	}
	grid, heading, err := lastGrid(rows)
	if err != nil {
		return Grid{}, err
	}
	if err := grid.checkHeading(heading); err != nil {
		return Grid{}, err
	}
	return grid.with(statements)
}

// lastGrid returns the grid that rows end with, and the rows above it.
func lastGrid(rows []row) (g Grid, heading []row, err error) {
	heading, last := rows[:len(rows)-1], rows[len(rows)-1]
	if isLink(last.text) {
		if i := slices.IndexFunc(heading, func(r row) bool { return isLink(r.text) }); i >= 0 {
			return Grid{}, nil, heading[i].refuse(anotherGrid, nil)
		}
		g, err = parseLink(last)
		return g, heading, err
	}
	if !last.labelled() || !slices.ContainsFunc(heading, last.matches) {
		rows = append(heading, last.unfolded()...)
		last = rows[len(rows)-1]
	}
	g.Size = len(last.cells)
	heading, rows = rows[:max(len(rows)-g.Size, 0)], rows[max(len(rows)-g.Size, 0):]
	for _, r := range slices.Backward(rows) { // upward, so that a fault is found before a title that it drags in
		if err := r.check(last); err != nil {
			return Grid{}, nil, err
		}
	}
	if len(rows) < g.Size {
		return Grid{}, nil, refuse(notSquare.With(phrase.Facts{"line": phrase.Int(rows[0].line), "width": phrase.Int(g.Size), "height": phrase.Int(len(rows))}))
	}
	for _, r := range rows {
		g.Labels = append(g.Labels, r.labels()...)
	}
	return g, heading, nil
}

// checkHeading returns an error if a row above g may be one of its own, or the heading holds another grid.
func (g Grid) checkHeading(heading []row) error {
	own := map[string]bool{}
	for _, name := range g.Labels {
		own[name] = true
	}
	alike := 0
	for i, r := range heading {
		if alike++; i == 0 || !r.matches(heading[i-1]) || !r.labelled() || len(r.cells) < smallest {
			alike = 1
		}
		if alike == smallest {
			return heading[i+1-smallest].refuse(anotherGrid, nil)
		}
		bringsALabel := slices.ContainsFunc(r.labels(), func(name string) bool { return !own[name] })
		if len(r.cells) == g.Size && r.labelled() && !(len(own) == g.Size && bringsALabel) {
			return r.refuse(extraRow, phrase.Facts{"size": phrase.Int(g.Size)})
		}
	}
	return nil
}

// with returns g with what the statements say of it, or an error if one disagrees.
func (g Grid) with(statements []statement) (Grid, error) {
	for _, s := range statements {
		switch {
		case s.ofStars && s.number == 0:
			return Grid{}, s.refuse(noStars, nil)
		case !s.ofStars && s.number != g.Size:
			return Grid{}, s.refuse(wrongSize, phrase.Facts{"got": phrase.Int(s.number), "size": phrase.Int(g.Size)})
		case s.ofStars && g.Stars != 0 && s.number != g.Stars:
			return Grid{}, s.refuse(otherStars, phrase.Facts{"stars": phrase.Int(g.Stars)})
		case s.ofStars:
			g.Stars = s.number
		}
	}
	g.Stars = max(g.Stars, 1)
	return g, nil
}
