package phrase

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
)

// Plain is text of our own that is the same in every language. A user's text needs [Typed] or [Quote].
type Plain string

func (p Plain) In(Language) string { return string(p) }

// Int is a number.
type Int int

func (n Int) In(Language) string { return strconv.Itoa(int(n)) }
func (n Int) count() int         { return int(n) }

// Typed is a user's text as a message may show it: short, and [Harmless].
func Typed(text string) Phrase { return Plain(Harmless(typed.Excerpt(strings.TrimSpace(text)))) }

var quoted = Text{En: `"{text}"`, Ja: "「{text}」"}

// Quote is [Typed] in quotation marks.
func Quote(text string) Phrase { return quoted.With(Facts{"text": Typed(text)}) }

// Harmless returns text as valid UTF-8, on one line, and unable to steer a terminal or turn the writing around.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '　':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return utf8.RuneError
		}
		return r
	}, text)
}

// A List joins phrases. Those that say nothing are left out.
type List struct {
	Items   []Phrase
	Between Phrase
	Last    Phrase // before the last item, if it differs from Between
}

var (
	comma = Text{En: ", ", Ja: "、"}
	and   = Text{En: " and ", Ja: "、"}
	or    = Text{En: " or ", Ja: "、"}
	space = Text{En: " ", Ja: ""}

	amongChoices = Text{En: ", ", Ja: "か"}
	lastChoice   = Text{En: " or ", Ja: "か"}
)

// And lists phrases as "a, b and c".
func And(items ...Phrase) List { return List{items, comma, and} }

// Or lists phrases as "a, b or c".
func Or(items ...Phrase) List { return List{items, comma, or} }

// Choice is [Or] for what a player may pick from, which Japanese parts with か.
func Choice(items ...Phrase) List { return List{items, amongChoices, lastChoice} }

// Commas lists phrases as "a, b, c".
func Commas(items ...Phrase) List { return List{Items: items, Between: comma} }

// Lines gives each phrase a line.
func Lines(items ...Phrase) List { return List{Items: items, Between: Plain("\n")} }

// Each makes a phrase of each value, for a [List].
func Each[T any](values []T, word func(T) Phrase) []Phrase {
	phrases := make([]Phrase, len(values))
	for i, v := range values {
		phrases[i] = word(v)
	}
	return phrases
}

func (list List) In(l Language) string {
	var items []string
	for _, item := range list.Items {
		if said := say(item, l); said != "" {
			items = append(items, said)
		}
	}
	between := say(list.Between, l)
	if last := len(items) - 1; last > 0 && list.Last != nil {
		return strings.Join(items[:last], between) + list.Last.In(l) + items[last]
	}
	return strings.Join(items, between)
}

func (list List) count() int { return len(list.Items) }

// Sentence makes a sentence of each clause, with a capital and a full stop, and sets them on one line.
// A clause that has its own closing mark keeps it.
func Sentence(clauses ...Phrase) Phrase {
	return List{Items: Each(clauses, func(p Phrase) Phrase { return sentence{p} }), Between: space}
}

var (
	fullStop     = Text{En: ".", Ja: "。"}
	closingMarks = Text{En: ".?!", Ja: "。？！"}
)

type sentence struct{ clause Phrase }

func (s sentence) In(l Language) string {
	clause := say(s.clause, l)
	if clause == "" {
		return ""
	}
	if last, _ := utf8.DecodeLastRuneInString(clause); !strings.ContainsRune(closingMarks.In(l), last) {
		clause += fullStop.In(l)
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToTitle(first)) + clause[size:]
}
