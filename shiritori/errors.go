package shiritori

import (
	"context"

	"github.com/asobi/asobi/internal/phrase"
)

const pkg = "shiritori"

// The reasons why a word is refused. A [*WordError] wraps one of them, or [ErrTooLarge].
var (
	ErrUnreadable   = fail(nil, phrase.Text{En: "the word cannot be read", Ja: "その言葉は読み方が分かりません"})
	ErrSeveralWords = fail(nil, phrase.Text{En: "the message has several words", Ja: "言葉は1つだけ書いてください"})
	ErrUnknownWord  = fail(nil, phrase.Text{En: "the word is not in this game", Ja: "その言葉はこのしりとりでは使えません"})
	ErrUsed         = fail(nil, phrase.Text{En: "the word has been played", Ja: "その言葉はもう使われています"})
	ErrWrongHead    = fail(nil, phrase.Text{En: "the word starts with the wrong kana", Ja: "その言葉は前の言葉につながりません"})
	ErrLength       = fail(nil, phrase.Text{En: "the word is too short or too long", Ja: "その言葉は文字数がルールに合いません"})
	ErrGameOver     = fail(nil, phrase.Text{En: "the game is over", Ja: "このしりとりはもう終わっています"})
)

var (
	// ErrGiveUp reports that a [CPU] knows no word to play, and so has lost. [Game.Resign] ends the game for it.
	ErrGiveUp = fail(nil, phrase.Text{
		En: "the CPU cannot think of a word and gives up, so you win",
		Ja: "もう言葉が思いつかないので、降参します。あなたの勝ちです",
	})
	// ErrNoWordList reports an empty list, or an engine that was given a game without one.
	ErrNoWordList = fail(nil, phrase.Text{En: "there is no word list", Ja: "単語リストがありません"})
	// ErrTooLarge reports input past the limits that the package's overview states.
	ErrTooLarge = fail(nil, phrase.Text{En: "the input is too large", Ja: "データが大きすぎて扱えません"})
)

// maxWords is far above real use: the largest dictionaries have half a million entries.
const maxWords = 1_000_000

var errTooManyWords = fail(ErrTooLarge, phrase.Text{
	En: "there are more than {most} words",
	Ja: "言葉の数が上限の{most}語を超えています",
}.With(phrase.Facts{"most": phrase.Int(maxWords)}))

var (
	nilValue  = phrase.Text{En: "the {what} is nil", Ja: "プログラムの誤りで、必要なデータ（{what}）がありません"}
	atWord    = phrase.Text{En: "word {number}: {fault}", Ja: "{number}語目：{fault}"}
	stopped   = phrase.Text{En: "the search was stopped", Ja: "考えている途中で中断しました"}
	outOfTime = phrase.Text{En: "the search ran out of time", Ja: "時間内に考えがまとまりませんでした"}
)

// fail returns an error of this package, in which errors.Is finds kind.
func fail(kind error, says phrase.Phrase) error {
	return &phrase.Error{Package: pkg, Says: says, Kind: kind}
}

func isNilPhrase(what string) phrase.Phrase {
	return nilValue.With(phrase.Facts{"what": phrase.Plain(what)})
}

func nilError(what string) error { return fail(nil, isNilPhrase(what)) }

// failAt says which word of a list or a record is at fault.
func failAt(index int, err error) error {
	return fail(err, atWord.With(phrase.Facts{"number": phrase.Int(index + 1), "fault": saying(err)}))
}

// saying returns what any error says, to go inside another message.
func saying(err error) phrase.Phrase { return phrase.Cause(pkg, err, ownSaying) }

// ownSaying words this package's error types, and the errors that stop its searches.
func ownSaying(err error) phrase.Phrase {
	if own, ok := err.(interface{ says() phrase.Phrase }); ok {
		return own.says()
	}
	switch err {
	case context.Canceled:
		return stopped
	case context.DeadlineExceeded:
		return outOfTime
	}
	return nil
}
