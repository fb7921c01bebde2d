package shiritori

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

const prefix = "shiritori: "

// The reasons why a word is refused. A [*WordError] wraps one of them, or [ErrTooLarge].
var (
	ErrUnreadable  = errors.New("shiritori: the word cannot be read")
	ErrUnknownWord = errors.New("shiritori: the word is not in the list")
	ErrUsed        = errors.New("shiritori: the word has been played")
	ErrWrongHead   = errors.New("shiritori: the word starts with the wrong kana")
	ErrGameOver    = errors.New("shiritori: the game is over")
)

var (
	// ErrNoWordList reports an empty list, or an engine that was given an open game.
	ErrNoWordList = errors.New("shiritori: there is no word list")
	// ErrNotUTF8 reports a file that [ReadWords] cannot take as text.
	ErrNotUTF8 = errors.New("shiritori: the text is not UTF-8")
	// ErrTooLarge reports input past the limits that the package's overview states.
	ErrTooLarge = errors.New("shiritori: the input is too large")
)

// The limits are far above real use: the longest name in folklore, Jugemu's, has about 140 kana,
// and the largest dictionaries have half a million entries.
const (
	maxWordLength = 500
	maxWords      = 1_000_000
	maxFileBytes  = 64 << 20
)

var errTooManyWords = fmt.Errorf("%w: more than %d words", ErrTooLarge, maxWords)

// A WordError says why a word was refused, with the facts that a program needs to word it afresh.
type WordError struct {
	Word string // as it was given
	Want Kana   // what the next word must start with, if anything
	Err  error  // the reason
	Got  Kana   // with ErrWrongHead, what Word starts with
	Char rune   // with ErrUnreadable, the first character that is not kana; 0 if there is no letter at all
}

func (e *WordError) Error() string {
	if e == nil {
		return prefix + "nil *WordError"
	}
	return fmt.Sprintf("%s%q %s", prefix, typed.Excerpt(e.Word), e.problem())
}

func (e *WordError) problem() string {
	switch e.Err {
	case ErrUnreadable:
		switch e.Char {
		case 0:
			return "cannot be read: it has no kana"
		case utf8.RuneError:
			return "cannot be read: it is garbled, or not UTF-8"
		}
		return fmt.Sprintf("cannot be read: %q is not kana, so give a reading in kana", e.Char)
	case ErrUnknownWord:
		return "is not in the word list"
	case ErrUsed:
		return "has been played already"
	case ErrWrongHead:
		return fmt.Sprintf("starts with %s, and the next word must start with %s", e.Got, e.Want)
	case ErrTooLarge:
		return fmt.Sprintf("is longer than %d characters", maxWordLength)
	}
	return "cannot be played: " + bare(e.Err)
}

// Unwrap returns e.Err.
func (e *WordError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// A LineError says where [ReadWords] stopped.
type LineError struct {
	Line int   // counted from 1, as an editor shows it
	Err  error // wraps a *WordError if a word is at fault
}

func (e *LineError) Error() string {
	if e == nil {
		return prefix + "nil *LineError"
	}
	return fmt.Sprintf("%sline %d: %s", prefix, e.Line, bare(e.Err))
}

// Unwrap returns e.Err.
func (e *LineError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// An indexError says which word of a slice is at fault.
type indexError struct {
	slice string
	index int
	err   error
}

func (e indexError) Error() string {
	return fmt.Sprintf("%s%s[%d]: %s", prefix, e.slice, e.index, bare(e.err))
}

func (e indexError) Unwrap() error { return e.err }

// bare returns err's message without the package's name, to go inside another message.
func bare(err error) string { return strings.TrimPrefix(fmt.Sprint(err), prefix) }

var errNilContext = errors.New("shiritori: the context is nil")
