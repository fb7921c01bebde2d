package numeron

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Number is a secret or a call: 3, 4 or 5 ASCII digits, such as "012".
// They are all different, unless the [Rules] allow repeats. Use [ParseNumber] for what a person typed.
type Number string

// code is a valid Number in the form that the engines use.
type code = codespace.Code

func numberOf(c code) Number { return Number(c.String()) }

// ParseNumber reads a number of the standard game, of any length, as a person types it:
// digits may be full-width, and spaces are ignored. For other games, use [Rules.ParseNumber].
func ParseNumber(s string) (Number, error) {
	n, err := typedNumber(s)
	if err != nil {
		return "", err
	}
	if _, err := standard(len(n)).code(n); err != nil {
		return "", err
	}
	return n, nil
}

// typedNumber tidies what a person typed, and does not check that it is a number.
func typedNumber(s string) (Number, error) {
	if err := checkTextSize(len(s)); err != nil {
		return "", err
	}
	return Number(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\ufeff' {
			return -1
		}
		return r
	}, typed.Narrow(s))), nil
}

// code checks that n is a legal number. If it is, s.digits is a valid length.
func (s space) code(n Number) (code, error) {
	if c, ok := codespace.Parse(string(n)); ok && len(n) == s.digits && s.Allows(c) {
		return c, nil
	}
	position, err := s.whyNotLegal(string(n))
	return 0, &NumberError{Number: n, Position: position, Err: err}
}

func (s space) whyNotLegal(number string) (position int, err error) {
	for i, char := range number {
		if char < '0' || char > '9' {
			return i, &refusal{reason: notADigit, text: number, char: char}
		}
	}
	if checkDigits(len(number)) != nil {
		if checkDigits(s.digits) != nil { // a game of any length takes the number's own
			s.digits = 0
		}
		return -1, &refusal{reason: lengthOutOfRange, text: number, digits: s.digits}
	}
	for i, char := range number {
		if !s.Repeats && strings.ContainsRune(number[:i], char) {
			return i, &refusal{reason: repeatedDigit, text: number, char: char}
		}
	}
	if len(number) != s.digits {
		return -1, &refusal{reason: wrongLength, text: number, digits: s.digits}
	}
	for i, char := range number {
		if !s.hasCard(int(char - '0')) {
			return i, &refusal{reason: notACard, text: number, char: char, cards: s.cardText()}
		}
	}
	return 0, &refusal{reason: leadingZero, text: number}
}

func checkDigits(digits int) error {
	if digits < codespace.MinLen || digits > codespace.MaxLen {
		return &refusal{reason: digitsOutOfRange, value: digits}
	}
	return nil
}

// Result is the answer to a call.
type Result struct {
	Eat  int // digits in the right place
	Bite int // digits that are in the secret, but in another place
}

// String returns the result in the form 1E2B.
func (r Result) String() string { return fmt.Sprintf("%dE%dB", r.Eat, r.Bite) }

// Judge returns the answer that the holder of secret gives to call, in the standard game of any length.
// For other games, use [Rules.Judge].
func Judge(secret, call Number) (Result, error) { return standard(len(secret)).judge(secret, call) }

func (s space) judge(secret, call Number) (Result, error) {
	hidden, err := s.code(secret)
	if err != nil {
		return Result{}, err
	}
	called, err := s.code(call)
	if err != nil {
		return Result{}, err
	}
	answer := codespace.Judge(hidden, called)
	return Result{Eat: answer.Eat(), Bite: answer.Bite()}, nil
}
