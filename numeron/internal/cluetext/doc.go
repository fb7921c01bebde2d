// Package cluetext reads Numeron's clues and moves as people write them. docs/clues.md states the grammar.
//
// A line is cut into tokens, each of a kind that the vocabulary gives, and all else works on those kinds.
// A shape is a line's kinds as a string, such as "T#n" for "target 7 no". A label is what stands beside the move.
// A line is a clue (clue.go) or a heading (heading.go): a title, a rule, or a row of column names.
// [Read] does that for a whole text, and [ReadMove] for a line of chat. The caller says whether the rules allow the result.
package cluetext
