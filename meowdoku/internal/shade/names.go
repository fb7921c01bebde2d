package shade

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/asobi/asobi/internal/phrase"
)

const (
	// plainlyLighter is the difference in lightness at which "light" and "dark" can be
	// seen at a glance. Meowdoku's two pinks differ by 0.14, and Queens' two blues by 0.04.
	plainlyLighter = 0.07

	// alike is the distance below which two colours pass for one, though a border between
	// shades may part them. The nearest two that a real game means to differ are at 0.04.
	alike = 0.02

	// vivid is the chroma past which nobody calls a colour light. Pure red has 0.26, and pastels under 0.17.
	vivid = 0.2

	// pale is the lightness past which nobody calls a colour dark. Salmon pink has 0.83, and rose 0.66.
	pale = 0.8
)

// A Name is what to call a colour. It is Vague if another colour could go by it too.
type Name struct {
	Text  string
	Vague bool
}

// A swatch is a colour on its way to a name.
type swatch struct {
	look
	shade Shade
	name  *Name
}

// Names gives each colour its everyday word. Those that share one are told apart
// by light and dark, failing that by their finer words, and then by both.
func Names(colors []color.RGBA, language phrase.Language) []Name {
	names, swatches := swatchesOf(colors)
	name(swatches, language)
	return names
}

// NeedLetters reports whether any language has a vague name for one of the colours.
func NeedLetters(colors []color.RGBA) bool {
	names, swatches := swatchesOf(colors)
	for language := range phrase.Languages {
		name(swatches, language)
	}
	return slices.ContainsFunc(names, func(n Name) bool { return n.Vague })
}

// swatchesOf returns the colours' names, still blank, and the swatches that fill them in, lightest first.
func swatchesOf(colors []color.RGBA) ([]Name, []swatch) {
	names, swatches := make([]Name, len(colors)), make([]swatch, len(colors))
	for i, c := range colors {
		l := lookOf(c)
		swatches[i] = swatch{l, l.shade(), &names[i]}
	}
	slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.lightness, a.lightness) })
	return names, swatches
}

func name(swatches []swatch, language phrase.Language) {
	everyday := func(s swatch) string { return words[s.shade].everyday.In(language) }
	finer := func(s swatch) string { return words[s.shade].finer.In(language) }
	for word, family := range groupBy(swatches, everyday) {
		if !nameByLightness(family, word, language) {
			for word, twins := range groupBy(family, finer) {
				nameByLightness(twins, word, language)
			}
		}
	}
	for i, s := range swatches {
		for _, other := range swatches[:i] {
			if s.name.Text == other.name.Text || s.squaredDistance(other.look) < alike*alike {
				s.name.Vague, other.name.Vague = true, true
			}
		}
	}
}

// nameByLightness gives swatches, lightest first, one word, with light and dark if those tell them all apart.
func nameByLightness(swatches []swatch, word string, language phrase.Language) (apart bool) {
	// Nobody says light black.
	apart = len(swatches) == 1 || len(swatches) <= 3 && swatches[0].shade != Black
	for i, s := range swatches {
		s.name.Text = word
		apart = apart && (i == 0 || swatches[i-1].lightness-s.lightness >= plainlyLighter)
	}
	if !apart || len(swatches) == 1 {
		return apart
	}
	as := func(tone phrase.Text) string {
		return tone.With(phrase.Facts{"color": phrase.Plain(word)}).In(language)
	}
	lightest, darkest := swatches[0], swatches[len(swatches)-1]
	switch pair := len(swatches) == 2; {
	case pair && lightest.chroma() > vivid:
		darkest.name.Text = as(dark)
	case pair && darkest.lightness > pale:
		lightest.name.Text = as(light)
	default:
		lightest.name.Text, darkest.name.Text = as(light), as(dark)
	}
	return true
}

func groupBy(swatches []swatch, word func(swatch) string) map[string][]swatch {
	groups := map[string][]swatch{}
	for _, s := range swatches {
		groups[word(s)] = append(groups[word(s)], s)
	}
	return groups
}
