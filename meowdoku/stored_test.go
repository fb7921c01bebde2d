package meowdoku_test

import (
	"bytes"
	"encoding"
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// Users have files like these samples. Add to them, and never change them.
func storedSample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestStoredBoardOpens(t *testing.T) {
	var b meowdoku.Board
	err := b.UnmarshalText(storedSample(t, "board.txt"))
	want := [][]int{{25, 1, 1, 1, 1}, {25, 2, 2, 1, 1}, {25, 25, 2, 1, 3}, {25, 25, 25, 3, 3}, {4, 25, 25, 3, 3}}
	if diff := cmp.Diff(want, b.Regions()); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestStoredGameOpensAndSaves(t *testing.T) {
	type game struct {
		Options      meowdoku.GenerateOptions
		Board        meowdoku.Board
		Marks        meowdoku.Marks
		Solution     meowdoku.Solution
		Step         meowdoku.Step
		Kinds        []meowdoku.UnitKind
		Difficulties []meowdoku.Difficulty
		Techniques   []meowdoku.Technique
	}
	want := game{
		Options:  meowdoku.GenerateOptions{Size: 5, Difficulty: meowdoku.Easy, Seed: 7},
		Board:    boardOf(t, smallRows),
		Marks:    meowdoku.Marks{cellOf(0, 0): meowdoku.Cross, cellOf(0, 1): meowdoku.Empty, cellOf(4, 0): meowdoku.Cat},
		Solution: cellsOf(0, 3, 1, 1, 2, 4, 3, 2, 4, 0),
		Step: meowdoku.Step{
			Technique: meowdoku.RegionInLine, Crosses: cellsOf(1, 3, 1, 4), Because: cellsOf(1, 1, 1, 2),
			Units: append(unitsOf(meowdoku.Region, 2), unitsOf(meowdoku.Row, 1)...),
		},
		Kinds:        []meowdoku.UnitKind{meowdoku.Row, meowdoku.Column, meowdoku.Region},
		Difficulties: []meowdoku.Difficulty{meowdoku.Any, meowdoku.Easy, meowdoku.Medium, meowdoku.Hard, meowdoku.Expert},
		Techniques: []meowdoku.Technique{
			meowdoku.LastCell, meowdoku.CatRulesOut, meowdoku.RegionInLine, meowdoku.LineInRegion, meowdoku.Blocking,
			meowdoku.RegionsInLines, meowdoku.LinesInRegions, meowdoku.TwoUnits, meowdoku.Contradiction, meowdoku.Reveal,
		},
	}
	stored := storedSample(t, "game.json")
	var got game
	if err := json.Unmarshal(stored, &got); err != nil || !cmp.Equal(want, got) {
		t.Errorf("%v (-want +got):\n%s", err, cmp.Diff(want, got))
	}
	saved, err := json.Marshal(want)
	compact := bytes.Replace(bytes.Join(bytes.Fields(stored), nil), []byte(`"Seed":7`), []byte(`"Seed":"7"`), 1) // the one change since
	if err != nil || !bytes.Equal(compact, saved) {
		t.Errorf("saved %s, %v, want %s", saved, err, compact)
	}
}

func TestUnmarshalErrors(t *testing.T) {
	for _, test := range []struct{ value, null encoding.TextUnmarshaler }{
		{new(meowdoku.Board), (*meowdoku.Board)(nil)},
		{new(meowdoku.Cell), (*meowdoku.Cell)(nil)},
		{new(meowdoku.Mark), (*meowdoku.Mark)(nil)},
		{new(meowdoku.UnitKind), (*meowdoku.UnitKind)(nil)},
		{new(meowdoku.Technique), (*meowdoku.Technique)(nil)},
		{new(meowdoku.Difficulty), (*meowdoku.Difficulty)(nil)},
	} {
		wantError(t, "nonsense", test.value.UnmarshalText([]byte("what?")), `"what?"`)
		wantError(t, "a nil pointer", test.null.UnmarshalText(nil), "nil")
	}
	wantError(t, "nil marks", (*meowdoku.Marks)(nil).UnmarshalJSON([]byte("null")), "nil")
	wantError(t, "half a limit", json.Unmarshal([]byte(`{"Cats":1}`), new(meowdoku.Limit)), `lacks "Unit"`)
	for _, unknown := range []encoding.TextMarshaler{meowdoku.Mark(9), meowdoku.UnitKind(-1), meowdoku.Technique(12), meowdoku.Difficulty(5)} {
		wantError(t, "MarshalText", errorOf(unknown.MarshalText()), "unknown")
	}
}
