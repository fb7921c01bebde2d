package meowdoku

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/meowdoku/internal/generator"
	"github.com/asobi/asobi/meowdoku/internal/gridtext"
	"github.com/asobi/asobi/meowdoku/internal/shade"
)

// japanese speaks as a puzzle book does: a cell is a マス, a region an エリア, and a cross is ×.
type japanese struct{}

func (japanese) fits(sentence string) bool { return utf8.RuneCountInString(sentence) <= 110 }

func (ja japanese) reason(s Step, names regionNames, d detail) string {
	unit := func(i int) string { return ja.units(s.Units[i:i+1], names, inFull) }
	inner, outer := s.halves()
	switch s.Technique {
	case LastCell:
		return fmt.Sprintf("%sで残っているマスは1つだけなので、ネコは%sに決まります。", unit(0), ja.places(s.Cats))
	case CatRulesOut:
		return fmt.Sprintf("%sにネコがいるので、同じ行・同じ列・%sのマスと、ネコのまわりのマスは×です。", ja.places(s.Because), unit(2))
	case RegionInLine, LineInRegion:
		return fmt.Sprintf("%sの残りのマスは、すべて%sにあります。ネコは必ずそのどれかに入るので、%s", unit(0), unit(1), ja.restOf(outer, inner))
	case Blocking:
		return fmt.Sprintf("%s、%sのネコの置き場所がなくなります。%s", ja.ifPlaced(s.Crosses, d), unit(0), ja.crossOut(s))
	case RegionsInLines, LinesInRegions:
		return fmt.Sprintf("%sの残りのマスは、すべて%sにあります。そこに入る%d匹でこの%sが埋まるので、%s",
			ja.units(inner, names, d), ja.units(outer, names, d), len(inner), ja.counted(outer), ja.restOf(outer, inner))
	case TwoUnits:
		return fmt.Sprintf("%s、%sと%sには互いにぶつかるマスしか残らず、両方にはネコを置けません。%s", ja.ifPlaced(s.Crosses, d), unit(0), unit(1), ja.crossOut(s))
	case Contradiction:
		return fmt.Sprintf("%sにネコを置いたと仮定すると、%d手先で%sのネコの置き場所がなくなります。だから、%[1]sは×です。",
			ja.places(s.Because[:1]), len(s.Units)-1, unit(len(s.Units)-1))
	}
	return fmt.Sprintf("ここは短い手順では解けないので、答えを1つだけ明かします。ネコは%sに入ります。", ja.places(s.Cats))
}

func (ja japanese) instruction(s Step, d detail) string {
	cats, crosses := fmt.Sprintf("%dか所", len(s.Cats)), fmt.Sprintf("%dか所", len(s.Crosses))
	if d == inFull {
		cats, crosses = ja.places(s.Cats), ja.places(s.Crosses)
	}
	switch {
	case len(s.Cats) > 0 && len(s.Crosses) > 0:
		return cats + "にネコを置き、" + crosses + "に×を付けます。"
	case len(s.Cats) > 0:
		return cats + "にネコを置きます。"
	case len(s.Crosses) > 0:
		return crosses + "に×を付けます。"
	}
	return "印を付けるマスはありません。"
}

func (japanese) noun(u Unit) string {
	switch u.Kind {
	case Row:
		return "行"
	case Column:
		return "列"
	}
	return "エリア"
}

// units names one or more of a kind: 「1〜3・6行目」, 「ピンクと青のエリア」, 「エリアB」.
func (ja japanese) units(units []Unit, names regionNames, d detail) string {
	switch regions := units[0].Kind == Region; {
	case d == countLines || d == countLists && regions:
		return ja.counted(units)
	case !regions:
		return strings.Join(lineLabels(units, "〜"), "・") + ja.noun(units[0]) + "目"
	}
	labels, named := names.labels(units)
	if named {
		return ja.list(labels, "・") + "のエリア"
	}
	return "エリア" + ja.list(labels, "・")
}

// counted gives only how many units there are. The counter つ stops at nine.
func (ja japanese) counted(units []Unit) string {
	switch {
	case units[0].Kind != Region:
		return fmt.Sprintf("%d%s", len(units), ja.noun(units[0]))
	case len(units) <= 9:
		return fmt.Sprintf("%dつのエリア", len(units))
	}
	return fmt.Sprintf("%d個のエリア", len(units))
}

func (japanese) list(items []string, separator string) string {
	if len(items) == 2 {
		separator = "と"
	}
	return strings.Join(items, separator)
}

// restOf crosses out the outer units' cells that lie outside the inner ones.
// 「青のエリアのほかのマス」 would be shorter, but can also mean every cell that is not blue.
func (ja japanese) restOf(outer, inner []Unit) string {
	return fmt.Sprintf("同じ%sでも、ほかの%sのマスは×です。", ja.noun(outer[0]), ja.noun(inner[0]))
}

