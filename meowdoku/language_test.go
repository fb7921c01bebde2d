package meowdoku_test

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func unitsOf(kind meowdoku.UnitKind, indexes ...int) (units []meowdoku.Unit) {
	for _, index := range indexes {
		units = append(units, meowdoku.Unit{Kind: kind, Index: index})
	}
	return units
}

func TestLanguageTags(t *testing.T) {
	for tag, want := range map[meowdoku.Language]string{
		"ja": "むずかしい", "ja-JP": "むずかしい", "JA": "むずかしい", "ja_JP.UTF-8": "むずかしい", "en": "Hard", "": "Hard", "jam": "Hard", "fr-JA": "Hard",
	} {
		if got := tag.DifficultyName(meowdoku.Hard); got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
	if got := meowdoku.Japanese.DifficultyName(9); got != "Difficulty(9)" {
		t.Errorf("an unknown grade is %q", got)
	}
}

func TestColorNames(t *testing.T) {
	for _, test := range []struct {
		about             string
		colors            []uint32
		english, japanese string
	}{
		{"none", nil, "", ""},
		{"everyday words", []uint32{0xFA7A5A, 0xCCA500, 0xA0D0F0, 0xE4D8FF, 0xDADADA}, "red|yellow|blue|purple|grey", "赤|黄色|水色|紫|グレー"},
		{"light and dark", []uint32{0x2A8A50, 0xF89AE0, 0x90D680, 0xD47090}, "dark green|light pink|light green|dark pink", "濃い緑|薄いピンク|薄い緑|濃いピンク"},
		{"three greens", []uint32{0x68C880, 0x185830, 0xC8F0C0}, "green|dark green|light green", "緑|濃い緑|薄い緑"},
		{"finer words", []uint32{0x98BCFC, 0xA6D2D8, 0xFCE050, 0xE6F488}, "blue|grey-blue|yellow|lemon yellow", "青|水色|黄色|レモン色"},
		{"both", []uint32{0x98BCFC, 0xA6D2D8, 0x3064D8}, "light blue|grey-blue|dark blue", "薄い青|水色|濃い青"},
		{"vivid is not light", []uint32{0xFF0000, 0xA52A2A, 0x00FF00, 0x008000}, "red|dark red|green|dark green", "赤|濃い赤|緑|濃い緑"},
		{"pale is not dark", []uint32{0xFBB4AE, 0xFDDAEC}, "pink|light pink", "ピンク|薄いピンク"},
		{"dimmed", []uint32{0x41394F, 0x594633, 0x344259, 0x3E4E38, 0x4E4E4E, 0x592B21, 0x39494B}, "purple|brown|blue|green|grey|red|teal", "紫|茶色|紺|緑|グレー|赤|青緑"},
		{"between hues", []uint32{0xBEBADA, 0x8DD3C7, 0x7C2D12, 0x866073}, "purple|green|brown|pink", "紫|緑|茶色|ピンク"},
		{"slate is still grey", []uint32{0x607D8B, 0x44475A, 0x6B8660, 0x7A302E}, "light grey|dark grey|green|red", "薄いグレー|濃いグレー|緑|赤"},
		{"no word between", []uint32{0x8878D8, 0xE03C38, 0xA068D8}, "purple (A)|red|purple (C)", "紫（A）|赤|紫（C）"},
		{"alike across a border", []uint32{0xF2F2F2, 0xECECEC}, "white (A)|grey (B)", "白（A）|グレー（B）"},
		{"blacks", []uint32{0x000000, 0x282828}, "black (A)|black (B)", "黒（A）|黒（B）"},
	} {
		var colors []color.RGBA
		for _, rgb := range test.colors {
			colors = append(colors, color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255})
		}
		got := []string{strings.Join(meowdoku.English.ColorNames(colors), "|"), strings.Join(meowdoku.Japanese.ColorNames(colors), "|")}
		if diff := cmp.Diff([]string{test.english, test.japanese}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.about, diff)
		}
	}
}

func TestColorNamesAlwaysDiffer(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, language := range []meowdoku.Language{meowdoku.English, meowdoku.Japanese} {
		for n := range 40 {
			colors := make([]color.RGBA, n)
			for i := range n / 2 * (n % 3) {
				colors[i] = color.RGBA{R: uint8(rng.Uint32()), G: uint8(rng.Uint32()), B: uint8(rng.Uint32()), A: 255}
			}
			if names := language.ColorNames(colors); len(slices.Compact(slices.Sorted(slices.Values(names)))) != n || slices.Contains(names, "") {
				t.Errorf("%v are named %q", colors, names)
			}
		}
		for n := range meowdoku.MaxSize + 1 {
			names := language.ColorNames(meowdoku.Palette(n))
			if strings.ContainsAny(strings.Join(names, ""), "(（") || !slices.Equal(names, language.ColorNames(make([]color.RGBA, n))) {
				t.Errorf("the palette needs letters, or is not what zero colours are named for: %q", names)
			}
		}
	}
}
