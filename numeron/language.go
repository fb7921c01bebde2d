package numeron

import (
	"cmp"
	"math"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Language words a match and errors for a player, who counts cards from 1, from the left.
// It is a language tag: "ja" and "ja-JP" are Japanese, and anything else is English.
// The wording may improve in later releases.
//
// Only [Language.Secret] names a secret that is still in play, so all the rest can go where the opponent reads it.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

func (l Language) tag() phrase.Language { return phrase.Match(string(l)) }

// say makes a sentence of each clause, on one line.
func (l Language) say(clauses ...phrase.Phrase) string {
	return phrase.Sentence(clauses...).In(l.tag())
}

// Sentence tells the viewer what happened in a move, whoever made it. It takes the view from before the move,
// and the clue that [Match.Play] returned, and is "" if they do not go together.
func (l Language) Sentence(before View, move Move, clue Clue) string {
	item := itemOf(move.Question)
	if silent := move.Question == nil || item == codespace.Double && before.Stage == Attack; silent != (clue == nil) || clue != nil && itemOf(clue) != item {
		return ""
	}
	f := facts{"who": opponent, "verb": phrase.Int(1), "own": theirs, "other": yours}
	if before.MyMove { // "you" takes the verb of a plural
		f = facts{"who": you, "verb": phrase.Int(2), "own": yours, "other": theirs}
	}
	uses := func(outcome phrase.Text) phrase.Text {
		f["item"], f["outcome"] = itemWords[item].name, outcome.With(f)
		return usesItem
	}
	says := passes
	switch c := clue.(type) {
	case Call:
		says, f["number"], f["eat"], f["bite"] = calls, phrase.Typed(string(c.Number)), phrase.Int(c.Eat), phrase.Int(c.Bite)
	case Double:
		says, f["card"], f["digit"] = picks, cardInWords(c.Position), phrase.Int(c.Digit)
	case Target:
		f["card"], f["digit"] = cardInWords(c.Position), phrase.Int(c.Digit)
		if says = uses(targetMissed); c.Found {
			says = uses(targetFound)
		}
	case HighLow:
		f["halves"] = c.inWords()
		says = uses(halvesTold)
	case Slash:
		f["slash"] = phrase.Int(c)
		says = uses(slashTold)
	case Shuffle:
		says = uses(shuffled)
	case Change:
		f["card"], f["half"] = cardInWords(c.Position), halfCards[c.High]
		says = uses(changed)
	default:
		if move.Resign {
			says = resigns
		} else if item == codespace.Double {
			says = uses(doubled)
		}
	}
	return l.say(says.With(f))
}

// Prompt tells the viewer what can be typed now, in the forms that [View.ParseMove] reads.
// If it is not the viewer's move it says so and, when the match is over, who won.
func (l Language) Prompt(v View) string {
	says, offered := askCall, v.Items.packed()&^codespace.Defences
	switch {
	case v.Resigned && v.MyMove:
		says = theyResigned
	case v.Resigned:
		says = youResigned
	case v.Stage == Over && v.MyMove:
		says = youFound
	case v.Stage == Over:
		says = theyFound
	case !v.MyMove:
		says = waiting
	case v.Stage == Defend && !v.Items.canDefend():
		says = viewNoDefence
	case v.Stage == Defend:
		says, offered = askDefence, v.Items.packed()&codespace.Defences
	case v.Stage == Show:
		says = askCard
	case v.Stage == Attack && offered != 0:
		says = askCallOrItem
	case v.Calls == 2:
		says = askFirstCall
	}
	commands := phrase.Each(offered.List(), func(item codespace.Items) phrase.Phrase { return itemWords[item].command })
	return l.say(says.With(facts{
		"digits": phrase.Int(v.Known.Digits()),
		"items":  phrase.Choice(commands...),
	}))
}

// Instructions tells a newcomer, in a few lines, how a match with these rules and items is played.
// For rules that allow no match it returns the [Language.Message] that says why.
func (l Language) Instructions(r Rules, items Items) string {
	s, err := r.space()
	if err = cmp.Or(err, s.checkItems(items)); err != nil {
		return l.Message(err)
	}
	lines := []phrase.Phrase{phrase.Sentence(howToWin.With(facts{"numbers": s.inWords()})), howToRead, howToResign}
	if items != (Items{}) {
		lines = append(lines, howItemsGo)
	}
	for _, item := range items.packed().List() {
		lines = append(lines, itemWords[item].help)
	}
	return phrase.Lines(lines...).In(l.tag())
}

// SecretPrompt asks for a player's secret, which [Rules.ParseNumber] then reads.
// For rules that allow no secret it returns the [Language.Message] that says why.
func (l Language) SecretPrompt(r Rules) string {
	s, err := r.space()
	if err != nil {
		return l.Message(err)
	}
	return l.say(askSecret.With(facts{"numbers": s.inWords()}))
}

// Secret reminds the viewer of their own secret. Send it where the opponent cannot read it.
// It returns "" for a view that has none.
func (l Language) Secret(v View) string {
	if v.Secret == "" {
		return ""
	}
	return l.say(yourSecret.With(facts{"number": phrase.Typed(string(v.Secret))}))
}

// Status gives a line for each player: how many possibilities their secret has, and the items that they hold.
func (l Language) Status(v View) string {
	line := func(entry phrase.Text, about Calculator, items Items) string {
		var held phrase.Phrase = noItems
		if items != (Items{}) {
			held = phrase.And(phrase.Each(items.packed().List(), func(item codespace.Items) phrase.Phrase { return itemWords[item].name })...)
		}
		return l.say(entry.With(facts{"count": phrase.Int(about.Count()), "items": held}))
	}
	return line(yourStatus, v.Exposed, v.Items) + "\n" + line(theirStatus, v.Known, v.TheirItems)
}

// Outlook words a result of [WinChance]. A chance of 0 or 1, as in a finished match, is told with no figure.
// Any other is mostly an estimate, and so is kept between 1% and 99%.
func (l Language) Outlook(chance float64) string {
	switch {
	case chance >= 1:
		return l.say(sureToWin)
	case chance > 0:
		return l.say(chanceToWin.With(facts{"percent": phrase.Int(min(max(math.Round(100*chance), 1), 99))}))
	}
	return l.say(sureToLose)
}

// Reveal tells the loser of a match the number that they did not find.
// It returns "" for the winner, and until the match is over.
func (l Language) Reveal(m Match, to Player) string {
	if m.Stage() != Over || to != m.ToMove().Other() {
		return ""
	}
	return l.say(theirSecret.With(facts{"number": phrase.Plain(m.View(m.ToMove()).Secret)}))
}

// LevelName returns a level as a menu would show it: "Casual", "ふつう".
func (l Language) LevelName(level Level) string {
	if levelNames.Check(level) != nil {
		return level.String()
	}
	return levelWords[level].In(l.tag())
}

// Message tells a player what an error of this package means, however it was wrapped.
// It returns "" for nil, and the text of an error from elsewhere. The result is one line, and can steer no terminal.
func (l Language) Message(err error) string { return phrase.Message(pkg, l.tag(), err, ownWords) }

func cardInWords(position int) phrase.Phrase {
	if position < 0 || position >= len(cardNames) {
		return phrase.Int(position + 1)
	}
	return cardNames[position]
}

func (h HighLow) inWords() phrase.Phrase {
	return phrase.Commas(phrase.Each([]byte(h), func(letter byte) phrase.Phrase { return halfNames[letter == 'H'] })...)
}

// inWords describes the legal numbers.
func (s space) inWords() phrase.Phrase {
	entry, f := differentDigits, facts{"digits": s.lengthInWords(), "cards": allCards}
	if s.Repeats {
		entry = repeatingDigits
	}
	if s.Without != 0 {
		f["cards"] = phrase.Plain(s.cardText())
	}
	if s.NoLeadingZero {
		return phrase.Commas(entry.With(f), notZeroFirst)
	}
	return entry.With(f)
}

// lengthInWords allows for a game that takes its length from a number, which may have none that is legal.
func (s space) lengthInWords() phrase.Phrase {
	if checkDigits(s.Length) != nil {
		return anyLength
	}
	return phrase.Int(s.Length)
}
