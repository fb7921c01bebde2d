package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// occurrence is a digit, and how often it came earlier in its code: 112 holds the first 1, the second 1
// and the first 2. Two codes share as many digits as they have occurrences in common, with repeats or without.
type occurrence uint8

func occurrenceOf(digit uint8, earlier int) occurrence {
	return occurrence(10*earlier) + occurrence(digit)
}

const (
	noOccurrence occurrence = 10 * maxLen // fills the places past a code's end, and no secret holds it
	slots                   = 64          // a power of two above every occurrence, so that a mask can spare a bounds check
)

// hand is the calls that hold the same occurrences.
type hand struct {
	occurrences [maxLen]occurrence
	digits      uint16 // as a mask
	lowest      code   // of its orders
	index       int    // in the handList
	orders      []code // ascending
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

var handsOf = codespace.Cached(func(r codespace.Rules) *handList {
	hands := &handList{byCounts: map[uint64]*hand{}}
	for _, call := range r.All() {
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

// add starts the hand whose lowest order is call.
func (l *handList) add(call code) *hand {
	h := &hand{digits: call.Hand(), lowest: call, index: len(l.all)}
	for p := call.Len(); p < maxLen; p++ {
		h.occurrences[p] = noOccurrence
	}
	var earlier [10]int
	for p := range call.Len() {
		digit := call.Digit(p)
		h.occurrences[p] = occurrenceOf(digit, earlier[digit])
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
