package shiritori

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/fault"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

const prefix = "shiritori: "

// The reasons why a word is refused. A [*WordError] wraps one of them, or [ErrTooLarge].
var (
	ErrUnreadable  = errors.New("shiritori: the word cannot be read")
	ErrUnknownWord = errors.New("shiritori: the word is not in the list")
	ErrUsed        = errors.New("shiritori: the word has been played")
	ErrWrongHead   = errors.New("shiritori: the word starts with the wrong kana")
	ErrLength      = errors.New("shiritori: the word is too short or too long")
	ErrGameOver    = errors.New("shiritori: the game is over")
)

var (
	// ErrGiveUp reports that a [CPU] knows no word to play, and so has lost.
	ErrGiveUp = errors.New("shiritori: the CPU knows no word to play")
	// ErrNoWordList reports an empty list, or an engine that was given a game without one.
	ErrNoWordList = errors.New("shiritori: there is no word list")
	// ErrNotUTF8 reports a file that cannot be taken as text.
	ErrNotUTF8 = errors.New("shiritori: the text is not UTF-8")
	// ErrTooLarge reports input past the limits that the package's overview states.
	ErrTooLarge = errors.New("shiritori: the input is too large")
)

// The limits are far above real use: the largest dictionaries have half a million entries.
const (
	maxWords     = 1_000_000
	maxFileBytes = 64 << 20
)

var errTooManyWords = fail(fault.TooManyWords, ErrTooLarge, strconv.Itoa(maxWords))

// A WordError says why a word was refused, with the facts that a program needs to word it afresh.
type WordError struct {
	Word string // as it was given
	Want Kana   // what the next word must start with, if anything
	Err  error  // the reason
	Got  Kana   // with ErrWrongHead, what Word starts with
	Char rune   // with ErrUnreadable, the first character that is not kana; 0 if there is no letter at all

	Length, MinLength, MaxLength int // with ErrLength, the characters in the reading, and the limits of the Rules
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
	case ErrLength:
		return englishLength(e)
	case ErrTooLarge:
		return fmt.Sprintf("is longer than %d characters", spelling.MaxLength)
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

// A LineError says where [ReadWords] stopped, or what [WordFile.Read] skipped.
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

// A ColumnError says that it is not clear which columns of a file hold the words, or that one that
// a [WordFile] names is not there.
type ColumnError struct {
	Columns []string // the cells of the header, or else of the first row
	Missing string   // the column that is not there, if that is the fault
}

func (e *ColumnError) Error() string {
	if e == nil {
		return prefix + "nil *ColumnError"
	}
	return prefix + english.columns(e) + `, by header or number, as in WordFile{Name: "1", Reading: "2"}`
}

// A failure is any other error of this package. It keeps its facts, so that [Language.Message] can word it afresh.
type failure struct {
	kind  fault.Kind
	is    error // what it wraps, if anything
	facts []string
}

func fail(kind fault.Kind, is error, facts ...string) error {
	shown := make([]string, len(facts))
	for i, fact := range facts {
		shown[i] = showable(fact)
	}
	return &failure{kind, is, shown}
}

// remedies is what a programmer can do about a failure, and a player cannot.
var remedies = map[fault.Kind]string{
	fault.EmptyList:      ", or use NewOpenGame",
	fault.NoListToSearch: ": use NewGame, and Game.Open to let any word play",
	fault.NotUTF8: ", or if it is Shift_JIS, read it through " +
		"japanese.ShiftJIS.NewDecoder().Reader from golang.org/x/text/encoding/japanese",
}

func (e *failure) Error() string {
	return prefix + english.fault(e.kind, e.facts...) + remedies[e.kind]
}
func (e *failure) Unwrap() error { return e.is }

// An advisedError adds what to do if a line's fault is really in the file's title, header or separator.
type advisedError struct {
	error
	advice fault.Kind
}

func (e advisedError) Error() string {
	return fmt.Sprintf(english.advised, e.error, english.faults[e.advice])
}
func (e advisedError) Unwrap() error { return e.error }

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

// unmarshalName is names.Unmarshal, with an error for a nil v that Language can word.
func unmarshalName[T ~int](names enum.Names[T], v *T, text []byte) error {
	if v == nil {
		return fail(fault.NilValue, nil, "*"+names.Type)
	}
	return names.Unmarshal(v, text)
}
