// Package lexicon stores nouns, and finds their readings from kana, kanji or a mix.
//
// All text is folded as by [kana.Fold]. A spelling is a row of parts: a kanji with its share of the reading,
// or kana that stand for themselves. Kanji that share a reading, as in 煙草, are one part, and Latin letters
// and digits count as kanji. A mix writes some of the parts in kana.
//
// The table is text. It starts with the lookalikes: words that are no nouns, and would pass for a mix
// or for a rare noun in kana.
// Then comes one line for each reading, in order:
//
//	デス 小サイ 重タイ
//	モミジ 紅葉c+
//	レイゾウコ 冷b蔵b庫a
//
// The letter after a part counts its kana, from a for one. A + stands for each commoner reading of that spelling.
// [Format] writes the table (format.go), and a [Lexicon] searches it in place.
package lexicon

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// A Lexicon is a table with an index.
type Lexicon struct {
	lookalikes []string // in order
	table      string
	lines      []int32          // where each line starts
	withKanji  map[rune][]int32 // the lines that hold a kanji
}

// New indexes a table from [Format].
func New(table string) *Lexicon {
	lookalikes, table, _ := strings.Cut(table, "\n")
	l := &Lexicon{strings.Fields(lookalikes), table, make([]int32, 0, strings.Count(table, "\n")), map[rune][]int32{}}
	var start int32
	for line := range strings.Lines(table) {
		l.lines = append(l.lines, start)
		_, spellings, _ := strings.Cut(line, " ")
		for _, r := range spellings {
			if !isKanji(r) {
				continue
			}
			if lines := l.withKanji[r]; len(lines) == 0 || lines[len(lines)-1] != start {
				l.withKanji[r] = append(lines, start)
			}
		}
		start += int32(len(line))
	}
	return l
}

func isKanji(r rune) bool {
	return kana.IsForeign(r) && !isCount(r) && r != ' ' && r != '\n' && r != rarer
}

func (l *Lexicon) line(start int32) (reading, spellings string) {
	line, _, _ := strings.Cut(l.table[start:], "\n")
	reading, spellings, _ = strings.Cut(line, " ")
	return reading, spellings
}

// Readings returns how the nouns written as text are read, the commonest first.
// Text is taken for a mix only if it is no noun's own spelling.
func (l *Lexicon) Readings(text string) []string {
	if _, found := slices.BinarySearch(l.lookalikes, text); found {
		return nil
	}
	if strings.ContainsFunc(text, kana.IsForeign) {
		readings, _ := l.spelt(text)
		return readings
	}
	_, found := slices.BinarySearchFunc(l.lines, text, func(start int32, text string) int {
		reading, _ := l.line(start)
		return strings.Compare(reading, text)
	})
	if !found {
		return nil
	}
	return []string{text}
}

// IsMix reports whether text is taken for a noun with some of its kanji written in kana.
func (l *Lexicon) IsMix(text string) bool {
	if !strings.ContainsFunc(text, kana.IsForeign) {
		return false
	}
	readings, how := l.spelt(text)
	return readings != nil && how == mixed
}

func (l *Lexicon) spelt(text string) (readings []string, how likeness) {
	type hit struct {
		reading string
		rank    int
	}
	var hits [exact + 1][]hit
	for _, start := range l.linesToTry(text) {
		reading, spellings := l.line(start)
		for spelling := range strings.SplitSeq(spellings, " ") {
			parts := strings.TrimRight(spelling, string(rarer))
			if how := match(text, parts, reading); how != different {
				hits[how] = append(hits[how], hit{reading, len(spelling) - len(parts)})
			}
		}
	}
	how = exact
	if hits[exact] == nil && !endsInOneKana(text) {
		how = mixed
	}
	best := hits[how]
	slices.SortStableFunc(best, func(a, b hit) int { return cmp.Compare(a.rank, b.rank) })
	for _, h := range best {
		if !slices.Contains(readings, h.reading) {
			readings = append(readings, h.reading)
		}
	}
	return readings, how
}

// linesToTry returns the lines that hold the rarest kanji of text.
func (l *Lexicon) linesToTry(text string) []int32 {
	rarest := l.lines
	for _, r := range text {
		if kana.IsForeign(r) && len(l.withKanji[r]) < len(rarest) {
			rarest = l.withKanji[r]
		}
	}
	return rarest
}

// endsInOneKana reports whether text is kanji and then a single kana. That is how adjectives, verbs and talk
// look, so it is never a mix: 白い is not 白衣, and 本ね is not 本音.
func endsInOneKana(text string) bool {
	return strings.IndexFunc(text, func(r rune) bool { return !kana.IsForeign(r) }) == len(text)-kanaSize
}

// A likeness says how a text fits a spelling.
type likeness int

const (
	different likeness = iota
	mixed
	exact
)

// match compares text with a spelling from the table.
func match(text, spelling, reading string) likeness {
	how := exact
	for spelling != "" {
		var p Part
		p, spelling = cutPart(spelling, reading)
		reading = reading[len(p.Reading):]
		switch {
		case strings.HasPrefix(text, p.Text):
			text = text[len(p.Text):]
		case strings.HasPrefix(text, p.Reading):
			text, how = text[len(p.Reading):], mixed
		default:
			return different
		}
	}
	if text != "" {
		return different
	}
	return how
}

// cutPart takes the first part from a spelling in the table.
func cutPart(spelling, reading string) (first Part, rest string) {
	if r, size := utf8.DecodeRuneInString(spelling); !kana.IsForeign(r) {
		return Part{spelling[:size], reading[:size]}, spelling[size:]
	}
	end := strings.IndexFunc(spelling, isCount)
	return Part{spelling[:end], reading[:kanaSize*int(spelling[end]-'a'+1)]}, spelling[end+1:]
}
