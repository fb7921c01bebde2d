package coach

import (
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A frame is one screen of a hint.
type frame struct {
	marks  meowdoku.Marks // the real ones, from before it
	told   meowdoku.Step  // for the sentence
	drawn  meowdoku.Step  // for the picture
	part   part
	nested bool // whether it lies within a supposition
}

// A part is what a frame does in the argument.
type part int

const (
	deduces  part = iota
	supposes      // opens a Contradiction
	refutes       // closes one
)

// proved returns the marks that are certain once the player has seen f.
func (f frame) proved() meowdoku.Marks {
	if f.nested || f.part == supposes {
		return f.marks
	}
	return f.marks.After(f.told)
}

// walkThrough returns a frame for each step. A Contradiction gets one that
// opens it, those of its chain, and one that shows it whole.
func walkThrough(steps []meowdoku.Step, marks meowdoku.Marks) (frames []frame) {
	for _, s := range steps {
		frames = append(frames, framesOf(s, marks, nil)...)
		marks = marks.After(s)
	}
	return frames
}

// framesOf returns one step's frames. The steps in supposed are those that it follows from:
// none for a real step, and otherwise first the one that places a supposed cat.
func framesOf(s meowdoku.Step, marks meowdoku.Marks, supposed []meowdoku.Step) []frame {
	show := func(p part, drawn meowdoku.Step, after []meowdoku.Step) frame {
		return frame{marks: marks, told: s, drawn: within(after, drawn), part: p, nested: len(supposed) > 0}
	}
	if s.Technique != meowdoku.Contradiction {
		return []frame{show(deduces, s, supposed)}
	}
	so := append(slices.Clip(supposed), meowdoku.Step{Cats: s.Because[:1]})
	frames := []frame{show(supposes, meowdoku.Step{Units: s.Units[len(s.Units)-1:]}, so)}
	for _, link := range s.Chain {
		frames = append(frames, framesOf(link, marks, so)...)
		so = append(so, link)
	}
	return append(frames, show(refutes, s, so))
}

// within returns s as Render draws it among supposed steps: as their Contradiction, cut short at s.
func within(supposed []meowdoku.Step, s meowdoku.Step) meowdoku.Step {
	if len(supposed) == 0 {
		return s
	}
	return meowdoku.Step{
		Technique: meowdoku.Contradiction,
		Because:   slices.Concat(supposed[0].Cats, s.Because),
		Chain:     slices.Concat(supposed[1:], []meowdoku.Step{{Cats: s.Cats}}),
		Units:     s.Units,
		Crosses:   s.Crosses,
	}
}
