package wordfile

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
)

// What headers call their columns, as kana.Fold spells it. A label in kanji has its reading beside it,
// which is how 言葉,ことば is known for a word.
var (
	nameLabels = strings.Fields(`NAME NAMES WORD WORDS TERM NOUN EXPRESSION KANJI SURFACE JAPANESE POKEMON POKÉMON
		ネーム ワード ポケモン ポケモン名 名前 ナマエ 名称 メイショウ 単語 タンゴ 言葉 コトバ 用語 ヨウゴ 語句 ゴク
		漢字 カンジ 表記 ヒョウキ 見出シ ミダシ 見出シ語 ミダシゴ 表層形 ヒョウソウケイ`)
	scriptLabels  = strings.Fields("KANA HIRAGANA KATAKANA 仮名 カナ 平仮名 ヒラガナ 片仮名 カタカナ")
	readingLabels = append(strings.Fields(`READING READINGS YOMI YOMIGANA FURIGANA PRONUNCIATION
		読ミ 黄泉 ヨミ 読ミ方 ヨミカタ 読ミ仮名 読ミガナ ヨミガナ 振リ仮名 フリガナ ルビ`), scriptLabels...)
	numberLabels = strings.Fields("NO ID NUMBER INDEX CODE 番号")
)

const (
	none = -1
	// maxTitleRows is how many rows may stand above a header that the caller does not name.
	maxTitleRows = 5
)

// A layout says where the words are. With no name column, each row has a name and then its reading.
type layout struct {
	name, reading int
	header        row // with no cells if there is none
	separators    string
	isStated      bool // by the caller
}

var headless = layout{name: none, reading: none, separators: allSeparators}

// columns returns what an error should offer to choose from.
func (l layout) columns(first row) []string {
	if l.header.cells != nil {
		return l.header.cells
	}
	return first.cells
}

func findLayout(text, name, reading string) (layout, *Fault) {
	if name == "" {
		name, reading = reading, ""
	}
	l, firstWide := findHeader(text)
	if name != "" {
		return stated(text, l, firstWide, name, reading)
	}
	if l.header.cells != nil && l.name == none || l.reading == none && hasUnlabelledReading(l, firstWide) {
		return l, &Fault{Line: l.header.line, Kind: ColumnsInDoubt, Columns: l.header.cells, IsFatal: true}
	}
	return l, nil
}

// hasUnlabelledReading reports whether another cell of r spells out its name, as in ああ,ああ under 単語,音.
func hasUnlabelledReading(l layout, r row) bool {
	name := kana.Fold(r.cell(l.name))
	if name == "" || l.header.isLone() {
		return false
	}
	return slices.ContainsFunc(slices.Concat(r.cells[:l.name], r.cells[l.name+1:]), func(c string) bool { return kana.Fold(c) == name })
}

// findHeader returns the layout that the top of a text states, and its first row of several cells that is no header.
//
// Many labels are words too. So one label is enough only in a row that cannot be a word, under nothing but titles.
func findHeader(text string) (l layout, firstWide row) {
	l, above, onlyTitles := headless, 0, true
	for r := range rows(text, allSeparators) {
		found, kinds := layoutOf(r)
		_, fault := entryOf(r, r.first(), r.cell(r.start()+1))
		isWord := fault == nil
		switch {
		case kinds >= 2:
			return found, row{}
		case r.mayBeComment:
			continue
		case l.header.cells != nil:
			return l, r
		case kinds == 1 && !isWord && onlyTitles:
			l = found // unless it is the title of a fuller header, as "Words" may be
			continue
		case !r.isLone() && firstWide.cells == nil:
			firstWide = r
		}
		onlyTitles = onlyTitles && r.isLone() && !isWord
		if above++; above > maxTitleRows || isWord && !r.isLone() {
			break
		}
	}
	return l, firstWide
}

// layoutOf returns what a row states if it is a header, and how many kinds of label it has: name, reading and number.
func layoutOf(r row) (l layout, kinds int) {
	if r.fault != nil || isIME(r) {
		return headless, 0
	}
	labels := make([]string, len(r.cells))
	for i, cell := range r.cells {
		labels[i] = label(cell)
	}
	index := func(wanted []string) int {
		i := slices.IndexFunc(labels, func(label string) bool { return slices.Contains(wanted, label) })
		if i != none {
			kinds++
		}
		return i
	}
	l = layout{name: index(nameLabels), reading: index(readingLabels), header: r, separators: string(r.separator)}
	number := index(numberLabels)
	switch next := l.name + 1; {
	case l.name == none && l.reading == none:
		return headless, 0
	case r.isLone():
		l.name, l.reading, l.separators = r.start(), r.start()+1, sureSeparators
	case l.name != none && next < len(labels) && slices.Contains(readingLabels, labels[next]):
		l.reading = next
	case l.name != none:
		// name_kana reads name.
		if own := slices.IndexFunc(labels, func(label string) bool {
			suffix, ok := strings.CutPrefix(label, labels[l.name])
			return ok && slices.Contains(readingLabels, strings.TrimPrefix(suffix, "ノ"))
		}); own != none {
			l.reading, kinds = own, 2
		}
	case len(labels) == 2 && number != none:
		l.name, l.reading = l.reading, none
	case len(labels) == 2 && l.reading == 1 && !slices.Contains(scriptLabels, labels[1]): // english,kana may be a translation
		if l.name = 0; strings.HasSuffix(labels[0], "名") && !slices.Contains(readingLabels, labels[0]) { // 駅名,よみ
			kinds++
		}
	}
	if l.reading != none && !r.isLone() {
		l.separators += allSeparators // for rows that were added by hand
	}
	return l, kinds
}

// label returns a header cell's spelling, without a note as in 読み（カナ）. In 名前（かな） the note is the label.
func label(cell string) string {
	cell, note, _ := strings.Cut(typed.Narrow(typed.Excerpt(cell)), "(")
	if cell, note = kana.Fold(cell), kana.Fold(note); slices.Contains(readingLabels, note) && slices.Contains(nameLabels, cell) {
		return note
	}
	return cell
}

// mayBeHeader reports whether a row that was not taken for a header has one label beside something else: 果物,よみ.
func mayBeHeader(r row) bool {
	_, kinds := layoutOf(r)
	both := func(labels []string) bool {
		return slices.Contains(labels, label(r.cell(0))) && slices.Contains(labels, label(r.cell(1)))
	}
	return kinds > 0 && !r.isLone() && !both(nameLabels) && !both(readingLabels)
}
