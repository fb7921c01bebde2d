package coach

import (
	"fmt"

	"github.com/asobi/asobi/meowdoku"
)

// A text is one thing that the page says of itself, in each language, as a format for fmt.
// Steps, colours, grades and errors are meowdoku.Language's to word.
type text struct{ en, ja string }

// Error lets a text stand as what went wrong.
func (t text) Error() string { return t.en }

func (c *Coach) say(t text, facts ...any) string {
	format := t.en
	// It is for meowdoku to say which tags are Japanese.
	if c.settings.Language.DifficultyName(meowdoku.Easy) == meowdoku.Japanese.DifficultyName(meowdoku.Easy) {
		format = t.ja
	}
	return fmt.Sprintf(format, facts...)
}

func (c *Coach) cats(n int) string {
	if n == 1 {
		return c.say(oneCat)
	}
	return c.say(someCats, n)
}

// labels are the fixed texts. An element of index.html names its own in data-word or data-label.
var labels = map[string]text{
	"Tag":           {"en", "ja"},
	"Title":         {"Meowdoku Coach", "Meowdoku コーチ"},
	"OtherLanguage": {"日本語", "English"},
	"Private":       {"Your picture is read on this device, and is never uploaded.", "画像は端末の中で読み取り、どこにも送りません。"},
	"Working":       {"Thinking…", "考え中…"},
	"Stop":          {"Stop", "やめる"},
	"Broken":        {"The page has stopped working. Please reload it.", "ページが動かなくなりました。再読み込みしてください。"},
	"Unsaved":       {"This browser cannot save your game, so closing the page may lose it.", "ブラウザに保存できないので、ページを閉じると続きが消えることがあります。"},

	"Choose":        {"Choose a screenshot", "スクショを選ぶ"},
	"ChooseAnother": {"Picture", "画像"},
	"OrPaste":       {"You can also paste a picture, or drop it here.", "画像は、貼り付けやドロップでも開けます。"},
	"Sample":        {"Try a sample", "サンプルで試す"},
	"Link":          {"Paste a link or a board", "リンクや盤面を貼り付け"},
	"Open":          {"Open", "開く"},
	"NewPuzzle":     {"New puzzle", "新しい問題"},
	"Size":          {"Size", "大きさ"},
	"Grade":         {"Grade", "難易度"},
	"Share":         {"Copy a link", "リンクをコピー"},
	"Copied":        {"Copied", "コピーしました"},
	"ShareLink":     {"Link to this puzzle", "この問題のリンク"},
	"Website":       {"Open at puzz.link", "puzz.linkで開く"},

	"Board":       {"Board", "盤面"},
	"Back":        {"Back", "前へ"},
	"Skip":        {"Skip", "結論へ"},
	"Close":       {"Close", "閉じる"},
	"Undo":        {"Undo", "元に戻す"},
	"Redo":        {"Redo", "やり直す"},
	"Key":         {"Key", "印の意味"},
	"Solution":    {"See solution", "答えを見る"},
	"Original":    {"See original", "元の画像を見る"},
	"Stars":       {"Cats per row", "各行のネコ"},
	"CrossBrush":  {"Cross brush", "×のペン"},
	"Repaint":     {"To correct a region, pick a brush:", "エリアを直すときは、ペンを選んでください。"},
	"SpreadBrush": {"spread a colour", "塗り広げる"},
	"Letters":     {"Letter the regions", "エリアに文字を付ける"},
	"Recolor":     {"Clearer, colour-blind-safe colours", "見分けやすい色にする"},
	"Keys": {
		"Keys: arrows move, Space taps, Shift+arrow drags. H hints, B goes back, S skips, Esc closes. Ctrl+Z undoes, Ctrl+Y redoes.",
		"キー操作：矢印で移動、スペースでタップ、Shift+矢印でなぞる、Hでヒント、Bで前へ、Sで結論へ、Escで閉じる、Ctrl+Zで元に戻す、Ctrl+Yでやり直す",
	},
}

var (
	otherTag    = text{"ja", "en"}
	oneCat      = text{"one cat", "1匹"}
	someCats    = text{"%d cats", "%d匹"}
	regionCount = text{"Regions: %d / %d", "エリア %d / %d"}
	rules       = text{
		"Put %s in each row, column and region. No two cats may touch, even at a corner.",
		"どの行・列・エリアにも、ネコを%sずつ。ネコどうしは、ななめでも隣り合えません。",
	}
)

// Buttons.
var (
	hint     = text{"Hint", "ヒント"}
	next     = text{"Next", "次へ"}
	placeCat = text{"Place it", "ネコを置く"}
	placeAll = text{"Place them", "ネコを置く"}
	erase    = text{"Remove wrong marks", "間違いを消す"}
	fit      = text{"Set it to ★%d", "★%dにする"}
	putDown  = text{"Put the brush down", "ペンをしまう"}
	trust    = text{"They look right", "このままでOK"}
)

