package main

import "github.com/asobi/asobi/meowdoku"

// words is what the console says for itself. The library words the steps, colours and errors.
type words struct {
	again, checkCells, checkMarks, hint, solved, solvedFromMarks string
}

var wordsIn = map[meowdoku.Language]words{
	meowdoku.English: {
		again:           "Difficulty: %s. For this puzzle again, or for -hint or -solve, add -seed %d.",
		checkCells:      "Check the cells %v (ROW,COL from 0), and correct any with -paint.",
		checkMarks:      "The marks at %v (ROW,COL from 0) are a guess: correct any with -cat or -cross.",
		hint:            "Hint:",
		solved:          "Solved (%s):",
		solvedFromMarks: "Solved, from the marks on the board:",
	},
	meowdoku.Japanese: {
		again:           "難易度は「%s」です。同じ問題を出すときや、-hint・-solve を使うときは、-seed %d を付けてください。",
		checkCells:      "マス %v（0から数えた 行,列）の色を確かめてください。違っていれば -paint で直せます。",
		checkMarks:      "マス %v（0から数えた 行,列）の印は推測です。違っていれば -cat か -cross で直せます。",
		hint:            "ヒント：",
		solved:          "答え（%s）：",
		solvedFromMarks: "盤面の印から決まる答え：",
	},
}
