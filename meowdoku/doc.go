// Package meowdoku reads, solves, explains, generates and draws Meowdoku puzzles.
// It serves games with the same rules too, such as LinkedIn's Queens and Star Battle.
//
// # The game
//
// The name joins a cat's meow to Sudoku. A board of N×N cells is divided into N
// coloured regions. Place N cats so that every row, column and region has exactly
// one, and no two touch, even at a corner. On the way, players put a cross on
// each cell that they have ruled out. Here is a board and its solution:
//
//	A A B B B      . . B . .
//	A A B C B      A . . . .
//	C C C C B      . . . C .
//	C D D E E      . D . . .
//	C C D E E      . . . . E
//
// A row, a column or a region is a [Unit]. A proper puzzle has N regions and
// exactly one solution. On a board with more [Board.Stars], each unit holds that many cats.
//
// # Getting a board
//
// A [Board] comes from text or a link with [ParseBoard], from numbers with [NewBoard], or
// from a seed with [Generate]. For a screenshot or a photo, [Decode] opens the
// file, and [Read] finds the board in it along with the player's marks. A picture
// can be misread: when [Solve] fails or the [Reading] has doubtful cells, show it
// with [Render] and correct it with [Board.Paint].
//
// # Playing it
//
// [Solve] finds the solution, or says why the board is not a proper puzzle.
// [SolveFrom] takes a player's [Marks] as givens, and [Conflicts] shows those that
// break a rule, without giving anything away.
//
// For a stuck player, [NextCat] gives the few steps that lead to one more cat.
// [Hint] gives the simplest [Step] there is, and [Explain] gives every step. Each
// uses one [Technique], and [Grade] rates a puzzle by the hardest that it needs.
//
// # Telling the player
//
// Players see colours, not letters. A [Language], [Japanese] or [English], names the
// regions' colours, words a step with those names, and words any error of this package.
// [Render] draws the board with a step on it.
//
// # Conventions
//
// Rows, columns and regions count from 0, and region 0 is written A. Only words
// and pictures count from 1: those of a [Language], a [Step], a [Unit], an error and [Render].
//
// Every function is safe to call from several goroutines, changes none of its
// arguments, and gives the same result each time. Boards, marks, solutions,
// steps and readings survive [encoding/json], and later releases will open them.
package meowdoku
