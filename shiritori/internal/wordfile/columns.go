package wordfile

import (
	"slices"
)

// The one rule for columns that no header states: the readings are the column of kana that differs from row to row,
// and the names are the column that those spell, if any does. Unless exactly one column fits each, they are in doubt.

// checkPlain refuses a file with no header whose first two columns are not names and readings.
func (s survey) checkPlain() *Fault {
	if s.width < 2 {
		return nil
	}
	// One row alone cannot show that rows are numbered, since 110,ひゃくとうばん is a word.
	if filled, numbers := s.count(0, isNumber); numbers > 1 && numbers == filled && s.isFull(0) {
		return faultAt(s.rows[0], NumberedRows)
	}
	if s.isIME() || len(s.rows) >= fewRows && s.isFull(0) && s.isFull(1) && (!s.varies(0) || !s.varies(1) || s.mostly(1, isKana) && s.match(0, 1) == unrelated) {
		return s.columnFault(Row{}, ColumnsInDoubt)
	}
	if s.width > 2 && s.match(0, 1) == foreign { // it may be a translation, with the names further on
		if name, _ := s.namesOf(1, nil); name > 1 {
			return s.columnFault(Row{}, ColumnsInDoubt)
		}
	}
	return nil
}

// complete fills in the columns that a header has not stated.
func (s survey) complete(l *layout, header Row) *Fault {
	ok, isReadingStated := true, l.reading != none
	switch {
	case l.name != none && l.reading != none:
	case l.name != none:
		if l.reading, ok = s.readingsOf(l.name); l.reading == l.name {
			l.reading = none
		}
	case header.Cells == nil && s.isIME():
		l.name, l.reading, l.isStated = 1, 0, true
	default:
		if !isReadingStated {
			l.reading, ok = s.readings()
			l.isStated = s.width > 1 && !isKana(cellAt(s.firstWide().Cells, l.reading)) && cellAt(s.firstWide().Cells, l.reading) != ""
		}
		if ok {
			l.name, ok = s.namesOf(l.reading, header.Cells)
		}
		if l.name == l.reading {
			l.reading = none
			l.isOneColumn = l.isOneColumn || !l.isStated && !s.isFull(l.name+1)
		}
	}
	if !ok {
		return s.columnFault(header, ColumnsInDoubt)
	}
	return nil
}

// readings returns the column that has the most different words in kana, or the one that spells it.
// It reports false if another has half as many, and is not the same words.
func (s survey) readings() (column int, ok bool) {
	if s.width < 2 {
		return 0, true
	}
	words, most := make([]int, s.width), 0
	for c := range words {
		if s.varies(c) {
			_, words[c] = s.distinct(c, isKana)
		}
		if words[c] > words[most] {
			most = c
		}
	}
	for c := range words {
		if c != most && 2*words[c] > words[most] && s.match(c, most) <= foreign && s.match(most, c) <= foreign {
			return none, false
		}
	}
	column, ok = s.readingsOf(most)
	return column, ok && words[most] > 0
}

// readingsOf returns the column that spells the given one, or that one itself if it is no less kana.
func (s survey) readingsOf(name int) (column int, ok bool) {
	column = name
	for c := range s.width {
		if c == name || !s.mostly(c, isKana) || !s.varies(c) || s.match(name, c) <= foreign {
			continue
		}
		if column != name && s.match(column, c) == unrelated {
			return none, false
		}
		// A few bad lines leave two columns of kana a hair apart. Then the reading comes second, unless the first
		// is in hiragana and the second is not: りんご,リンゴ is as likely either way round.
		const hair = 0.05
		first, second := min(column, c), max(column, c)
		switch lead := s.kanaShare(first) - s.kanaShare(second); {
		case lead > hair:
			column = first
		case lead >= -hair && column == name && s.mostly(first, isHiragana) && !s.mostly(second, isHiragana):
			return none, false
		default:
			column = second
		}
	}
	return column, len(s.rows) == 0 || s.kanaShare(column) > 0
}

func (s survey) kanaShare(column int) float64 {
	filled, kana := s.count(column, isKana)
	return float64(kana) / float64(max(1, filled))
}

// namesOf returns the column that the readings spell best, or their own if there is none.
// It reports false if two are as good, or if a neighbour might hold the names and nothing shows that it does.
func (s survey) namesOf(reading int, header []string) (column int, ok bool) {
	isStated, inHiragana := header != nil, s.mostly(reading, isHiragana)
	var best []int
	bestMatch, isDoubtful := foreign, false
	for c := range s.width {
		if c == reading || !s.varies(c) || s.mostly(c, isNumber) || slices.Contains(numberLabels, label(cellAt(header, c))) {
			continue
		}
		m := s.match(c, reading)
		isShown := m == respelt || m == spelt
		switch m {
		case kanji: // they may be a kind or a translation, unless they stand where names do
			isShown = s.isFull(c) && (c < reading || (isStated || inHiragana) && len(s.rows) >= fewRows)
		case spelt: // a few rows with kana do not rule another column of kanji out
			m = kanji
		}
		switch {
		case !isShown:
			isDoubtful = isDoubtful || c == reading-1 && s.isFull(c) || c == reading+1 && (m == kanji || m == foreign && inHiragana && !isStated)
		case m > bestMatch:
			best, bestMatch = []int{c}, m
		case m == bestMatch:
			best = append(best, c)
		}
	}
	if len(best) == 0 {
		return reading, !isDoubtful
	}
	return best[0], len(best) == 1
}
