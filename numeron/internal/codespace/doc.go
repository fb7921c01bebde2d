// Package codespace packs the numbers of a code-breaking game into machine words, and lists the legal ones.
//
// A code is a number of 3 to 5 digits. Its hand is which digits it holds, in no order.
// The cards are the digits in play. [Rules] say which codes are legal: the standard game has ten cards and no repeats.
// A set is a slice of codes of one length, ascending, that nobody modifies once it is made.
// An answer is what a call learns about a secret: the eats, which are the digits in the right place,
// and the digits shared, which are the eats and the bites together.
//
// A code carries its digits twice, in order and as a hand, so [Judge] needs no loop:
// the eats are the places where the first forms agree, and the digits shared are the bits that the hands have in common.
// A bit cannot show that a digit comes twice, so only a call with repeats has its digits counted one by one.
package codespace
