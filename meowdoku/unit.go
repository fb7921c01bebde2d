package meowdoku

import (
	"strconv"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/stored"
)

// A Unit is a row, a column or a region: something that holds exactly one cat.
type Unit struct {
	Kind  UnitKind
	Index int // from 0; for a region, its number on the Board
}

// String names the unit as a hint does: "row 1" is the top row, and "region A" is region 0.
func (u Unit) String() string { return english{}.unit(u, nil) }

// UnmarshalJSON refuses a unit with a field lost, doubled or unknown. On an error u stays as it was.
func (u *Unit) UnmarshalJSON(data []byte) error {
	type fields Unit
	return stored.Record("meowdoku", data, (*fields)(u))
}

func (u Unit) label() string {
	if u.Kind != Region {
		return strconv.Itoa(u.Index + 1)
	}
	if u.Index < 0 || u.Index >= MaxSize {
		return "#" + strconv.Itoa(u.Index)
	}
	return string(rune('A' + u.Index))
}

// lineLabels returns the lines' numbers for a player. Three or more in a row become one range.
func lineLabels(lines []Unit, through string) (labels []string) {
	for len(lines) > 0 {
		run := 1
		for run < len(lines) && lines[run].Index == lines[0].Index+run {
			run++
		}
		if run < 3 {
			labels, lines = append(labels, lines[0].label()), lines[1:]
		} else {
			labels, lines = append(labels, lines[0].label()+through+lines[run-1].label()), lines[run:]
		}
	}
	return labels
}

// A UnitKind tells rows, columns and regions apart. It prints and marshals as its name.
type UnitKind int

// The kinds of unit.
const (
	Row UnitKind = iota
	Column
	Region
)

var unitKindNames = enum.Names[UnitKind]{Package: "meowdoku", Type: "UnitKind", Values: []string{"Row", "Column", "Region"}}

// String returns the constant's name.
func (k UnitKind) String() string { return unitKindNames.String(k) }

// MarshalText returns the constant's name, or an error for an unknown value.
func (k UnitKind) MarshalText() ([]byte, error) { return unitKindNames.Marshal(k) }

// UnmarshalText reads a constant's name, in either letter case.
func (k *UnitKind) UnmarshalText(text []byte) error { return unitKindNames.Unmarshal(k, text) }
