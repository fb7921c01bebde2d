package numeron

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Clue is something learned about the secret. It is a value, not a pointer, of one of these types:
// [Call], [Double], [Target], [HighLow], [Slash], [Shuffle] and [Change]. Clues can be compared with ==.
// All but Call come from items, which a game with [Rules].Repeats does not have.
//
// A clue prints, and marshals to text and JSON, as [ParseClues] reads it.
// From JSON, each type also reads its plain form with every field, such as {"Position":1,"Digit":7}.
// Package encoding/json cannot fill an interface, so read a []Clue back as strings, for ParseClues,
// or store the [Calculator].
//
// A question is a clue whose answer is ignored, such as Call{Number: "123"}, Target{Digit: 7} or Slash(0).
type Clue interface {
	String() string
	MarshalText() ([]byte, error)

	// ask checks the clue's question, and reply then checks its answer.
	ask(s space) (question, error)
	reply(digits int) (int, error)
}

// question numbers the answers that one question can get, in the order of [Calculator.Partition].
type question struct {
	replyOf func(secret code) int // below mostReplies
	clueOf  func(reply int) Clue
}

const (
	mostReplies = codespace.Answers
	noReply     = -1 // a Change that this secret has no spare card for
)

func isHigh(digit uint8) bool { return digit >= 5 }

// Call is a guess at the secret and the answer that it got. Its text is "123 0E1B".
type Call struct {
	Number    Number
	Eat, Bite int // as in [Result]
}

func (c Call) answered(a codespace.Answer) Call {
	return Call{Number: c.Number, Eat: a.Eat(), Bite: a.Bite()}
}

func (c Call) ask(s space) (question, error) {
	call, err := s.code(c.Number)
	return question{
		replyOf: func(secret code) int { return int(codespace.Judge(secret, call)) },
		clueOf:  func(reply int) Clue { return c.answered(codespace.Answer(reply)) },
	}, err
}

func (c Call) reply(digits int) (int, error) {
	// With every other digit in place, the last has nowhere else to be.
	if c.Eat < 0 || c.Bite < 0 || c.Bite > digits-c.Eat || c.Eat == digits-1 && c.Bite == 1 {
		return 0, refuse(ErrImpossibleAnswer, impossibleResult, facts{"eat": phrase.Int(c.Eat), "bite": phrase.Int(c.Bite), "digits": phrase.Int(digits)})
	}
	return int(codespace.NewAnswer(c.Eat, c.Bite)), nil
}

// Double says that the opponent showed this card, the price of calling twice in a turn.
// So it comes from the opponent's item, and your own Double tells you nothing.
// Its text is "double 1 7": the position, then the digit. As a question it names a Position.
type Double struct{ Position, Digit int }

func (d Double) ask(s space) (question, error) {
	return question{
		replyOf: func(secret code) int { return int(secret.Digit(d.Position)) },
		clueOf:  func(reply int) Clue { return Double{d.Position, reply} },
	}, checkPosition(d.Position, s.Length)
}

func (d Double) reply(int) (int, error) { return d.Digit, checkDigit(d.Digit) }

// Target says whether the secret holds a digit, and where.
// Its text is "target 7 1" (the digit, then the position) or "target 7 no". As a question it names a Digit.
type Target struct {
	Digit    int
	Found    bool
	Position int // ignored unless Found
}

func (t Target) ask(s space) (question, error) {
	return question{
		replyOf: func(secret code) int {
			for p := range s.Length {
				if int(secret.Digit(p)) == t.Digit {
					return p + 1
				}
			}
			return 0
		},
		clueOf: func(reply int) Clue { return Target{Digit: t.Digit, Found: reply > 0, Position: max(reply-1, 0)} },
	}, s.checkCard(t.Digit)
}

func (t Target) reply(digits int) (int, error) {
	if !t.Found {
		return 0, nil
	}
	return t.Position + 1, checkPosition(t.Position, digits)
}

// HighLow says of each card whether it is high (H, 5 to 9) or low (L, 0 to 4), as in HighLow("HLH").
// Its text is "highlow HLH". The bare question, HighLow(""), is written "highlow ?".
type HighLow string

func (HighLow) ask(s space) (question, error) {
	return question{
		replyOf: func(secret code) (reply int) {
			for p := range s.Length {
				if reply <<= 1; isHigh(secret.Digit(p)) {
					reply++
				}
			}
			return reply
		},
		clueOf: func(reply int) Clue {
			letters := make([]byte, s.Length)
			for p := range letters {
				letters[p] = "LH"[reply>>(s.Length-1-p)&1]
			}
			return HighLow(letters)
		},
	}, nil
}

func (h HighLow) reply(digits int) (int, error) {
	reply := 0
	for _, letter := range h {
		if reply <<= 1; letter == 'H' {
			reply++
		} else if letter != 'L' {
			return 0, refuse(ErrInvalid, notHighOrLow, facts{"halves": phrase.Quote(string(h)), "char": phrase.Quote(string(letter))})
		}
	}
	if len(h) != digits {
		return 0, refuse(ErrLength, wrongHalves, facts{"halves": phrase.Quote(string(h)), "digits": phrase.Int(digits)})
	}
	return reply, nil
}

