package meowdoku

import "github.com/asobi/asobi/internal/enum"

// A Technique is a way of reasoning. It prints and marshals as its name.
// Store the name: the numbers only put the techniques in order.
type Technique int

// The techniques, simplest first. Each says what its [Step] has in Units and Because.
// A line is a row or a column, and a cell is open while it has no mark.
const (
	// LastCell places a cat on the only open cell of a unit.
	// Units is that unit, and Because is all of its cells.
	LastCell Technique = iota

	// CatRulesOut crosses out the cells that share a unit with a cat, or touch it.
	// Units is the cat's row, column and region, and Because is the cat.
	CatRulesOut

	// RegionInLine crosses out the rest of a line that holds all of a region's open cells.
	// Units is the region and then the line, and Because is those cells.
	RegionInLine

	// LineInRegion crosses out the rest of a region that holds all of a line's open cells.
	// Units is the line and then the region, and Because is those cells.
	LineInRegion

	// Blocking crosses out the cells where a cat would rule out every open cell of a unit.
	// Units is that unit, and Because is its open cells.
	Blocking

	// RegionsInLines crosses out the rest of k rows, or k columns, that hold all
	// the open cells of k regions.
	// Units is the regions and then the lines, and Because is those cells.
	RegionsInLines

	// LinesInRegions crosses out the rest of k regions that hold all the open cells
	// of k rows, or k columns. It comes before RegionsInLines when its k is smaller.
	// Units is the lines and then the regions, and Because is those cells.
	LinesInRegions

	// TwoUnits crosses out the cells that are ruled out by every way to place the cats of two units.
	// Units is those two, and Because is their open cells.
	TwoUnits

	// Contradiction supposes a cat, follows the steps of its Chain until a unit has
	// no cell left, and crosses out the supposed cell.
	// Units is that unit, and Because is the supposed cat.
	Contradiction

	// Reveal gives a cat from the solution, when the search for anything else
	// reaches its limit. It takes a board made to be hard to get that far.
	// Units and Because are empty.
	Reveal
)

var techniqueNames = enum.Names[Technique]{Package: "meowdoku", Type: "Technique", Values: []string{
	"LastCell", "CatRulesOut", "RegionInLine", "LineInRegion", "Blocking",
	"RegionsInLines", "LinesInRegions", "TwoUnits", "Contradiction", "Reveal",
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
