// Package coach is the web page's logic. It takes the player's actions, and says what to show.
// It knows nothing of browsers, so plain Go tests can play it.
//
// All that the player has made is in one history of games, which Undo and Redo move along and
// Save writes out. A stroke is a drag that is still adding to it. An overlay, such as a hint,
// lies over the present game and changes nothing until it is closed.
package coach

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/asobi/asobi/meowdoku"
)

// A Coach is one visitor's page. The zero Coach has no board yet, and speaks English.
type Coach struct {
	settings Settings
	history  history
	overlay  overlay
	brush    Brush
	stroke   stroke
	width    int // of the board, in the screen's own pixels
}

// Settings are the page's switches and menus.
type Settings struct {
	Language meowdoku.Language
	Letters  bool // even where the colours tell the regions apart
	Recolor  bool // with meowdoku.Palette, in place of the picture's colours
	Kind     kind // of a new puzzle; zero for the usual
	Grade    meowdoku.Difficulty
}

// An overlay is what shows in place of the game, or about it, until the player moves on.
type overlay struct {
	walk     []frame // a hint
	at       int     // the frame on show
	solution meowdoku.Solution
	original *image.RGBA
	failure  error // of the last action
}

// hidesGame reports whether the board on show is not the player's own.
func (o overlay) hidesGame() bool { return o.walk != nil || o.solution != nil || o.original != nil }

func (o overlay) isOpen() bool { return o.hidesGame() || o.failure != nil }

// mistakes returns the marks that the last hint found wrong.
func (o overlay) mistakes() []meowdoku.Cell {
	if wrong, ok := errors.AsType[*meowdoku.MistakeError](o.failure); ok {
		return wrong.Cells
	}
	return nil
}

// An Action is one thing that the player did. Do names it, and says which other fields count.
type Action struct {
	Do       string
	Language meowdoku.Language // "start": the browser's
	Text     string            // "start": what Save gave; "paste"
	File     []byte            `json:"-"` // "open"
	Number   int               // "resize", "stars", "kind" and "grade"; the seed for "generate"
	Brush    Brush             // "brush"
	Cell     meowdoku.Cell     // "press", "drag" and "sweep"
	From     meowdoku.Cell     // "sweep"
}

// Do carries out an action. What goes wrong for the player shows in the next View:
// the only error is an action that does not exist.
func (c *Coach) Do(a Action) error {
	if do, ok := map[string]func(){
		"resize":  func() { c.width = a.Number },
		"press":   func() { c.press(a.Cell) },
		"drag":    func() { c.drag(a.Cell) },
		"release": c.release,
		"cancel":  c.cancel,
		"sweep":   func() { c.sweep(a.From, a.Cell) },
	}[a.Do]; ok {
		do()
		return nil
	}
	do, ok := map[string]func(){
		"start":    func() { c.start(a.Text, a.Language) },
		"language": func() { c.settings.Language = meowdoku.Language(c.say(otherTag)) },
		"letters":  func() { c.settings.Letters = !c.settings.Letters },
		"recolor":  func() { c.settings.Recolor = !c.settings.Recolor },
		"kind":     func() { c.settings.Kind = kind(a.Number) },
		"grade":    func() { c.settings.Grade = meowdoku.Difficulty(a.Number) },
		"open":     func() { c.open(gameInFile(a.File)) },
		"paste":    func() { c.paste(a.Text) },
		"sample":   func() { c.open(sampleGame()) },
		"generate": func() { c.open(generatedGame(c.settings, uint64(a.Number))) },
		"stars":    func() { c.edit(c.game().withStars(a.Number)) },
		"fit":      func() { c.edit(c.game().withFittingStars()) },
		"trust":    func() { c.edit(c.game().trusted()) },
		"erase":    func() { c.edit(c.game().marked(meowdoku.Empty, c.overlay.mistakes()...)) },
		"brush":    func() { c.pickUp(a.Brush) },
		"undo":     func() { c.travel(-1) },
		"redo":     func() { c.travel(+1) },
		"next":     c.next,
		"back":     func() { c.overlay.at = max(c.overlay.at-1, 0) },
		"skip":     func() { c.overlay.at = skipFrom(c.overlay.walk, c.overlay.at) },
		"close":    c.putAway,
		"solution": c.toggleSolution,
		"original": c.toggleOriginal,
	}[a.Do]
	if !ok {
		return fmt.Errorf("coach: there is no action %q", a.Do)
	}
	c.stroke = stroke{} // a key or a second finger ends it where it is
	do()
	return nil
}

