package numeron

import (
	"cmp"
	"math"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// Language words a match and errors for a player, who counts cards from 1, from the left.
// It is a language tag: "ja" and "ja-JP" are Japanese, and anything else is English.
// The wording may improve in later releases.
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

// wording is all that a language has to say. Each has a file of its own.
type wording interface {
	// move tells of a move, and outcome of the end of the match.
	move(e event) string
	outcome(won bool) string
	// prompt asks for the viewer's move.
	prompt(v View) string
	waiting() string
	secretPrompt(r Rules) string
	instructions(r Rules, items Items) (lines []string)
	status(v View) (lines []string)
	outlook(percent int) string
	reveal(secret Number) string
	levels() [Beginner + 1]string

	refusal(r *refusal) string
	problem(p cluetext.Problem) string
	// kind words one of the package's Err variables, or an error that has no more facts than one of them.
	kind(err error) string
	contradiction(clue Clue) string
	inLine(e *LineError, cause string) string
	textPositions(digits int) string
	damagedMatch(move int) string
	strategyFailed() string
}

func (l Language) wording() wording {
	if primary, _, _ := strings.Cut(strings.ReplaceAll(string(l), "_", "-"), "-"); strings.EqualFold(primary, string(Japanese)) {
		return japanese{}
	}
	return english{}
}

// event is a move as one player sees it.
type event struct {
	mine   bool
	item   item   // noItem for a pass or a call
	clue   Clue   // nil for a pass, and for a Double whose card is not yet shown
	secret Number // the viewer's own new one
}

// Sentence tells the viewer what happened in a move, whoever made it. It takes the view from before the move,
// and the clue that [Match.Play] returned, and is "" if they do not go together.
// It names the viewer's own new secret, unless move.Secret is cleared, and never the opponent's.
func (l Language) Sentence(before View, move Move, clue Clue) string {
	e := event{mine: before.MyMove, item: itemOf(move.Question), clue: clue}
	if silent := move.Question == nil || e.item == doubleItem && before.Stage == Attack; silent != (clue == nil) || clue != nil && itemOf(clue) != e.item {
		return ""
	}
	if e.mine {
		e.secret = move.Secret
	}
	return l.wording().move(e)
}

// Prompt tells the viewer what can be typed now, in the forms that [View.ParseMove] reads.
// If it is not the viewer's move it says so and, when the match is over, who won.
// At [Defend] it names the viewer's secret, unless v.Secret is cleared.
func (l Language) Prompt(v View) string {
	switch w := l.wording(); {
	case v.Stage == Over:
		return w.outcome(v.MyMove)
	case !v.MyMove:
		return w.waiting()
	case v.Stage == Defend && !v.Items.canDefend():
		return w.refusal(&refusal{reason: viewNoDefence})
	default:
		return w.prompt(v)
	}
}

// usable returns the viewer's items that the stage allows.
func (v View) usable() Items {
	items := v.Items
	for _, i := range everyItem {
		if v.Stage != Defend && i.defends() || v.Stage != Attack && !i.defends() {
			items = items.without(i)
		}
	}
	return items
}

// Instructions tells a newcomer, in a few lines, how a match with these rules and items is played.
// For rules that allow no match it returns the [Language.Message] that says why.
func (l Language) Instructions(r Rules, items Items) string {
	s, err := r.space()
	if err = cmp.Or(err, s.checkItems(items)); err != nil {
		return l.Message(err)
	}
	return strings.Join(l.wording().instructions(s.rules(), items), "\n")
}

// SecretPrompt asks for a player's secret, which [Rules.ParseNumber] then reads.
// For rules that allow no secret it returns the [Language.Message] that says why.
func (l Language) SecretPrompt(r Rules) string {
	s, err := r.space()
	if err != nil {
		return l.Message(err)
	}
	return l.wording().secretPrompt(s.rules())
}

// Status gives a line for each player: how many possibilities their secret has, and the items that they hold.
// It names the viewer's secret, so clear v.Secret for a place where the opponent can read it.
func (l Language) Status(v View) string { return strings.Join(l.wording().status(v), "\n") }

// Outlook words a result of [WinChance]. That is mostly an estimate, so it says neither 0% nor 100% unless the chance is just that.
func (l Language) Outlook(chance float64) string {
	percent := 0
	if chance >= 1 {
		percent = 100
	} else if chance > 0 {
		percent = min(max(int(math.Round(100*chance)), 1), 99)
	}
	return l.wording().outlook(percent)
}

// Reveal tells the loser of a match the number that they did not find.
// It returns "" for the winner, and until the match is over.
func (l Language) Reveal(m Match, to Player) string {
	if m.Stage() != Over || to != m.ToMove().Other() {
		return ""
	}
	return l.wording().reveal(m.View(m.ToMove()).Secret)
}

// LevelName returns a level as a menu would show it: "Casual", "ふつう".
func (l Language) LevelName(level Level) string {
	if levelNames.Check(level) != nil {
		return level.String()
	}
	return l.wording().levels()[level]
}

// Message tells a player what an error of this package means, however it was wrapped.
// It returns "" for nil, and err.Error() for an error from elsewhere.
func (l Language) Message(err error) string {
	if err == nil {
		return ""
	}
	if message := message(l.wording(), err); message != "" {
		return message
	}
	return phrase.Message(pkg, l.tag(), err, nil)
}

// message words the outermost error of this package in err, or returns "".
func message(w wording, err error) string {
	switch e := err.(type) {
	case *phrase.Error:
		if _, ja := w.(japanese); ja {
			return Japanese.say(e.Says)
		}
		return English.say(e.Says)
	case *refusal:
		return w.refusal(e)
	case *fault:
		return w.kind(e)
	case *savedMatchError:
		return w.damagedMatch(e.move)
	case *strategyError:
		return w.strategyFailed()
	case *ClueError:
		if e != nil && e.Err == ErrContradiction && e.Clue != nil {
			return w.contradiction(e.Clue)
		}
	case *LineError:
		if r, ok := e.Unwrap().(*refusal); ok && r.reason == positionOutOfRange {
			return w.inLine(e, w.textPositions(r.digits)) // text counts positions from 0
		}
		if cause := message(w, e.Unwrap()); cause != "" {
			return w.inLine(e, cause)
		}
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			if message := message(w, inner); message != "" {
				return message
			}
		}
	}
	if err == ErrInvalid || err == ErrContradiction {
		return w.kind(err)
	}
	if wrapper, ok := err.(interface{ Unwrap() error }); ok {
		return message(w, wrapper.Unwrap())
	}
	return ""
}
