package meowdoku_test

import (
	"math"
	"strings"
	"testing"

	"github.com/asobi/asobi/meowdoku"
)

func unitsOf(kind meowdoku.UnitKind, indexes ...int) (units []meowdoku.Unit) {
	for _, index := range indexes {
		units = append(units, meowdoku.Unit{Kind: kind, Index: index})
	}
	return units
}

func TestStepSentences(t *testing.T) {
	row, column, region := unitsOf(meowdoku.Row, 0)[0], unitsOf(meowdoku.Column, 2)[0], unitsOf(meowdoku.Region, 1)[0]
	type units = []meowdoku.Unit
	for _, test := range []struct {
		step meowdoku.Step
		want string
	}{
		{
			meowdoku.Step{Technique: meowdoku.LastCell, Cats: cellsOf(0, 2), Units: units{region}},
			"Region B has only one cell left, so its cat goes at row 1 column 3.",
		}, {
			meowdoku.Step{Technique: meowdoku.CatRulesOut, Because: cellsOf(0, 2), Units: units{row, column, region}},
			"The cat at row 1 column 3 rules out the rest of its row, its column and region B, and the cells that touch it.",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionInLine, Units: units{region, column}},
			"Region B has cells left only in column 3, so cross out the other regions' cells in that column.",
		}, {
			meowdoku.Step{Technique: meowdoku.LineInRegion, Units: units{row, region}},
			"Row 1 has cells left only in region B, so cross out that region's cells in other rows.",
		}, {
			meowdoku.Step{Technique: meowdoku.Blocking, Crosses: cellsOf(1, 0, 1, 2, 3, 0), Units: units{region}},
			"A cat at row 2 column 1 or 3, or row 4 column 1 would rule out every cell left in region B, so cross out those cells.",
		}, {
			meowdoku.Step{Technique: meowdoku.RegionsInLines, Units: append(unitsOf(meowdoku.Region, 0, 3), unitsOf(meowdoku.Row, 1, 2)...)},
			"Regions A and D have cells left only in rows 2 and 3, and need both, so cross out the other regions' cells in those rows.",
		}, {
			meowdoku.Step{Technique: meowdoku.LinesInRegions, Units: append(unitsOf(meowdoku.Column, 0, 1, 4), unitsOf(meowdoku.Region, 1, 2, 25)...)},
			"Columns 1, 2 and 5 have cells left only in regions B, C and Z, and need all 3, so cross out those regions' cells in other columns.",
		}, {
			meowdoku.Step{Technique: meowdoku.TwoUnits, Crosses: cellsOf(3, 3), Units: units{region, row}},
			"A cat at row 4 column 4 would leave no way to give both region B and row 1 a cat, so cross out that cell.",
		}, {
			meowdoku.Step{Technique: meowdoku.Contradiction, Because: cellsOf(4, 4, 0, 0, 0, 0), Units: units{row, region, column}},
			"Suppose a cat at row 5 column 5: then row 1 must take row 1 column 1, then any cell whose cat would empty region B is out, " +
				"and column 3 has no cell left, so cross out row 5 column 5.",
		}, {
			meowdoku.Step{Technique: meowdoku.Reveal, Cats: cellsOf(1, 1)},
			"No short reasoning helps here, so take this from the solution: a cat goes at row 2 column 2.",
		}, {
			meowdoku.Step{Technique: 99, Cats: cellsOf(1, 1), Crosses: cellsOf(0, 0, 2, 2)},
			"Place a cat at row 2 column 2, and cross out row 1 column 1 and row 3 column 3.",
		},
		{meowdoku.Step{}, "There is nothing to mark."},
	} {
		if got := test.step.String(); got != test.want {
			t.Errorf("%v:\n got %s\nwant %s", test.step.Technique, got, test.want)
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
			if got := s.String(); !strings.HasSuffix(got, ".") || strings.Contains(got, "%!") {
				t.Fatalf("%#v prints as %q", s, got)
			}
		}
	}
}
