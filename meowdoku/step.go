package meowdoku

import (
	"slices"

	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Step is one deduction. It places cats or else crosses: at least one, and only on cells that had no mark.
// [Language.Sentence] words it for a player, and [Render] draws it.
type Step struct {
	Technique Technique
	Cats      []Cell // to place
	Crosses   []Cell // to rule out, in reading order
	Because   []Cell // to look at; each Technique says which
	Units     []Unit // that the reasoning names; each Technique gives their order

	// Counts is how many cats each of Units still needs, unless the Technique says otherwise.
	// It is nil on a board with one star.
	Counts []int `json:",omitempty"`

	// Limits are the other units that matter to the step, because they must not get too many cats.
	// Those of a [Contradiction] are as its Chain leaves them. It is nil on a board with one star.
	Limits []Limit `json:",omitempty"`

	// Blocks belongs to a [Squeeze]. Each is the open cells of a 2×2 square, which has room for one cat.
	Blocks [][]Cell `json:",omitempty"`

	// Chain belongs to a [Contradiction]. It is the steps that follow from the supposed cat until
	// a unit has no room. They keep to the conventions of [NextCat], and one may have a Chain of its own.
	Chain []Step `json:",omitempty"`

	// Supposed is true for each step of a Chain. Its marks hold only under the
	// supposition, which is false, so they are not for the player's board.
	Supposed bool `json:",omitempty"`
}

// A Limit is a unit that takes only so many more cats.
type Limit struct {
	Unit Unit
	Cats int
}

// UnmarshalJSON refuses a limit with a field lost, doubled or unknown. On an error l stays as it was.
func (l *Limit) UnmarshalJSON(data []byte) error {
	type fields Limit
	return stored.Record(packageName, data, (*fields)(l))
}

// UnmarshalJSON opens a step that any release stored. On an error s stays as it was.
func (s *Step) UnmarshalJSON(data []byte) error {
	type fields Step
	if err := stored.Record(packageName, data, (*fields)(s)); err != nil {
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
	units, counted := len(s.Units), s.Counts != nil
	if counted && len(s.Counts) != units || len(s.Cats) > 0 && len(s.Crosses) > 0 {
		return false
	}
	marks := len(s.Crosses) > 0 || counted && len(s.Cats) > 0
	first, second, third := s.runs()
	switch s.Technique {
	case LastCell:
		return units == 1 && len(s.Cats) > 0
	case CatRulesOut:
		return units <= 3 && len(s.Because) == 1
	case RegionInLine, RegionsInLines:
		return len(second) > 0 && len(third) == 0 && first[0].Kind == Region
	case LineInRegion, LinesInRegions:
		return len(second) > 0 && len(third) == 0 && second[0].Kind == Region
	case Blocking:
		return units == 1 && (marks || s.Supposed && len(s.Cats) == 0) // see chainOf
	case Squeeze:
		return units == 2 && len(first) == 2 && len(s.Blocks) > 0 && marks
	case Counting:
		if !counted || !marks {
			return false
		}
		lines, others, _ := s.tally()
		return lines.units != nil && others.units != nil
	case TwoUnits:
		return units == 2 && marks
	case Contradiction:
		return units == 1 && len(s.Because) == 1
	}
	return s.Technique == Reveal && len(s.Cats) == 1
}

// involves returns the step's Units, after those of its Limits.
func (s Step) involves() (units []Unit) {
	for _, l := range s.Limits {
		units = append(units, l.Unit)
	}
	return append(units, s.Units...)
}

// runs splits Units where their kind changes, twice at most.
func (s Step) runs() (first, second, rest []Unit) {
	cut := func(units []Unit) (run, rest []Unit) {
		n := 0
		for n < len(units) && units[n].Kind == units[0].Kind {
			n++
		}
		return units[:n], units[n:]
	}
	first, rest = cut(s.Units)
	second, rest = cut(rest)
	return first, second, rest
}

// A countedUnits is some of a step's Units, with their Counts.
type countedUnits struct {
	units  []Unit
	counts []int
}

// tally splits a Counting step's units into the lines, the regions that it adds up, and the region that it is about.
func (s Step) tally() (lines, others, region countedUnits) {
	for i, u := range s.Units {
		part := &others
		if u.Kind != Region {
			part = &lines
		} else if i == len(s.Units)-1 {
			part = &region
		}
		part.units, part.counts = append(part.units, u), append(part.counts, s.Counts[i])
	}
	return lines, others, region
}

// stepOf unpacks a step of the ladder.
func (b Board) stepOf(found *ladder.Step) Step {
	step := Step{Technique: Technique(found.Technique), Because: b.cellsIn(&found.Because), Counts: found.Counts, Chain: b.stepsOf(found.Chain)}
	if found.AreCats {
		step.Cats = b.cellsIn(&found.Marks)
	} else {
		step.Crosses = b.cellsIn(&found.Marks)
	}
	step.Units = slices.Grow(step.Units, len(found.Units))
	for _, u := range found.Units {
		step.Units = append(step.Units, Unit{UnitKind(u.Kind), u.Index})
	}
	for _, l := range found.Limits {
		step.Limits = append(step.Limits, Limit{Unit{UnitKind(l.Unit.Kind), l.Unit.Index}, l.Cats})
	}
	for i := range found.Blocks {
		step.Blocks = append(step.Blocks, b.cellsIn(&found.Blocks[i]))
	}
	for i := range step.Chain {
		step.Chain[i].Supposed = true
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
