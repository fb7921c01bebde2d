package numeron

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Number is a secret or a call: 3, 4 or 5 different ASCII digits, such as "012".
// Use [ParseNumber] for what a person typed.
type Number string

// code is a valid Number in the form that the engines use.
type code = codespace.Code

func numberOf(c code) Number { return Number(c.String()) }

// ParseNumber reads a number as a person types it: digits may be full-width, and spaces are ignored.
func ParseNumber(s string) (Number, error) {
	if err := checkTextSize(len(s)); err != nil {
		return "", err
	}
	n := Number(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\ufeff' {
			return -1
		}
		return r
	}, typed.Narrow(s)))
	if _, err := n.code(); err != nil {
		return "", err
	}
	return n, nil
}

func (n Number) code() (code, error) {
	if c, ok := codespace.Parse(string(n)); ok {
		return c, nil
	}
	quoted := typed.Excerpt(string(n))
	for _, r := range n {
		if !isDigit(r) {
			return 0, faultf(ErrInvalid, "%q holds %q, which is not a digit from 0 to 9", quoted, r)
		}
	}
	if checkDigits(len(n)) == nil {
		for i, r := range n {
			if strings.ContainsRune(string(n[:i]), r) {
				return 0, faultf(ErrRepeatedDigit, "%q repeats the digit %c", quoted, r)
			}
		}
	}
	return 0, faultf(ErrLength, "%q has length %d, and a number has 3, 4 or 5 digits", quoted, len(n))
}

// codeIn is code for a game whose numbers have this many digits.
func (n Number) codeIn(digits int) (code, error) {
	c, err := n.code()
	if err == nil && len(n) != digits {
		return 0, faultf(ErrLength, "%q has %d digits, and the secret has %d", n, len(n), digits)
	}
	return c, err
}

func checkDigits(digits int) error {
	if digits < codespace.MinLen || digits > codespace.MaxLen {
		return faultf(ErrLength, "a game has 3, 4 or 5 digits, not %d", digits)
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

// Judge returns the answer that the holder of secret gives to call.
func Judge(secret, call Number) (Result, error) {
	s, err := secret.code()
	if err != nil {
		return Result{}, err
	}
	c, err := call.codeIn(len(secret))
	if err != nil {
		return Result{}, err
	}
	answer := codespace.Judge(s, c)
	return Result{Eat: answer.Eat(), Bite: answer.Bite()}, nil
}
