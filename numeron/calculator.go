package numeron

import (
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Calculator is a game in progress: the clues so far, and the secrets that are still possible.
// There is always at least one. The zero value is a new 3-digit game.
//
// A Calculator never changes, so it is cheap to copy and safe to share.
// It marshals to text and JSON, so a game can be saved.
type Calculator struct {
	rules codespace.Rules // with the Length beyond 3, so that the zero value has one
	last  *turn
}

// turn is a clue and the possibilities that it left.
type turn struct {
	previous *turn
	index    int // in the history
	clue     Clue
	before   int    // the number of possibilities that the clue met
	set      []code // nil only in some turns that are reached through previous
}

// keepEvery bounds the memory of a very long game: past this many turns, only one in this many
// keeps its set once it is no longer the last. Undo works out the others again.
const keepEvery = 8

// NewCalculator starts a standard game whose secret has 3, 4 or 5 digits.
// For other games, use [Rules.NewCalculator].
func NewCalculator(digits int) (Calculator, error) {
	if err := checkDigits(digits); err != nil {
		return Calculator{}, err
	}
	return standard(digits).newCalculator(), nil
}

// Digits returns the length of the secret.
func (c Calculator) Digits() int { return codespace.MinLen + c.rules.Length }

func (c Calculator) space() space { return space{c.packed()} }

func (c Calculator) packed() codespace.Rules {
	c.rules.Length = c.Digits()
	return c.rules
}

func (c Calculator) set() []code {
	if c.last == nil {
		return c.space().All()
	}
	return c.last.set
}

func (c Calculator) turns() int {
	if c.last == nil {
		return 0
	}
	return c.last.index + 1
}

// Apply returns the game after the clues, taken in order.
// If one is refused it returns c as it was, with a [*ClueError].
func (c Calculator) Apply(clues ...Clue) (Calculator, error) {
	if err := checkClueCount(c.turns() + len(clues)); err != nil {
		first := MaxClues - c.turns()
		return c, &ClueError{Index: first, Clue: clues[first], Err: err}
	}
	next := c
	for i, clue := range clues {
		var err error
		if next, err = next.apply(clue); err != nil {
			return c, &ClueError{Index: i, Clue: clue, Err: err}
		}
	}
	return next, nil
}

func (c Calculator) apply(clue Clue) (Calculator, error) {
	act, err := c.space().effect(clue)
	if err != nil {
		return c, err
	}
	if call, ok := clue.(Call); ok {
		act = call.narrow
	}
	set := act(c.set())
	if len(set) == 0 {
		return c, ErrContradiction
	}
	return c.after(clue, set), nil
}

// encode returns a call that has been checked, in the form that the engines use.
func (c Call) encode() (code, codespace.Answer) {
	number, _ := codespace.Parse(string(c.Number))
	return number, codespace.NewAnswer(c.Eat, c.Bite)
}

// narrow is the effect of a call that has been checked. It spares the commonest clue two function calls a secret.
func (c Call) narrow(set []code) []code {
	number, answer := c.encode()
	return codespace.Filter(set, func(secret code) bool { return codespace.Judge(secret, number) == answer })
}

// after records a clue and the set that it leaves.
func (c Calculator) after(clue Clue, set []code) Calculator {
	previous := c.last
	if previous != nil && previous.index > keepEvery && previous.index%keepEvery != 0 {
		previous = &turn{previous: previous.previous, index: previous.index, clue: previous.clue, before: previous.before}
	}
	c.last = &turn{previous: previous, index: c.turns(), clue: clue, before: c.Count(), set: set}
	return c
}

// Undo returns the game without its last clue. A new game stays as it is.
func (c Calculator) Undo() Calculator {
	if c.last == nil {
		return c
	}
	if c.last = c.last.previous; c.last != nil && c.last.set == nil {
		c, _ = c.Undo().apply(c.last.clue) // it applied before
	}
	return c
}

// History returns the clues as they were given, the earliest first.
func (c Calculator) History() []Clue {
	if c.last == nil {
		return nil
	}
	clues := make([]Clue, c.turns())
	for t := c.last; t != nil; t = t.previous {
		clues[t.index] = t.clue
	}
	return clues
}

// Count returns the number of possibilities.
func (c Calculator) Count() int { return len(c.set()) }

// Possibilities returns the secrets that fit every clue, in ascending order.
func (c Calculator) Possibilities() []Number {
	numbers := make([]Number, c.Count())
	for i, secret := range c.set() {
		numbers[i] = numberOf(secret)
	}
	return numbers
}

// DigitsAt returns the digits that are still possible at a position, in ascending order.
// It returns nil for a position outside the secret.
func (c Calculator) DigitsAt(position int) []int {
	if checkPosition(position, c.Digits()) != nil {
		return nil
	}
	var possible [10]bool
	for _, secret := range c.set() {
		possible[secret.Digit(position)] = true
	}
	var digits []int
	for digit, ok := range possible {
		if ok {
			digits = append(digits, digit)
		}
	}
	return digits
}

// Suspects helps to find a mistyped answer when a clue is rejected as a contradiction.
// It returns, in ascending order, the index in [Calculator.History] of each clue whose removal alone
// would let the rejected one apply. The rejected clue may itself be the wrong one.
// For a clue that is invalid, or contradicts nothing, it returns nil.
func (c Calculator) Suspects(rejected Clue) []int {
	act, err := c.space().effect(rejected)
	if err != nil || len(act(c.set())) > 0 {
		return nil
	}
	// Walk back with the secrets that the later clues allow. Each effect serves in reverse too,
	// since a Shuffle or a Change can be undone by another just like it.
	var suspects []int
	allowed := act(c.space().All())
	for c.last != nil && len(allowed) > 0 {
		removed := c.last
		c = c.Undo()
		if slices.ContainsFunc(c.set(), func(secret code) bool { return codespace.Contains(allowed, secret) }) {
			suspects = append(suspects, removed.index)
		}
		act, _ = c.space().effect(removed.clue) // it applied before
		allowed = act(allowed)
	}
	slices.Reverse(suspects)
	return suspects
}
