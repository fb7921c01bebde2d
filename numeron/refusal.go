package numeron

import (
	"fmt"

	"github.com/asobi/asobi/internal/typed"
)

// refusal is an [ErrInvalid] for a setting, a number or a clue.
// It holds facts and not a sentence, so that it can be worded in any language.
type refusal struct {
	reason reason

	// Each reason says which of these it sets.
	text   string // the input at fault
	char   rune   // the character of text at fault
	value  int    // the integer at fault
	result Result // the answer at fault
	digits int    // the length of the secret
	cards  string // the digits in play
}

// reason is the rule that a refusal is about.
type reason int

const (
	// In Rules.
	digitsOutOfRange reason = iota // value
	cardNotADigit                  // text, char
	cardListedTwice                // text, char
	tooFewCards                    // text, digits

	// In a Number.
	notADigit        // text, char
	lengthOutOfRange // text
	wrongLength      // text, digits
	repeatedDigit    // text, char
	notACard         // text, char, cards
	leadingZero      // text

	// In a Clue.
	impossibleResult   // result, digits
	impossibleSlash    // value, digits
	impossibleClue     // text: no secret that the rules allow gives this clue
	positionOutOfRange // value, digits
	digitOutOfRange    // value
	digitNotInPlay     // value, cards
	notHighOrLow       // text, char
	wrongHighLowLength // text, digits
	itemWithRepeats    // no facts
	noSpareCard        // text, which is the secret, and value, which is the position

	// In a program's use of the package.
	nilClue          // no facts
	foreignClue      // text, which is the clue's type
	nilContext       // no facts
	noStrategy       // no facts
	negativeMaxCalls // value
	mixedSecrets     // text, and digits, which is the length of the secrets before it
)

func (r *refusal) Unwrap() error {
	switch r.reason {
	case digitsOutOfRange, lengthOutOfRange, wrongLength, wrongHighLowLength, mixedSecrets:
		return ErrLength
	case repeatedDigit:
		return ErrRepeatedDigit
	case notACard, digitNotInPlay:
		return ErrCard
	case leadingZero:
		return ErrLeadingZero
	case impossibleResult, impossibleSlash, impossibleClue:
		return ErrImpossibleAnswer
	}
	return ErrInvalid
}

func (r *refusal) Error() string { return errorPrefix + r.message() }

func (r *refusal) message() string {
	text := typed.Excerpt(r.text)
	switch r.reason {
	case digitsOutOfRange:
		return fmt.Sprintf("a game has 3, 4 or 5 digits, not %d", r.value)
	case cardNotADigit:
		return fmt.Sprintf(`the cards %q hold %q: list each digit, such as "123456"`, text, r.char)
	case cardListedTwice:
		return fmt.Sprintf("the cards %q list %c twice: list it once, and allow repeats if it may come again", text, r.char)
	case tooFewCards:
		return fmt.Sprintf("the cards %q make no legal number of %d digits", text, r.digits)
	case notADigit:
		return fmt.Sprintf("%q holds %q, which is not a digit from 0 to 9", text, r.char)
	case lengthOutOfRange:
		return fmt.Sprintf("%q has length %d, and a number has 3, 4 or 5 digits", text, len(r.text))
	case wrongLength:
		return fmt.Sprintf("%q has %d digits, and the secret has %d", text, len(r.text), r.digits)
	case repeatedDigit:
		return fmt.Sprintf("%q repeats the digit %c", text, r.char)
	case notACard:
		return fmt.Sprintf("%q holds %c, and the cards in play are %s", text, r.char, r.cards)
	case leadingZero:
		return fmt.Sprintf("%q starts with 0, which these rules forbid", text)
	case impossibleResult:
		return fmt.Sprintf("%v cannot happen with %d digits", r.result, r.digits)
	case impossibleSlash:
		return fmt.Sprintf("the slash of %d digits is from %d to 9, not %d", r.digits, r.digits-1, r.value)
	case impossibleClue:
		return fmt.Sprintf("no secret that these rules allow gives %s", text)
	case positionOutOfRange:
		return fmt.Sprintf("a position among %d digits is from 0 to %d, not %d", r.digits, r.digits-1, r.value)
	case digitOutOfRange:
		return fmt.Sprintf("a digit is from 0 to 9, not %d", r.value)
	case digitNotInPlay:
		return fmt.Sprintf("the cards in play are %s, without %d", r.cards, r.value)
	case notHighOrLow:
		return fmt.Sprintf("%q holds %q, which is neither H nor L", text, r.char)
	case wrongHighLowLength:
		return fmt.Sprintf("%q does not have an H or L for each of %d digits", text, r.digits)
	case itemWithRepeats:
		return "a game with repeated digits has no items"
	case noSpareCard:
		return fmt.Sprintf("%q holds every card of its half that could stand at position %d, so that card cannot be changed", text, r.value)
	case nilClue:
		return "the clue is nil"
	case foreignClue:
		return "a clue is a value of one of this package's types, not a " + text
	case nilContext:
		return "the context is nil"
	case noStrategy:
		return "the Simulator has no Strategy"
	case negativeMaxCalls:
		return fmt.Sprintf("MaxCalls is %d, and cannot be negative", r.value)
	case mixedSecrets:
		return fmt.Sprintf("the secrets differ in length: %q follows one of %d digits", text, r.digits)
	}
	return cause(ErrInvalid)
}

// strategyError says that a [Simulator]'s strategy failed, or made a call that the rules do not allow.
type strategyError struct {
	calls []Call // made before it
	err   error
}

func (e *strategyError) Error() string {
	return fmt.Sprintf("%sthe strategy failed after the calls %v: %s", errorPrefix, e.calls, cause(e.err))
}

func (e *strategyError) Unwrap() error { return e.err }
