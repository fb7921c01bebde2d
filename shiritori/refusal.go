package shiritori

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A WordError says why a word was refused, with the facts that a program needs to word it afresh.
type WordError struct {
	Word string // as it was given
	Want Kana   // what the next word must start with, if anything
	Err  error  // the reason
	Got  Kana   // with ErrWrongHead, what Word starts with
	Also []Kana // with ErrWrongHead under Lenient, the kana that would do besides Want
	Char rune   // with ErrUnreadable, the first character that is not kana; 0 if there is no letter at all

	Length, MinLength, MaxLength int // with ErrLength, the characters in the reading, and the limits of the Rules

	// Suggestions are, with ErrUnknownWord, up to 3 near words of the list that would play now, the nearest first.
	Suggestions []Word

	meant   string // Word without the talk around it, if it had a word
	setting setting
}

// A setting is where a word was refused, which decides what its author can do about it.
type setting uint8

const (
	amongAnyWords setting = iota
	amongListedWords
	amongPokemon
	amongNouns
	inAWordList // as it was being read or indexed
)

func (g Game) setting() setting {
	switch {
	case g.takesAnyWord():
		return amongAnyWords
	case g.dictionary != nil:
		return amongNouns
	case g.list.isPokemon:
		return amongPokemon
	}
	return amongListedWords
}

func (e *WordError) inList() *WordError {
	e.setting = inAWordList
	return e
}

func (e *WordError) Error() string { return phrase.ErrorText(pkg, e.says()) }

// Unwrap returns e.Err.
func (e *WordError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

var (
	noLetters = phrase.Text{En: "there is no word in that, so write one in kana", Ja: "言葉が見当たらないので、ひらがなかカタカナで書いてください"}
	noKana    = phrase.Text{En: "{word} has no kana", Ja: "{word}には、かながありません"}
	garbled   = phrase.Text{En: "{word} is garbled, or not UTF-8", Ja: "{word}は文字化けしていて読めません"}

	needsBrackets = phrase.Text{
		En: "{word} cannot be read, so write it in kana or add its reading, as in 林檎(りんご)",
		Ja: "{word}の読み方が分からないので、かなで書くか、「林檎(りんご)」のように読みを添えてください",
	}
	needsKana = phrase.Text{
		En: "no word in this game is written {word}, so try it in kana",
		Ja: "{word}と書く言葉は見つからないので、ひらがなかカタカナで書いてみてください",
	}
	needsReading = phrase.Text{
		En: "{word} cannot be read: {char} is not kana, so give a reading in kana",
		Ja: "{word}の{char}が読めないので、かなで読みを付けてください",
	}
	notAPokemon = phrase.Text{En: "{word} is not the Japanese name of a Pokémon", Ja: "{word}はポケモンの名前ではありません"}

	notListed     = phrase.Text{En: "{word} is not among this game's words", Ja: "{word}は、このしりとりでは使えない言葉です"}
	noSuchPokemon = phrase.Text{En: "this game has no Pokémon called {word}", Ja: "{word}というポケモンは、このしりとりには出てきません"}
	notANoun      = phrase.Text{
		En: "{word} is not a noun in the dictionary",
		Ja: "{word}は辞書に見つからないので、ものの名前（名詞）で答えてください",
	}
	didYouMean = phrase.Text{En: "{word} was not found: did you mean {near}?", Ja: "{word}は見つかりません。もしかして{near}？"}

	severalWords = phrase.Text{
		En: "it is not clear which word you mean, so send just one",
		Ja: "どれが答えか分からないので、言葉を1つだけ書いてください",
	}
	playedAlready = phrase.Text{En: "{word} has been played already", Ja: "{word}はもう使われています"}
	startsWith    = phrase.Text{
		En: "{word} starts with {got}, and the next word must start with {want}",
		Ja: "{word}は{got}で始まるので、{want}で始まる言葉にしてください",
	}
	startsOtherwise = phrase.Text{En: "{word} does not start with {want}", Ja: "{word}は{want}で始まっていません"}

	wrongLength = phrase.Text{En: "{word} has {length} kana, and a word must have {limit}", Ja: "{word}は{length}文字なので、{limit}の言葉にしてください"}
	exactly     = phrase.Text{En: "exactly {n}", Ja: "ちょうど{n}文字"}
	atLeast     = phrase.Text{En: "at least {n}", Ja: "{n}文字以上"}
	atMost      = phrase.Text{En: "at most {n}", Ja: "{n}文字以下"}
	refused     = phrase.Text{En: "{word} cannot be played: {reason}", Ja: "{word}は使えません。{reason}"}
	tooLong     = phrase.Text{En: "{word} is longer than {n} characters", Ja: "{word}は長すぎるので、{n}文字以内にしてください"}
)

func (e *WordError) says() phrase.Phrase {
	if e == nil {
		return isNilPhrase("*WordError")
	}
	meant := cmp.Or(e.meant, e.Word)
	word := phrase.Quote(meant)
	switch e.Err {
	case ErrUnreadable:
		return e.whyUnreadable().With(phrase.Facts{"word": word, "char": phrase.Quote(string(e.Char))})
	case ErrUnknownWord:
		near := phrase.Each(e.Suggestions, quotedWord)
		return e.whyUnknown().With(phrase.Facts{"word": word, "near": phrase.Choice(near...)})
	case ErrSeveralWords:
		return severalWords
	case ErrUsed:
		return playedAlready.With(phrase.Facts{"word": word})
	case ErrWrongHead:
		facts := phrase.Facts{"word": word, "got": anyKanaOf(e.Got), "want": anyKanaOf(append([]Kana{e.Want}, e.Also...)...)}
		// Under IgnoreDakuten バナナ counts as starting with ハ, and to be told so would only puzzle a player.
		if head, err := Head(meant); err == nil && !strings.HasPrefix(string(e.Got), string(head)) {
			return startsOtherwise.With(facts)
		}
		return startsWith.With(facts)
	case ErrLength:
		return wrongLength.With(phrase.Facts{"word": word, "length": phrase.Int(e.Length), "limit": e.limit()})
	case ErrGameOver:
		return saying(e.Err)
	case ErrTooLarge:
		return tooLong.With(phrase.Facts{"word": word, "n": phrase.Int(spelling.MaxLength)})
	}
	return refused.With(phrase.Facts{"word": word, "reason": saying(e.Err)})
}

func (e *WordError) whyUnreadable() phrase.Text {
	switch {
	case e.Char == utf8.RuneError, e.Char != 0 && unicode.IsControl(e.Char):
		return garbled
	case e.Char == 0 && e.setting == inAWordList:
		return noKana
	case e.Char == 0:
		return noLetters
	case e.setting == inAWordList:
		return needsReading
	case e.setting == amongAnyWords:
		return needsBrackets
	case e.setting == amongPokemon:
		return notAPokemon
	}
	return needsKana
}

func (e *WordError) whyUnknown() phrase.Text {
	switch {
	case len(e.Suggestions) > 0:
		return didYouMean
	case e.setting == amongPokemon:
		return noSuchPokemon
	case e.setting == amongNouns:
		return notANoun
	}
	return notListed
}

func (e *WordError) limit() phrase.Phrase {
	switch {
	case e.MinLength == e.MaxLength:
		return exactly.With(phrase.Facts{"n": phrase.Int(e.MinLength)})
	case e.Length < e.MinLength:
		return atLeast.With(phrase.Facts{"n": phrase.Int(e.MinLength)})
	}
	return atMost.With(phrase.Facts{"n": phrase.Int(e.MaxLength)})
}
