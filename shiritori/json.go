package shiritori

import (
	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
)

var errGameAsJSON = fail(nil, phrase.Text{
	En: "a Game cannot be stored as JSON: store its Record, and open that with Game.Resume",
	Ja: "プログラムの誤りで、しりとりの記録を保存したり開いたりできません",
})

// MarshalJSON gives an error, since a match would be lost without its list. Store a [Game.Record].
func (g Game) MarshalJSON() ([]byte, error) { return nil, errGameAsJSON }

// UnmarshalJSON gives an error. Use [Game.Resume].
func (g *Game) UnmarshalJSON([]byte) error { return errGameAsJSON }

// UnmarshalJSON refuses data with a lost, doubled or unknown field, and then leaves r as it was.
func (r *Record) UnmarshalJSON(data []byte) error {
	type fields Record
	return stored.Record(pkg, data, (*fields)(r))
}

// UnmarshalJSON is as strict as [Record.UnmarshalJSON].
func (w *Word) UnmarshalJSON(data []byte) error {
	type fields Word
	return stored.Record(pkg, data, (*fields)(w))
}

// UnmarshalJSON is as strict as [Record.UnmarshalJSON].
func (v *Verdict) UnmarshalJSON(data []byte) error {
	type fields Verdict
	return stored.Record(pkg, data, (*fields)(v))
}

// UnmarshalJSON is as strict as [Record.UnmarshalJSON].
func (c *Chain) UnmarshalJSON(data []byte) error {
	type fields Chain
	return stored.Record(pkg, data, (*fields)(c))
}

// UnmarshalJSON is as strict as [Record.UnmarshalJSON].
func (a *Advice) UnmarshalJSON(data []byte) error {
	type fields Advice
	return stored.Record(pkg, data, (*fields)(a))
}

// UnmarshalJSON refuses a doubled, unknown or null field. One that is left out keeps its value.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields Rules
	return stored.Settings(pkg, data, (*fields)(r))
}

// UnmarshalJSON is as strict as [Record.UnmarshalJSON]. It takes Seed as a string or a number.
func (c *CPU) UnmarshalJSON(data []byte) error {
	type fields CPU
	return stored.Record(pkg, data, (*fields)(c))
}
