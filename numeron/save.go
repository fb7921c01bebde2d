package numeron

import "fmt"

// String returns the game as text: a line such as "digits 3", then its clues, one a line.
func (c Calculator) String() string {
	text := fmt.Appendf(nil, "digits %d\n", c.Digits())
	for _, clue := range c.History() {
		text = fmt.Appendln(text, clue)
	}
	return string(text)
}

// MarshalText saves the game, as the text of [Calculator.String].
func (c Calculator) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText replaces the game with a saved one, written in any form that [ParseClues] reads.
// Unless the text states it, the first call or HighLow gives the number of digits, and failing that it is 3.
// An empty text is a new game. On an error the game stays as it was.
func (c *Calculator) UnmarshalText(text []byte) error {
	if c == nil {
		return nilTarget(c)
	}
	if err := checkTextSize(len(text)); err != nil {
		return err
	}
	s, err := parseScript(string(text))
	if err != nil {
		return err
	}
	game, err := NewCalculator(s.gameDigits())
	if err != nil {
		return err
	}
	for _, line := range s.lines {
		if game, err = game.apply(line.clue); err != nil {
			return &LineError{Line: line.number, Text: line.text, Err: err}
		}
	}
	*c = game
	return nil
}
