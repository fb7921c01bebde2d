// Package phrase words the games' messages, each written once with its languages side by side:
//
//	var wrongHead = phrase.Text{
//		En: "{word} starts with {got}",
//		Ja: "{word}は「{got}」で始まります",
//	}
//
//	p := wrongHead.With(phrase.Facts{"word": phrase.Quote(word), "got": phrase.Plain(got)})
//	phrase.Sentence(p).In(phrase.Match("ja-JP"))
//
// A [Phrase] has no language until In is called, and its facts are phrases too, so the code that
// chooses what to say never asks which language it speaks. An entry is a clause, with no capital and no
// full stop: [Sentence] adds those for a player, and an [Error] prints the English clause as Go's errors do.
//
// To add a language, give it a field in [Text] and a row in languages. This package's tests then list
// every entry in the module that lacks it.
//
// golang.org/x/text/message would do the same job, but it links tables that numeron must not, keeps
// translations apart from their message, and takes facts by position.
package phrase

import (
	"strings"
)

// A Text is one entry: the same thing said in each language.
//
// {name} stands for the fact of that name. {name|one|other} chooses a form by whether the fact,
// an [Int] or a [List], counts exactly one: "{n} {n|cell|cells}".
type Text struct{ En, Ja string }

// languages gives each [Language] its tag and its field of a Text.
var languages = [...]struct {
	tag  string
	text func(Text) string
}{
	{"en", func(t Text) string { return t.En }},
	{"ja", func(t Text) string { return t.Ja }},
}

// A Language is one that every [Text] is written in.
type Language int

const (
	English   Language = 0                        // of errors, and of a player whose own we do not speak
	Languages          = Language(len(languages)) // counts them
)

// Match returns the language of a tag such as "ja", "ja-JP" or "ja_JP.UTF-8".
func Match(tag string) Language {
	if end := strings.IndexAny(tag, "-_."); end >= 0 {
		tag = tag[:end]
	}
	for l, known := range languages {
		if strings.EqualFold(strings.TrimSpace(tag), known.tag) {
			return Language(l)
		}
	}
	return English
}

// A Phrase is something to say, in any language.
type Phrase interface{ In(Language) string }

// In returns the entry as written, for one that has no facts.
func (t Text) In(l Language) string { return languages[l].text(t) }

// Facts are what an entry's braces name. A nil fact says nothing.
type Facts map[string]Phrase

// With returns the entry with its facts filled in. Braces within a fact stay as they are.
func (t Text) With(facts Facts) Phrase { return filled{t, facts} }

type filled struct {
	text  Text
	facts Facts
}

func (f filled) In(l Language) string {
	var said strings.Builder
	for rest := f.text.In(l); ; {
		before, after, found := strings.Cut(rest, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		said.WriteString(f.fill(slot, l))
	}
}

func (f filled) fill(slot string, l Language) string {
	name, forms, chooses := strings.Cut(slot, "|")
	fact, given := f.facts[name]
	if !given {
		return "{" + slot + "}" // for a test of the wording to see
	}
	if !chooses {
		return say(fact, l)
	}
	one, other, _ := strings.Cut(forms, "|")
	if counted, ok := fact.(interface{ count() int }); ok && counted.count() == 1 {
		return one
	}
	return other
}

func say(p Phrase, l Language) string {
	if p == nil {
		return ""
	}
	return p.In(l)
}
