package numeron

import (
	"bytes"
	"encoding/json"
	"fmt"
)

func (c Call) String() string { return fmt.Sprintf("%s %v", c.Number, Result{c.Eat, c.Bite}) }

func (d Double) String() string { return fmt.Sprintf("double %d %d", d.Position, d.Digit) }

func (Shuffle) String() string { return "shuffle" }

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

func (c Change) String() string {
	if c.High {
		return fmt.Sprintf("change %d high", c.Position)
	}
	return fmt.Sprintf("change %d low", c.Position)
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
		return statedRules(Rules{}, clue)
	}
	anyDigits := standard(len(call.Number))
	anyDigits.Repeats = true
	if _, err := call.ask(anyDigits); err != nil {
		return err
	}
	_, err := call.reply(anyDigits.digits)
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
		return nilTarget(target)
	}
	s, err := parseScript(text, false, func(stated Rules, clue Clue) error {
		if stated == (Rules{}) {
			return checkAlone(clue)
		}
		return statedRules(stated, clue)
	})
	if err != nil {
		return err
	}
	clues := s.clues()
	if len(clues) != 1 {
		return &refusal{reason: notOneClue, text: text, value: len(clues)}
	}
	clue, ok := clues[0].(T)
	if !ok {
		return &refusal{reason: otherKindOfClue, text: text, detail: fmt.Sprintf("a %T, not a %T", clues[0], *target)}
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

func (c *Call) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(c, data, func(p plainCall) Call { return Call(p) })
}

func (d *Double) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(d, data, func(p plainDouble) Double { return Double(p) })
}

func (t *Target) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(t, data, func(p plainTarget) Target { return Target(p) })
}

func (h *HighLow) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(h, data, func(p plainHighLow) HighLow { return HighLow(p) })
}

func (s *Slash) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(s, data, func(p plainSlash) Slash { return Slash(p) })
}

func (s *Shuffle) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(s, data, func(p plainShuffle) Shuffle { return Shuffle(p) })
}

func (c *Change) UnmarshalJSON(data []byte) error {
	return unmarshalClueJSON(c, data, func(p plainChange) Change { return Change(p) })
}

// unmarshalClueJSON reads a string as a clue's text, and anything else as its plain form.
func unmarshalClueJSON[T Clue, Plain any](target *T, data []byte, convert func(Plain) T) error {
	if target == nil {
		return nilTarget(target)
	}
	if string(data) == "null" {
		return nil
	}
	var text string
	if json.Unmarshal(data, &text) == nil && text != "" {
		return unmarshalClue(target, text)
	}
	var plain Plain
	if err := decodeJSON(data, &plain); err != nil {
		return err
	}
	if err := checkAlone(convert(plain)); err != nil {
		return err
	}
	*target = convert(plain)
	return nil
}

func decodeJSON[T any](data []byte, into *T) error {
	if err := json.Unmarshal(data, into); err != nil {
		return &refusal{reason: badJSON, text: string(data), detail: cause(err)}
	}
	return nil
}

// decodeExactJSON also refuses a field that it does not know, since a damaged name would otherwise lose its value in silence.
func decodeExactJSON[T any](data []byte, into *T) error {
	if !json.Valid(data) {
		return decodeJSON(data, into) // which says why
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return &refusal{reason: badJSON, text: string(data), detail: cause(err)}
	}
	return nil
}

// anyClue reads a clue of any type, which encoding/json cannot do for a field of interface type.
type anyClue struct{ clue Clue }

func (a *anyClue) UnmarshalText(text []byte) error { return unmarshalClue(&a.clue, string(text)) }

// UnmarshalJSON reads what [json.Marshal] writes for a Part.
func (p *Part) UnmarshalJSON(data []byte) error {
	if p == nil {
		return nilTarget(p)
	}
	plain := struct {
		Answer anyClue
		Count  int
	}{anyClue{p.Answer}, p.Count}
	if err := decodeJSON(data, &plain); err != nil {
		return err
	}
	*p = Part{plain.Answer.clue, plain.Count}
	return nil
}

// UnmarshalJSON reads what [json.Marshal] writes for an ItemAdvice.
func (a *ItemAdvice) UnmarshalJSON(data []byte) error {
	if a == nil {
		return nilTarget(a)
	}
	plain := struct {
		Question      anyClue
		ExpectedCount float64
	}{anyClue{a.Question}, a.ExpectedCount}
	if err := decodeJSON(data, &plain); err != nil {
		return err
	}
	*a = ItemAdvice{plain.Question.clue, plain.ExpectedCount}
	return nil
}

// UnmarshalJSON reads what [json.Marshal] writes for a Move.
func (move *Move) UnmarshalJSON(data []byte) error {
	if move == nil {
		return nilTarget(move)
	}
	if string(data) == "null" {
		return nil
	}
	var plain struct {
		Question anyClue
		Secret   Number
	}
	if err := decodeExactJSON(data, &plain); err != nil {
		return err
	}
	*move = Move{plain.Question.clue, plain.Secret}
	return nil
}
