package meowdoku

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku/internal/drawing"
)

// sketchOf writes a picture as text. A cell is its mark, number and verdict, then o if it is circled,
// | if it is framed and ! if in red. A cell with no mark is + if it is lit, and . if it is faded.
func sketchOf(picture drawing.Board) (rows []string) {
	signs := [...]string{
		drawing.Cross: "x", drawing.Cat: "c", drawing.ImpliedCross: "-",
		drawing.NewCross: "X", drawing.NewCat: "C", drawing.SupposedCross: "*", drawing.SupposedCat: "?",
	}
	var row []string
	for index, cell := range picture.Cells {
		text := signs[cell.Mark]
		if text == "" {
			text = map[bool]string{false: "+", true: "."}[cell.Faded]
		}
		if cell.Number > 0 {
			text += strconv.Itoa(cell.Number)
		}
		text += signs[cell.Verdict] + map[bool]string{true: "o"}[cell.Circled]
		for _, f := range picture.Frames {
			if f.Inside[index] {
				text += map[bool]string{false: "|", true: "!"}[f.Alarm]
			}
		}
		if row = append(row, text); len(row) == picture.Size {
			rows, row = append(rows, strings.Join(row, " ")), nil
		}
	}
	return rows
}

func TestRenderLaysOutAStep(t *testing.T) {
	b, err := ParseBoard("AABBB AABCB CCCCB CDDEE CCDEE")
	if err != nil {
		t.Fatal(err)
	}
	regionD, regionE := Unit{Region, 3}, Unit{Region, 4}
	supposed := []Cell{{4, 0}}
	forced := Step{Technique: LastCell, Cats: []Cell{{3, 2}}}
	for name, test := range map[string]struct {
		marks Marks
		step  Step
		want  []string
	}{
		"no step": {Marks{{0, 0}: Cat, {4, 4}: Cross}, Step{}, []string{
			"c + + + +",
			"+ + + + +",
			"+ + + + +",
			"+ + + + +",
			"+ + + + x",
		}},
		"a cat's cells count as crossed": {Marks{{0, 4}: Cat, {0, 0}: Cross}, Step{Technique: Reveal, Cats: []Cell{{4, 1}}}, []string{
			"x - - - c",
			"+ + - - -",
			"+ + + + -",
			"+ + + + -",
			"+ C + + -",
		}},
		"a region in a line": {nil, Step{Technique: RegionInLine, Units: []Unit{regionE, {Row, 3}}, Because: []Cell{{3, 3}, {3, 4}}, Crosses: []Cell{{3, 0}}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			"X| +| +| +o| +o|",
			". . . + +",
		}},
		"a new cat needs no circle": {nil, Step{Units: []Unit{{Column, 1}}, Because: []Cell{{0, 1}, {1, 1}}, Cats: []Cell{{1, 1}}}, []string{
			". +o| . . .",
			". C| . . .",
			". +| . . .",
			". +| . . .",
			". +| . . .",
		}},
		"a chain": {Marks{{3, 4}: Cross}, Step{Technique: Contradiction, Because: supposed, Crosses: supposed, Units: []Unit{regionD, regionE}, Chain: []Step{forced, forced}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". *1 ?2 *2! x!",
			"?1Xo . *1 *1! *1!",
		}},
		"stored without its chain": {Marks{{3, 4}: Cross}, Step{Technique: Contradiction, Because: []Cell{{4, 0}, {3, 2}}, Crosses: supposed, Units: []Unit{regionD, regionE}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". *1 ?2o *2! x!",
			"?1Xo . *1 *1! *1!",
		}},
		"a chain cut short": {nil, Step{Technique: Contradiction, Because: supposed, Units: []Unit{regionD}, Chain: []Step{forced}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". *1 ?2 . .",
			"?1o . *1 . .",
		}},
		"a chain within a chain": {nil, Step{Technique: Contradiction, Because: supposed, Units: []Unit{regionE}, Chain: []Step{
			{Technique: Contradiction, Because: []Cell{{3, 3}}, Crosses: []Cell{{3, 3}}, Chain: []Step{{Cats: []Cell{{0, 0}}}}},
			{Technique: Blocking, Crosses: []Cell{{0, 2}, {3, 4}}},
		}}, []string{
			". . * . .",
			". . . . .",
			". . . . .",
			". . . ?2*! *!",
			"?1o . . *1! *1!",
		}},
	} {
		if diff := cmp.Diff(test.want, sketchOf(b.picture(RenderOptions{Marks: test.marks, Step: test.step}))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
