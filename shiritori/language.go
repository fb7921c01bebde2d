package shiritori

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/fault"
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

// Message returns one sentence that tells a player what err means, and "" for nil.
// That covers the error of a context that stopped a search. Any other that is not this package's comes back as err.Error().
func (l Language) Message(err error) string {
	if err == nil {
		return ""
	}
	book := l.phrasebook()
	if clause := book.clause(err); clause != "" {
		return book.sentence(clause)
	}
	return err.Error()
}

// Status returns one sentence that says what the next word must start with, or why the game is over.
func (l Language) Status(g Game) string {
	book := l.phrasebook()
	switch status := g.Status(); {
	case status == EndedOnN:
		return book.sentence(fmt.Sprintf(book.endedOnN, l.Word(g.last.word)))
	case status == NoWordLeft && g.Next() == "":
		return book.sentence(book.noOpening)
	case status == NoWordLeft:
		return book.sentence(fmt.Sprintf(book.noWordLeft, g.Next()))
	case g.Next() == "":
		return book.sentence(book.anyWord)
	}
	return book.sentence(fmt.Sprintf(book.nextWord, g.Next()))
}

// Advice returns one sentence about a word from [Rank], as a hint or as a review of a move.
func (l Language) Advice(a Advice) string {
	book := l.phrasebook()
	return book.sentence(book.advice(l.Word(a.Word), a))
}

// Word returns w's name to show to a player, with its reading if the name does not spell it: 林檎（リンゴ）.
// It is on one line, and has no character that could steer a terminal.
func (l Language) Word(w Word) string {
	name := harmless(w.Name)
	filled, err := w.filled()
	if written, _ := spelling.Written(w.Name); err != nil || kana.Fold(written) == filled.Reading {
		return name
	}
	if name == "" {
		return filled.Reading
	}
	return fmt.Sprintf(l.phrasebook().withReading, name, filled.Reading)
}

func (l Language) phrasebook() *phrasebook {
	base, _, _ := strings.Cut(strings.ReplaceAll(string(l), "_", "-"), "-")
	if strings.EqualFold(strings.TrimSpace(base), string(Japanese)) {
		return &japanese
	}
	return &english
}

// A phrasebook is all the wording of one language. Its phrases are clauses, which sentence makes whole.
type phrasebook struct {
	sentence func(clause string) string
	refusal  func(*WordError) string // "" if it has none for that reason
	reasons  map[error]string        // for each exported error on its own
	faults   map[fault.Kind]string   // formats of the facts that the Kind lists

	atLine, atIndex, advised string // formats of a number and a clause, and of two clauses
	column, between, more    string // for a list of columns

	anyWord, noOpening    string
	nextWord, noWordLeft  string // formats of a kana
	endedOnN, withReading string // formats of a word, and of a name and its reading
	advice                func(word string, a Advice) string
}

// clause words the outermost error of this package that err wraps, or returns "".
func (b *phrasebook) clause(err error) string {
	switch e := err.(type) {
	case *WordError:
		if e == nil {
			return ""
		}
		if clause := b.refusal(e); clause != "" {
			return clause
		}
	case *LineError:
		if e != nil && e.Err != nil {
			return fmt.Sprintf(b.atLine, e.Line, b.inFile(e.Err))
		}
	case *ColumnError:
		if e != nil {
			return b.columns(e)
		}
	case indexError:
		return fmt.Sprintf(b.atIndex, e.index+1, b.inFile(e.err))
	case *failure:
		return b.fault(e.kind, e.facts...)
	case *enum.Error:
		switch {
		case e.Package != levelNames.Package:
		case e.Names == nil:
			return b.fault(fault.BadNumber, e.Type, e.Value)
		default:
			return b.fault(fault.BadName, e.Type, showable(e.Value), strings.Join(e.Names, b.between))
		}
	}
	for reason, clause := range b.reasons {
		if err == reason {
			return clause
		}
	}
	switch e := err.(type) {
	case interface{ Unwrap() error }:
		return b.clause(e.Unwrap())
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			if clause := b.clause(inner); clause != "" {
				return clause
			}
		}
	}
	return ""
}

// inFile is clause for the fault of a line or a listed word, whose author gives a reading beside it and not in brackets.
func (b *phrasebook) inFile(err error) string {
	switch e := err.(type) {
	case advisedError:
		return fmt.Sprintf(b.advised, b.inFile(e.error), b.faults[e.advice])
	case *WordError:
		if e != nil && e.Err == ErrUnreadable && e.Char != 0 && e.Char != utf8.RuneError {
			return b.fault(fault.Unreadable, showable(e.Word), showable(string(e.Char)))
		}
	}
	if clause := b.clause(err); clause != "" {
		return clause
	}
	return err.Error()
}

// fault fills in a format's {1}, {2} and {3}. A language may leave out a fact that only a programmer could use.
func (b *phrasebook) fault(kind fault.Kind, facts ...string) string {
	var pairs []string
	for i, fact := range facts {
		pairs = append(pairs, fmt.Sprintf("{%d}", i+1), fact)
	}
	return strings.NewReplacer(pairs...).Replace(b.faults[kind])
}

func (b *phrasebook) columns(e *ColumnError) string {
	const mostShown = 20
	var shown []string
	for i, cell := range e.Columns[:min(len(e.Columns), mostShown)] {
		shown = append(shown, fmt.Sprintf(b.column, i+1, showable(cell)))
	}
	list := strings.Join(shown, b.between)
	if len(e.Columns) > mostShown {
		list += b.more
	}
	if e.Missing != "" {
		return b.fault(fault.NoSuchColumn, showable(e.Missing), list)
	}
	return b.fault(fault.ColumnsInDoubt, list)
}

// startsAsWritten reports whether e.Got is the kana that the player sees. Under IgnoreDakuten バナナ counts as
// starting with ハ, and to be told so would only puzzle them.
func startsAsWritten(e *WordError) bool {
	head, err := Head(e.Word)
	return err != nil || strings.HasPrefix(string(e.Got), string(head))
}

// showable returns a user's text as a message can quote it.
func showable(text string) string { return harmless(typed.Excerpt(strings.TrimSpace(text))) }

// harmless returns text on one line, and unable to steer a terminal.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '　':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return utf8.RuneError
		}
		return r
	}, strings.TrimSpace(text))
}
