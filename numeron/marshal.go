package numeron

import (
	"encoding"
	"fmt"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/numeron/internal/cluetext"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

func (c Call) String() string   { return fmt.Sprintf("%s %v", c.Number, Result{c.Eat, c.Bite}) }
func (d Double) String() string { return fmt.Sprintf("double %d %d", d.Position, d.Digit) }
func (Shuffle) String() string  { return "shuffle" }
func (c Change) String() string { return fmt.Sprintf("change %d %s", c.Position, halfNames[c.High].En) }

func (t Target) String() string {
	if t.Found {
		return fmt.Sprintf("target %d %d", t.Digit, t.Position)
	}
	return fmt.Sprintf("target %d no", t.Digit)
}

func (h HighLow) String() string {
	if h == "" {
		return "highlow ?"
	}
	return "highlow " + string(h)
}

func (s Slash) String() string {
	if s == 0 {
		return "slash ?"
	}
	return fmt.Sprintf("slash %d", int(s))
}

func (c Call) MarshalText() ([]byte, error)    { return marshalClue(c) }
func (d Double) MarshalText() ([]byte, error)  { return marshalClue(d) }
func (t Target) MarshalText() ([]byte, error)  { return marshalClue(t) }
func (h HighLow) MarshalText() ([]byte, error) { return marshalClue(h) }
func (s Slash) MarshalText() ([]byte, error)   { return marshalClue(s) }
func (s Shuffle) MarshalText() ([]byte, error) { return marshalClue(s) }
func (c Change) MarshalText() ([]byte, error)  { return marshalClue(c) }

// checkAlone returns an error unless clue is a bare question, or is valid in some game.
func checkAlone(clue Clue) error {
	call, ok := clue.(Call)
	if !ok {
		return space{}.checkWritten(clue)
	}
	anyDigits := space{codespace.Rules{Length: len(call.Number), Repeats: true}}
	if _, err := call.ask(anyDigits); err != nil {
		return err
	}
	_, err := call.reply(anyDigits.Length)
	return err
}

// marshalClue refuses a clue that could not be read back.
func marshalClue(clue Clue) ([]byte, error) {
	if err := checkAlone(clue); err != nil {
		return nil, err
	}
	return []byte(clue.String()), nil
}

func (c *Call) UnmarshalText(text []byte) error    { return unmarshalClue(c, string(text)) }
func (d *Double) UnmarshalText(text []byte) error  { return unmarshalClue(d, string(text)) }
func (t *Target) UnmarshalText(text []byte) error  { return unmarshalClue(t, string(text)) }
func (h *HighLow) UnmarshalText(text []byte) error { return unmarshalClue(h, string(text)) }
func (s *Slash) UnmarshalText(text []byte) error   { return unmarshalClue(s, string(text)) }
func (s *Shuffle) UnmarshalText(text []byte) error { return unmarshalClue(s, string(text)) }
func (c *Change) UnmarshalText(text []byte) error  { return unmarshalClue(c, string(text)) }

// unmarshalClue reads one clue of type T. On an error the target stays as it was.
func unmarshalClue[T Clue](target *T, text string) error {
	if target == nil {
		return invalid(nilTarget)
	}
	clues, err := parseClues(text, cluetext.Stored, space{}, func(_ space, clue Clue) error { return checkAlone(clue) })
	if err != nil {
		return err
	}
	if len(clues) != 1 {
		return refuse(ErrInvalid, notOneClue, facts{"text": phrase.Quote(text), "count": phrase.Int(len(clues))})
	}
	clue, ok := clues[0].(T)
	if !ok {
		return refuse(ErrInvalid, otherClue, facts{"text": phrase.Quote(text), "type": phrase.Plain(fmt.Sprintf("%T", *target))})
	}
	*target = clue
	return nil
}

// These have the clues' fields without their methods.
type (
	plainCall    Call
	plainDouble  Double
	plainTarget  Target
	plainHighLow HighLow
	plainSlash   Slash
	plainShuffle Shuffle
	plainChange  Change
)

func (c *Call) UnmarshalJSON(data []byte) error    { return openClue(data, c, (*plainCall)(c)) }
func (d *Double) UnmarshalJSON(data []byte) error  { return openClue(data, d, (*plainDouble)(d)) }
func (t *Target) UnmarshalJSON(data []byte) error  { return openClue(data, t, (*plainTarget)(t)) }
func (h *HighLow) UnmarshalJSON(data []byte) error { return openClue(data, h, (*plainHighLow)(h)) }
func (s *Slash) UnmarshalJSON(data []byte) error   { return openClue(data, s, (*plainSlash)(s)) }
func (s *Shuffle) UnmarshalJSON(data []byte) error { return openClue(data, s, (*plainShuffle)(s)) }
func (c *Change) UnmarshalJSON(data []byte) error  { return openClue(data, c, (*plainChange)(c)) }

// openClue reads a string as a clue's text, and anything else as its fields. Both pointers are to the same clue.
func openClue[T Clue, Plain any](data []byte, clue *T, fields *Plain) error {
	var text string
	if openRecord(data, &text) == nil && text != "" {
		return unmarshalClue(clue, text)
	}
	before := orZero(clue)
	if err := openRecord(data, fields); err != nil {
		return err
	}
	err := checkAlone(*clue)
	if err != nil {
		*clue = before
	}
	return err
}

// anyClue reads a clue of any type, which encoding/json cannot do for a field of interface type.
type anyClue struct{ clue Clue }

func (a *anyClue) UnmarshalText(text []byte) error {
	if unmarshalClue(&a.clue, string(text)) != nil {
		return invalid(damagedClue) // the cause would quote it, and "shuffle 321" holds a secret
	}
	return nil
}

// openRecord opens JSON that must have every field of T, and no other.
func openRecord[T any](data []byte, into *T) error { return asInvalid(stored.Record(pkg, data, into)) }

// openAs is openRecord for a T whose JSON has the form of Fields.
func openAs[T, Fields any](data []byte, into *T, convert func(Fields) T) error {
	if into == nil {
		return invalid(nilTarget)
	}
	var fields Fields
	err := openRecord(data, &fields)
	if err == nil {
		*into = convert(fields)
	}
	return err
}

// openSettings opens JSON that may leave fields out.
func openSettings[T any](data []byte, into *T) error {
	return asInvalid(stored.Settings(pkg, data, into))
}

// asInvalid makes an [ErrInvalid] of an error that has no kind.
func asInvalid(err error) error {
	if e, ok := err.(*phrase.Error); ok && e.Kind == nil {
		return invalid(e.Says)
	}
	return err
}

// openText opens a JSON string, and refuses the null that encoding/json would pass over.
func openText(data []byte, into encoding.TextUnmarshaler) error {
	var text string
	if err := openRecord(data, &text); err != nil {
		return err
	}
	return into.UnmarshalText([]byte(text))
}
