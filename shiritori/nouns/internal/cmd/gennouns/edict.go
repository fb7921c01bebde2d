package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// An edictEntry is a line of EDICT, such as: 林檎 [りんご] /(n) (1) (uk) apple/(n) (2) apple tree/(P)/
type edictEntry struct {
	term
	common bool   // marked (P)
	adverb bool   // in its first sense
	senses []tags // those that are nouns
}

// tags are the marks on a sense: its parts of speech, and notes on its use.
type tags []string

func (t tags) hasAny(wanted ...string) bool {
	return slices.ContainsFunc(t, func(tag string) bool { return slices.Contains(wanted, tag) })
}

var (
	edictLine = regexp.MustCompile(`^(\S+) (?:\[(\S+)\] )?/(.*)`)
	edictTags = regexp.MustCompile(`^(?:\([\w,:-]+\) )+`)
)

// parseEDICT returns the nouns, and the other words. As in school grammar, pronouns and numbers are nouns.
// A word that is first of all a greeting is not, though さよなら has a sense in baseball. An adverb may be among both.
func parseEDICT(text string) (entries, others []edictEntry) {
	for line := range strings.Lines(text) {
		m := edictLine.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		e := edictEntry{term: term{m[1], kana.Fold(cmp.Or(m[2], m[1]))}, common: strings.HasSuffix(m[3], "/(P)/")}
		unwanted := false
		for i, gloss := range strings.Split(m[3], "/") {
			t := tags(strings.FieldsFunc(edictTags.FindString(gloss), func(r rune) bool { return strings.ContainsRune("(), ", r) }))
			e.adverb = e.adverb || i == 0 && t.hasAny("adv", "adv-to")
			unwanted = unwanted || t.hasAny("ok") || i == 0 && t.hasAny("int") && !t.hasAny("n") // ok is outdated kana
			if t.hasAny("n", "n-t", "n-adv", "pn", "num") || t.hasAny("adj-no", "vs") && !t.hasAny("exp", "adv", "adv-to", "adj-na", "int") {
				e.senses = append(e.senses, t)
			}
		}
		isNoun := e.senses != nil && !unwanted && spelling.IsReading(e.reading)
		if isNoun {
			entries = append(entries, e)
		}
		if !isNoun || e.adverb {
			others = append(others, e)
		}
	}
	return entries, others
}

// only reports whether every sense has one of the tags.
func (e edictEntry) only(wanted ...string) bool {
	return !slices.ContainsFunc(e.senses, func(t tags) bool { return !t.hasAny(wanted...) })
}
