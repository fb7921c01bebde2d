package enum

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var suits = Names[int]{Package: "cards", Type: "Suit", Values: []string{"Clubs", "Hearts"}}

func TestPrinting(t *testing.T) {
	type printed struct{ String, Text, Err string }
	for value, want := range map[int]printed{
		1:  {"Hearts", "Hearts", "<nil>"},
		2:  {"Suit(2)", "", "cards: unknown Suit 2"},
		-1: {"Suit(-1)", "", "cards: unknown Suit -1"},
	} {
		text, err := suits.Marshal(value)
		if diff := cmp.Diff(want, printed{suits.String(value), string(text), fmt.Sprint(err)}); diff != "" {
			t.Errorf("value %d (-want +got):\n%s", value, diff)
		}
	}
}

func TestUnmarshal(t *testing.T) {
	const before = 7
	type parsed struct {
		Value int
		Err   string
	}
	for text, want := range map[string]parsed{
		"Clubs":    {0, "<nil>"},
		" ｈEARTS ": {1, "<nil>"},
		"Cups":     {before, `cards: unknown Suit "Cups": use one of Clubs, Hearts`},
	} {
		value := before
		err := suits.Unmarshal(&value, []byte(text))
		if diff := cmp.Diff(want, parsed{value, fmt.Sprint(err)}); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
	if suits.Unmarshal(nil, []byte("Clubs")) == nil {
		t.Error("a nil target gave no error")
	}
}
