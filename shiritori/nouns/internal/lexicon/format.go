package lexicon

import (
	"maps"
	"slices"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

const (
	// MaxPart is the most kana in the reading of a part, as the table counts them from a to z.
	MaxPart = 26

	rarer    = '+'
	kanaSize = len("ア")
)

// isCount reports whether r counts a part's kana. Folded text has no lower case of its own.
func isCount(r rune) bool { return 'a' <= r && r <= 'z' }

// A Part is a piece of a spelling: kana that are their own Reading, or text that starts with a kanji.
type Part struct{ Text, Reading string }

// An Entry is one way to write and read a noun.
type Entry struct {
	Parts []Part
	Rank  int // how many readings of this spelling are commoner
}

// Format returns the table of the entries. The lookalikes are other words, which are never taken for a noun.
func Format(entries []Entry, lookalikes []string) string {
	spellings := map[string][]string{}
	for _, e := range entries {
		var reading, spelling string
		for _, p := range e.Parts {
			reading, spelling = reading+p.Reading, spelling+p.Text
			if p.Text != p.Reading {
				spelling += string(rune('a' - 1 + len(p.Reading)/kanaSize))
			}
		}
		line := spellings[reading]
		if strings.ContainsFunc(spelling, kana.IsForeign) {
			line = append(line, " "+spelling+strings.Repeat(string(rarer), e.Rank))
		}
		spellings[reading] = line
	}
	var table strings.Builder
	table.WriteString(strings.Join(slices.Compact(slices.Sorted(slices.Values(lookalikes))), " ") + "\n")
	for _, reading := range slices.Sorted(maps.Keys(spellings)) {
		slices.Sort(spellings[reading])
		table.WriteString(reading + strings.Join(spellings[reading], "") + "\n")
	}
	return table.String()
}
