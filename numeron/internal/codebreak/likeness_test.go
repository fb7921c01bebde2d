package codebreak

import (
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

func TestLikeness(t *testing.T) {
	const set = "123 142 360"
	chances, noLeadingZero := []float64{0.5, 0.3, 0.2}, codespace.Rules{Length: 3, NoLeadingZero: true}
	for _, tt := range []struct {
		name, other string
		rules       codespace.Rules
		alike       bool
	}{
		{"digits renamed", "987 968 740", noLeadingZero, true},
		{"later positions swapped", "132 124 306", noLeadingZero, true},
		{"all positions moved", "312 214 036", standard(3), true},
		{"0 renamed", "123 142 367", standard(3), true},
		{"0 renamed, where it may not lead", "123 142 367", noLeadingZero, false},
		{"the first position moved, where it is special", "213 412 630", noLeadingZero, false},
		{"weights swapped", "142 123 360", standard(3), false},
		{"another set", "123 142 630", standard(3), false},
	} {
		keyOf := func(numbers string) fingerprint {
			w := newWeights(setOf(numbers), chances)
			return likeness(setOf(numbers), &w, tt.rules)
		}
		if alike := keyOf(set) == keyOf(tt.other); alike != tt.alike {
			t.Errorf("%s: alike is %v", tt.name, alike)
		}
	}
}
