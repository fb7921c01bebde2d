// Package coach is the web page's logic. It takes the player's actions, and says what to show.
// It knows nothing of browsers, so plain Go tests can play it.
package coach

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A Coach is one visitor's page. The zero Coach has no board yet, and speaks English.
type Coach struct {
	settings Settings
	game     game
	earlier  []game // for undo, oldest first
	brush    Brush
	stroke   *stroke // while the pointer is down
	overlay  overlay
}

// Settings are the page's switches, and the room that it has.
type Settings struct {
	Language meowdoku.Language
	Width    int  // of the board, in the screen's own pixels
	Letters  bool // even where the colours' names do not need them
	Recolor  bool // with meowdoku.Palette, in place of the picture's colours
}

// An overlay is what shows in place of the game, or about it, until the player moves on.
type overlay struct {
	walk      []frame // a hint
	at        int     // the frame on show
	solution  meowdoku.Solution
	original  bool
	repainted bool  // by the last stroke, which a player who meant to lay crosses must not miss
	failure   error // of the last action
}

// An Action is one thing that the player did. Do names it, and says which other field counts.
type Action struct {
	Do       string
	Settings Settings                 // "set"
	File     []byte                   `json:"-"` // "open"
	Text     string                   // "paste"
	Puzzle   meowdoku.GenerateOptions // "generate"
	Brush    Brush                    // "brush"
	Cell     meowdoku.Cell            // "press" and "drag"
}

// Do carries out an action. What goes wrong for the player shows in the next View:
// the only error is an action that does not exist.
func (c *Coach) Do(a Action) error {
	do, known := map[string]func(){
		"set":      func() { c.settings = a.Settings },
		"open":     func() { c.start(gameInFile(a.File)) },
		"paste":    func() { c.start(gameInText(a.Text)) },
		"sample":   func() { c.start(sampleGame()) },
		"generate": func() { c.start(generatedGame(a.Puzzle)) },
		"brush":    func() { c.pickUp(a.Brush) },
		"press":    func() { c.press(a.Cell) },
		"drag":     func() { c.drag(a.Cell) },
		"release":  c.release,
		"cancel":   c.cancel,
		"undo":     c.undo,
		"next":     c.next,
		"back":     func() { c.overlay.at = max(c.overlay.at-1, 0) },
		"close":    c.closeOverlay,
		"solution": c.toggleSolution,
		"original": c.toggleOriginal,
		"trust":    c.trustReading,
		"erase":    c.eraseMistakes,
	}[a.Do]
	if !known {
		return fmt.Errorf("coach: there is no action %q", a.Do)
	}
	if !slices.Contains([]string{"set", "drag", "release"}, a.Do) {
		c.cancel() // a key or a second finger has cut in
	}
	do()
	return nil
}

func (c *Coach) hasBoard() bool { return c.game.board.Size() > 0 }

// start puts a new game on the page, or leaves the old one and says what went wrong.
func (c *Coach) start(g game, err error) {
	if c.overlay = (overlay{failure: err}); err == nil {
		c.brush = Brush{}
		c.change(g.checked())
	}
}

// mostUndos bounds the memory of a long visit, in which each picture keeps a few megabytes.
const mostUndos = 200

// change moves on to g, in a way that can be undone.
func (c *Coach) change(g game) {
	if c.hasBoard() {
		c.earlier = append(slices.Delete(c.earlier, 0, max(len(c.earlier)+1-mostUndos, 0)), c.game)
	}
	c.game = g
}

func (c *Coach) undo() {
	if last := len(c.earlier) - 1; c.overlay.walk == nil && last >= 0 {
		c.game, c.earlier = c.earlier[last], c.earlier[:last]
	}
	if c.overlay = (overlay{}); c.brush.Region >= len(c.game.colors) {
		c.brush = Brush{}
	}
}

// next starts a hint, or goes on with the one on show.
func (c *Coach) next() {
	switch o := &c.overlay; {
	case !c.hasBoard():
	case o.walk == nil:
		steps, err := meowdoku.NextCat(c.game.board, c.game.marks)
		*o = overlay{walk: walkThrough(steps, c.game.marks), failure: err}
	case o.at < len(o.walk)-1:
		o.at++
	default:
		c.closeOverlay()
	}
}

// closeOverlay goes back to the game. The marks that a hint has proved so far stay.
func (c *Coach) closeOverlay() {
	if o := c.overlay; o.walk != nil && !maps.Equal(o.walk[o.at].proved(), c.game.marks) {
		g := c.game
		g.marks = o.walk[o.at].proved()
		c.change(g)
	}
	c.overlay = overlay{}
}

func (c *Coach) toggleSolution() {
	wasOn := c.overlay.solution != nil
	if c.overlay = (overlay{}); wasOn || !c.hasBoard() {
		return
	}
	solution, err := meowdoku.Solve(c.game.board)
	if _, several := errors.AsType[*meowdoku.AmbiguousError](err); several {
		solution, err = meowdoku.SolveFrom(c.game.board, c.game.marks)
	}
	if several, ok := errors.AsType[*meowdoku.AmbiguousError](err); ok {
		solution = several.First
	}
	c.overlay = overlay{solution: solution, failure: err}
}

func (c *Coach) toggleOriginal() {
	c.overlay = overlay{original: !c.overlay.original && c.game.original != nil}
}

func (c *Coach) trustReading() {
	if g := c.game; g.hasDoubts() {
		g.doubtfulColors, g.doubtfulMarks = nil, nil
		c.change(g)
	}
}

// mistakes returns the marks that the last hint found wrong.
func (o overlay) mistakes() []meowdoku.Cell {
	if wrong, ok := errors.AsType[*meowdoku.MistakeError](o.failure); ok {
		return wrong.Cells
	}
	return nil
}

func (c *Coach) eraseMistakes() {
	if cells := c.overlay.mistakes(); cells != nil {
		c.change(c.game.marked(meowdoku.Empty, cells...))
		c.overlay = overlay{}
	}
}
