package meowdoku

import "github.com/asobi/asobi/internal/stored"

// UnmarshalJSON replaces the marks with stored ones. A null mark, or a cell given twice, is an error, and m stays as it was.
func (m *Marks) UnmarshalJSON(data []byte) error {
	if m != nil && string(data) == "null" { // as nil marks are stored
		*m = nil
		return nil
	}
	return stored.Record(packageName, data, (*map[Cell]Mark)(m))
}
