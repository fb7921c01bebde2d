package meowdoku

import (
	"maps"
	"slices"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Mark is what a player has put on a cell. It prints and marshals as its name.
type Mark uint8

// The marks.
const (
	Empty Mark = iota // nothing yet
	Cross             // no cat can go here
	Cat               // a cat goes here
)

var markNames = enum.Names[Mark]{Package: "meowdoku", Type: "Mark", Values: []string{"Empty", "Cross", "Cat"}}

// String returns the constant's name.
func (m Mark) String() string { return markNames.String(m) }

// MarshalText returns the constant's name, or an error for an unknown value.
func (m Mark) MarshalText() ([]byte, error) { return markNames.Marshal(m) }

// UnmarshalText reads a constant's name, in either letter case.
func (m *Mark) UnmarshalText(text []byte) error { return markNames.Unmarshal(m, text) }

// Marks is a player's progress on a board. A cell that is not in the map is
// [Empty], so nil is a game not yet begun. No function here changes or keeps
// the map that it is given.
type Marks map[Cell]Mark

// After returns the marks with a step's cats and crosses added. It leaves m as it was.
// After a [Step.Supposed] step they are a what-if, for following a chain: keep the player's own apart.
func (m Marks) After(s Step) Marks {
	after := make(Marks, len(m)+len(s.Cats)+len(s.Crosses))
	maps.Copy(after, m)
	for _, c := range s.Crosses {
		after[c] = Cross
	}
	for _, c := range s.Cats {
		after[c] = Cat
	}
	return after
}

// check returns an error for the first mark that is unknown or off the board.
func (m Marks) check(b Board) error {
	for _, c := range slices.SortedFunc(maps.Keys(m), compareCells) {
		if err := b.checkCells(c); err != nil {
			return err
		}
		if err := markNames.Check(m[c]); err != nil {
			return err
		}
	}
	return nil
}

// position returns the game in which the marks stand, and the cells that their cats
// rule out are crossed. It is not legal if one cat rules out another.
func (m Marks) position(b Board, grid *queens.Grid) (at queens.Position, legal bool) {
	at = grid.Start()
	cats, crosses := m.sets(b, grid)
	at.Open.RemoveAll(&crosses)
	for cat := range cats.All() {
		if !at.Open.Has(cat) {
			return at, false
		}
		grid.Place(&at, cat)
	}
	return at, true
}

// sets packs marks that have passed check.
func (m Marks) sets(b Board, grid *queens.Grid) (cats, crosses queens.Set) {
	cats, crosses = grid.NoCells(), grid.NoCells()
	for c, mark := range m {
		switch mark {
		case Cat:
			cats.Add(b.index(c))
		case Cross:
			crosses.Add(b.index(c))
		}
	}
	return cats, crosses
}

// UnmarshalJSON replaces the marks with stored ones. A null mark, or a cell given twice, is an error, and m stays as it was.
func (m *Marks) UnmarshalJSON(data []byte) error {
	if m != nil && string(data) == "null" { // as nil marks are stored
		*m = nil
		return nil
	}
	return stored.Record(packageName, data, (*map[Cell]Mark)(m))
}
