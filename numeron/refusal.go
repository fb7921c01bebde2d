package numeron

import (
	"fmt"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// refusal is an [ErrInvalid] for a setting, a number, a clue, a move or a text.
// It holds facts and not a sentence, so that it can be worded in any language.
type refusal struct {
	reason reason

	// Each reason says which of these it sets.
	text    string   // the input at fault
	char    rune     // the character of text at fault
	value   int      // the integer at fault
	result  Result   // the answer at fault
	digits  int      // the length of the secret
	cards   string   // the digits in play
	names   []string // that text could have been
	item    item
	stage   Stage
	problem cluetext.Problem
	detail  string // for a programmer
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
	lengthOutOfRange // text, and digits if the game has a length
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

	// In a Move.
	matchOver      // no facts
	notMyMove      // no facts
	wrongStage     // stage
	itemNotHeld    // item
	noTargetDigit  // no facts
	noNewSecret    // item
	strayNewSecret // no facts
	notAShuffle    // text
	notAChange     // text

	// In a View.
	viewNoSecret       // no facts
	viewRulesDiffer    // no facts
	viewSecretRuledOut // text
	viewCalls          // value, stage
	viewNoDefence      // no facts
	viewDoubleUnused   // no facts

	// In text.
	textTooLong    // value
	tooManyClues   // no facts
	unreadableLine // problem
	otherRules     // no facts
	notAMove       // text, stage
	unknownName    // text, detail, and names unless the text is a number from a program

	// In stored data.
	badJSON         // text, detail
	notOneClue      // text, value
	otherKindOfClue // text, detail
	falseAnswer     // text

	// In a program's use of the package.
	noMatch          // no facts
	nilClue          // no facts
	foreignClue      // text, which is the clue's type
	nilContext       // no facts
	nilPointer       // text, which is its type
	noStrategy       // no facts
	negativeMaxCalls // value
	mixedSecrets     // text, and digits, which is the length of the secrets before it

	reasons // counts them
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
	case notAMove, noTargetDigit:
		return ErrNotAMove
	case matchOver, notMyMove, wrongStage:
		return ErrNotNow
	case itemNotHeld, itemWithRepeats:
		return ErrNoItem
	case noNewSecret, strayNewSecret, notAShuffle, notAChange, noSpareCard:
		return ErrNewSecret
	}
	if r.problem == cluetext.DigitsDiffer {
		return ErrLength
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
	case matchOver:
		return "the match is over"
	case notMyMove:
		return "it is the opponent's move: View.MyMove is false"
	case wrongStage:
		return fmt.Sprintf("the stage %v allows only %s", r.stage, [...]string{
			Defend: "a pass, Shuffle or Change", Attack: "a call, Target, HighLow, Slash or Double",
			Show: "the choice of a card to show", Calling: "a call", Over: "no move"}[r.stage])
	case itemNotHeld:
		return fmt.Sprintf("the player has no %v left", r.item)
	case noTargetDigit:
		return `Target needs one digit, such as "target 5"`
	case noNewSecret:
		return fmt.Sprintf("%v needs the new secret, with all of its digits", r.item)
	case strayNewSecret:
		return "only Shuffle and Change take a new secret"
	case notAShuffle:
		return fmt.Sprintf("%q is not the same cards in another order", text)
	case notAChange:
		return fmt.Sprintf("%q is not the secret with just the named card swapped for another of its half, low or high", text)
	case viewNoSecret:
		return "the View has no Secret"
	case viewRulesDiffer:
		return "the View's Known and Exposed have different rules: make both with one Rules.NewCalculator"
	case viewSecretRuledOut:
		return fmt.Sprintf("the View's Secret %q does not fit the clues in Exposed", text)
	case viewCalls:
		return fmt.Sprintf("the View has %d Calls at the stage %v: it is 2 after Double until the first is made, otherwise 1", r.value, r.stage)
	case viewNoDefence:
		return "the View's stage is Defend, and the defender has neither Shuffle nor Change: the turn starts at Attack"
	case viewDoubleUnused:
		return "the View is in the midst of a Double that the attacker has not spent"
	case textTooLong:
		return fmt.Sprintf("the text has %d bytes, and the limit is %d", r.value, MaxTextBytes)
	case tooManyClues:
		return fmt.Sprintf("a game has at most %d clues", MaxClues)
	case unreadableLine:
		return english{}.problem(r.problem)
	case otherRules:
		return "the text states other rules than the game's"
	case notAMove:
		return fmt.Sprintf(`%q is not a move such as "123", "target 7", "shuffle 321" or "pass"`, text)
	case unknownName:
		return r.detail
	case badJSON:
		return fmt.Sprintf("JSON %q: %s", text, r.detail)
	case notOneClue:
		return fmt.Sprintf("%q holds %d clues, not one", text, r.value)
	case otherKindOfClue:
		return fmt.Sprintf("%q is %s", text, r.detail)
	case falseAnswer:
		return fmt.Sprintf("the secret does not give %s", text)
	case noMatch:
		return "the Match is the zero value: start one with NewMatch"
	case nilPointer:
		return "cannot unmarshal into a nil " + text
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
