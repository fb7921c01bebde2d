package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// card is a digit, and which of its occurrences in a code is meant: 112 holds the first 1, the second 1
// and the first 2. Two codes share as many digits as they hold the same cards, with repeats or without.
type card uint8

func cardOf(digit uint8, earlier int) card { return card(10*earlier) + card(digit) }

const (
	noCard    card = 10 * maxLen // fills the places past a code's end, and no secret holds it
	cardSlots      = 64          // a power of two above every card, so that a mask can spare a bounds check
)

// hand is the calls that hold the same cards.
type hand struct {
	cards  [maxLen]card
	digits uint16 // as a mask
	lowest code   // of its orders
	index  int    // in the handList
	orders []code // ascending
}

const (
	mostOrders = 120  // of five different digits
	mostHands  = 2002 // of five digits from ten, with repeats
)

// handList groups the legal calls by hand.
type handList struct {
	all      []*hand // ascending by lowest call
	byDigits [codespace.Hands]*hand
	byCounts map[uint64]*hand // those with repeats, which their digits do not tell apart
}

var handsOf = codespace.Cached(func(s codespace.Space) *handList {
	hands := &handList{byCounts: map[uint64]*hand{}}
	for _, call := range s.All(s.Length) {
		h := hands.of(call)
		if h == nil {
			h = hands.add(call)
		}
		h.orders = append(h.orders, call)
	}
	return hands
})

// of returns the hand of a legal call.
func (l *handList) of(call code) *hand {
	if call.Repeats() {
		return l.byCounts[digitCounts(call)]
	}
	return l.byDigits[call.Hand()]
}

func (l *handList) add(call code) *hand {
	h := &hand{cards: [...]card{noCard, noCard, noCard, noCard, noCard}, digits: call.Hand(), lowest: call, index: len(l.all)}
	var earlier [10]int
	for p := range call.Len() {
		digit := call.Digit(p)
		h.cards[p] = cardOf(digit, earlier[digit])
		earlier[digit]++
	}
	if l.all = append(l.all, h); call.Repeats() {
		l.byCounts[digitCounts(call)] = h
	} else {
		l.byDigits[call.Hand()] = h
	}
	return h
}

// digitCounts returns how often c holds each digit, a nibble for each.
func digitCounts(c code) (counts uint64) {
	for p := range maxLen {
		counts += 1 << (4 * c.Digit(p) & 63)
	}
	return counts
}