// Slash is the secret's largest digit minus its smallest.
// Its text is "slash 7". The bare question, Slash(0), is written "slash ?".
type Slash int

func (Slash) ask(space) (question, error) {
	return question{
		replyOf: func(secret code) int { return bits.Len16(secret.Hand()) - 1 - bits.TrailingZeros16(secret.Hand()) },
		clueOf:  func(reply int) Clue { return Slash(reply) },
	}, nil
}

func (s Slash) reply(digits int) (int, error) {
	if int(s) < digits-1 || s > 9 {
		return 0, refuse(ErrImpossibleAnswer, impossibleSlash, facts{"slash": phrase.Int(s), "digits": phrase.Int(digits), "least": phrase.Int(digits - 1)})
	}
	return int(s), nil
}

// Shuffle says that the opponent put the same cards in any legal order, perhaps the old one. Its text is "shuffle".
type Shuffle struct{}

func (s Shuffle) ask(space) (question, error) {
	return question{replyOf: func(code) int { return 0 }, clueOf: func(int) Clue { return s }}, nil
}

func (Shuffle) reply(int) (int, error) { return 0, nil }

// Change says that the opponent swapped the card at Position, which was high or low as stated,
// for another of the same half that was not in the secret.
// Its text is "change 0 low" or "change 0 high". As a question it names a Position.
type Change struct {
	Position int
	High     bool
}

func (c Change) half() uint16 {
	if c.High {
		return codespace.HighDigits
	}
	return codespace.LowDigits
}

func (c Change) ask(s space) (question, error) {
	return question{
		replyOf: func(secret code) int {
			switch {
			case s.Spares(secret, c.Position) == 0:
				return noReply
			case isHigh(secret.Digit(c.Position)):
				return 1
			}
			return 0
		},
		clueOf: func(reply int) Clue { return Change{c.Position, reply == 1} },
	}, checkPosition(c.Position, s.Length)
}

func (c Change) reply(int) (int, error) {
	if c.High {
		return 1, nil
	}
	return 0, nil
}

func checkPosition(position, digits int) error {
	if position < 0 || position >= digits {
		return refuse(ErrInvalid, noSuchCard, facts{"card": phrase.Int(position + 1), "digits": phrase.Int(digits)})
	}
	return nil
}

func checkDigit(digit int) error {
	if digit < 0 || digit > 9 {
		return refuse(ErrInvalid, noSuchDigit, facts{"digit": phrase.Int(digit)})
	}
	return nil
}

func (s space) checkCard(digit int) error {
	if err := checkDigit(digit); err != nil || s.hasCard(digit) {
		return err
	}
	return refuse(ErrCard, digitNotInPlay, facts{"digit": phrase.Int(digit), "cards": phrase.Plain(s.cardText())})
}

// ask checks a question that came from a caller.
func (s space) ask(clue Clue) (question, error) {
	switch clue.(type) {
	case Call:
		return clue.ask(s)
	case Double, Target, HighLow, Slash, Shuffle, Change:
		if s.Repeats {
			return question{}, refuse(ErrNoItem, itemWithRepeats, nil)
		}
		return clue.ask(s)
	}
	return question{}, refuse(ErrInvalid, foreignClue, facts{"type": phrase.Plain(fmt.Sprintf("%T", clue))})
}

// effect checks that some legal secret gives a clue,
// and returns what the clue does to a set of possible secrets, which must not be empty.
func (s space) effect(clue Clue) (func(set []code) []code, error) {
	q, err := s.ask(clue)
	if err != nil {
		return nil, err
	}
	reply, err := clue.reply(s.Length)
	if err != nil {
		return nil, err
	}
	fits := func(secret code) bool { return q.replyOf(secret) == reply }
	// The standard game has a secret for every well-formed reply. With 4 of 6 cards, none answers 0E0B.
	if s != standard(s.Length) && !slices.ContainsFunc(s.All(), fits) {
		return nil, refuse(ErrImpossibleAnswer, impossibleClue, facts{"clue": clueInFull(clue)})
	}
	return func(set []code) []code {
		switch clue := clue.(type) {
		case Shuffle:
			return s.Reordered(set)
		case Change:
			return s.Replaced(set, clue.Position, clue.half())
		}
		return codespace.Filter(set, fits)
	}, nil
}

// Answer returns the true clue that the holder of secret gives for a question, in the standard game.
//
// For [Shuffle] and [Change] that is what the holder announces: the new secret is theirs to choose.
// A secret of all five low or all five high digits has no card to change to, which is an error.
func Answer(secret Number, question Clue) (Clue, error) {
	return standard(len(secret)).answer(secret, question)
}

func (s space) answer(secret Number, question Clue) (Clue, error) {
	hidden, err := s.secret(secret)
	if err != nil {
		return nil, err
	}
	q, err := s.ask(question)
	if err != nil {
		return nil, err
	}
	reply := q.replyOf(hidden)
	if reply == noReply {
		return nil, refuse(ErrNewSecret, noSpareCard, facts{"card": cardInWords(question.(Change).Position)})
	}
	return q.clueOf(reply), nil
}
