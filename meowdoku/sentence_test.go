package meowdoku_test

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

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
			"A cat on any of the 3 cells with a red × (such as row 2 column 1) would rule out every cell left in the blue region, so cross out those cells.",
			"赤い×のマス（2行1列など3マス）のどこにネコを置いても、青のエリアのネコの置き場所がなくなります。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: diagonal, Units: units{row}},
			"A cat on any of the 20 cells with a red × (such as row 1 column 1) would rule out every cell left in row 1, so cross out those cells.",
			"赤い×のマス（1行1列など20マス）のどこにネコを置いても、1行目のネコの置き場所がなくなります。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: append(unitsOf(meowdoku.Region, 0, 1), unitsOf(meowdoku.Row, 1, 2)...)},
			"The pink and blue regions have cells left only in rows 2 and 3, and their cats fill those 2 rows, so cross out the other regions' cells in those rows.",
			"ピンクと青のエリアの残りのマスは、すべて2・3行目にあります。そこに入るネコでこの2行が埋まるので、同じ行でも、ほかのエリアのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.LinesInRegions, Units: append(unitsOf(meowdoku.Column, 0, 1, 2, 5), unitsOf(meowdoku.Region, 2, 3, 4, 25)...)},
			"Columns 1 to 3 and 6 have cells left only in regions C, D, E and Z, and their cats fill those 4 regions, so cross out those regions' cells in other columns.",
			"1〜3・6列目の残りのマスは、すべてエリアC・D・E・Zにあります。そこに入るネコでこの4個のエリアが埋まるので、同じエリアでも、ほかの列のマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Crosses: cellsOf(3, 3, 4, 0), Units: units{region, row}},
			"A cat at row 4 column 4 or row 5 column 1 would leave the blue region and row 1 only cells that rule each other out, so cross out those cells.",
			"4行4列と5行1列のどちらにネコを置いても、青のエリアと1行目には互いにぶつかるマスしか残らず、両方にはネコを置けません。だから、これらのマスは×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Contradiction, Because: cellsOf(4, 4), Units: units{region}, Chain: make([]meowdoku.Step, 2)},
			"Suppose a cat at row 5 column 5: 2 steps later the blue region would have no cell left, so cross out row 5 column 5.",
			"5行5列にネコを置いたと仮定すると、2手先で青のエリアのネコの置き場所がなくなります。だから、5行5列は×です。",
		}, {
			meowdoku.Step{Technique: meowdoku.Reveal, Cats: cellsOf(1, 1)},
			"No short reasoning helps here, so take this from the solution: a cat goes at row 2 column 2.",
			"ここは短い手順では解けないので、答えを1つだけ明かします。ネコは2行2列に決まります。",
		}, {
			meowdoku.Step{Technique: 99, Cats: cellsOf(1, 1), Crosses: cellsOf(0, 0, 2, 2)},
			"A cat goes at row 2 column 2. Cross out row 1 column 1 and row 3 column 3.",
			"ネコは2行2列に決まります。1行1列、3行3列は×です。",
		},
		{meowdoku.Step{Technique: 99, Crosses: slices.Repeat(diagonal, 2)}, "Cross out the 40 cells with a red × (such as row 1 column 1).", "赤い×のマス（1行1列など40マス）は×です。"},
		{meowdoku.Step{Technique: meowdoku.LineInRegion, Crosses: cellsOf(0, 0), Units: units{region, row}}, "Cross out row 1 column 1.", "1行1列は×です。"},
		{meowdoku.Step{Technique: meowdoku.RegionsInLines, Crosses: cellsOf(0, 0), Units: units{region, region, row, column}}, "Cross out row 1 column 1.", "1行1列は×です。"},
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
