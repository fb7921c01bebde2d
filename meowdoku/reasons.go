package meowdoku

import "github.com/asobi/asobi/internal/phrase"

// The words of steps. Japanese speaks as a puzzle book does: a cell is a マス, a region an エリア, and a cross is ×.

// Each technique's reason. {so} is what the step marks, and {where} a cat on its crosses.
// Of two entries for one technique, the first is for one star and the second for several.
var (
	lastCell = phrase.Text{
		En: "{unit} has only one cell left, so {so}",
		Ja: "{unit}で残っているマスは1つだけなので、{so}",
	}
	lastCells = phrase.Text{
		En: "{unit} needs {n} more {n|cat|cats} and has only {n} {n|cell|cells} left, so {so}",
		Ja: "{unit}にはあと{n}匹必要で、残っているマスも{n}つだけなので、{so}",
	}
	catRulesOut = phrase.Text{
		En: "the cat at {cat} rules out the rest of its row, its column and {other}, and the cells that touch it",
		Ja: "{cat}にネコがいるので、同じ行・同じ列・{other}のマスと、ネコのまわりのマスは×です",
	}
	catFills = phrase.Text{
		En: "the cat at {cat} fills {full}, so cross out the rest of {n|it|them}, and the cells that touch the cat",
		Ja: "{cat}のネコで{full}のネコがそろったので、その残りのマスと、ネコのまわりのマスは×です",
	}
	catTouches = phrase.Text{
		En: "cats never touch, so cross out the cells around the cat at {cat}",
		Ja: "ネコどうしは隣り合えないので、{cat}のネコのまわりのマスは×です",
	}
	confined = phrase.Text{
		En: "{inner} has cells left only in {outer}, so {so}",
		Ja: "{inner}の残りのマスは、すべて{outer}にあります。ネコは必ずそのどれかに入るので、{so}",
	}
	allConfined = phrase.Text{
		En: "{inner} have cells left only in {outer}, and their cats fill those {those}, so {so}",
		Ja: "{inner}の残りのマスは、すべて{outer}にあります。そこに入るネコでこの{those}が埋まるので、{so}",
	}
	fillsUp = phrase.Text{
		En: "{inner} {inners|needs|need} {n} more {n|cat|cats} and {inners|has|have} cells left only in {outer}, which {outers|takes|take} just {n} more, so {so}",
		Ja: "{inner}にはあと{n}匹必要で、残りのマスはすべて{outer}にあります。そこもあと{n}匹で埋まるので、{so}",
	}
	blocksUnit = phrase.Text{
		En: "{where} would rule out every cell left in {unit}, so {so}",
		Ja: "{where}、{unit}のネコの置き場所がなくなります。だから、{so}",
	}
	crowdsUnit = phrase.Text{
		En: "{unit} needs {n} more {n|cat|cats}, and {where} would leave it too little room, so {so}",
		Ja: "{unit}にはあと{n}匹必要ですが、{where}、置き場所が足りなくなります。だから、{so}",
	}
	everyFit = phrase.Text{
		En: "{unit} needs {n} more cats, and its other cells have too little room, so {so}",
		Ja: "{unit}にはあと{n}匹必要で、ほかのマスだけでは入りきらないので、{so}",
	}
	squeezed = phrase.Text{
		En: "{lines} need {n} more cats: one in each of their last {n} blocks of 2×2",
		Ja: "{lines}にはあと{n}匹必要で、残りは2×2の枠{n}個分なので、どの枠にも1匹ずつ入ります",
	}
	blocksBlock = phrase.Text{
		En: "{where} would empty a block, so {so}",
		Ja: "{where}、枠が1つつぶれるので、{so}",
	}
	lastOfBlock = phrase.Text{
		En: "one block has only one cell, so {so}",
		Ja: "1マスだけの枠があるので、{so}",
	}
	blocksBoth = phrase.Text{
		En: "{where} would leave {unit} and {other} only cells that rule each other out, so {so}",
		Ja: "{where}、{unit}と{other}には互いにぶつかるマスしか残らず、両方にはネコを置けません。だから、{so}",
	}
	crowdsBoth = phrase.Text{
		En: "{unit} needs {n} more {n|cat|cats} and {other} needs {m}, and {where} would leave no room for both, so {so}",
		Ja: "{unit}にはあと{n}匹、{other}にはあと{m}匹必要ですが、{where}、両方は満たせません。だから、{so}",
	}
	everyFitOfBoth = phrase.Text{
		En: "{unit} needs {n} more {n|cat|cats} and {other} needs {m}, and their other cells have no room for both, so {so}",
		Ja: "{unit}にはあと{n}匹、{other}にはあと{m}匹必要で、ほかのマスだけでは両方を満たせないので、{so}",
	}
	leavesNoCell = phrase.Text{
		En: "suppose a cat at {cat}: {when} {unit} would have no cell left, so {so}",
		Ja: "{cat}にネコを置いたと仮定すると、{when}{unit}のネコの置き場所がなくなります。だから、{so}",
	}
	leavesNoRoom = phrase.Text{
		En: "suppose a cat at {cat}: {when} {unit} would need {n} more {n|cat|cats} and have too little room, so {so}",
		Ja: "{cat}にネコを置いたと仮定すると、{when}{unit}に残りの{n}匹が入らなくなります。だから、{so}",
	}
	atOnce     = phrase.Text{En: "at once", Ja: "すぐに"}
	stepsLater = phrase.Text{En: "{n} {n|step|steps} later", Ja: "{n}手先で"}
	revealed   = phrase.Text{
		En: "no short reasoning helps here, so take this from the solution: {so}",
		Ja: "ここは短い手順では解けないので、答えを1つだけ明かします。{so}",
	}
	nothingToMark = phrase.Text{En: "there is nothing to mark", Ja: "印を付けるマスはありません"}
)

