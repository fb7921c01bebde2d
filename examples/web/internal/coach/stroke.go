package coach

import (
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A Brush is what the pointer does. With the zero Brush, a tap goes from no mark to a cross to a cat,
// and a drag lays crosses. Only a brush that the player has picked up changes a region.
type Brush struct {
	Tool   tool
	Region int // for paint
}

type tool string

const (
	hand    tool = ""
	crosses tool = "crosses" // lays crosses, or lifts them if it begins on one
	spread  tool = "spread"  // gives cells to the region where it begins
	paint   tool = "paint"   // gives cells to Region
)

// A stroke is a way over the board, which is undone as one.
type stroke struct {
	before history
	cells  []meowdoku.Cell
	down   bool // the pointer has not been lifted
	keyed  bool // Shift and an arrow made it, and can go on with it
}

func (s stroke) last() meowdoku.Cell { return s.cells[len(s.cells)-1] }

// pickUp takes a brush, or puts it down if it is the one in hand.
func (c *Coach) pickUp(b Brush) {
	c.closeOverlay()
	if b == c.brush || !c.hasBoard() || b.Region < 0 || b.Region >= len(c.game().source.Colors) {
		b = Brush{}
	}
	c.brush = b
}

// press changes nothing yet, since a finger may be about to scroll the page.
func (c *Coach) press(cell meowdoku.Cell) {
	if c.stroke = (stroke{}); c.game().board.Region(cell) >= 0 {
		c.stroke = stroke{before: c.history, cells: []meowdoku.Cell{cell}, down: true}
	}
}

func (c *Coach) drag(to meowdoku.Cell) {
	s := &c.stroke
	if !s.down || to == s.last() || c.game().board.Region(to) < 0 {
		return
	}
	// A quick pointer skips cells, so take all those on the line.
	from := s.last()
	rows, cols := float64(to.Row-from.Row), float64(to.Col-from.Col)
	steps := max(math.Abs(rows), math.Abs(cols))
	for i := 1.0; i <= steps; i++ {
		s.cells = append(s.cells, meowdoku.Cell{Row: from.Row + int(math.Round(rows*i/steps)), Col: from.Col + int(math.Round(cols*i/steps))})
	}
	if !c.overlay.hidesGame() {
		c.applyStroke()
	}
}

// release ends a stroke. One on a hint, the solution or the picture only puts that away.
func (c *Coach) release() {
	switch {
	case !c.stroke.down:
	case c.overlay.hidesGame():
		c.closeOverlay()
		c.stroke = stroke{}
	default:
		c.applyStroke()
		c.stroke.down = false
	}
}

// cancel takes back the stroke under way.
func (c *Coach) cancel() {
	if c.stroke.down {
		c.history, c.stroke = c.stroke.before, stroke{}
	}
}

// sweep is one step of a drag by keyboard. Steps that join up are one stroke.
func (c *Coach) sweep(from, to meowdoku.Cell) {
	if c.stroke.keyed && c.stroke.last() == from {
		c.stroke.down = true
	} else {
		c.press(from)
		c.stroke.keyed = c.stroke.down
	}
	c.drag(to)
	c.release()
}

// applyStroke makes the whole stroke afresh, as one move from where it began.
func (c *Coach) applyStroke() {
	c.history = c.stroke.before
	c.edit(c.brush.over(c.game(), c.stroke.cells))
}

var markAfterTap = map[meowdoku.Mark]meowdoku.Mark{meowdoku.Empty: meowdoku.Cross, meowdoku.Cross: meowdoku.Cat, meowdoku.Cat: meowdoku.Empty}

func (b Brush) over(g game, cells []meowdoku.Cell) game {
	first := cells[0]
	switch {
	case b.Tool == paint:
		return g.painted(b.Region, cells...)
	case b.Tool == spread:
		return g.painted(g.board.Region(first), cells...)
	case b.Tool == hand && len(cells) == 1:
		return g.marked(markAfterTap[g.marks[first]], first)
	}
	catless := slices.DeleteFunc(slices.Clone(cells), func(c meowdoku.Cell) bool { return g.marks[c] == meowdoku.Cat })
	if g.marks[first] == meowdoku.Cross {
		return g.marked(meowdoku.Empty, catless...)
	}
	return g.marked(meowdoku.Cross, catless...)
}
