package coach

import "github.com/asobi/asobi/meowdoku"

var english = words{
	Labels: Labels{
		Tag:           "en",
		Title:         "Meowdoku Coach",
		OtherLanguage: "日本語",
		Rules:         "Put one cat in each row, column and colour. No two cats may touch, even at a corner.",
		Private:       "Your picture is read on this device, and is never uploaded.",
		Working:       "Thinking…",
		Broken:        "The page has stopped working. Please reload it.",

		Choose:        "Choose a screenshot",
		ChooseAnother: "Picture",
		OrPaste:       "You can also paste one, or drop it here.",
		Sample:        "Try a sample",
		NewPuzzle:     "New puzzle",
		Size:          "Size",
		Grade:         "Grade",

		Board:      "Board",
		Back:       "Back",
		Close:      "Close",
		Undo:       "Undo",
		Solution:   "See solution",
		Original:   "See original",
		Brushes:    "Brushes",
		CrossBrush: "crosses",
		Letters:    "Letter the regions",
		Recolor:    "Clearer, colour-blind-safe colours",
		Keys:       "Keys: arrows move, Space taps, Shift+arrow drags, H hints, B goes back, Ctrl+Z undoes.",
	},

	hint:     "Hint",
	next:     "Next",
	placeCat: "Place the cat",
	erase:    "Remove wrong marks",
	putDown:  "Put the brush down",
	trust:    "They look right",

	welcome:     "Stuck? Show me your board, and I will walk you to the next cat, without spoiling the rest.",
	ready:       "Press Hint to see the way to the next cat, one step at a time.",
	doubts:      "I am unsure of the ringed cells. Compare them with your picture, and correct any that are wrong.",
	conflicts:   "The red squares break a rule: each row, column and colour has one cat, and no two touch.",
	twoStars:    " I cannot help with puzzles that take two stars to a row.",
	repainting:  "You have repainted the board, and can undo that. To drag crosses, pick the × brush.",
	solution:    "This is the solution. Tap the board to go back to your game.",
	oneSolution: "One of the solutions",
	original:    "This is your picture. Tap it to go back to the board.",
	solved:      "Solved!",

	progress: "Step %d of %d",
	supposes: " · Let's check",
	follows:  " · If so…",
	refutes:  " · A dead end",

	tapOrDrag: "Tap a cell for a cross, and again for a cat. Drag from a cell to spread its colour, or pick a brush:",
	sweep:     "Drag to lay crosses, or from a cross to lift them.",
	paint:     "Tap or drag to paint cells in the colour that you picked.",

	regionCount: "Regions: %d / %d",
	cell:        "row %d column %d, %s",
	marks:       map[meowdoku.Mark]string{meowdoku.Cross: ", cross", meowdoku.Cat: ", cat"},
	doubtful:    ", unsure",
}
