// Package enum prints and parses the names of small integer enums.
package enum

import (
	"fmt"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
)

// Names lists an enum's names by value, from 0.
type Names[T ~int | ~uint8] struct {
	Package, Type string
	Values        []string
	Kind          error // what errors.Is finds in its errors, or nil
}

var (
	nilTarget    = phrase.Text{En: "cannot unmarshal into a nil *{type}", Ja: "プログラムの誤りで、{type}の読み込み先がありません"}
	noSuchNumber = phrase.Text{En: "unknown {type} {value}", Ja: "{type}に{value}という値はありません"}
	noSuchName   = phrase.Text{En: "unknown {type} {value}: use one of {names}", Ja: "{value}は{type}にありません。{names}から選んでください"}
)

func (n Names[T]) refuse(entry phrase.Text, facts phrase.Facts) error {
	facts["type"] = phrase.Plain(n.Type)
	return &phrase.Error{Package: n.Package, Says: entry.With(facts), Kind: n.Kind}
}

// Check returns an error unless v has a name.
func (n Names[T]) Check(v T) error {
	if v < 0 || int(v) >= len(n.Values) {
		return n.refuse(noSuchNumber, phrase.Facts{"value": phrase.Int(v)})
	}
	return nil
}

// String returns v's name, or Type(number) when it has none.
func (n Names[T]) String(v T) string {
	if n.Check(v) != nil {
		return fmt.Sprintf("%s(%d)", n.Type, int(v))
	}
	return n.Values[v]
}

// Marshal returns v's name as text.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if err := n.Check(v); err != nil {
		return nil, err
	}
	return []byte(n.Values[v]), nil
}

// Unmarshal sets v to the value that text names, in either letter case. On an error v stays as it was.
func (n Names[T]) Unmarshal(v *T, text []byte) error {
	if v == nil {
		return n.refuse(nilTarget, phrase.Facts{})
	}
	wanted := strings.TrimSpace(typed.Narrow(string(text)))
	for value, name := range n.Values {
		if strings.EqualFold(name, wanted) {
			*v = T(value)
			return nil
		}
	}
	names := phrase.Each(n.Values, func(name string) phrase.Phrase { return phrase.Plain(name) })
	return n.refuse(noSuchName, phrase.Facts{"value": phrase.Quote(string(text)), "names": phrase.Commas(names...)})
}
