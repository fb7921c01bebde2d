// Package enum prints and parses the names of small integer enums.
package enum

import (
	"fmt"
	"slices"
	"strconv"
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
	noSuchNumber = phrase.Text{En: "unknown {type} {value}", Ja: "{type}に{value}という値はありません"}
	noSuchName   = phrase.Text{En: "unknown {type} {value}: use one of {names}", Ja: "{value}は{type}にありません。{names}から選んでください"}
)

// An Error is a number or a text that is none of an enum's values.
type Error struct {
	Package, Type string
	Value         string
	Names         []string // that a text could have been; nil for a number
	kind          error
}

// Unwrap returns the same error as a phrase.
func (e *Error) Unwrap() error {
	says := noSuchNumber.With(phrase.Facts{"type": phrase.Plain(e.Type), "value": phrase.Plain(e.Value)})
	if e.Names != nil {
		names := phrase.Each(e.Names, func(name string) phrase.Phrase { return phrase.Plain(name) })
		says = noSuchName.With(phrase.Facts{"type": phrase.Plain(e.Type), "value": phrase.Quote(e.Value), "names": phrase.Commas(names...)})
	}
	return &phrase.Error{Package: e.Package, Says: says, Kind: e.kind}
}

func (e *Error) Error() string {
	if e.Names == nil {
		return fmt.Sprintf("%s: unknown %s %s", e.Package, e.Type, e.Value)
	}
	return fmt.Sprintf("%s: unknown %s %q: use one of %s", e.Package, e.Type, e.Value, strings.Join(e.Names, ", "))
}

// Check returns an error unless v has a name.
func (n Names[T]) Check(v T) error {
	if v < 0 || int(v) >= len(n.Values) {
		return &Error{Package: n.Package, Type: n.Type, Value: strconv.Itoa(int(v)), kind: n.Kind}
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
		return fmt.Errorf("%s: cannot unmarshal into a nil *%s", n.Package, n.Type)
	}
	wanted := strings.TrimSpace(typed.Narrow(string(text)))
	for value, name := range n.Values {
		if strings.EqualFold(name, wanted) {
			*v = T(value)
			return nil
		}
	}
	return &Error{Package: n.Package, Type: n.Type, Value: typed.Excerpt(string(text)), Names: slices.Clone(n.Values), kind: n.Kind}
}
