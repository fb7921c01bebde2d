package coach

import (
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A frame is one screen of a hint.
type frame struct {
	marks meowdoku.Marks // the real ones, from before it
	told  meowdoku.Step
	part  part
	after []meowdoku.Step // the supposed steps that lead to it, the first of which places a cat
	step  int             // which of the hint's own steps it belongs to, from 1
}

// A part is what a frame does in the argument.
type part int

const (
	deduces  part = iota
	supposes      // opens a Contradiction
	refutes       // closes one
)

// isSupposed reports whether what f concludes holds only under a supposition.
func (f frame) isSupposed() bool { return f.told.Supposed || f.part == supposes }

// proved returns the marks that are certain once the player has seen f.
func (f frame) proved() meowdoku.Marks {
	if f.isSupposed() {
		return f.marks
	}
	return f.marks.After(f.told)
}

// walkThrough returns a frame for each step. A Contradiction gets one that
// opens it, those of its chain, and one that shows it whole.
func walkThrough(steps []meowdoku.Step, marks meowdoku.Marks) (frames []frame) {
	for i, s := range steps {
		frames = append(frames, framesOf(frame{marks: marks, told: s, step: i + 1})...)
		marks = marks.After(s)
	}
	return frames
}

// framesOf returns f, or all the frames that its step takes if that is a Contradiction.
func framesOf(f frame) []frame {
	s := f.told
	if s.Technique != meowdoku.Contradiction {
		return []frame{f}
	}
	f.part, f.after = supposes, append(slices.Clip(f.after), meowdoku.Step{Cats: s.Because[:1], Units: s.Units, Supposed: true})
	frames := []frame{f}
	for _, link := range s.Chain {
		frames = append(frames, framesOf(frame{marks: f.marks, told: link, after: f.after, step: f.step})...)
		f.after = append(slices.Clip(f.after), link)
	}
	f.part = refutes
	return append(frames, f)
}

// drawn returns the step for Render. Within a supposition, that is the outermost Contradiction, cut short at f.
func (f frame) drawn() meowdoku.Step {
	if !f.isSupposed() {
		return f.told
	}
	chain := f.after[1:]
	if f.part != supposes {
		chain = append(slices.Clip(chain), f.told)
	}
	return meowdoku.Step{Technique: meowdoku.Contradiction, Because: f.after[0].Cats, Chain: chain, Units: f.told.Units}
}

// skipFrom returns the frame that Skip goes to: the end of the supposition, or else of the hint.
func skipFrom(walk []frame, at int) int {
	if len(walk) == 0 || !walk[at].isSupposed() {
		return max(len(walk)-1, 0)
	}
	return at + slices.IndexFunc(walk[at:], func(f frame) bool { return !f.isSupposed() })
}
