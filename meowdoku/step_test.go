package meowdoku_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/asobi/asobi/meowdoku"
)

// One Contradiction, as each format stores it. A cat at 0,1 forces one in region C, row 4's blockers go, and column 5 is empty.
const (
	contradictionFields = `"Technique":"Contradiction","Cats":null,"Crosses":["0,1"]`
	repeatedChain       = `,"Because":["0,1","1,5","1,5"],"Units":[{"Kind":"Region","Index":2},{"Kind":"Row","Index":3},{"Kind":"Column","Index":4}]`
	format1Step         = `{` + contradictionFields + repeatedChain + `}`
	format2Step         = `{` + contradictionFields + repeatedChain + `,"Chain":[
		{"Technique":"LastCell","Cats":["1,5"],"Crosses":null,"Because":["0,5","1,5"],"Units":[{"Kind":"Region","Index":2}]},
		{"Technique":"Blocking","Cats":null,"Crosses":["2,4"],"Because":["3,3","3,4"],"Units":[{"Kind":"Row","Index":3}]}]}`
)

func TestStoredChainsOpenInTodaysShape(t *testing.T) {
	for _, test := range []struct {
		stored                string
		ringed, crosses, open []meowdoku.Cell
	}{
		{format1Step, cellsOf(1, 5), nil, nil},
		{format2Step, cellsOf(0, 5, 1, 5), cellsOf(2, 4), cellsOf(3, 3, 3, 4)},
	} {
		want := meowdoku.Step{Technique: meowdoku.Contradiction, Crosses: cellsOf(0, 1), Because: cellsOf(0, 1), Units: unitsOf(meowdoku.Column, 4), Chain: []meowdoku.Step{
			{Technique: meowdoku.LastCell, Cats: cellsOf(1, 5), Because: test.ringed, Units: unitsOf(meowdoku.Region, 2), Supposed: true},
			{Technique: meowdoku.Blocking, Crosses: test.crosses, Because: test.open, Units: unitsOf(meowdoku.Row, 3), Supposed: true},
		}}
		var got meowdoku.Step
		if err := json.Unmarshal([]byte(test.stored), &got); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%v (-want +got):\n%s", err, cmp.Diff(want, got))
		}
		checkWording(t, got)
	}
}

func TestStepsSurviveJSON(t *testing.T) {
	for _, b := range []meowdoku.Board{boardOf(t, contradictionRows), withStars(t, boardOf(t, stuckStarRows), 2)} {
		want, err := meowdoku.Explain(b)
		if err != nil {
			t.Fatal(err)
		}
		var got []meowdoku.Step
		saved, _ := json.Marshal(want)
		if err := json.Unmarshal(saved, &got); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%v (-want +got):\n%s", err, cmp.Diff(want, got))
		}
	}
}

func TestDamagedStepsAreRefused(t *testing.T) {
	const start = `{"Technique":"Reveal","Cats":["0,1"],"Crosses":null,"Because":null`
	for damaged, cause := range map[string]string{
		`null`:                                "not the right kind",
		`{}`:                                  `lacks "Technique"`,
		start + `}`:                           `lacks "Units"`,
		start + `,"Units":null,"Cats":null}`:  `"Cats" twice`,
		start + `,"Units":null,"Chains":[]}`:  "unknown field",
		start + `,"Units":[{"Kind":"Row"}]}`:  `lacks "Index"`,
		start + `,"Units":[null]}`:            "not the right kind",
		start + `,"Units":null,"Chain":[{}]}`: `lacks "Technique"`,
		start + `,"Units":null,"Limits":[{"Cats":1}]}`: "Unit",
	} {
		got := meowdoku.Step{Technique: meowdoku.Blocking}
		if wantError(t, damaged, json.Unmarshal([]byte(damaged), &got), cause); !cmp.Equal(got, meowdoku.Step{Technique: meowdoku.Blocking}) {
			t.Errorf("%s left %#v", damaged, got)
		}
	}
}

// A step that opens can be worded and drawn, and saves as itself.
func FuzzStep(f *testing.F) {
	f.Add(format1Step)
	f.Add(format2Step)
	f.Add(`{"Technique":"Counting","Cats":null,"Crosses":["0,0"],"Because":["1,1"],"Units":[{"Kind":"Row","Index":1},{"Kind":"Region","Index":0},{"Kind":"Region","Index":1}],` +
		`"Counts":[2,1,2],"Limits":[{"Unit":{"Kind":"Column","Index":0},"Cats":1}],"Blocks":[["1,1"]],"Supposed":true}`)
	b := boardOf(f, contradictionRows)
	f.Fuzz(func(t *testing.T, stored string) {
		var step, again meowdoku.Step
		if json.Unmarshal([]byte(stored), &step) != nil {
			return
		}
		_, _ = meowdoku.Render(b, meowdoku.RenderOptions{Step: step, CellSize: 8}) // it may be off this board
		saved, _ := json.Marshal(step)
		if err := json.Unmarshal(saved, &again); err != nil || !cmp.Equal(step, again, cmpopts.EquateEmpty()) || step.String() == "" {
			t.Errorf("%s saves as %s, which opens as %#v, %v", stored, saved, again, err)
		}
	})
}

func TestOnlyARepeatedChainIsReshaped(t *testing.T) {
	for _, want := range []meowdoku.Step{
		{Technique: meowdoku.Contradiction},
		{Technique: meowdoku.Contradiction, Units: unitsOf(meowdoku.Row, 0, 1, 2), Because: cellsOf(0, 0)},
	} {
		var got meowdoku.Step
		saved, _ := json.Marshal(want)
		if err := json.Unmarshal(saved, &got); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%v (-want +got):\n%s", err, cmp.Diff(want, got))
		}
	}
}
