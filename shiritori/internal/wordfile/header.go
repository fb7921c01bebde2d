package shiritori

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

// What headers call their columns, as kana.Fold spells it. Each kanji name label has its reading
// beside it, which is how 言葉,ことば is known for a word.
var (
	nameLabels = strings.Fields(`NAME NAMES WORD WORDS TERM NOUN KANJI SURFACE POKEMON POKÉMON JAPANESE ネーム ワード ポケモン
		名前 ナマエ 名称 メイショウ 単語 タンゴ 言葉 コトバ 用語 ヨウゴ 語句 ゴク 漢字 カンジ 表記 ヒョウキ
		見出シ ミダシ 見出シ語 ミダシゴ 表層形 ヒョウソウケイ`)
	readingLabels = strings.Fields(`READING READINGS YOMI YOMIGANA KANA FURIGANA HIRAGANA KATAKANA PRONUNCIATION
		読ミ ヨミ 読ミ方 ヨミカタ 読ミ仮名 読ミガナ ヨミガナ 振リ仮名 フリガナ 仮名 カナ 平仮名 ヒラガナ 片仮名 カタカナ ルビ`)
	numberLabels = strings.Fields("NO ID NUMBER INDEX 番号")
)

// titleMarks are what tells a title from a word that lacks its reading.
var titleMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i).(一覧|リスト)|単語[帳集表]|しりとり|\b(lists?|words|names|vocabulary|shiritori)\b|:$|^sep=`)
})

// maxTitleRows is how far down a header may be.
const maxTitleRows = 5

// findLayout returns the layout of a file, and its rows after any title and header.
//
// A row is skipped only if it cannot be data: it is unreadable and worded as a title, or it stands
// above an unmistakable header. Any other row is left to be read as a word, or to be refused.
func findLayout(rows wordfile.Scanner) (layout, wordfile.Scanner) {
	ahead, onlyTitles, words := rows, true, 0
	for range maxTitleRows + 1 {
		row, err := nextRow(&ahead)
		if err != nil {
			break
		}
		_, err = layout{}.word(row.Cells)
		isWord, alone := err == nil, filledCells(row.Cells) == 1
		if l, ok := asHeader(row.Cells, isWord); ok && (onlyTitles || l.reading >= 0 && !alone) {
			return l, ahead
		}
		if isWord {
			if words++; words > 1 || !alone {
				break
			}
		}
		text := typed.Narrow(typed.Excerpt(row.Cells[len(row.Cells)-1]))
		if onlyTitles = onlyTitles && !isWord && alone && titleMarks().MatchString(text); onlyTitles {
			rows = ahead
		}
	}
	return layout{}, rows
}

// asHeader returns the layout that a row describes, if it is a header. Many labels are words too,
// so a row that can be read as a word needs more than one label to be a header.
func asHeader(cells []string, isWord bool) (layout, bool) {
	labels := make([]string, len(cells))
	for i, cell := range cells {
		labels[i] = label(cell)
	}
	l := layout{header: cells, name: indexOfAny(labels, nameLabels), reading: indexOfAny(labels, readingLabels)}
	if indexOfAny(labels, numberLabels) >= 0 {
		isWord = false
	}
	switch {
	case l.name >= 0 && l.reading >= 0:
		return l, true
	case l.name >= 0:
		next := cellAt(labels, 1)
		return l, !isWord || l.name == 0 && next != "" && !slices.Contains(nameLabels, next)
	case l.reading < 0:
		return l, false
	}
	// The names have a label of the file's own, such as 駅名 or "fruit".
	l.name = slices.IndexFunc(labels, func(label string) bool {
		return label != "" && !slices.Contains(readingLabels, label) && !slices.Contains(numberLabels, label)
	})
	if l.name < 0 {
		l.name, l.reading = l.reading, -1
		return l, !isWord
	}
	return l, !isWord || strings.HasSuffix(labels[l.name], "名")
}

// label returns a header cell's spelling, without a note in brackets such as 読み（カナ）.
func label(cell string) string {
	cell, _, _ = strings.Cut(typed.Narrow(typed.Excerpt(cell)), "(")
	return kana.Fold(cell)
}

func indexOfAny(labels, wanted []string) int {
	return slices.IndexFunc(labels, func(label string) bool { return slices.Contains(wanted, label) })
}

func filledCells(cells []string) (n int) {
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}
