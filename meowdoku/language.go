package meowdoku

import (
	"image/color"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/meowdoku/internal/drawing"
	"github.com/asobi/asobi/meowdoku/internal/shade"
)

// A Language words steps, colours and errors for a player, who counts rows and
// columns from 1. It is a language tag: "ja" and "ja-JP" are Japanese, and
// anything else is English. The wording may improve in later releases.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

func (l Language) say(p phrase.Phrase) string { return p.In(phrase.Match(string(l))) }

// ColorNames names the colours of a [Reading] or a [Palette] as a player would, by region.
// Each gets its everyday word, with "light", "dark" or a finer word only where two colours
// need it. Where words cannot tell two apart, each gets its region's letter too, as in
// "blue (A)", and [Render] then writes the letters. So the names all differ.
// A zero colour is named for the one that [Render] puts in its place.
func (l Language) ColorNames(colors []color.RGBA) []string {
	if len(colors) <= MaxSize {
		colors = drawing.Colors(colors, len(colors))
	}
	names := make([]string, len(colors))
	for region, name := range shade.Names(colors, phrase.Match(string(l))) {
		if names[region] = name.Text; name.Vague {
			names[region] = l.say(colorWithLetter.With(phrase.Facts{"color": phrase.Plain(name.Text), "letter": phrase.Plain(Unit{Region, region}.label())}))
		}
	}
	return names
}

var colorWithLetter = phrase.Text{En: "{color} ({letter})", Ja: "{color}（{letter}）"}

// DifficultyName returns a grade as a menu would show it: "Hard", "むずかしい".
func (l Language) DifficultyName(d Difficulty) string {
	if difficultyNames.Check(d) != nil {
		return d.String()
	}
	return l.say(gradeNames[d])
}

var gradeNames = [...]phrase.Text{
	Any:    {En: "Any", Ja: "おまかせ"},
	Easy:   {En: "Easy", Ja: "かんたん"},
	Medium: {En: "Medium", Ja: "ふつう"},
	Hard:   {En: "Hard", Ja: "むずかしい"},
	Expert: {En: "Expert", Ja: "超難問"},
}

// Message tells a player what an error of this package means, however it was wrapped.
// It returns "" for nil, and for an error from elsewhere its own text, on one line.
func (l Language) Message(err error) string {
	return phrase.Message(packageName, phrase.Match(string(l)), err, func(err error) phrase.Phrase {
		if e, ok := err.(wordedError); ok {
			return e.says()
		}
		return nil
	})
}
