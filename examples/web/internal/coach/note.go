package coach

import (
	"errors"
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A Note is what the coach says.
type Note struct {
	Tone          string // "plain", "hint", "supposing", "warning" or "success"
	Heading, Text string
	Caveat        string   // what is wrong with the board, when Text is about something else
	Key           []Choice // the signs in a hint's picture, and what each means
	Offer         Choice   // an action that answers it, if any
}

// note returns the one thing that matters most just now, and never hides that the board is improper.
func (c *Coach) note() Note {
	if c.stroke.down { // the words wait for the stroke's end, so the board neither moves nor stalls under it
		settled := *c
		settled.history, settled.stroke = c.stroke.before, stroke{}
		return settled.note()
	}
	n := c.overlayNote()
	if !c.hasBoard() {
		return n
	}
	if !c.overlay.isOpen() {
		n = c.gameNote()
	}
	if n.Tone == "success" {
		return n
	}
	_, fault := c.game().solve()
	switch {
	case fault == nil:
	case n.Text != c.message(fault):
		n.Caveat = c.verdict(fault)
	case fittingStars(fault) > 0:
		n.Offer = Choice{"fit", c.say(fit, fittingStars(fault))}
	}
	return n
}

func (c *Coach) message(err error) string {
	if own, ok := errors.AsType[text](err); ok {
		return c.say(own)
	}
	return c.settings.Language.Message(err)
}

// verdict says in a few words why a board is not a proper puzzle.
func (c *Coach) verdict(fault error) string {
	switch {
	case fittingStars(fault) > 0:
		return c.say(otherStars, c.cats(fittingStars(fault)))
	case isAmbiguous(fault):
		return c.say(severalSolutions)
	case errors.Is(fault, meowdoku.ErrTooHard):
		return c.say(unsettled)
	}
	return c.say(noSolution)
}

func (c *Coach) overlayNote() Note {
	switch o := c.overlay; {
	case o.walk != nil:
		return c.hintNote()
	case o.solution != nil:
		return Note{Tone: "plain", Text: c.say(showsSolution)}
	case o.original != nil:
		return Note{Tone: "plain", Text: c.say(showsOriginal)}
	case o.mistakes() != nil:
		return Note{Tone: "warning", Text: c.message(o.failure), Offer: Choice{"erase", c.say(erase)}}
	case o.failure != nil:
		return Note{Tone: "warning", Text: c.message(o.failure)}
	}
	return Note{Tone: "plain", Text: c.say(welcome)}
}

// gameNote says how the game stands.
func (c *Coach) gameNote() Note {
	g := c.game()
	if g.solved() && !c.history.leftPuzzle() { // before solve, which takes seconds on the largest boards
		return Note{Tone: "success", Heading: c.say(solved), Text: c.message(meowdoku.ErrSolved)}
	}
	_, fault := g.solve()
	n := Note{Tone: "warning"}
	switch {
	case c.history.leftPuzzle():
		n = Note{Tone: "plain", Text: c.say(earlierPuzzle)}
	case fittingStars(fault) > 0:
		n.Text = c.message(fault)
	case len(c.wrongCells()) > 0:
		n.Text = c.say(conflicts, c.cats(g.board.Stars()))
	case g.blurred():
		n = Note{Tone: "plain", Text: c.say(blurred), Offer: Choice{"trust", c.say(trust)}}
	case len(g.doubts()) > 0: // they are the likeliest cause of a fault
		n = Note{Tone: "plain", Text: c.say(doubts), Offer: Choice{"trust", c.say(trust)}}
	case fault != nil:
		n.Text = c.message(fault)
	default:
		n = Note{Tone: "plain", Text: c.say(gestures[c.brush.Tool])}
	}
	switch {
	case fault != nil:
	case c.history.reshaped():
		n.Heading = c.say(proper)
	case g.board.Stars() > 1 && n.Tone == "plain":
		n.Heading = c.say(starsHeading, g.board.Stars())
	}
	if c.brush.Tool != hand { // on a phone, the brushes are out of sight while the board is in it
		n.Offer = Choice{"brush", c.say(putDown)}
	}
	return n
}

func (c *Coach) hintNote() Note {
	walk, at := c.overlay.walk, c.overlay.at
	f := walk[at]
	n := Note{
		Tone:    "hint",
		Heading: c.say(progress, f.step, walk[len(walk)-1].step),
		Text:    c.settings.Language.Sentence(f.told, c.names()),
	}
	if f.isSupposed() {
		n.Tone = "supposing"
	}
	switch opened := slices.IndexFunc(walk, func(other frame) bool { return other.step == f.step }); {
	case f.part == supposes:
		cat := f.told.Because[0]
		n.Heading += c.say(checking)
		n.Text = c.say(suppose, cat.Row+1, cat.Col+1)
	case f.part == refutes:
		n.Heading += c.say(deadEnd)
	case f.isSupposed():
		n.Heading += c.say(following, at-opened, skipFrom(walk, at)-opened-1)
	}
	for _, s := range keyTo(f) {
		n.Key = append(n.Key, Choice{string(s), c.say(signWords[s].key)})
	}
	return n
}
