package shiritori

import (
	"cmp"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A Language is the one that a player is spoken to in, as a tag such as "ja" or "ja-JP".
// Any that is not Japanese is English. The wording may improve between releases.
type Language string

const (
	English  Language = "en"
	Japanese Language = "ja"
)

func (l Language) say(p phrase.Phrase) string { return p.In(phrase.Match(string(l))) }

// Message tells a player what err means, and returns "" for nil.
// That covers the error of a context that stopped a search. Any other that is not this package's gives its own text.
func (l Language) Message(err error) string {
	return phrase.Message(pkg, phrase.Match(string(l)), err, ownSaying)
}

var (
	anyWord    = phrase.Text{En: "start with any word", Ja: "好きな言葉から始めてください"}
	anyPokemon = phrase.Text{En: "start with any Pokémon", Ja: "好きなポケモンから始めてください"}
	nextWord   = phrase.Text{En: "the next word must start with {kana}", Ja: "次は{kana}で始まる言葉です"}
	noOpening  = phrase.Text{En: "no word has a length that the rules allow", Ja: "文字数のルールに合う言葉が1つもありません"}

	endedOnN   = phrase.Text{En: "{word} ends in ン, so {result}", Ja: "{word}は「ン」で終わるので、{result}"}
	noWordLeft = phrase.Text{En: "no word that starts with {kana} is left, so {result}", Ja: "{kana}で始まる言葉はもう残っていないので、{result}"}

	youWin  = phrase.Text{En: "you win", Ja: "あなたの勝ちです"}
	youLose = phrase.Text{En: "you lose", Ja: "あなたの負けです"}

	youResigned  = phrase.Text{En: "you gave up, so you lose", Ja: "降参したので、あなたの負けです"}
	theyResigned = phrase.Text{En: "your opponent gave up, so you win", Ja: "相手が降参したので、あなたの勝ちです"}
	oneResigned  = phrase.Text{En: "the player to move gave up, so the game is over", Ja: "降参で、しりとりはおしまいです"}

	wordLoses = phrase.Text{En: "it loses", Ja: "負けです"}
	nextLoses = phrase.Text{En: "the next player loses", Ja: "次の番の人の負けです"}
)

// An audience is those who are told how a game ended, and what they hear for each way that it can.
type audience struct{ endedOnN, noWordLeft, resigned phrase.Text }

var (
	theWinner = audience{youWin, youWin, theyResigned}
	theLoser  = audience{youLose, youLose, youResigned}
	onlookers = audience{wordLoses, nextLoses, oneResigned}
)

// StatusFor returns one sentence for the player you: what the next word must start with or, once the game is over,
// why, and whether "you" have won.
func (l Language) StatusFor(g Game, you Player) string {
	if winner, _ := g.Winner(); winner == you {
		return l.status(g, theWinner)
	}
	return l.status(g, theLoser)
}

// Status is [Language.StatusFor] for a whole group, or an onlooker: it calls nobody "you".
func (l Language) Status(g Game) string { return l.status(g, onlookers) }

func (l Language) status(g Game, to audience) string {
	facts, says := phrase.Facts{"kana": anyKanaOf(g.Heads()...)}, nextWord
	switch status := g.Status(); {
	case status == EndedOnN:
		facts["word"], facts["result"], says = quotedWord(g.last.word), to.endedOnN, endedOnN
	case status == Resigned:
		says = to.resigned
	case status == NoWordLeft && g.Next() == "":
		says = noOpening
	case status == NoWordLeft:
		facts["result"], says = to.noWordLeft, noWordLeft
	case g.Next() == "" && g.setting() == amongPokemon:
		says = anyPokemon
	case g.Next() == "":
		says = anyWord
	}
	return l.say(phrase.Sentence(says.With(facts)))
}

var (
	winsAtOnce = phrase.Text{En: "{word} wins, as it leaves no reply", Ja: "{word}なら、相手に返せる言葉がないので勝ちです"}
	winsLater  = phrase.Text{
		En: "{word} wins with best play, and leaves {n} {n|reply|replies}",
		Ja: "{word}なら、この先間違えなければ勝てます（相手が返せる言葉は{n}語）",
	}
	losesAtOnce = phrase.Text{En: "{word} loses, as it ends in ン", Ja: "{word}は「ン」で終わるので負けです"}
	losesLater  = phrase.Text{
		En: "{word} loses against best play, and leaves {n} {n|reply|replies}",
		Ja: "{word}だと、相手が間違えない限り負けます（相手が返せる言葉は{n}語）",
	}
	goesOn = phrase.Text{En: "{word} keeps the game going", Ja: "{word}なら、しりとりを続けられます"}

	howAbout = phrase.Text{En: "how about {word}?", Ja: "{word}はどうですか？"}
	noHint   = phrase.Text{En: "sorry, no hint comes to mind", Ja: "ごめんなさい、ヒントにできる言葉が思いつきません"}
)

// Advice returns one sentence about a word from [Rank], to review a move.
func (l Language) Advice(a Advice) string {
	says := goesOn
	switch {
	case a.Outcome == Wins && a.Replies == 0:
		says = winsAtOnce
	case a.Outcome == Wins:
		says = winsLater
	case a.endsInN():
		says = losesAtOnce
	case a.Outcome == Loses:
		says = losesLater
	}
	return l.say(phrase.Sentence(says.With(phrase.Facts{"word": quotedWord(a.Word), "n": phrase.Int(a.Replies)})))
}

// Hint suggests the best word of all that [Rank] returned. It says so if there is none, or all end in ン.
func (l Language) Hint(ranked []Advice) string {
	switch {
	case len(ranked) == 0 || ranked[0].endsInN():
		return l.say(phrase.Sentence(noHint))
	case ranked[0].Outcome == Wins:
		return l.Advice(ranked[0])
	}
	return l.say(phrase.Sentence(howAbout.With(phrase.Facts{"word": quotedWord(ranked[0].Word)})))
}

// Word returns w's name to show to a player, with its reading if the name does not spell it: 林檎（リンゴ）.
// It is on one line, and has no character that could steer a terminal.
func (l Language) Word(w Word) string { return l.say(shownWord(w)) }

var (
	withReading = phrase.Text{En: "{name} ({reading})", Ja: "{name}（{reading}）"}
	inQuotes    = phrase.Text{En: `"{word}"`, Ja: "「{word}」"}
	oneKana     = phrase.Text{En: "{kana}", Ja: "「{kana}」"}
)

func shownWord(w Word) phrase.Phrase {
	name := phrase.Harmless(strings.TrimSpace(w.Name))
	filled, err := w.filled()
	if written, _ := spelling.Written(w.Name); err != nil || name == "" || kana.Fold(written) == filled.Reading {
		return phrase.Plain(cmp.Or(name, filled.Reading))
	}
	return withReading.With(phrase.Facts{"name": phrase.Plain(name), "reading": phrase.Plain(filled.Reading)})
}

func quotedWord(w Word) phrase.Phrase { return inQuotes.With(phrase.Facts{"word": shownWord(w)}) }

func anyKanaOf(kanas ...Kana) phrase.Phrase {
	return phrase.Choice(phrase.Each(kanas, func(k Kana) phrase.Phrase {
		return oneKana.With(phrase.Facts{"kana": phrase.Typed(string(k))})
	})...)
}

var levelTitles = map[Level]phrase.Text{
	Beginner: {En: "Beginner", Ja: "かんたん"},
	Casual:   {En: "Casual", Ja: "ふつう"},
	Expert:   {En: "Expert", Ja: "むずかしい"},
	Classic:  {En: "Classic", Ja: "クラシック"},
	Master:   {En: "Master", Ja: "名人"},
}

// LevelName returns what a level is called in a menu.
func (l Language) LevelName(level Level) string {
	if title, ok := levelTitles[level]; ok {
		return l.say(title)
	}
	return level.String()
}
