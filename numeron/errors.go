package numeron

import (
	"context"
	"errors"
	"fmt"

	"github.com/asobi/asobi/internal/phrase"
)

const pkg = "numeron"

// Test for these errors with [errors.Is].
var (
	// ErrContradiction means that a clue is well formed, but no secret fits it and the clues before it.
	ErrContradiction = refuse(nil, contradicts, facts{"clue": thatClue})

	// ErrInvalid means that a number, a clue or a setting is wrong whatever the secret is.
	ErrInvalid = refuse(nil, phrase.Text{En: "invalid input", Ja: "その値は、ここでは使えません"}, nil)
)

// The commonest kinds of [ErrInvalid], for a program that acts on them. Each is an ErrInvalid too.
// [Language.Message] words any error for a player.
var (
	ErrLength           = invalid(phrase.Text{En: "wrong number of digits", Ja: "桁数が違います"})
	ErrRepeatedDigit    = invalid(phrase.Text{En: "repeated digit", Ja: "同じ数字は2回使えません"})
	ErrCard             = invalid(phrase.Text{En: "the digit is not among the cards in play", Ja: "その数字は、このゲームでは使えません"})
	ErrLeadingZero      = invalid(phrase.Text{En: "the number starts with 0", Ja: "0から始まる数字は使えません"})
	ErrImpossibleAnswer = invalid(phrase.Text{En: "no secret gives this answer", Ja: "どのナンバーでも、その答えにはなりません"})
)

// Why [View.ParseMove] or [Match.Play] refuses a move, when the fault is not in its number. Each is an [ErrInvalid] too.
var (
	// ErrNotAMove means that a text does not read as a move. In a chat, it may be mere talk.
	ErrNotAMove = invalid(phrase.Text{En: "the text is not a move", Ja: "コールやアイテムとしては読み取れません"})

	// ErrNotNow means that it is the opponent's move, the [Stage] allows other moves, or the match is over.
	ErrNotNow = invalid(phrase.Text{En: "the move cannot be made now", Ja: "今は、その操作はできません"})

	// ErrNoItem means that the item is spent, was never dealt, or is not in these rules.
	ErrNoItem = invalid(phrase.Text{En: "the player does not hold the item", Ja: "そのアイテムは持っていません"})

	// ErrNewSecret means that a move's new secret is missing, or is not one that the move can make.
	ErrNewSecret = invalid(phrase.Text{En: "the new secret does not go with the move", Ja: "その操作では、そのナンバーには変えられません"})
)

type facts = phrase.Facts

// refuse returns an error of a kind, such as [ErrInvalid], that says an entry with its facts.
func refuse(kind error, entry phrase.Text, f facts) error {
	return &phrase.Error{Package: pkg, Says: entry.With(f), Kind: kind}
}

func invalid(says phrase.Phrase) error {
	return &phrase.Error{Package: pkg, Says: says, Kind: ErrInvalid}
}

// causeOf returns what err says, for use inside another of this package's messages.
func causeOf(err error) phrase.Phrase { return phrase.Cause(pkg, err, ownWords) }

// ownWords words the error types that have more to say to a player than the errors that they wrap.
func ownWords(err error) phrase.Phrase {
	if e, _ := err.(*ClueError); e != nil && e.Clue != nil && errors.Is(e.Err, ErrContradiction) {
		return contradicts.With(facts{"clue": clueInFull(e.Clue)})
	}
	if e, _ := err.(*LineError); e != nil && e.Err != nil {
		return inLine.With(facts{"line": phrase.Int(e.Line), "text": phrase.Quote(e.Text), "cause": causeOf(e.Err)})
	}
	return nil
}

// NumberError says which secret or call the rules do not allow, and where it goes wrong.
type NumberError struct {
	Number   Number // "" for a player's secret, which no error holds
	Position int    // of the character at fault, from 0, or -1 for [ErrLength]
	Err      error  // wraps [ErrInvalid], and [ErrLength], [ErrRepeatedDigit], [ErrCard] or [ErrLeadingZero] if all are digits
}

func (e *NumberError) Error() string { return phrase.ErrorText(pkg, causeOf(e.Unwrap())) }

// Unwrap returns e.Err.
func (e *NumberError) Unwrap() error { return orZero(e).Err }

// ClueError says which clue [Calculator.Apply] refused, and why.
type ClueError struct {
	Index int // among the clues passed to Apply, from 0
	Clue  Clue
	Err   error // wraps [ErrInvalid] or [ErrContradiction]
}

func (e *ClueError) Error() string {
	says := ownWords(e)
	if says == nil {
		says = inClue.With(facts{"clue": phrase.Quote(fmt.Sprint(orZero(e).Clue)), "cause": causeOf(e.Unwrap())})
	}
	return phrase.ErrorText(pkg, says)
}

// Unwrap returns e.Err.
func (e *ClueError) Unwrap() error { return orZero(e).Err }

// LineError says which line of a text could not be used, and why.
type LineError struct {
	Line int    // from 1, as an editor counts
	Text string // the line, without its comment
	Err  error  // wraps [ErrInvalid] or, for a whole game, [ErrContradiction] in a [*ClueError] with the clue as it was read
}

func (e *LineError) Error() string { return phrase.ErrorText(pkg, ownWords(e)) }

// Unwrap returns e.Err.
func (e *LineError) Unwrap() error { return orZero(e).Err }

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

// checkContext returns an error unless work may begin.
func checkContext(ctx context.Context) error {
	if ctx == nil {
		return invalid(nilContext)
	}
	return ctx.Err()
}
