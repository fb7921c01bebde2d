// Package marks says what the figures on a board mean.
//
// A figure is what package tiles found drawn in a cell, and a mark is what the player meant by it. A stain is a
// faint or soft figure that glare or JPEG has left. A kind is the figures that look alike. An app draws each of
// its signs the same way every time, so a kind is judged as a whole, and its clear members speak for its
// blurred ones.
//
// No app's signs are built in. A kind that lies along the diagonals, or is a small dot, is a Cross, and any
// other is a Cat: a crown, a star, a ring or a letter. Shape is measured by angular harmonics, the complex
// moments of Abu-Mostafa and Psaltis. Where it leaves a doubt the rules decide, since crosses stand side by
// side and cats do not. The board's signs are the one kind that is its cat and the one that is its cross, and
// any other kind is likened to those. Last, the signs that a hint has drawn are taken out.
package marks

import "github.com/asobi/asobi/meowdoku/internal/reader/tiles"

// Mark is what a player put on a cell.
type Mark uint8

const (
	None Mark = iota
	Cross
	Cat
)

// Map is a board's marks. Cells count in reading order.
type Map struct {
	Marks    []Mark // by cell
	Doubtful []int  // cells

	// What speaks for another game, whose figures are digits, letters or pieces.
	Foreign  int // figures that are neither its cat nor its cross
	Touching int // cats that touch another
}

// A verdict is a mark, and whether it is more than a guess.
type verdict struct {
	mark Mark
	sure bool
}

// Read returns the marks of a size×size board. Lit says, by cell, which ones a hint has lit on a dimmed board.
func Read(size int, cells []tiles.Tile, lit []bool) Map {
	verdicts := make([]verdict, len(cells))
	var figures []*figure
	for cell, tile := range cells {
		verdicts[cell] = verdict{None, true}
		if tile.Figure == nil {
			continue
		}
		f := &figure{tile.Figure, measure(tile.Figure), cell, tile.Color}
		switch {
		case f.aside():
			verdicts[cell].sure = f.Soft || f.offCentre > clearlyAside
		case f.fillsCell():
			verdicts[cell].sure = f.Soft
		default:
			figures = append(figures, f)
		}
	}
	kinds := sortIntoKinds(figures)
	judge(kinds, size)
	var players []*figure // those that no hint has drawn
	for _, k := range kinds {
		for _, f := range k.figures {
			if v := k.verdictOn(f); v.mark != None && k.drawnByHint(f, lit) {
				verdicts[f.cell] = verdict{None, false}
			} else {
				verdicts[f.cell], players = v, append(players, f)
			}
		}
	}
	favourSolution(players, verdicts, size)
	m := Map{Marks: make([]Mark, len(cells))}
	for cell, v := range verdicts {
		if m.Marks[cell] = v.mark; !v.sure || v.mark != None && lit[cell] {
			m.Doubtful = append(m.Doubtful, cell)
		}
	}
	m.countOdd(kinds, size)
	return m
}

// countOdd counts the figures that are not what this game's would be.
func (m *Map) countOdd(kinds []*kind, size int) {
	var cats []*figure
	for _, k := range kinds {
		for _, f := range k.figures {
			if m.Marks[f.cell] == None {
				continue
			}
			if k.foreign {
				m.Foreign++
			}
			if k.mark == Cat || k.foreign {
				cats = append(cats, f)
			}
		}
	}
	m.Touching = countTouching(cats, size)
}
