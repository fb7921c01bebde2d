// Package numeron plays Numeron (ヌメロン), a code-breaking game for two, akin to Bulls and Cows.
//
// # The game
//
// Each player lays out a secret: 3, 4 or 5 cards with different digits, face down. It may start with 0.
// The players take turns to call a number of the same form, and the opponent answers with two counts.
// Eat is how many digits are in the right place. Bite is how many are in the secret, but in another place.
// Against the secret 509, the call 590 gets 1 Eat and 2 Bite, written 1E2B.
// The first to call the other's secret wins.
//
// Players also hold items. Four of them reveal something about a secret: [Double], [Target], [HighLow]
// and [Slash]. Two let its holder alter it: [Shuffle] and [Change].
// The digits 5 to 9 are high, and 0 to 4 are low. Positions count from 0, from the left.
//
// # The package
//
// A call with its answer, and each use of an item, is a [Clue]. A [Calculator] applies clues and knows
// exactly which secrets are still possible. An [Analyzer] chooses the next call:
//
//	game, err := numeron.ParseLog("1. 123 0E1B\n2. 245 2E0B") // or start from Calculator{}
//	...
//	game, err = game.Apply(numeron.Slash(7))
//	...
//	call, err := numeron.Analyzer{}.Best(ctx, game)
//
// To hold the secret yourself, answer with [Judge] and [Answer]. To read what a person typed, use
// [ParseLog] and [ParseNumber], and let [Language.Message] word what is wrong with it.
// [Review] goes over a game call by call: what each cost against the best, and how lucky its answer was.
// To measure a way of playing, give it to a [Simulator].
//
// A [Match] referees the whole game for two, items included. A [CPU] plays either side from that player's
// [View], and [WinChance] says who is ahead. A [Language] words it all for a player.
//
// # Other games
//
// [Rules] choose the cards, and can forbid a leading zero or allow repeats. That gives Hit & Blow,
// Bulls and Cows, and Mastermind, and every [Mode] plays them:
//
//	mastermind := numeron.Rules{Digits: 4, Cards: "123456", Repeats: true}
//	game, err := mastermind.NewCalculator()
//
// The functions [Judge], [ParseLog], [ParseNumber] and [ParseClues] are for the standard game.
// Rules has a method for each.
//
// # Guarantees
//
// Values never change, and are safe to share between goroutines. The same input gives the same output on
// every machine: search effort is counted in steps, and chance comes from a seed.
// Tables are built on first use, and kept only for the rules that were played last.
// No sentence but [Language.Secret], no error, and no printed [Match] names a secret that is in play.
// JSON that has lost a field, or gained one, is an error.
package numeron
