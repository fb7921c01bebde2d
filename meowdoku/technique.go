package meowdoku

import (
	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// A Technique is a way of reasoning. It prints and marshals as its name.
// Store the name: the numbers only put the techniques in order.
type Technique int

// The techniques, simplest first. Each says what its [Step] has in Units and Because.
// A line is a row or a column, and a cell is open while it has no mark. Cats fit in some
// cells if they can stand there with no two touching, and no unit getting too many.
const (
	// LastCell places cats on a unit's open cells, when it needs them all.
	// Units is that unit, and Because is all of its cells.
	LastCell = Technique(ladder.LastCell)

	// CatRulesOut crosses out the cells that touch a cat, and the rest of its units that are full.
	// Units is its row, column and region, with several stars only those that it clears, and Because is the cat.
	CatRulesOut = Technique(ladder.CatRulesOut)

	// RegionInLine crosses out the rest of a line that holds all of a region's open cells, and needs as many cats.
	// Units is the region and then the line, and Because is those cells.
	RegionInLine = Technique(ladder.RegionInLine)

	// LineInRegion crosses out the rest of a region that holds all of a line's open cells, and needs as many cats.
	// Units is the line and then the region, and Because is those cells.
	LineInRegion = Technique(ladder.LineInRegion)

	// Blocking crosses out the cells where a cat would leave a unit's cats no way to fit.
	// With several stars, it may instead place the cats that every way has.
	// Units is that unit, and Because is its open cells.
	Blocking = Technique(ladder.Blocking)

	// RegionsInLines crosses out the rest of some rows, or columns, that hold all the
	// open cells of some regions, and need as many cats.
	// Units is the regions and then the lines, and Because is those cells.
	RegionsInLines = Technique(ladder.RegionsInLines)

	// LinesInRegions crosses out the rest of some regions that hold all the open cells of some rows,
	// or columns, and need as many cats. It comes before RegionsInLines when it has fewer units.
	// Units is the lines and then the regions, and Because is those cells.
	LinesInRegions = Technique(ladder.LinesInRegions)

	// Squeeze is for several stars. Two neighbouring lines need as many cats as it takes 2×2 Blocks
	// to cover their open cells, so each block gets one. It marks what follows for some blocks, as Blocking would.
	// Units is the lines, and Because is the cells of those blocks.
	Squeeze = Technique(ladder.Squeeze)

	// Counting is for several stars. It adds up the cats that regions can put in a few lines, and Counts
	// has each one's share. The last of Units, if it is a region, is not added up: the step is about it.
	//   - Lines, regions, region: the shares are the most that fit, so the last must put the rest in the lines.
	//   - Regions, lines, region: the shares are what fits nowhere else, so the last must put cats outside them.
	//   - Regions, lines: such shares fill the lines, so their other cells are crossed out.
	// Because is the cells that must get those cats. The first two mark what follows, as Blocking would.
	Counting = Technique(ladder.Counting)

	// TwoUnits is Blocking for the cats of two units at once.
	// Units is those two, and Because is their open cells.
	TwoUnits = Technique(ladder.TwoUnits)

	// Contradiction supposes a cat, follows the steps of its Chain until a unit's
	// cats have no way to fit, and crosses out the supposed cell.
	// Units is that unit, and Because is the supposed cat.
	Contradiction = Technique(ladder.Contradiction)

	// Reveal gives a cat from the solution, when the search for anything else
	// reaches its limit. It takes a board made to be hard, or a very large one, to get that far.
	// Units and Because are empty.
	Reveal = Technique(ladder.Reveal)
)

var techniqueNames = enum.Names[Technique]{Package: "meowdoku", Type: "Technique", Values: []string{
	"LastCell", "CatRulesOut", "RegionInLine", "LineInRegion", "Blocking",
	"RegionsInLines", "LinesInRegions", "Squeeze", "Counting", "TwoUnits", "Contradiction", "Reveal",
}}

// Difficulty returns the grade of a puzzle whose hardest technique is t, or [Any] if t is unknown.
func (t Technique) Difficulty() Difficulty {
	for d := Easy; d <= Expert && t >= 0; d++ {
		if t <= hardestTechnique[d] {
			return d
		}
	}
	return Any
}

// String returns the constant's name.
func (t Technique) String() string { return techniqueNames.String(t) }

// MarshalText returns the constant's name, or an error for an unknown value.
func (t Technique) MarshalText() ([]byte, error) { return techniqueNames.Marshal(t) }

// UnmarshalText reads a constant's name, in either letter case.
func (t *Technique) UnmarshalText(text []byte) error { return techniqueNames.Unmarshal(t, text) }
