// Package ladder reasons about a puzzle as a person does. It uses the words of
// package queens, and these:
//
//   - A technique is a way of reasoning. The techniques form a ladder, simplest
//     first, and a ceiling is the hardest that a search may use.
//   - A move is one use of a technique, such as Blocking on row 3. It can be tried
//     again in another position, where it may rule out other cells or none.
//   - A step is a move as it is told to a person, with the cells to look at.
//   - A goal is a free unit with one open cell, which gives a cat, or with none,
//     which is a contradiction.
//   - A way is the moves that lead to a goal. Its length counts its chains' moves too.
//   - A chain is a way from a supposed cat to a contradiction, which refutes that cat.
//     It is nested if one of its moves supposes another cat, and otherwise flat.
//   - Work is counted in looks at a set of cells, so that every limit is the same on every machine.
//
// [Player.Next] takes the move of the lowest rung that makes progress, as in Simon
// Tatham's puzzle collection. [Player.NextCat] and chains need a short way instead,
// and to find the shortest is a hard problem. So a way is first found by taking
// every move on offer (follow.go), then cut down to the moves that its goal
// depends on (trim.go), and then a beam search looks for a shorter one (beam.go).
package ladder
