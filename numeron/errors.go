package numeron

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

const errorPrefix = "numeron: "

// Test for these errors with [errors.Is].
var (
	// ErrContradiction means that a clue is well formed, but no secret fits it and the clues before it.
	ErrContradiction = errors.New("numeron: the clue contradicts the earlier clues")

	// ErrInvalid means that a number, a clue or a setting is wrong whatever the secret is.
	ErrInvalid = errors.New("numeron: invalid input")
)

// The commonest kinds of [ErrInvalid], for a program that acts on them. Each is an ErrInvalid too.
// [Language.Message] words any error for a player.
var (
	ErrLength           error = &fault{ErrInvalid, "wrong number of digits"}
	ErrRepeatedDigit    error = &fault{ErrInvalid, "repeated digit"}
	ErrCard             error = &fault{ErrInvalid, "the digit is not among the cards in play"}
	ErrLeadingZero      error = &fault{ErrInvalid, "the number starts with 0"}
	ErrImpossibleAnswer error = &fault{ErrInvalid, "no secret gives this answer"}
)

// fault is an error of some kind, with a message that gives the particulars.
type fault struct {
	kind    error
	message string
}

func (f *fault) Error() string { return errorPrefix + f.message }
func (f *fault) Unwrap() error { return f.kind }

// cause words err for use inside another of this package's messages.
func cause(err error) string { return strings.TrimPrefix(fmt.Sprint(err), errorPrefix) }

// ClueError says which clue [Calculator.Apply] refused, and why.
type ClueError struct {
	Index int // among the clues passed to Apply, from 0
	Clue  Clue
	Err   error // wraps [ErrInvalid] or [ErrContradiction]
}

func (e *ClueError) Error() string {
	if e == nil {
		return errorPrefix + "nil *ClueError"
	}
	clue := typed.Excerpt(fmt.Sprint(e.Clue))
	if errors.Is(e.Err, ErrContradiction) {
		return fmt.Sprintf("%s%s contradicts the earlier clues", errorPrefix, clue)
	}
	return fmt.Sprintf("%sclue %q: %s", errorPrefix, clue, cause(e.Err))
}

// Unwrap returns e.Err.
func (e *ClueError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// LineError says which line of a text could not be used, and why.
type LineError struct {
	Line int    // from 1, as an editor counts
	Text string // the line, without its comment
	Err  error  // wraps [ErrInvalid] or, for a saved game, [ErrContradiction]
}

func (e *LineError) Error() string {
	if e == nil {
		return errorPrefix + "nil *LineError"
	}
	return fmt.Sprintf("%sline %d, %q: %s", errorPrefix, e.Line, typed.Excerpt(e.Text), cause(e.Err))
}

// Unwrap returns e.Err.
func (e *LineError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// checkContext returns an error unless work may begin.
func checkContext(ctx context.Context) error {
	if ctx == nil {
		return &refusal{reason: nilContext}
	}
	return ctx.Err()
}

func nilTarget[T any](target *T) error {
	return &refusal{reason: nilPointer, text: fmt.Sprintf("%T", target)}
}
