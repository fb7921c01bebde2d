package coach

import (
	"errors"
	"fmt"

	"github.com/asobi/asobi/meowdoku"
)

// A Note is what the coach says.
type Note struct {
	Tone          string // "plain", "hint", "supposing", "warning" or "success"
	Heading, Text string
	Offer         Choice // an action that answers it, if any
}

// note returns the one thing that matters most just now.
func (c *Coach) note(names []string, conflicts []meowdoku.Cell) Note {
	g, o, language, words := c.game, c.overlay, c.settings.Language, wordsIn(c.settings.Language)
	switch {
	case o.walk != nil:
		return c.hintNote(names)
	case o.solution != nil && o.failure != nil:
		return Note{Tone: "plain", Heading: words.oneSolution, Text: language.Message(o.failure)}
	case o.solution != nil:
		return Note{Tone: "plain", Text: words.solution}
	case o.original:
		return Note{Tone: "plain", Text: words.original}
	case o.mistakes() != nil:
		return Note{Tone: "warning", Text: language.Message(o.failure), Offer: Choice{"erase", words.erase}}
	case o.failure != nil && !errors.Is(o.failure, meowdoku.ErrSolved):
		return Note{Tone: "warning", Text: language.Message(o.failure)}
	case !c.hasBoard():
		return Note{Tone: "plain", Text: words.welcome}
	case c.stroke != nil && !g.board.Equal(c.stroke.before.board):
		return Note{Tone: "plain", Text: words.repainting}
	case g.solved():
		return Note{Tone: "success", Heading: words.solved, Text: language.Message(meowdoku.ErrSolved)}
	}
	n := c.gameNote(conflicts)
	if g.hasDoubts() { // they are the likeliest cause of whatever is wrong
		if n.Tone == "warning" {
			n.Heading = n.Text
		}
		n.Text, n.Offer = words.doubts, Choice{"trust", words.trust}
	}
	if c.brush != (Brush{}) { // on a phone, the brushes are out of sight while the board is in it
		if n.Offer = (Choice{"brush", words.putDown}); n.Text == words.ready {
			n.Text = words.gesture(c.brush)
		}
	}
	return n
}

// gameNote says how an unfinished game stands.
func (c *Coach) gameNote(conflicts []meowdoku.Cell) Note {
	g, language, words := c.game, c.settings.Language, wordsIn(c.settings.Language)
	_, several := errors.AsType[*meowdoku.AmbiguousError](g.fault)
	aside := ""
	if several && g.original != nil { // as every Star Battle for two stars has
		aside = words.twoStars
	}
	switch {
	case g.fault != nil && !several:
		return Note{Tone: "warning", Text: language.Message(g.fault)}
	case len(conflicts) > 0:
		return Note{Tone: "warning", Text: words.conflicts + aside}
	case c.overlay.repainted:
		return Note{Tone: "plain", Text: words.repainting}
	case several && len(g.marks) == 0:
		return Note{Tone: "plain", Text: language.Message(g.fault) + aside}
	}
	return Note{Tone: "plain", Text: words.ready}
}

func (c *Coach) hintNote(names []string) Note {
	o, words := c.overlay, wordsIn(c.settings.Language)
	f := o.walk[o.at]
	n := Note{Tone: "hint", Heading: fmt.Sprintf(words.progress, o.at+1, len(o.walk)), Text: c.settings.Language.Sentence(f.told, names)}
	switch {
	case f.part == supposes:
		n.Heading += words.supposes
	case f.part == refutes:
		n.Heading += words.refutes
	case f.nested:
		n.Heading += words.follows
	}
	if f.nested || f.part == supposes {
		n.Tone = "supposing"
	}
	return n
}
