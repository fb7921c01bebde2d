package meowdoku

import (
	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// A Difficulty grades a puzzle by the hardest [Technique] that it needs.
// It prints and marshals as its name.
type Difficulty int

// The grades, easiest first.
const (
	Any    Difficulty = iota // no grade: lets Generate choose
	Easy                     // LastCell, CatRulesOut, RegionInLine, LineInRegion
	Medium                   // Blocking
	Hard                     // RegionsInLines, LinesInRegions, Squeeze
	Expert                   // Counting, TwoUnits, Contradiction, Reveal
)

var hardestTechnique = [...]Technique{Easy: LineInRegion, Medium: Blocking, Hard: Squeeze, Expert: Reveal}

var difficultyNames = enum.Names[Difficulty]{Package: "meowdoku", Type: "Difficulty", Values: []string{"Any", "Easy", "Medium", "Hard", "Expert"}}

// String returns the constant's name.
func (d Difficulty) String() string { return difficultyNames.String(d) }

// MarshalText returns the constant's name, or an error for an unknown value.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Marshal(d) }

// UnmarshalText reads a constant's name, in either letter case.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficultyNames.Unmarshal(d, text) }

// Grade returns the difficulty of the hardest technique that b needs, which is
// the hardest in its [Explain]. Turning or mirroring a board keeps its grade.
// A board that is not a proper puzzle gives the error of [Solve].
func Grade(b Board) (Difficulty, error) {
	player, _, err := newPlayer(b)
	if err != nil {
		return Any, err
	}
	hardest := player.Climb(ladder.Technique(hardestTechnique[Hard]))
	if !player.Position().Solved() {
		return Expert, nil
	}
	return Technique(hardest).Difficulty(), nil
}
