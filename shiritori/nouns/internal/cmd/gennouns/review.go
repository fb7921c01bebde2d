package main

import (
	_ "embed"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

var (
	//go:embed review/familiar.txt
	familiarText string
	//go:embed review/struck.txt
	struckText string
	//go:embed review/readings.txt
	readingsText string
)

// A review holds the judgements that no source gives. Each of its files says what it is for.
type review struct {
	familiar [][]string          // names, in tiers
	struck   map[string]bool     // names, and readings in hiragana between slashes
	readings map[string][]string // by folded spelling
	notNouns []string            // folded spellings
}

func readReview() review {
	r := review{familiar: sections(familiarText), struck: map[string]bool{}, readings: map[string][]string{}}
	for _, section := range sections(struckText) {
		for _, name := range section {
			if strings.HasPrefix(name, "/") {
				name = "/" + kana.Fold(name)
			}
			r.struck[name] = true
		}
	}
	for _, section := range sections(readingsText) {
		for _, item := range section {
			name, readings, _ := strings.Cut(item, "=")
			name = kana.Fold(name)
			if readings == "" {
				r.notNouns = append(r.notNouns, name)
				continue
			}
			for reading := range strings.SplitSeq(readings, ",") {
				r.readings[name] = append(r.readings[name], kana.Fold(reading))
			}
		}
	}
	return r
}

func (r review) strikes(t term) bool { return r.struck[t.name] || r.struck["/"+t.reading] }

// sections returns the words of a file, in the groups that its # comments part.
func sections(text string) (all [][]string) {
	var section []string
	for line := range strings.Lines(text + "\n#") {
		if !strings.HasPrefix(line, "#") {
			section = append(section, strings.Fields(line)...)
		} else if section != nil {
			all, section = append(all, section), nil
		}
	}
	return all
}
