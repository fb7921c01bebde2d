package meowdoku

import (
	"fmt"
	"strings"
	"unicode/utf8"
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
			ja.places(s.Because[:1]), len(s.Chain), unit(len(s.Units)-1))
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
