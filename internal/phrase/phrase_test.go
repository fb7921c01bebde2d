package phrase

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func inBoth(p Phrase) [2]string { return [2]string{p.In(Match("en")), p.In(Match("ja"))} }

func TestPhrases(t *testing.T) {
	cats := Text{En: "{n} {n|cat|cats}", Ja: "{n}匹"}
	a, b, c := Plain("a"), Plain("b"), Plain("c")
	for name, test := range map[string]struct {
		phrase Phrase
		want   [2]string
	}{
		"one":                {cats.With(Facts{"n": Int(1)}), [2]string{"1 cat", "1匹"}},
		"none":               {cats.With(Facts{"n": Int(0)}), [2]string{"0 cats", "0匹"}},
		"a list counts":      {cats.With(Facts{"n": And(a)}), [2]string{"a cat", "a匹"}},
		"a lost fact shows":  {cats.With(nil), [2]string{"{n} {n|cat|cats}", "{n}匹"}},
		"a nil one does not": {cats.With(Facts{"n": nil}), [2]string{" cats", "匹"}},
		"braces stay text":   {cats.With(Facts{"n": Typed("{n}")}), [2]string{"{n} cats", "{n}匹"}},
		"and":                {And(a, nil, b, Plain(""), c), [2]string{"a, b and c", "a、b、c"}},
		"or":                 {Or(a, b), [2]string{"a or b", "a、b"}},
		"commas":             {Commas(a, b, c), [2]string{"a, b, c", "a、b、c"}},
		"lines":              {Lines(a, b), [2]string{"a\nb", "a\nb"}},
		"sentences":          {Sentence(a, nil, Text{En: "why?", Ja: "なぜ？"}), [2]string{"A. Why?", "A。なぜ？"}},
		"a quotation":        {Quote(" 1\x1b[2J\n勝ち\u202e\xff\u2028！ "), [2]string{"\"1\ufffd[2J 勝ち\ufffd\ufffd ！\"", "「1\ufffd[2J 勝ち\ufffd\ufffd ！」"}},
		"a long text":        {Typed(strings.Repeat("あ", 41)), [2]string{strings.Repeat("あ", 40) + "…", strings.Repeat("あ", 40) + "…"}},
	} {
		if diff := cmp.Diff(test.want, inBoth(test.phrase)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestMatch(t *testing.T) {
	for tag, want := range map[string]string{"ja": "ja", " JA-jp": "ja", "ja_JP.UTF-8": "ja", "en-GB": "en", "": "en", "jav": "en", "fr": "en"} {
		if got := languages[Match(tag)].tag; got != want {
			t.Errorf("%q: got %s, want %s", tag, got, want)
		}
	}
}

func TestMessage(t *testing.T) {
	late := &Error{Package: "game", Says: Text{En: "it is late", Ja: "遅すぎます"}, Kind: io.EOF}
	own := func(err error) Phrase {
		if err == io.ErrShortWrite {
			return Plain("short")
		}
		return nil
	}
	for name, test := range map[string]struct {
		err  error
		want string
	}{
		"nil":            {nil, ""},
		"wrapped":        {fmt.Errorf("bot: %w", errors.Join(io.EOF, late)), "遅すぎます。"},
		"the outermost":  {&Error{Package: "game", Says: Plain("1"), Kind: late}, "1。"},
		"the game's own": {fmt.Errorf("bot: %w", io.ErrShortWrite), "Short。"},
		"another game's": {&Error{Package: "other", Says: late.Says}, "other: it is late"},
		"a stranger's":   {errors.New("two\nlines"), "two lines"},
	} {
		if diff := cmp.Diff(test.want, Message("game", Match("ja"), test.err, own)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	if !errors.Is(late, io.EOF) {
		t.Errorf("%v hides its kind", late)
	}
}
