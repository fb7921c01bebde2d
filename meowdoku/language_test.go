package meowdoku_test

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

func unitsOf(kind meowdoku.UnitKind, indexes ...int) (units []meowdoku.Unit) {
	for _, index := range indexes {
		units = append(units, meowdoku.Unit{Kind: kind, Index: index})
	}
	return units
}

func TestSentences(t *testing.T) {
	row, column, region := unitsOf(meowdoku.Row, 0)[0], unitsOf(meowdoku.Column, 2)[0], unitsOf(meowdoku.Region, 1)[0]
	type units = []meowdoku.Unit
	var diagonal []meowdoku.Cell
	for i := range 20 {
		diagonal = append(diagonal, cellOf(i, i))
	}
	for _, test := range []struct {
		step              meowdoku.Step
		english, japanese string
	}{
		{
			meowdoku.Step{Technique: meowdoku.LastCell, Cats: cellsOf(0, 2), Units: units{region}},
			"The blue region has only one cell left, so its cat goes at row 1 column 3.",
			"青のエリアで残っているマスは1つだけなので、ネコは1行3列に決まります。",
		}, {
			meowdoku.Step{Technique: meowdoku.CatRulesOut, Because: cellsOf(0, 2), Units: units{row, column, unitsOf(meowdoku.Region, 4)[0]}},
			"The cat at row 1 column 3 rules out the rest of its row, its column and region E, and the cells that touch it.",
			"1行3列にネコがいるので、同じ行・同じ列・エリアEのマスと、ネコのまわりのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionInLine, Units: units{region, column}},
			"The blue region has cells left only in column 3, so cross out the other regions' cells in that column.",
			"青のエリアの残りのマスは、すべて3列目にあります。ネコは必ずそのどれかに入るので、同じ列でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.LineInRegion, Units: units{row, region}},
			"Row 1 has cells left only in the blue region, so cross out that region's cells in other rows.",
			"1行目の残りのマスは、すべて青のエリアにあります。ネコは必ずそのどれかに入るので、同じエリアでも、ほかの行のマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: cellsOf(1, 0, 1, 2, 3, 0), Units: units{region}},
			"A cat at row 2 column 1 or 3, or row 4 column 1 would rule out every cell left in the blue region, so cross out those cells.",
			"2行1・3列と4行1列のどこにネコを置いても、青のエリアのネコの置き場所がなくなります。だから、どれも×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: diagonal, Units: units{row}},
			"A cat on any of the 20 cells shown would rule out every cell left in row 1, so cross out those cells.",
			"図に示した20マスのどこにネコを置いても、1行目のネコの置き場所がなくなります。だから、どれも×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: append(unitsOf(meowdoku.Region, 0, 1), unitsOf(meowdoku.Row, 1, 2)...)},
			"The pink and blue regions have cells left only in rows 2 and 3, and need both, so cross out the other regions' cells in those rows.",
			"ピンクと青のエリアの残りのマスは、すべて2・3行目にあります。そこに入る2匹でこの2行が埋まるので、同じ行でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.LinesInRegions, Units: append(unitsOf(meowdoku.Column, 0, 1, 2, 5), unitsOf(meowdoku.Region, 2, 3, 4, 25)...)},
			"Columns 1 to 3 and 6 have cells left only in regions C, D, E and Z, and need all 4, so cross out those regions' cells in other columns.",
			"1〜3・6列目の残りのマスは、すべてエリアC・D・E・Zにあります。そこに入る4匹でこの4つのエリアが埋まるので、同じエリアでも、ほかの列のマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Crosses: cellsOf(3, 3, 4, 0), Units: units{region, row}},
			"A cat at row 4 column 4 or row 5 column 1 would leave the blue region and row 1 only cells that rule each other out, so cross out those cells.",
			"4行4列と5行1列のどちらにネコを置いても、青のエリアと1行目には互いにぶつかるマスしか残らず、両方にはネコを置けません。だから、どちらも×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Contradiction, Because: cellsOf(4, 4), Units: units{region}, Chain: make([]meowdoku.Step, 2)},
			"Suppose a cat at row 5 column 5: 2 steps later the blue region has no cell left, so cross out row 5 column 5.",
			"5行5列にネコを置いたと仮定すると、2手先で青のエリアのネコの置き場所がなくなります。だから、5行5列は×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Reveal, Cats: cellsOf(1, 1)},
			"No short reasoning helps here, so take this from the solution: a cat goes at row 2 column 2.",
			"ここは短い手順では解けないので、答えを1つだけ明かします。ネコは2行2列に入ります。",
		}, {
			meowdoku.Step{Technique: 99, Cats: cellsOf(1, 1), Crosses: cellsOf(0, 0, 2, 2)},
			"Place a cat at row 2 column 2, and cross out row 1 column 1 and row 3 column 3.",
			"2行2列にネコを置き、1行1列と3行3列に×を付けます。",
		},
		{meowdoku.Step{Technique: 99, Crosses: slices.Repeat(diagonal, 2)}, "Cross out 40 cells.", "40か所に×を付けます。"},
		{meowdoku.Step{Technique: meowdoku.LineInRegion, Crosses: cellsOf(0, 0), Units: units{region, row}}, "Cross out row 1 column 1.", "1行1列に×を付けます。"},
		{meowdoku.Step{Technique: meowdoku.RegionsInLines, Crosses: cellsOf(0, 0), Units: units{region, region, row, column}}, "Cross out row 1 column 1.", "1行1列に×を付けます。"},
		{meowdoku.Step{}, "There is nothing to mark.", "印を付けるマスはありません。"},
	} {
		got := []string{meowdoku.English.Sentence(test.step, []string{"pink", "blue"}), meowdoku.Japanese.Sentence(test.step, []string{"ピンク", "青", ""})}
		if diff := cmp.Diff([]string{test.english, test.japanese}, got); diff != "" {
			t.Errorf("%v (-want +got):\n%s", test.step.Technique, diff)
		}
	}
}