func (c *Coach) game() game       { return c.history.present() }
func (c *Coach) hasBoard() bool   { return len(c.history.games) > 0 }
func (c *Coach) hasPicture() bool { return c.hasBoard() && c.game().source.Picture != nil }

// open puts a new game on the page, or leaves the old one and says what went wrong.
func (c *Coach) open(g game, err error) {
	c.closeOverlay()
	if c.overlay.failure = err; err == nil {
		c.history, c.brush = c.history.with(g), Brush{}
	}
}

// paste opens a board's text or link. The puzzle that is already on the page keeps its marks.
func (c *Coach) paste(text string) {
	if g, err := gameInText(text); err != nil || !g.board.Equal(c.game().board) {
		c.open(g, err)
	} else {
		c.closeOverlay()
	}
}

// edit moves on to a changed copy of the present game.
func (c *Coach) edit(g game) {
	c.overlay = overlay{}
	if c.hasBoard() && !g.looksLike(c.game()) {
		c.history = c.history.with(g)
	}
}

// travel undoes or redoes. The first press only puts an overlay away, so nothing changes unseen.
func (c *Coach) travel(by int) {
	if !c.overlay.isOpen() {
		before := c.game().source
		if c.history = c.history.moved(by); c.game().source != before {
			c.brush = Brush{}
		}
	}
	c.overlay = overlay{}
}

// next starts a hint, or goes on with the one on show.
func (c *Coach) next() {
	switch g, o := c.game(), &c.overlay; {
	case !c.hasBoard():
	case o.walk == nil:
		steps, err := meowdoku.NextCat(g.board, g.marks)
		if errors.Is(err, meowdoku.ErrSolved) {
			err = nil // the note says so already
		}
		*o = overlay{walk: walkThrough(steps, g.marks), failure: err}
	case o.at < len(o.walk)-1:
		o.at++
	default:
		c.closeOverlay()
	}
}

// closeOverlay goes back to the game. The marks that a hint has proved so far stay.
func (c *Coach) closeOverlay() {
	g := c.game()
	if o := c.overlay; o.walk != nil {
		g.marks = o.walk[o.at].proved()
	}
	c.edit(g)
}

// putAway closes the overlay or, if there is none, puts the brush down.
func (c *Coach) putAway() {
	if !c.overlay.isOpen() {
		c.brush = Brush{}
	}
	c.closeOverlay()
}

func (c *Coach) toggleSolution() {
	wasOn := c.overlay.solution != nil
	if c.closeOverlay(); wasOn || !c.hasBoard() {
		return
	}
	g := c.game()
	solution, err := g.solve()
	if isAmbiguous(err) {
		solution, err = meowdoku.SolveFrom(g.board, g.marks)
	}
	if several, ok := errors.AsType[*meowdoku.AmbiguousError](err); ok && isAmbiguous(err) {
		solution, err = several.First, nil
	}
	c.overlay = overlay{solution: solution, failure: err}
}

func (c *Coach) toggleOriginal() {
	wasOn := c.overlay.original != nil
	if c.closeOverlay(); !wasOn && c.hasPicture() {
		c.overlay.original, c.overlay.failure = c.game().source.original()
	}
}

// start takes up a saved visit, or begins a new one in the browser's language.
func (c *Coach) start(saved string, language meowdoku.Language) {
	if saved != "" && !c.restore(saved) {
		c.overlay.failure = lostVisit
	}
	c.settings.Language = cmp.Or(c.settings.Language, language)
}
