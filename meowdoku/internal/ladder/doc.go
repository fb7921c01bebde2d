// Package ladder reasons about a puzzle as a person does. It uses the words of
// package queens, and these:
//
//   - A technique is a way of reasoning. The techniques form a ladder, simplest
//     first, and a ceiling is the hardest that a search may use.
//   - A move is one use of a technique, such as Blocking on row 3. It can be tried
//     again in another position, where it may rule out other cells or none.
//   - A step is a move as it is told to a person, with the cells to look at.
//   - A quota is some cells that must get so many cats, such as a free unit. A fit is cats that meet
//     it, with no two touching and no unit getting too many. A quota with no fit has no room.
//   - A limit is a unit that a step needs only because it must not get too many (limits.go).
//   - A band is some free lines in a row, and a region's share is the cats that it can put there.
//   - A goal is one more cat, or a unit with no room, which is a contradiction.
//   - A way is the moves that lead to a goal. Its length counts its chains' moves too.
//   - A chain is a way from a supposed cat to a contradiction, which refutes that cat.
//     It is nested if one of its moves supposes another cat, and otherwise flat.
//   - Work is counted in looks at a set of cells, so that every limit is the same on every machine.
//
// Most techniques find a quota and mark what all of its fits agree on (fit.go). Blocking takes
// a unit, TwoUnits two, Squeeze a 2×2 block, and Counting the part of a region in or outside a band.
//
// [Player.Next] takes the move of the lowest rung that makes progress, as in Simon
// Tatham's puzzle collection. [Player.NextCat] and chains need a short way instead,
// and to find the shortest is a hard problem. So a way is first found by taking
// every move on offer (follow.go), then cut down to the moves that its goal
// depends on (trim.go), and then a beam search looks for a shorter one (beam.go).
package ladder
