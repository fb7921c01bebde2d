package meowdoku

import (
	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A Unit is a row, a column or a region: something that holds as many cats as the board has stars.
type Unit struct {
	Kind  UnitKind
	Index int // from 0; for a region, its number on the Board
}

// String names the unit as a hint does: "row 1" is the top row, and "region A" is region 0.
func (u Unit) String() string { return English.say(naming{}.units([]Unit{u})) }

// UnmarshalJSON refuses a unit with a field lost, doubled or unknown. On an error u stays as it was.
func (u *Unit) UnmarshalJSON(data []byte) error {
	type fields Unit
	return stored.Record(packageName, data, (*fields)(u))
}

// A UnitKind tells rows, columns and regions apart. It prints and marshals as its name.
type UnitKind int

// The kinds of unit.
const (
	Row    = UnitKind(queens.Row)
	Column = UnitKind(queens.Column)
	Region = UnitKind(queens.Region)
)

var unitKindNames = enum.Names[UnitKind]{Package: "meowdoku", Type: "UnitKind", Values: []string{"Row", "Column", "Region"}}

// String returns the constant's name.
func (k UnitKind) String() string { return unitKindNames.String(k) }

// MarshalText returns the constant's name, or an error for an unknown value.
func (k UnitKind) MarshalText() ([]byte, error) { return unitKindNames.Marshal(k) }

// UnmarshalText reads a constant's name, in either letter case.
func (k *UnitKind) UnmarshalText(text []byte) error { return unitKindNames.Unmarshal(k, text) }
