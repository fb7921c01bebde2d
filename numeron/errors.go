package numeron

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
)

const (
	pkg         = "numeron"
	errorPrefix = pkg + ": "
)

// refuse returns an error of a kind, such as [ErrInvalid], that says an entry with its facts.
func refuse(kind error, entry phrase.Text, facts phrase.Facts) error {
	return &phrase.Error{Package: pkg, Says: entry.With(facts), Kind: kind}
}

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

// Why [View.ParseMove] or [Match.Play] refuses a move, when the fault is not in its number. Each is an [ErrInvalid] too.
var (
	// ErrNotAMove means that a text does not read as a move. In a chat, it may be mere talk.
	ErrNotAMove error = &fault{ErrInvalid, "the text is not a move"}

	// ErrNotNow means that it is the opponent's move, the [Stage] allows other moves, or the match is over.
	ErrNotNow error = &fault{ErrInvalid, "the move cannot be made now"}

	// ErrNoItem means that the item is spent, was never dealt, or is not in these rules.
	ErrNoItem error = &fault{ErrInvalid, "the player does not hold the item"}

	// ErrNewSecret means that a move's new secret is missing, or is not one that the move can make.
	ErrNewSecret error = &fault{ErrInvalid, "the new secret does not go with the move"}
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

// NumberError says which secret or call the rules do not allow, and where it goes wrong.
type NumberError struct {
	Number   Number
	Position int   // of the character at fault, from 0, or -1 for [ErrLength]
	Err      error // wraps [ErrInvalid], and [ErrLength], [ErrRepeatedDigit], [ErrCard] or [ErrLeadingZero] if all are digits
}

func (e *NumberError) Error() string { return errorPrefix + cause(e.Unwrap()) }

// Unwrap returns e.Err.
func (e *NumberError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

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
