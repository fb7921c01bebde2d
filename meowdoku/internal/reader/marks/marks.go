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
// side and cats, however many a row has, do not.
//
// A picture that shows its signs clearly has few figures that are anything else. Where there are more,
// or the cells are small, damage may as well have hidden a mark or forged one, and every cell is in doubt.
package marks

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// Mark is what a player put on a cell.
type Mark uint8

const (
	None Mark = iota
	Cross
	Cat
)

// Map is a board's marks, by cell in reading order.
type Map struct {
	Marks    []Mark
	Doubtful []bool
	Foreign  int // figures that speak for another game: unlike both of this board's signs, or cats that touch
}

// A verdict is a mark, and whether it is more than a guess.
type verdict struct {
	mark Mark
	sure bool
}

// legiblePitch is the pixels to a cell below which the games' crosses, a fifth of a cell wide, blur into dots or vanish.
const legiblePitch = 24

// Read returns the marks of a size×size board whose cells are pitch pixels wide.
// Lit says, by cell, which ones a hint has lit on a dimmed board.
func Read(size int, cells []tiles.Tile, lit []bool, pitch float64) Map {
	m := Map{Marks: make([]Mark, len(cells)), Doubtful: make([]bool, len(cells))}
	var figures, cats []*figure
	unclear := 0
	note := func(f *figure, v verdict) {
		m.Marks[f.cell], m.Doubtful[f.cell] = v.mark, !v.sure || v.mark != None && lit[f.cell]
		if strongStain := v.mark == None && f.Clarity >= 1; (strongStain || !v.sure) && !f.Striped {
			unclear++
		}
	}
	for cell, tile := range cells {
		if tile.Figure == nil {
			continue
		}
		switch f := (&figure{tile.Figure, measure(tile.Figure), cell, tile.Color}); {
		case f.likeASign():
			figures = append(figures, f)
		case pitch >= legiblePitch && !f.Soft && f.crossness() > clearCross && f.narrowness < narrowestSign:
			note(f, verdict{Cross, false}) // it has run into a line
		default:
			note(f, verdict{None, f.Soft})
		}
	}
	kinds := sortIntoKinds(figures)
	judge(kinds, size)
	for _, k := range kinds {
		for _, f := range k.figures {
			if k.drawnByHint(f, lit) {
				m.Doubtful[f.cell] = true
				continue
			}
			v := k.verdictOn(f)
			if note(f, v); v.mark != None && k.foreign {
				m.Foreign++
			} else if v.mark == Cat {
				cats = append(cats, f)
			}
		}
	}
	m.Foreign += countTouching(cats, size) / 2
	if pitch < legiblePitch || unclear > size/2 {
		m.Doubtful = slices.Repeat([]bool{true}, len(cells))
	}
	return m
}
