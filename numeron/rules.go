package numeron

import (
	"cmp"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Rules says which numbers may be secrets and calls. The zero value is the standard game with 3 digits.
//
//	Rules{Digits: 4}                                 // Hit & Blow
//	Rules{Digits: 4, Cards: "123456789"}             // Bulls and Cows on 1 to 9
//	Rules{Digits: 4, Cards: "123456", Repeats: true} // Mastermind, with a digit for each colour
//
// Rules that allow no number at all make each method return an [ErrInvalid].
type Rules struct {
	Digits        int    // 3 to 5; 0 means 3
	Cards         string // the digits in play, each once and in any order, such as "123456"; "" means all ten
	NoLeadingZero bool   // in secrets and calls
	Repeats       bool   // a digit may come more than once, as in Mastermind; there are no items then
}

// NewCalculator starts a game under these rules.
func (r Rules) NewCalculator() (Calculator, error) {
	s, err := r.space()
	if err != nil {
		return Calculator{}, err
	}
	return s.newCalculator(), nil
}

// ParseNumber reads a number as the function [ParseNumber] does, and refuses one that these rules do not allow.
func (r Rules) ParseNumber(text string) (Number, error) {
	s, err := r.space()
	if err != nil {
		return "", err
	}
	return s.parseNumber(text)
}

// Judge returns the answer that the holder of secret gives to call. Both must keep to these rules.
// With Repeats, Eat+Bite counts each digit as often as both numbers have it: against 1123, the call 3111 gets 1E2B.
func (r Rules) Judge(secret, call Number) (Result, error) {
	s, err := r.space()
	if err != nil {
		return Result{}, err
	}
	return s.judge(secret, call)
}

// Rules returns the game's rules, in one form, so that they can be compared with ==:
// Digits is never 0, and Cards is ascending, or "" for all ten.
func (c Calculator) Rules() Rules { return c.space().rules() }

// space gives the packed rules this package's methods.
type space struct{ codespace.Rules }

// standard returns the space of the standard game, for a length that has been checked.
func standard(digits int) space { return space{codespace.Rules{Length: digits}} }

// space checks the rules and packs them.
func (r Rules) space() (space, error) {
	s := space{codespace.Rules{Length: cmp.Or(r.Digits, codespace.MinLen), NoLeadingZero: r.NoLeadingZero, Repeats: r.Repeats}}
	if err := checkDigits(s.Length); err != nil {
		return space{}, err
	}
	if r.Cards != "" {
		s.Without = codespace.AllDigits
	}
	for _, card := range r.Cards {
		switch {
		case card < '0' || card > '9':
			return space{}, refuse(ErrInvalid, cardNotADigit, facts{"cards": phrase.Quote(r.Cards), "char": phrase.Quote(string(card))})
		case s.hasCard(int(card - '0')):
			return space{}, refuse(ErrInvalid, cardTwice, facts{"cards": phrase.Quote(r.Cards), "digit": phrase.Plain(card)})
		}
		s.Without &^= 1 << (card - '0')
	}
	if s.CardsAt(0) == 0 || !s.Repeats && s.CardCount() < s.Length {
		return space{}, refuse(ErrInvalid, tooFewCards, facts{"cards": phrase.Quote(r.Cards), "digits": phrase.Int(s.Length)})
	}
	return s, nil
}

func (s space) rules() Rules {
	r := Rules{Digits: s.Length, NoLeadingZero: s.NoLeadingZero, Repeats: s.Repeats}
	if s.Without != 0 {
		r.Cards = s.cardText()
	}
	return r
}

func (s space) hasCard(digit int) bool { return s.Cards()>>digit&1 != 0 }

// cardText lists the digits in play, ascending.
func (s space) cardText() string {
	var cards []byte
	for digit := range 10 {
		if s.hasCard(digit) {
			cards = append(cards, '0'+byte(digit))
		}
	}
	return string(cards)
}

func (s space) newCalculator() Calculator {
	s.Length -= codespace.MinLen
	return Calculator{rules: s.Rules}
}
