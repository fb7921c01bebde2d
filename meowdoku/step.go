package meowdoku

import (
	"slices"

	"github.com/asobi/asobi/internal/stored"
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

	// Counts is how many cats each of Units still needs. It is nil on a board with one star.
	Counts []int `json:",omitempty"`

	// Blocks are groups of open cells, each within a 2×2 square and so with room for one cat at most.
	Blocks [][]Cell `json:",omitempty"`

	// Chain belongs to a [Contradiction]. It is the steps that follow from the supposed cat until
	// a unit has no room. They keep to the conventions of [NextCat], and one may have a Chain of its own.
	Chain []Step `json:",omitempty"`

	// Supposed is true for each step of a Chain. Its marks hold only under the
	// supposition, which is false, so they are not for the player's board.
	Supposed bool `json:",omitempty"`
}

// UnmarshalJSON opens a step that any release stored. On an error s stays as it was.
func (s *Step) UnmarshalJSON(data []byte) error {
	type fields Step
	if err := stored.Record("meowdoku", data, (*fields)(s)); err != nil {
		return err
	}
	if s.Technique == Contradiction && len(s.Units) > 1 && len(s.Units) == len(s.Because) {
		if s.Chain == nil {
			s.Chain = chainOf(s.Units, s.Because)
		}
		s.Units, s.Because = s.Units[len(s.Units)-1:], s.Because[:1]
	}
	for i := range s.Chain {
		s.Chain[i].Supposed = true
	}
	return nil
}

// chainOf reads a chain as format 1 stored it, and format 2 repeated it: units[i] forces cats[i+1]
// or, where that is cats[i] again, rules out the cells that would block it. It does not say which those are.
func chainOf(units []Unit, cats []Cell) (chain []Step) {
	for i, u := range units[:len(units)-1] {
		link := Step{Technique: Blocking, Units: []Unit{u}}
		if cat := cats[i+1]; cat != cats[i] {
			link.Technique, link.Cats, link.Because = LastCell, []Cell{cat}, []Cell{cat}
		}
		chain = append(chain, link)
	}
	return chain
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
	for i := range step.Chain {
		step.Chain[i].Supposed = true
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
