package numeron

import (
	"slices"
	"testing"
)

func TestALongGameKeepsFewSets(t *testing.T) {
	c, err := Calculator{}.Apply(slices.Repeat([]Clue{Shuffle{}}, MaxClues)...)
	if err != nil {
		t.Fatal(err)
	}
	kept := 0
	for turn := c.last; turn != nil; turn = turn.previous {
		if turn.set != nil {
			kept++
		}
	}
	if kept > MaxClues/4 || kept < MaxClues/keepEvery { // with fewer, Undo would be slow
		t.Errorf("%d of %d turns keep their sets", kept, MaxClues)
	}
}
