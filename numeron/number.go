package numeron

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/cluetext"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Number is a secret or a call: 3, 4 or 5 ASCII digits, such as "012".
// They are all different, unless the [Rules] allow repeats. Use [ParseNumber] for what a person typed.
type Number string

// code is a valid Number in the form that the engines use.
type code = codespace.Code

func numberOf(c code) Number { return Number(c.String()) }

// ParseNumber reads a number of the standard game, of any length, as a person types it: digits may be full-width
// or stand apart, among the small talk that [View.ParseMove] allows. For other games, use [Rules.ParseNumber].
func ParseNumber(s string) (Number, error) { return space{}.parseNumber(s) }

// parseNumber takes the number's own length if s has none.
func (s space) parseNumber(text string) (Number, error) {
	if err := checkTextSize(len(text)); err != nil {
		return "", err
	}
	said, ok := cluetext.ReadMove(text)
	n := Number(said.Number)
	if !ok || n == "" || said.Item != 0 || said.Ordinal { // digits in groups, or text whose fault is to be found
		n = Number(strings.Join(strings.Fields(typed.Narrow(strings.TrimPrefix(text, "\ufeff"))), ""))
	}
	s.Length = cmp.Or(s.Length, len(n))
	if _, err := s.code(n); err != nil {
		return "", err
	}
	return n, nil
}

// code checks that n is a legal number. If it is, s.Length is a valid length.
func (s space) code(n Number) (code, error) {
	if c, ok := codespace.Parse(string(n)); ok && len(n) == s.Length && s.Allows(c) {
		return c, nil
	}
	position, entry, kind := s.whyNotLegal(string(n))
	char, _ := utf8.DecodeRuneInString(string(n[max(position, 0):]))
	return 0, &NumberError{Number: n, Position: position, Err: refuse(kind, entry, facts{
		"number": phrase.Quote(string(n)), "length": phrase.Int(len(n)), "char": phrase.Quote(string(char)), "digit": phrase.Plain(char),
		"digits": s.lengthInWords(), "cards": phrase.Plain(s.cardText()),
	})}
}

// secret is code for a player's secret. Its error gives nothing of n away, since n may be right but for the rules.
func (s space) secret(n Number) (code, error) {
	c, err := s.code(n)
	if err != nil {
		position, _, kind := s.whyNotLegal(string(n))
		err = &NumberError{Position: position, Err: refuse(kind, illegalSecret, facts{"numbers": s.inWords()})}
	}
	return c, err
}

func (s space) whyNotLegal(number string) (position int, entry phrase.Text, kind error) {
	if i := strings.IndexFunc(number, func(char rune) bool { return char < '0' || char > '9' }); i >= 0 {
		return i, notADigit, ErrInvalid
	}
	if number == "" {
		return -1, noNumber, ErrLength
	}
	if len(number) != s.Length || checkDigits(s.Length) != nil {
		return -1, wrongLength, ErrLength
	}
	for i, char := range number {
		if !s.Repeats && strings.ContainsRune(number[:i], char) {
			return i, repeatedDigit, ErrRepeatedDigit
		}
		if !s.hasCard(int(char - '0')) {
			return i, notACard, ErrCard
		}
	}
	return 0, leadingZero, ErrLeadingZero
}

func checkDigits(digits int) error {
	if digits < codespace.MinLen || digits > codespace.MaxLen {
		return refuse(ErrLength, badLength, facts{"digits": phrase.Int(digits)})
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
	hidden, err := s.secret(secret)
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
