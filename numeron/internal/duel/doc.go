// Package duel weighs the moves of a two-player code-breaking game with items.
//
// Its words, beside those of [codespace]:
//
//   - A belief is the secrets that one player may still hold, each with its probability.
//   - A hunt is one half of the duel: the hunter asks and calls, and the hider shuffles and changes.
//     Each player is the hunter in one hunt and the hider in the other.
//   - An option is a move in a hunt. It divides a belief into parts, one for each answer.
//   - A gamble is a call that may win, and a probe is one that is made only for what it tells.
//   - A hunt's finish is the chance that it ends on each of the hunter's turns.
//   - A hunt's payoff is what finding the secret on each turn is worth: the chance that the other hunt is not over yet.
//   - A kind is a class of beliefs that look alike, and so are about as hard to hunt in.
//   - Habits are the ways in which people's use of items falls short of the best.
//   - An ending is a position with no items and few secrets.
//
// The two hunts hardly touch, so they are searched apart (race.go): the finish of one gives the payoff of the other.
// That is how a player who is behind comes to gamble, since later turns then pay nothing.
// Each hunt is searched to its end by expectiminimax (hunt.go), over a graph of beliefs and their options (graph.go).
// The graph stays small because, past the present turn, the first belief met of each kind stands for them all (kind.go),
// and only a few calls are tried in each (calls.go). There are only so many kinds, which bounds the work of any position.
// To choose a move, the search counts on the opponent's habits (habits.go). Endings are solved exactly (ending.go).
package duel
