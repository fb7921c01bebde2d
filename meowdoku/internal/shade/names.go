package shade

import (
	"cmp"
	"image/color"
	"slices"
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

// Words are a shade's names in one language: the everyday word, and the finer one.
type Words [2]string

func (w Words) everyday() string { return w[0] }
func (w Words) finer() string    { return w[1] }

// A Vocabulary is a language's words for colours. Light and Dark stand before a word.
type Vocabulary struct {
	Shades      [Count]Words
	Light, Dark string
}

// A Name is what to call a colour. It is Vague if another colour could go by it too.
type Name struct {
	Text  string
	Vague bool
}

// A swatch is a colour on its way to a name.
type swatch struct {
	look
	Words
	name *Name
}

// Names gives each colour its everyday word. Those that share one are told apart
// by light and dark, failing that by their finer words, and then by both.
func (v *Vocabulary) Names(colors []color.RGBA) []Name {
	names, swatches := make([]Name, len(colors)), make([]swatch, len(colors))
	for i, c := range colors {
		l := lookOf(c)
		swatches[i] = swatch{l, v.Shades[l.shade()], &names[i]}
	}
	slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.lightness, a.lightness) })
	for word, family := range groupBy(swatches, swatch.everyday) {
		if !v.nameByLightness(family, word) {
			for word, twins := range groupBy(family, swatch.finer) {
				v.nameByLightness(twins, word)
			}
		}
	}
	for i, s := range swatches {
		for _, other := range swatches[:i] {
			if s.name.Text == other.name.Text || s.distance(other.look) < alike {
				s.name.Vague, other.name.Vague = true, true
			}
		}
	}
	return names
}

// nameByLightness gives swatches, lightest first, one word, with light and dark if those tell them all apart.
func (v *Vocabulary) nameByLightness(swatches []swatch, word string) (apart bool) {
	// Nobody says light black.
	apart = len(swatches) == 1 || len(swatches) <= 3 && word != v.Shades[Black].everyday()
	for i, s := range swatches {
		s.name.Text = word
		apart = apart && (i == 0 || swatches[i-1].lightness-s.lightness >= plainlyLighter)
	}
	if !apart || len(swatches) == 1 {
		return apart
	}
	lightest, darkest := swatches[0], swatches[len(swatches)-1]
	switch pair := len(swatches) == 2; {
	case pair && lightest.chroma() > vivid:
		darkest.name.Text = v.Dark + word
	case pair && darkest.lightness > pale:
		lightest.name.Text = v.Light + word
	default:
		lightest.name.Text, darkest.name.Text = v.Light+word, v.Dark+word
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
