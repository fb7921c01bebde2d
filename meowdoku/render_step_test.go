package meowdoku

import (
	"image"
	"image/color"
	"math/rand/v2"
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
		drawing.NewSupposedCross: "#", drawing.NewSupposedCat: "@",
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
	forced := Step{Technique: LastCell, Cats: []Cell{{3, 2}}, Units: []Unit{regionD}}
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
		"a supposition with no cat": {nil, Step{Technique: Contradiction, Units: []Unit{{Row, 0}, {Column, 0}}}, []string{
			"+|| +| +| +| +|",
			"+| . . . .",
			"+| . . . .",
			"+| . . . .",
			"+| . . . .",
		}},
		"a chain with no unit at its end": {nil, Step{Technique: Contradiction, Because: supposed, Crosses: supposed, Chain: []Step{
			{Technique: Contradiction}, {Technique: Blocking, Units: []Unit{regionE}, Because: []Cell{{3, 3}}},
		}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". . . + +",
			"?1Xo . . *1 *1",
		}},
		"a step of a chain, on its own": {nil, Step{Technique: Blocking, Units: []Unit{regionD}, Crosses: []Cell{{3, 0}}, Supposed: true}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			"# + + . .",
			". . + . .",
		}},
		"a supposition within one, on its own": {nil, Step{Technique: Contradiction, Because: []Cell{{3, 2}}, Crosses: []Cell{{3, 2}}, Units: []Unit{regionE}, Supposed: true}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". . ?1#o *1! *1!",
			". . . *1! +!",
		}},
		"cut short at crosses, which it repeats": {nil, Step{Technique: Contradiction, Because: supposed, Crosses: []Cell{{0, 2}}, Chain: []Step{forced, {Units: []Unit{{Row, 0}}, Crosses: []Cell{{0, 1}}}}}, []string{
			"*1| #| *2| +| +|",
			". . . . .",
			". . . . .",
			". . ?2 . .",
			"?1 . . . .",
		}},
		"a chain cut short": {nil, Step{Technique: Contradiction, Because: supposed, Chain: []Step{forced}}, []string{
			". . . . .",
			". . . . .",
			". . . . .",
			". *1 @2 . .",
			"?1 . *1 . .",
		}},
		"a chain within a chain": {nil, Step{Technique: Contradiction, Because: supposed, Crosses: supposed, Units: []Unit{regionE}, Chain: []Step{
			{Technique: Contradiction, Because: []Cell{{3, 3}}, Crosses: []Cell{{3, 3}}, Chain: []Step{{Cats: []Cell{{0, 0}}}}},
			{Technique: Blocking, Crosses: []Cell{{0, 2}, {3, 4}}},
		}}, []string{
			". . * . .",
			". . . . .",
			". . . . .",
			". . . ?2#! *!",
			"?1Xo . . *1! *1!",
		}},
	} {
		if diff := cmp.Diff(test.want, sketchOf(b.picture(RenderOptions{Marks: test.marks, Step: test.step}))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestRenderRulesOutOnlyFullUnits(t *testing.T) {
	b, err := ParseBoard("stars 2\nAABBB AABCB CCCCB CDDEE CCDEE")
	if err != nil {
		t.Fatal(err)
	}
	step := Step{Because: []Cell{{4, 2}}, Blocks: [][]Cell{{{3, 2}, {4, 1}}, {{4, 4}}}}
	picture := b.picture(RenderOptions{Marks: Marks{{0, 0}: Cat, {0, 4}: Cat}, Step: step})
	want := []string{
		"c - - - c",
		"- - + - -",
		"+ + + + +",
		"+ + + + +",
		"+ + +o + +",
	}
	if diff := cmp.Diff(want, sketchOf(picture)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]image.Rectangle{image.Rect(1, 3, 3, 5), image.Rect(4, 4, 5, 5)}, picture.Blocks); diff != "" {
		t.Errorf("blocks (-want +got):\n%s", diff)
	}
}

// A sentence names a letter only if the picture shows it.
func TestRenderWritesLettersWhenNamesNeedThem(t *testing.T) {
	rng, lettered := rand.New(rand.NewPCG(3, 4)), 0
	b, err := ParseBoard("AABBB AABCB CCCCB CDDEE CCDEE")
	if err != nil {
		t.Fatal(err)
	}
	const rounds = 300
	for range rounds {
		colors := make([]color.RGBA, 5+rng.IntN(6))
		for i := range colors {
			colors[i] = color.RGBA{uint8(rng.IntN(256)), uint8(rng.IntN(256)), uint8(rng.IntN(256)), 255}
		}
		names := strings.Join(append(English.ColorNames(colors), Japanese.ColorNames(colors)...), "")
		want := strings.ContainsAny(names, "(（")
		if got := b.picture(RenderOptions{Colors: colors}).Letters; got != want {
			t.Errorf("%s: letters are %v", names, got)
		}
		if want {
			lettered++
		}
	}
	if lettered == 0 || lettered == rounds {
		t.Errorf("%d of %d pictures need letters, which tests nothing", lettered, rounds)
	}
}