// The longest names are those of a board with no colours, and the longest lists are of every other line.
func TestSentencesStayShort(t *testing.T) {
	alike := slices.Repeat([]color.RGBA{{R: 0xA8, G: 0xD0, B: 0xD8, A: 255}}, meowdoku.MaxSize)
	for k := 2; k < meowdoku.MaxSize; k++ {
		var some, scattered []int
		for i := range k {
			some, scattered = append(some, i), append(scattered, i*3/2+9)
		}
		regions, rows, cells := unitsOf(meowdoku.Region, some...), unitsOf(meowdoku.Row, scattered...), cellsOf(slices.Concat(scattered, scattered)...)
		for _, s := range []meowdoku.Step{
			{Technique: meowdoku.RegionsInLines, Units: slices.Concat(regions, rows)},
			{Technique: meowdoku.LinesInRegions, Units: slices.Concat(rows, regions)},
			{Technique: meowdoku.TwoUnits, Units: regions[:2], Crosses: cells},
		} {
			if got := meowdoku.English.Sentence(s, meowdoku.English.ColorNames(alike)); len(strings.Fields(got)) > 45 {
				t.Errorf("over 45 words: %s", got)
			}
			if got := meowdoku.Japanese.Sentence(s, meowdoku.Japanese.ColorNames(alike)); utf8.RuneCountInString(got) > 110 {
				t.Errorf("over 110 characters: %s", got)
			}
		}
	}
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

// A Step may come from JSON, with anything in its fields.
func TestAnyStepPrints(t *testing.T) {
	cells := cellsOf(-1, 0, 0, 99, 0, math.MaxInt, 1, 1)
	units := []meowdoku.Unit{{Kind: -1}, {Kind: meowdoku.Region, Index: -1}, {Kind: meowdoku.Region, Index: 26}, {}}
	for technique := meowdoku.LastCell - 1; technique <= meowdoku.Reveal+1; technique++ {
		for n := range 5 * 5 * 5 * 2 {
			s := meowdoku.Step{Technique: technique, Units: units[:n%5], Because: cells[:n/5%5], Crosses: cells[:n/25%5], Cats: cells[:n/125]}
			if got := s.String() + meowdoku.Japanese.Sentence(s, []string{"赤"}); !strings.HasSuffix(got, "。") || strings.Contains(got, "%!") {
				t.Fatalf("%#v prints as %q", s, got)
			}
		}
	}
}