// Notes.
var (
	welcome = text{
		"Stuck? Show me your board, and I will walk you to the next cat, without spoiling the rest.",
		"行き詰まったら、盤面を見せてください。答えはばらさず、次の1匹までの考え方を案内します。",
	}
	doubts = text{
		"I am unsure of the framed cells. Compare them with your picture, and correct any that are wrong.",
		"白黒の枠のマスは、はっきり読み取れませんでした。元の画像と見比べて、違っていたら直してください。",
	}
	blurred = text{
		"The picture is too small or blurred for me to be sure of its marks. Compare them with it.",
		"画像が小さいかぼやけていて、印をはっきり読み取れませんでした。元の画像と見比べてください。",
	}
	conflicts = text{
		"The red squares break a rule: each row, column and region has %s, and no two touch.",
		"赤い枠のマスがルール違反です。ネコはどの行・列・エリアにも%sずつで、隣り合えません。",
	}
	notAPuzzle = text{
		"That is not a puzzle. Please paste a screenshot of the board itself, or choose one.",
		"貼り付けた内容は、盤面ではないようです。盤面のスクリーンショットを貼り付けるか、選んでください。",
	}
	brokenLink = text{
		"That link is cut short or has been changed. Please copy all of it again.",
		"リンクが途中で切れているか、書き換わっています。もう一度全体をコピーしてください。",
	}
	lostVisit = text{
		"The game that this browser had saved could not be read. Please open your puzzle again.",
		"ブラウザに保存してあった続きを読み込めませんでした。もう一度、問題を開いてください。",
	}
	earlierPuzzle = text{
		"This is the puzzle that you had before. Redo brings back the later one.",
		"ひとつ前の問題に戻りました。「やり直す」で、さっきの問題に戻れます。",
	}
	starsHeading     = text{"%d cats in each row, column and region", "ネコはどの行・列・エリアにも%d匹ずつ"}
	proper           = text{"The board now has exactly one solution.", "答えが1通りに決まる盤面になりました。"}
	severalSolutions = text{"More than one solution: check the regions.", "答えが複数あります。エリアを確かめてください。"}
	otherStars       = text{"This board is for %s per row.", "この盤面は、各行に%sずつ置く問題です。"}
	noSolution       = text{"No solution: check the regions.", "答えがありません。エリアを確かめてください。"}
	unsettled        = text{"Too hard for me to check.", "難しすぎて、答えを確かめられません。"}
	showsSolution    = text{"The cats go here. Tap the board to go back to your game.", "これが答えです。盤面をタップすると、続きに戻ります。"}
	showsOriginal    = text{"This is your picture. Tap it to go back to the board.", "読み取った画像です。タップすると、盤面に戻ります。"}
	solved           = text{"Solved!", "クリア！"}
)

// A hint's heading, what can follow it, and the words that open a supposition.
var (
	progress  = text{"Step %d of %d", "ヒント %d / %d"}
	checking  = text{" · Let's check", "　確かめてみましょう"}
	following = text{" · If so… (%d/%d)", "　もしそうなら…（%d/%d）"}
	deadEnd   = text{" · A dead end", "　行き止まり！"}
	suppose   = text{
		"What if a cat went at row %d column %d? Everything in blue is only supposed, so do not mark it.",
		"もし%d行%d列にネコを置いたら、どうなるでしょう。青い印はすべて仮のものなので、書き込まないでください。",
	}
)

var gestures = map[tool]text{
	hand: {
		"Tap a cell for a cross, and again for a cat. Hint shows the way to the next cat, one step at a time.",
		"タップで×、もう一度でネコ。「ヒント」を押すと、次の1匹までの考え方を1手ずつ案内します。",
	},
	crosses: {"Drag to lay crosses, or from a cross to lift them.", "なぞると×を付け、×からなぞると消します。"},
	spread:  {"Drag from a cell to spread its colour.", "マスからなぞると、その色を塗り広げます。"},
	paint:   {"Tap or drag to paint cells in the colour that you picked.", "タップするかなぞると、選んだ色で塗ります。"},
}

// What a screen reader says of a cell.
var (
	cellName  = text{"row %d column %d, %s", "%d行%d列、%s"}
	doubtful  = text{", unsure", "、要確認"}
	markWords = map[meowdoku.Mark]text{meowdoku.Cross: {", cross", "、バツ"}, meowdoku.Cat: {", cat", "、ネコ"}}
)

// signWords gives each sign its line in the key, and its part of a cell's label.
var signWords = map[sign]struct{ key, spoken text }{
	ring:          {text{"look here", "注目するマス"}, text{", ringed", "、丸印"}},
	newCat:        {spoken: text{", new cat", "、新しいネコ"}},
	redCross:      {text{"proven cross", "確定した×"}, text{", new red cross", "、確定した赤いバツ"}},
	blueCat:       {text{"supposed cat, in order", "仮のネコ（数字は順番）"}, text{", supposed cat", "、仮のネコ"}},
	blueCross:     {text{"supposed cross", "仮の×"}, text{", supposed blue cross", "、仮の青いバツ"}},
	numberedCross: {key: text{"ruled out by that cat", "その番号のネコで×"}},
	block:         {text{"one cat at most", "ネコは1匹まで"}, text{", outlined", "、囲みの中"}},
	deadUnit:      {key: text{"too little room", "置き場所が足りない"}},
}