// Counting's reasons. {shares} is what the other regions put in the lines.
var (
	roomForOnly = phrase.Text{
		En: "{lines} {width|needs|need} {n} more {n|cat|cats} and {others} can supply only {shares}, so {region} has {portion} there",
		Ja: "{lines}にはあと{n}匹必要ですが、{others}で入るのは{shares}匹までなので、{region}の{portion}がそこに入ります",
	}
	sharesTaken = phrase.Text{
		En: "{lines} {width|takes|take} only {n} more {n|cat|cats} and {others} must put {shares} there, so {region} has {portion} elsewhere",
		Ja: "{lines}のあと{n}匹のうち{shares}匹は{others}の分なので、{region}の{portion}はその外に入ります",
	}
	sharesFill = phrase.Text{
		En: "for want of room elsewhere, {others} must put {shares} {shared|cat|cats} in {lines}, which {width|takes|take} just {n} more, so {so}",
		Ja: "{others}は、外に入りきらない{shares}匹を{lines}に置きます。そこはあと{n}匹で埋まるので、{so}",
	}
	someOfThem   = phrase.Text{En: "at least {least} of its last {own}", Ja: "残り{own}匹のうち{least}匹以上"}
	allOfThem    = phrase.Text{En: "its last {own}", Ja: "残り{own}匹"}
	noChoice     = phrase.Text{En: "that leaves no choice: {so}", Ja: "ほかに入れようがないので、{so}"}
	rulesOut     = phrase.Text{En: "that rules out {cells}", Ja: "その邪魔になる{cells}には置けません"}
	wouldRuleOut = phrase.Text{En: "that would rule out {cells}", Ja: "その邪魔になる{cells}には置けなくなります"}
)

// Limits.
var (
	takesAtMost  = phrase.Text{En: "{unit} takes only {n} more {n|cat|cats}", Ja: "{unit}はあと{n}匹"}
	limitsNow    = phrase.Text{En: "{limits}", Ja: "{limits}までです"}
	limitsByThen = phrase.Text{En: "by then {limits}", Ja: "その時点で{limits}までです"}
)

// What a step marks, and what it would mark if its supposition were true.
var (
	catsGo           = phrase.Text{En: "{cats} {n|goes|go} at {cells}", Ja: "{cats}は{cells}に決まります"}
	catsWouldGo      = phrase.Text{En: "{cats} would go at {cells}", Ja: "{cats}は{cells}に入ることになります"}
	itsCat           = phrase.Text{En: "its cat", Ja: "ネコ"}
	someCats         = phrase.Text{En: "{n|a cat|cats}", Ja: "ネコ"}
	crossOut         = phrase.Text{En: "cross out {cells}", Ja: "{cells}は×です"}
	wouldBeOut       = phrase.Text{En: "{cells} would be out", Ja: "{cells}には置けなくなります"}
	underSupposition = phrase.Text{En: "under this supposition, {clause}", Ja: "この仮定では、{clause}"}
	provenColor      = phrase.Text{En: "red", Ja: "赤い"}
	supposedColor    = phrase.Text{En: "blue", Ja: "青い"}
)

// Cells.
var (
	catAt         = phrase.Text{En: "a cat at {cells}", Ja: "{cells}にネコを置くと"}
	catAtEither   = phrase.Text{En: "a cat at {first} or {second}", Ja: "{first}と{second}のどちらにネコを置いても"}
	catOnAny      = phrase.Text{En: "a cat on any of {cells}", Ja: "{cells}のどこにネコを置いても"}
	crossesSuchAs = phrase.Text{En: "the {n} {color} crosses (such as {first})", Ja: "{color}×のマス（{first}など{n}マス）"}
	crossesShown  = phrase.Text{En: "the {n} {color} crosses", Ja: "{color}×の{n}マス"}
	cellsShown    = phrase.Text{En: "the {n} cells shown", Ja: "図の{n}マス"}
	thoseCells    = phrase.Text{En: "{n|that cell|those cells}", Ja: "{n|そのマス|これらのマス}"}
	someCells     = phrase.Text{En: "certain cells", Ja: "いくつかのマス"}

	// 「青のエリアのほかのマス」 would be shorter, but can also mean every cell that is not blue.
	restOfLines   = phrase.Text{En: "the other regions' cells in {n|that|those} {line}{n||s}", Ja: "同じ{line}でも、ほかのエリアのマス"}
	restOfRegions = phrase.Text{En: "{n|that region's|those regions'} cells in other {line}s", Ja: "同じエリアでも、ほかの{line}のマス"}
)