func (ja japanese) ifPlaced(cells []Cell, d detail) string {
	switch {
	case len(cells) == 1:
		return ja.places(cells) + "にネコを置くと"
	case d != inFull:
		return fmt.Sprintf("図に示した%dマスのどこにネコを置いても", len(cells))
	case len(cells) == 2:
		return ja.places(cells) + "のどちらにネコを置いても"
	}
	return ja.places(cells) + "のどこにネコを置いても"
}

func (japanese) crossOut(s Step) string {
	switch len(s.Crosses) {
	case 1:
		return "だから、このマスは×です。"
	case 2:
		return "だから、どちらも×です。"
	}
	return "だから、どれも×です。"
}

// places names cells a row at a time: 「1行2・4列と3行2列」.
func (ja japanese) places(cells []Cell) string {
	var phrases []string
	for _, r := range byRow(cells) {
		phrases = append(phrases, fmt.Sprintf("%d行%s列", r.row, strings.Join(r.columns, "・")))
	}
	return ja.list(phrases, "、")
}

func (japanese) difficulties() [Expert + 1]string {
	return [...]string{Any: "おまかせ", Easy: "かんたん", Medium: "ふつう", Hard: "むずかしい", Expert: "超難問"}
}

func (japanese) withLetter(color, letter string) string { return color + "（" + letter + "）" }

func (japanese) colors() *shade.Vocabulary { return &japaneseColors }

// 水色, 黄緑 and 紺 are everyday words of their own, where English would say a kind of blue or green.
var japaneseColors = shade.Vocabulary{Light: "薄い", Dark: "濃い", Shades: [shade.Count]shade.Words{
	shade.Red:       {"赤", "赤"},
	shade.Coral:     {"赤", "朱色"},
	shade.Wine:      {"赤", "ワインレッド"},
	shade.Pink:      {"ピンク", "ピンク"},
	shade.Salmon:    {"ピンク", "サーモンピンク"},
	shade.Rose:      {"ピンク", "ローズピンク"},
	shade.Magenta:   {"ピンク", "赤紫"},
	shade.Orange:    {"オレンジ", "オレンジ"},
	shade.Peach:     {"オレンジ", "あんず色"},
	shade.Yellow:    {"黄色", "黄色"},
	shade.Lemon:     {"黄色", "レモン色"},
	shade.Mustard:   {"黄色", "からし色"},
	shade.Lime:      {"黄緑", "黄緑"},
	shade.Green:     {"緑", "緑"},
	shade.Mint:      {"緑", "ミント色"},
	shade.Olive:     {"オリーブ色", "オリーブ色"},
	shade.Teal:      {"青緑", "青緑"},
	shade.Turquoise: {"水色", "ターコイズ"},
	shade.Blue:      {"青", "青"},
	shade.Sky:       {"水色", "水色"},
	shade.GreyBlue:  {"水色", "くすんだ水色"},
	shade.SeaBlue:   {"青", "あさぎ色"},
	shade.Navy:      {"紺", "紺"},
	shade.Purple:    {"紫", "紫"},
	shade.Lavender:  {"紫", "ラベンダー色"},
	shade.Brown:     {"茶色", "茶色"},
	shade.Beige:     {"ベージュ", "ベージュ"},
	shade.Taupe:     {"ベージュ", "くすんだベージュ"},
	shade.Grey:      {"グレー", "グレー"},
	shade.White:     {"白", "白"},
	shade.Black:     {"黒", "黒"},
}}

