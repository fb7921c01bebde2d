// Package codebreak chooses calls in a code-breaking game.
//
// Its words, beside those of [codespace]:
//
//   - The set is the secrets still possible. It is never empty.
//   - A candidate is a call that is in the set, and so may win.
//   - A part is the secrets of the set that give one answer to a call.
//   - The total of a set is the number of calls, summed over its secrets, that finds them all.
//
// There are three ways to choose. A [Rule] looks at the sizes of a call's parts and no further.
// [Problem.Optimal] proves the least total. [Problem.Plan] gets as near to it as a number of steps allows.
// All three find calls with one scan (scan.go), which counts parts 64 secrets at a time (tally.go)
// and passes over calls that mirror others (symmetry.go).
package codebreak
