package numeron

import (
	"strings"

	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// Language words moves and errors for a player, who counts cards from 1, from the left.
// It is a language tag: "ja" and "ja-JP" are Japanese, and anything else is English.
// The wording may improve in later releases.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// wording is all that a language has to say. Each has a file of its own.
type wording interface {
	// move tells of a move, and outcome of the end of the match.
	move(e event) string
	outcome(won bool) string
	// prompt asks for the viewer's move.
	prompt(v View) string
	waiting() string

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
// and the clue that [Match.Play] returned. It never gives away the opponent's new secret.
func (l Language) Sentence(before View, move Move, clue Clue) string {
	e := event{mine: before.MyMove, item: itemOf(move.Question), clue: clue}
	if e.mine {
		e.secret = move.Secret
	}
	return l.wording().move(e)
}

// Prompt tells the viewer what can be typed now, in the forms that [View.ParseMove] reads.
// If it is not the viewer's move it says so and, when the match is over, who won.
func (l Language) Prompt(v View) string {
	switch w := l.wording(); {
	case v.Stage == Over:
		return w.outcome(v.MyMove)
	case !v.MyMove:
		return w.waiting()
	default:
		return w.prompt(v)
	}
}

// offers returns how to type each item that the viewer can use now, given each item's form.
func (v View) offers(forms [len(everyItem) + 1]string) (offers []string) {
	for _, i := range everyItem {
		if v.Items.has(i) && (v.Stage == Defend && i.defends() || v.Stage == Attack && !i.defends()) {
			offers = append(offers, forms[i])
		}
	}
	return offers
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
	return err.Error()
}

// message words the outermost error of this package in err, or returns "".
func message(w wording, err error) string {
	switch e := err.(type) {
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
