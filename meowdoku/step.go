package meowdoku

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Step is one deduction. It marks at least one cell, and only cells that had no mark.
// [Language.Sentence] words it for a player, and [Render] draws it.
type Step struct {
	Technique Technique
	Cats      []Cell // to place
	Crosses   []Cell // to rule out, in reading order
	Because   []Cell // to look at; each Technique says which
	Units     []Unit // that the reasoning names; each Technique gives their order

	// Chain belongs to a [Contradiction]. It is the steps that follow from the supposed
	// cat, Because[0], until the last of Units has no cell left. Their marks are supposed
	// too. They keep to the conventions of [NextCat], and one may have a Chain of its own.
	Chain []Step `json:",omitempty"`
}

// String returns the step's [English] sentence, in which regions have the letters of [Board.String].
func (s Step) String() string { return English.Sentence(s, nil) }

// wellFormed reports whether s has the fields that its technique documents. One from JSON may not.
func (s Step) wellFormed() bool {
	switch units := len(s.Units); s.Technique {
	case LastCell:
		return units == 1 && len(s.Cats) == 1
	case CatRulesOut:
		return units == 3 && len(s.Because) == 1
	case RegionInLine, LineInRegion:
		return units == 2 && s.confines()
	case Blocking:
		return units == 1 && len(s.Crosses) > 0
	case RegionsInLines, LinesInRegions:
		return units >= 4 && units%2 == 0 && s.confines()
	case TwoUnits:
		return units == 2 && len(s.Crosses) > 0
	case Contradiction:
		return units > 0 && len(s.Because) > 0
	}
	return s.Technique == Reveal && len(s.Cats) == 1
}

// confines reports whether half of the units are regions, and half are lines of one kind, in the technique's order.
func (s Step) confines() bool {
	regions, lines := s.halves()
	if s.Technique == LineInRegion || s.Technique == LinesInRegions {
		regions, lines = lines, regions
	}
	all := func(units []Unit, kind UnitKind) bool {
		return !slices.ContainsFunc(units, func(u Unit) bool { return u.Kind != kind })
	}
	return all(regions, Region) && (all(lines, Row) || all(lines, Column))
}

// halves returns the inner and the outer units of a step that confines some to others.
func (s Step) halves() (inner, outer []Unit) {
	return s.Units[:len(s.Units)/2], s.Units[len(s.Units)/2:]
}

// stepOf translates a step of the ladder, whose techniques and kinds of unit are numbered as ours.
func (b Board) stepOf(found *ladder.Step) Step {
	step := Step{
		Technique: Technique(found.Technique),
		Crosses:   b.cellsIn(&found.Crosses),
		Because:   b.cellsIn(&found.Because),
		Chain:     b.stepsOf(found.Chain),
	}
	if found.Cat != ladder.NoCat {
		step.Cats = []Cell{b.cellAt(found.Cat)}
	}
	for _, link := range step.Chain {
		latest := step.Because[len(step.Because)-1]
		if len(link.Cats) > 0 {
			latest = link.Cats[0]
		}
		step.Units, step.Because = append(step.Units, link.Units[0]), append(step.Because, latest)
	}
	for _, u := range found.Units {
		step.Units = append(step.Units, Unit{UnitKind(u.Kind), u.Index})
	}
	return step
}

func (b Board) stepsOf(found []ladder.Step) (steps []Step) {
	for i := range found {
		steps = append(steps, b.stepOf(&found[i]))
	}
	return steps
}

// cellsIn lists an engine's set of cells, in reading order.
func (b Board) cellsIn(set *queens.Set) []Cell {
	if set.Empty() {
		return nil
	}
	cells := make([]Cell, 0, set.Count())
	for index := range set.All() {
		cells = append(cells, b.cellAt(index))
	}
	return cells
}
