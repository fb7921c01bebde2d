// Package codebreak chooses calls in a code-breaking game.
//
// # Words
//
// Beside those of [codespace]:
//
//   - The set is the secrets still possible. It is never empty.
//   - A secret's weight is a whole number in proportion to its chance. With even chances, each is 1.
//   - A candidate is a call that is in the set, and so may win.
//   - A part is the secrets of the set that give one answer to a call.
//   - A hand is the digits of a call, each as often as it comes, and its orders are the legal calls made of them.
//   - The total of a set is the calls that find each of its secrets, times the secret's weight, summed.
//     Over the weight of the set, it is the mean.
//   - A floor is a lower bound on a total, from the sizes of parts alone. An estimate is a guess at it from the same.
//   - A layer is the secrets of some weight or more. It lets a floor or an estimate serve uneven weights.
//   - A limit is a total that must be beaten. A search may stop as soon as it shows that it cannot be.
//   - A scale gives a part a cost by its size. A call's score on a scale is the sum of its parts' costs.
//   - A pick is a call with its score. A scan visits the picks that come before a cutoff.
//   - An option is a call whose floor is below the limit, so that it must be searched.
//   - Two calls mirror each other if a symmetry of the set, its weights and the rules turns one into the other.
//     Twins are digits that such a symmetry swaps, with no position moved.
//   - A beam is a search that tries only the calls with the best estimates. Its width is how many.
//   - A step is the unit of effort: about the work of scoring one call on 64 secrets.
//
// # Method
//
// There are three ways to choose. A [Rule] looks at the sizes of a call's parts and no further (rule.go).
// [Problem.Optimal] proves the least total by branch and bound (search.go): it tries calls in the order of their
// estimates, drops each whose floor reaches the limit, and remembers what it learns of each set (memo.go).
// [Problem.Plan] gets as near to that as a number of steps allows, by proof where one fits
// and otherwise by a beam search (plan.go). A [Study] uses the same two to tell what a given call loses (study.go).
//
// All find calls with one scan (scan.go), which bounds all the orders of a hand together, counts parts
// 64 secrets at a time (tally.go), and passes over mirrored calls (symmetry.go). Uneven weights change
// only what a scan adds up (weight.go, layers.go), and how the memo knows a set (likeness.go).
// The search keeps each set with its heaviest secret first.
//
// # Papers
//
// Minimax is the rule of Knuth, "The Computer as Master Mind" (1977). The published least totals that the tests expect are
// those of Koyama and Lai, "An Optimal Mastermind Strategy" (1993), and of Tanaka, "An Optimal MOO Strategy" (1996).
// Ville, "An Optimal Mastermind (4,7) Strategy and More Results in the Expected Case" (2013), describes
// branch and bound with floors and symmetry for such games.
package codebreak
