// Package shiritori plays shiritori (しりとり), the Japanese word-chain game, with any words and the
// common house rules. It has computer opponents, and engines that prove who wins and find the longest chain.
//
// # The game
//
// Japanese can be spelt in kana, letters that each stand for a syllable. Players take turns to say a word
// that starts with the kana that the last word ended on, and no word is played twice:
//
//	ピカチュウ pi-ka-chu-u → ウールー ū-rū → ルチャブル ru-cha-bu-ru → …
//
// Hardly any word starts with ン (n), so a player loses by saying a word that ends in it, or by having
// no word to say.
//
// # Terms
//
//   - Hiragana (しりとり) and katakana (シリトリ) are two ways to write the same kana. This package
//     takes both, and answers in katakana.
//   - Kanji (尻取り) do not show how they sound, so a word with kanji needs a reading, in kana.
//   - A word's head is its first kana, and its tail is its last.
//   - ー draws out the vowel before it: ルビー is ru-bī.
//   - A small kana blends with the one before it into a digraph: シ shi and ャ ya make シャ sha.
//   - A dakuten (゛) or handakuten (゜) changes a kana's consonant: ハ ha, バ ba, パ pa.
//
// Households differ on the last three, which is what [Rules] is for. It can also limit a word's length,
// and forgive ン.
//
// # Playing
//
// For the game with any noun, start from NewGame of package [github.com/asobi/asobi/shiritori/nouns].
// [NewGame] here indexes a word list, such as [Pokemon] or a file from [ReadWords] or [WordFile]. [Game.WithDictionary]
// and [Game.Open] let a person play words that are not in it, and [NewOpenGame] needs no list.
//
// [Game.Play] takes a chat message, and returns the next position, or a [*WordError] that says what is wrong.
// [CPU.Choose] answers at a [Level], [Rank] gives hints, a player may [Game.Resign], and [Game.Status] says when
// the game is over. A [Language] words all of this for a player.
//
// A [Game] never changes. Index the list once, share that Game between all matches and goroutines, and
// store each match as a [Record].
//
// # Searching
//
// [Solve] proves who wins, and [Longest] finds the longest chain. Both run until they have a proof, and
// Solve may not find one in any reasonable time, so give it a context with a deadline. If that
// ends first, the error is ctx.Err().
// [CPU.Choose] and [Rank] stop by themselves. They count steps and not time, so they
// answer the same on every machine.
//
// # Limits
//
// A word has at most 500 characters, and a list or a game a million words. A file has at most 64 MB,
// and a line of it 1 MB and 16,384 columns. More gives [ErrTooLarge].
package shiritori
