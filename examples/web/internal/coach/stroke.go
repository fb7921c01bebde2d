package coach

import (
	"math"

	"github.com/asobi/asobi/meowdoku"
)

// A Brush is what the pointer does. With the zero Brush, a tap goes from no mark to
// a cross to a cat, and a drag spreads the colour of the cell where it began.
type Brush struct {
	Crosses bool // it lays crosses, or lifts them if it begins on one
	Paints  bool // it gives cells to Region
	Region  int
}

// A stroke is the pointer's way from press to release, which is undone as one.
type stroke struct {
	before      game
	first, last meowdoku.Cell
	moved       bool
}

// pickUp takes a brush, or puts it down if it is the one in hand.
func (c *Coach) pickUp(b Brush) {
	if b == c.brush || b.Region < 0 || b.Region >= len(c.game.colors) {
		b = Brush{}
	}
	c.closeOverlay()
	c.brush = b
}

func (c *Coach) press(cell meowdoku.Cell) {
	o := c.overlay
	c.closeOverlay()
	// A press on a hint, the solution or the picture only puts that away.
	if o.walk == nil && o.solution == nil && !o.original && c.game.board.Region(cell) >= 0 {
		c.stroke = &stroke{before: c.game, first: cell, last: cell}
	}
}

func (c *Coach) drag(to meowdoku.Cell) {
	s := c.stroke
	if s == nil || to == s.last || c.game.board.Region(to) < 0 {
		return
	}
	// A quick pointer skips cells, so take all those on the line.
	rows, cols := float64(to.Row-s.last.Row), float64(to.Col-s.last.Col)
	steps := max(math.Abs(rows), math.Abs(cols))
	for i := 0.0; i <= steps; i++ {
		c.brushOver(meowdoku.Cell{Row: s.last.Row + int(math.Round(rows*i/steps)), Col: s.last.Col + int(math.Round(cols*i/steps))})
	}
	s.last, s.moved = to, true
}

func (c *Coach) brushOver(cell meowdoku.Cell) {
	before, first := c.stroke.before, c.stroke.first
	switch {
	case c.brush.Paints:
		c.game = c.game.painted(c.brush.Region, cell)
	case !c.brush.Crosses:
		c.game = c.game.painted(before.board.Region(first), cell)
	case c.game.marks[cell] == meowdoku.Cat: // a sweep of crosses spares the cats
	case before.marks[first] == meowdoku.Cross:
		c.game = c.game.marked(meowdoku.Empty, cell)
	default:
		c.game = c.game.marked(meowdoku.Cross, cell)
	}
}

var markAfterTap = map[meowdoku.Mark]meowdoku.Mark{meowdoku.Empty: meowdoku.Cross, meowdoku.Cross: meowdoku.Cat, meowdoku.Cat: meowdoku.Empty}

func (c *Coach) release() {
	s := c.stroke
	switch {
	case s == nil:
		return
	case s.moved:
	case c.brush == Brush{}:
		c.game = c.game.marked(markAfterTap[c.game.marks[s.first]], s.first)
	default:
		c.brushOver(s.first)
	}
	after := c.game
	c.cancel()
	if !after.board.Equal(s.before.board) {
		after, c.overlay.repainted = after.checked(), true
	}
	if !after.looksLike(s.before) {
		c.change(after)
	}
}

// cancel takes back the stroke under way.
func (c *Coach) cancel() {
	if c.stroke != nil {
		c.game, c.stroke = c.stroke.before, nil
	}
}