func (ja japanese) message(err error) string {
	switch err {
	case ErrSolved:
		return "ネコはすべて正しく置けているので、これで完成です。"
	case ErrNoSolution:
		return "この盤面には答えがないので、エリアの分け方が合っているか確かめてください。"
	case errWrongGivens:
		return "今のネコと×に合う答えはないので、いくつか戻してみてください。"
	case ErrTooHard:
		return "この盤面は難しすぎて、時間内に答えを調べきれませんでした。"
	case ErrNoBoard:
		return "盤面が見つからなかったので、盤面全体がまっすぐ、はっきり写った画像を使ってください。"
	case ErrTooLarge:
		return "画像が大きすぎるので、スクリーンショットなどの小さい画像を使ってください。"
	case errFileTooLong:
		return fmt.Sprintf("ファイルが%dMBを超えているので、スクリーンショットなどの小さい画像を使ってください。", maxFileBytes/1_000_000)
	case errTooManyScans:
		return "このJPEGは開くのに時間がかかりすぎるので、保存し直すか、スクリーンショットを撮って使ってください。"
	case errEmptyFile:
		return "ファイルが空なので、別のものを選んでください。"
	case errUnknownFormat:
		return "開ける画像はPNG・JPEG・WebP・GIF・BMPだけなので、写真ならスクリーンショットを撮って使ってください。"
	}
	switch e := err.(type) {
	case *MistakeError:
		return ja.mistake(e)
	case *AmbiguousError:
		return "この盤面は答えが1通りに決まらないので、エリアの分け方を確かめるか、自分でネコを1匹置いてみてください。"
	case *RegionCountError:
		if e == nil {
			return "エリアの数が合っていません。"
		}
		return fmt.Sprintf("%d×%[1]dの盤面にはエリアが%[1]d個必要ですが、%d個になっているので、分け方を確かめてください。", e.Want, e.Got)
	case *tooManyPixelsError:
		return fmt.Sprintf("画像が%d×%dピクセルと大きすぎるので、%d万画素以下に縮小してください。", e.width, e.height, maxPixels/10_000)
	case *damagedFileError:
		return fmt.Sprintf("この%sファイルは壊れているか未対応の形式なので、保存し直すか、スクリーンショットを撮って使ってください。", e.formatName())
	case *readFailedError:
		return "画像を最後まで読み込めなかったので、もう一度試してください。"
	case *gridtext.Error:
		if e.TitleLine != 0 {
			return fmt.Sprintf("%s（%d行目がタイトルなら、先頭に#を付けてください）。", ja.textFault(e), e.TitleLine)
		}
		return ja.textFault(e) + "。"
	case boardSizeError:
		return fmt.Sprintf("盤面の大きさは%d〜%d行ですが、この盤面は%d行です。", MinSize, MaxSize, int(e))
	case tooManyRegionsError:
		return fmt.Sprintf("エリアは%d個までですが、この盤面には%d個あります。", MaxSize, int(e))
	case rowLengthError:
		return fmt.Sprintf("%d行目にはマスが%d個必要ですが、%d個になっています。", e.row+1, e.want, e.got)
	case paintRegionError:
		return fmt.Sprintf("エリアは%d個までなので、その番号では塗れません。", MaxSize)
	case offBoardError:
		return fmt.Sprintf("%sは、%d×%[2]dの盤面の外です。", ja.places([]Cell{e.cell}), e.size)
	case cellTextError:
		return fmt.Sprintf("「%s」はマスの位置として読めないので、1,2のように行と列を書いてください。", string(e))
	case generateSizeError:
		return fmt.Sprintf("作れる問題の大きさは%d〜%dなので、%dでは作れません。", MinSize, generator.MaxSize, int(e))
	case generateGradeError:
		return fmt.Sprintf("%d×%[1]dには「%s」の問題がないので、難易度を下げるか、盤面を大きくしてください。", MinSize, ja.difficulties()[e])
	case misuseError:
		return "プログラムの不具合のため、続けられませんでした。"
	case *enum.Error:
		if e.Package == "meowdoku" && e.Names != nil {
			return fmt.Sprintf("「%s」は選べないので、%sのどれかを指定してください。", e.Value, strings.Join(e.Names, "・"))
		} else if e.Package == "meowdoku" {
			return ja.message(misuseError(""))
		}
	}
	return ""
}

func (ja japanese) mistake(e *MistakeError) string {
	switch {
	case e == nil || len(e.Cells) == 0:
		return "間違っている印があります。"
	case len(e.Cells) > mostMistakesListed:
		return fmt.Sprintf("%sなど、%dか所の印が間違っています。", ja.places(e.Cells[:1]), len(e.Cells))
	}
	return ja.places(e.Cells) + "の印が間違っています。"
}

func (japanese) textFault(e *gridtext.Error) string {
	line := fmt.Sprintf("%d行目の「%s」", e.Line, e.Text)
	switch e.Fault {
	case gridtext.TooManyBytes, gridtext.TooManyCells:
		return "テキストが長すぎるので、盤面を1つだけ入力してください"
	case gridtext.ZeroBytes:
		return "テキストとして読めないので、文字コードをUTF-8にして保存してください"
	case gridtext.NotUTF8:
		return fmt.Sprintf("%d行目が読めないので、文字コードをUTF-8にして保存してください", e.Line)
	case gridtext.OpenBracket:
		return fmt.Sprintf("%d行目の「[」が閉じられていません", e.Line)
	case gridtext.BadLabel:
		return fmt.Sprintf("%sにある「%s」は使えないので、マスは英字1文字か整数で書いてください", line, e.Cell)
	case gridtext.WrongWidth:
		return fmt.Sprintf("%sは%dマスですが、ほかの行は%dマスです", line, e.Got, e.Want)
	case gridtext.WrongSize:
		return fmt.Sprintf("%sでは大きさが%dですが、盤面の幅は%dマスです", line, e.Got, e.Want)
	case gridtext.NotSquare:
		return fmt.Sprintf("%d行目から始まる盤面は横%dマス・縦%dマスで、正方形になっていません", e.Line, e.Want, e.Got)
	case gridtext.ExtraRow:
		return fmt.Sprintf("%sは%d×%[2]dの盤面のあとの余分な行なので、消すか、先頭に#を付けてください", line, e.Want)
	}
	return "テキストの中に盤面がありません"
}
