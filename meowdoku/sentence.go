package meowdoku

import (
	"cmp"
	"strings"
)

// wording is all that a language has to say. Each has a file of its own.
type wording interface {
	// reason words a step that has the fields its technique documents.
	reason(s Step, names regionNames, d detail) string
	// instruction says what any step marks, without the reason.
	instruction(s Step, d detail) string
	// fits reports whether a sentence is short enough to read at a glance.
	fits(sentence string) bool
}

func (l Language) wording() wording {
	if primary, _, _ := strings.Cut(strings.ReplaceAll(string(l), "_", "-"), "-"); strings.EqualFold(primary, string(Japanese)) {
		return japanese{}
	}
	return english{}
}

// A detail is how much a sentence spells out.
type detail int

const (
	inFull     detail = iota
	countLists        // cells and regions go by their number
	countLines        // and so do rows and columns
)

// Sentence tells a player what a step does, and why. Regions go by names, such as those
// of [Language.ColorNames], or by letter where there is none.
//
// A sentence has at most 45 words or 110 Japanese characters, so a long list of cells or
// regions is only counted: [Render] shows them. A [Contradiction]'s sentence gives
// the supposition and its end. Word the steps of its Chain for the rest.
func (l Language) Sentence(s Step, names []string) (sentence string) {
	w := l.wording()
	for d := inFull; d <= countLines && (sentence == "" || !w.fits(sentence)); d++ {
		if s.wellFormed() {
			sentence = w.reason(s, names, d)
		} else {
			sentence = w.instruction(s, d)
		}
	}
	return sentence
}

// regionNames holds names by region number.
type regionNames []string

// of returns a region's name, or "" if it has none.
func (names regionNames) of(u Unit) string {
	if u.Kind != Region || u.Index < 0 || u.Index >= len(names) {
		return ""
	}
	return names[u.Index]
}

// labels returns each region's name or else its letter, and whether any has a name.
func (names regionNames) labels(regions []Unit) (labels []string, named bool) {
	for _, u := range regions {
		labels, named = append(labels, cmp.Or(names.of(u), u.label())), named || names.of(u) != ""
	}
	return labels, named
}
