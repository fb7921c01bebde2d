package wordfile

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
)

// What headers call their columns, as kana.Fold spells it. Each label in kanji has its reading
// beside it, which is how 言葉,ことば is known for a word. Other headers are the caller's to state.
var (
	nameLabels = strings.Fields(`NAME NAMES WORD WORDS TERM NOUN KANJI SURFACE POKEMON POKÉMON JAPANESE ネーム ワード ポケモン
		名前 ナマエ 名称 メイショウ 単語 タンゴ 言葉 コトバ 用語 ヨウゴ 語句 ゴク 漢字 カンジ 表記 ヒョウキ
		見出シ ミダシ 見出シ語 ミダシゴ 表層形 ヒョウソウケイ`)
	scriptLabels  = strings.Fields("KANA HIRAGANA KATAKANA 仮名 カナ 平仮名 ヒラガナ 片仮名 カタカナ")
	readingLabels = append(strings.Fields(`READING READINGS YOMI YOMIGANA FURIGANA PRONUNCIATION
		読ミ 黄泉 ヨミ 読ミ方 ヨミカタ 読ミ仮名 読ミガナ ヨミガナ 振リ仮名 フリガナ ルビ`), scriptLabels...)
	numberLabels = strings.Fields("NO ID NUMBER INDEX 番号")
)

// titleMarks are what tells a title from a word that lacks its reading. After katakana, リスト is part of a word: 金メダリスト.
var titleMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i).一覧|[^\p{Katakana}ー]リスト|.単語[帳集表]|しりとり.*(単語|言葉|用)|\b(lists?|words|names|vocabulary|shiritori)\b|:$|^sep=`)
})

// maxTitleRows is how far down a header may be, unless the caller names it.
const maxTitleRows = 5

// A top is what a file has before its words.
type top struct {
	header      Row     // with no Cells if there is none
	layout      layout  // as far as the header states it
	above       []Row   // the rows above the header
	doubt       *Fault  // about a row that may be a header or a word
	mayBeName   bool    // whether the label in that row is a name's
	rest        Scanner // after the header or the row in doubt, or else at the start
	afterTitles Scanner // with no header, after the rows that are worded as titles
}

func noTop(rows Scanner) top { return top{layout: headed(Row{}), rest: rows, afterTitles: rows} }

// findTop looks for a header among the first rows. Under a row that might be a word, only an unmistakable one counts.
func findTop(rows Scanner) top {
	found := noTop(rows)
	var above []Row
	onlyTitles, words := true, 0
	for row, err := range rows.All() {
		if err != nil || len(above) > maxTitleRows {
			break
		}
		_, err = byRow.entry(row)
		isWord, alone := err == nil, row.filled() == 1
		l, is := asHeader(row, isWord)
		if row.HasHash && (is != yes || row.Cells[0] != "#" && (l.name < 0 || l.reading < 0)) {
			continue
		}
		if is == yes && (onlyTitles || l.reading >= 0 && !alone) || is == maybe && onlyTitles {
			found.rest, found.above = rows.under(row), above
			if is == maybe && (l.name < 0 || !newSurvey(found.rest).isAttribute(1, 0)) {
				found.doubt, found.mayBeName = faultAt(row, MaybeHeader, row.first()), l.name >= 0
			} else {
				found.header, found.layout = row, l
			}
			break
		}
		if isWord {
			if words++; words > 1 || !alone {
				break
			}
		}
		text := typed.Narrow(typed.Excerpt(row.Cells[len(row.Cells)-1]))
		if onlyTitles = onlyTitles && !isWord && alone && titleMarks().MatchString(text); onlyTitles {
			found.afterTitles = rows
		}
		above = append(above, row)
	}
	return found
}

// findLabels returns the top of a file whose header has the given labels.
func findLabels(rows Scanner, labels []string) (top, *Fault) {
	start := rows
	var above []Row
	for row, err := range rows.All() {
		if err != nil {
			continue
		}
		if !slices.ContainsFunc(labels, func(label string) bool { return indexOfLabel(row.Cells, label) < 0 }) {
			return top{header: row, above: above, rest: rows.under(row)}, nil
		}
		if !row.HasHash {
			above = append(above, row)
		}
		if row.Line > surveyRows {
			break
		}
	}
	err := newSurvey(start).columnFault(findTop(start).header, NoSuchColumn, labels[0])
	if indexOfLabel(err.Columns, labels[0]) >= 0 {
		err.Facts[0] = labels[len(labels)-1]
	}
	return top{}, err
}

// indexOfLabel returns the first cell that is label, in any width or letter case, or -1.
func indexOfLabel(cells []string, label string) int {
	plain := func(text string) string { return strings.TrimSpace(strings.TrimPrefix(typed.Narrow(text), "#")) }
	if i := slices.Index(cells, label); i >= 0 {
		return i
	}
	label = plain(label)
	return slices.IndexFunc(cells, func(cell string) bool { return label != "" && strings.EqualFold(plain(cell), label) })
}

type answer int

const (
	no answer = iota
	maybe
	yes
)

// asHeader returns the layout that a row states, if it is a header. Many labels are words too,
// so a row that can be read as a word, such as term,たーむ or 果物,よみ, needs a second label to be sure.
func asHeader(row Row, isWord bool) (layout, answer) {
	labels := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		labels[i] = label(cell)
	}
	l := headed(row)
	l.name, l.reading = indexOfAny(labels, nameLabels), indexOfAny(labels, readingLabels)
	if l.name > l.reading && l.reading >= 0 && cellAt(labels, l.name+1) == labels[l.reading] { // each of several names has its own 読み
		l.reading = l.name + 1
	}
	first, second := labels[0], cellAt(labels, 1)
	switch {
	case l.name < 0 && l.reading < 0, isIMERow(row):
		return l, no
	case l.name >= 0 && l.reading >= 0, !isWord, indexOfAny(labels, numberLabels) >= 0, l.reading == 1 && strings.HasSuffix(first, "名") && !slices.Contains(readingLabels, first):
		return l, yes
	case l.name == 0 && second != "" && !slices.Contains(nameLabels, second), l.reading == 1 && first != "":
		return l, maybe
	}
	return l, no
}

// label returns a header cell's spelling, without a note in brackets such as 読み（カナ）. In 名前（かな） the note is the label.
func label(cell string) string {
	cell, note, _ := strings.Cut(typed.Narrow(typed.Excerpt(cell)), "(")
	if cell, note = kana.Fold(cell), kana.Fold(note); slices.Contains(readingLabels, note) && slices.Contains(nameLabels, cell) {
		return note
	}
	return cell
}

func isLabel(cell string) bool {
	return slices.Contains(nameLabels, label(cell)) || slices.Contains(readingLabels, label(cell))
}

func indexOfAny(labels, wanted []string) int {
	return slices.IndexFunc(labels, func(label string) bool { return slices.Contains(wanted, label) })
}
