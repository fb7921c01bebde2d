// Package cluetext reads Numeron's clues and moves as people type and save them.
// It knows how they are written, and leaves it to its caller to say whether the rules allow them.
//
// Its words:
//
//   - A field is a number, a word or a stray symbol. A gap is what stands between two fields.
//   - A line's shape is its fields with each number written as #, such as "target # no".
//   - A label says which count a number is: E or B, hit or blow, bulls or cows.
//   - A setting is a line that states a rule, such as "digits 4".
//   - A heading is a title or a row of column names above the clues.
//   - A script is a whole text: headings and settings, then clues.
//
// A line is cut into fields (fields.go), whose words are spelled one way (words.go), and its shape then names
// the clue (grammar.go) or the move (move.go). [Read] does that for each line of a script (script.go).
//
// The one guess is whether a line that is no clue is a heading (heading.go), and it is not meant to grow:
// a line in doubt is a [Problem], whose message says how to state the thing.
package cluetext
