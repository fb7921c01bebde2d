package coach

import "github.com/asobi/asobi/meowdoku"

// Labels are the page's fixed texts. An element of index.html names its own in data-word.
type Labels struct {
	Tag, Title, OtherLanguage, Rules, Private, Working, Broken string

	Choose, ChooseAnother, OrPaste, Sample string
	NewPuzzle, Size, Grade                 string

	Board, Back, Close, Undo, Solution, Original string
	Brushes, CrossBrush, Letters, Recolor, Keys  string
}

// words is what the page says of itself. Steps, colours, grades and errors are meowdoku.Language's to word.
type words struct {
	Labels

	hint, next, placeCat, erase, trust, putDown string // buttons

	welcome, ready, doubts, conflicts, repainting string // notes
	solution, oneSolution, original, solved       string
	twoStars                                      string // follows the message for several solutions

	progress                   string // takes a frame's number, and how many there are
	supposes, follows, refutes string // each can follow it

	tapOrDrag, sweep, paint string // gestures

	regionCount string // takes how many there are, and should be
	cell        string // takes its row, column and colour
	marks       map[meowdoku.Mark]string
	doubtful    string
}

// wordsIn leaves it to meowdoku to say which tags are Japanese.
func wordsIn(l meowdoku.Language) *words {
	if l.DifficultyName(meowdoku.Easy) == meowdoku.Japanese.DifficultyName(meowdoku.Easy) {
		return &japanese
	}
	return &english
}

func (w *words) gesture(b Brush) string {
	switch {
	case b.Paints:
		return w.paint
	case b.Crosses:
		return w.sweep
	}
	return w.tapOrDrag
}
