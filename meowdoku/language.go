package meowdoku

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
	"github.com/asobi/asobi/meowdoku/internal/shade"
)

// A Language words steps, colours and errors for a player, who counts rows and
// columns from 1. It is a language tag: "ja" and "ja-JP" are Japanese, and
// anything else is English. The wording may improve in later releases.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// wording is all that a language has to say. Each has a file of its own.
type wording interface {
	// reason words a step that has the fields its technique documents.
	reason(s Step, names regionNames, d detail) string
	// instruction says what any step marks, without the reason.
	instruction(s Step, d detail) string
	// fits reports whether a sentence is short enough to read at a glance.
	fits(sentence string) bool
	// message words an error of this package, without unwrapping it, and returns "" for any other.
	message(err error) string
	difficulties() [Expert + 1]string
	colors() *shade.Vocabulary
	withLetter(color, letter string) string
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

// ColorNames names the colours of a [Reading] or a [Palette] as a player would, by region.
// Each gets its everyday word, with "light", "dark" or a finer word only where two colours
// need it. Where words cannot tell two apart, each gets its region's letter too, as in
// "blue (A)": draw those with [RenderOptions.Letters]. So the names all differ.
// A zero colour is named for the one that [Render] puts in its place.
func (l Language) ColorNames(colors []color.RGBA) []string {
	if len(colors) <= MaxSize {
		colors = drawing.Colors(colors, len(colors))
	}
	w, names := l.wording(), make([]string, len(colors))
	for region, name := range w.colors().Names(colors) {
		if names[region] = name.Text; name.Vague {
			names[region] = w.withLetter(name.Text, Unit{Region, region}.label())
		}
	}
	return names
}

// DifficultyName returns a grade as a menu would show it: "Hard", "むずかしい".
func (l Language) DifficultyName(d Difficulty) string {
	if difficultyNames.Check(d) != nil {
		return d.String()
	}
	return l.wording().difficulties()[d]
}

// Message tells a player what an error of this package means, however it was wrapped.
// It returns "" for nil, and err.Error() for an error from elsewhere.
func (l Language) Message(err error) string {
	if err == nil {
		return ""
	}
	if message := outermostMessage(l.wording(), err); message != "" {
		return message
	}
	return err.Error()
}

func outermostMessage(w wording, err error) string {
	var inside []error
	switch e := err.(type) {
	case interface{ Unwrap() error }:
		inside = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		inside = e.Unwrap()
	}
	message := w.message(err)
	for i := 0; i < len(inside) && message == ""; i++ {
		message = outermostMessage(w, inside[i])
	}
	return message
}
