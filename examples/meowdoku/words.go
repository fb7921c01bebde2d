package main

import "github.com/asobi/asobi/meowdoku"

// A text is one thing that the console says for itself, in each language, as a format for fmt.
// The library words the steps, colours and errors.
type text map[meowdoku.Language]string

const en, ja = meowdoku.English, meowdoku.Japanese

type saying int

const (
	again saying = iota
	checkCells
	checkMarks
	blurred
	hintHeading
	cellName
	redCrosses
	blueCrosses
	solvedHeading
	solvedFromMarks
	splitRegion
	sayings // how many there are
)

var words = [sayings]text{
	again: {
		en: "Difficulty: %s. For this puzzle again, or for -hint or -solve, add -seed %d.",
		ja: "難易度は「%s」です。同じ問題を出すときや、-hint・-solve を使うときは、-seed %d を付けてください。",
	},
	checkCells: {
		en: "Check the cells %v (ROW,COL from 0), and correct any with -paint.",
		ja: "マス %v（0から数えた 行,列）の色を確かめてください。違っていれば -paint で直せます。",
	},
	checkMarks: {
		en: "The marks at %v (ROW,COL from 0) are a guess: correct any with -cat or -cross.",
		ja: "マス %v（0から数えた 行,列）の印は推測です。違っていれば -cat か -cross で直せます。",
	},
	blurred: {
		en: "The picture is too small or blurred to be sure of its marks: correct any with -cat or -cross.",
		ja: "画像が小さいかぼやけていて、印をはっきり読み取れませんでした。違っていれば -cat か -cross で直せます。",
	},
	hintHeading:     {en: "Hint:", ja: "ヒント："},
	cellName:        {en: "r%dc%d", ja: "%d行%d列"},
	redCrosses:      {en: "Red crosses: %s", ja: "赤い×：%s"},
	blueCrosses:     {en: "Blue crosses, only supposed: %s", ja: "青い仮の×：%s"},
	solvedHeading:   {en: "Solved (%s):", ja: "答え（%s）："},
	solvedFromMarks: {en: "Solved, from the marks on the board:", ja: "盤面の印から決まる答え："},
	splitRegion: {
		en: "This board has no link, because one of its regions is in pieces.",
		ja: "離れたマスを持つエリアがあるので、この盤面はリンクにできません。",
	},
}
