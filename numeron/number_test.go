package numeron_test

import (
	"errors"
	"strings"
	"testing"

	. "github.com/asobi/asobi/numeron"
)

// wantError checks an error's kind, its prefix and that it names its cause.
func wantError(t *testing.T, err, kind error, cause string) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Errorf("got error %v, want one that is %q and mentions %q", err, kind, cause)
	} else if text := err.Error(); !strings.HasPrefix(text, "numeron: ") || strings.Count(text, "numeron: ") > 1 || !strings.Contains(text, cause) || len(text) > 400 {
		t.Errorf("got error %q, want a short one with one prefix that mentions %q", text, cause)
	}
}

func TestParseNumber(t *testing.T) {
	for typed, want := range map[string]Number{
		"012": "012", "０１２": "012", " 0 1 2 ": "012", "９　８７６": "9876", "\ufeff01234\r\n": "01234",
		"123です": "123", "じゃあ456で！": "456", "4.0.6": "406", "1,2,3,4": "1234",
	} {
		if got, err := ParseNumber(typed); got != want || err != nil {
			t.Errorf("ParseNumber(%q) = %q, %v, want %q", typed, got, err, want)
		}
	}
	for _, tt := range []struct {
		typed string
		kind  error
		cause string
	}{
		{"", ErrLength, "a number of 3, 4 or 5 digits"},
		{"12", ErrLength, `"12" has 2 digits, and the secret has 3, 4 or 5`},
		{"123456", ErrLength, "has 6 digits"},
		{strings.Repeat("1", 5000), ErrLength, "has 5000 digits"},
		{"121", ErrRepeatedDigit, `"121" repeats the digit 1`},
		{"パス", ErrInvalid, `"パ"`},
		{"3rd", ErrInvalid, `"r"`},
		{"989", ErrRepeatedDigit, "repeats the digit 9"},
		{"12a", ErrInvalid, `"a"`},
		{"-123", ErrInvalid, `"-"`},
		{"一二三", ErrInvalid, `"一"`},
		{"2026年もよろしく", ErrInvalid, `"年"`},
		{"shuffle 123", ErrInvalid, `"s"`},
		{strings.Repeat(" ", MaxTextBytes) + "123", ErrInvalid, "limit"},
	} {
		_, err := ParseNumber(tt.typed)
		wantError(t, err, tt.kind, tt.cause)
		wantError(t, err, ErrInvalid, "")
	}
}

func TestNumberErrorSaysWhere(t *testing.T) {
	rules := Rules{Cards: "012345", NoLeadingZero: true}
	for number, position := range map[Number]int{"1あ3": 1, "12": -1, "1234": -1, "121": 2, "193": 1, "012": 0} {
		for _, err := range []error{
			errorOf(rules.ParseNumber(string(number))),
			errorOf(must(rules.NewCalculator()).Apply(Call{Number: number})),
		} {
			if e, ok := errors.AsType[*NumberError](err); !ok || e.Number != number || e.Position != position {
				t.Errorf("%s: got %#v, want position %d", number, e, position)
			}
		}
		_, err := NewMatch(rules, Hand{Secret: "123"}, Hand{Secret: number})
		if e, ok := errors.AsType[*NumberError](err); !ok || e.Number != "" || e.Position != position {
			t.Errorf("the secret %s: got %#v, want position %d and no number", number, e, position)
		}
	}
}

func TestJudge(t *testing.T) {
	for _, tt := range []struct {
		secret, call Number
		want         string
	}{
		{"509", "590", "1E2B"}, {"012", "345", "0E0B"}, {"0123", "1032", "0E4B"}, {"01234", "01234", "5E0B"}, {"98765", "98706", "3E1B"},
	} {
		if got, err := Judge(tt.secret, tt.call); got.String() != tt.want || err != nil {
			t.Errorf("Judge(%s, %s) = %v, %v, want %s", tt.secret, tt.call, got, err, tt.want)
		}
	}
	for _, tt := range []struct {
		secret, call Number
		kind         error
		cause        string
	}{
		{"", "123", ErrLength, "3, 4 or 5"},
		{"123", "0123", ErrLength, "has 4 digits, and the secret has 3"},
		{"123", "122", ErrRepeatedDigit, `"122"`},
		{"123", "１２３", ErrInvalid, "not a digit"},
	} {
		_, err := Judge(tt.secret, tt.call)
		wantError(t, err, tt.kind, tt.cause)
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"012", "０１２３", " 0 1 2 3 4", "112", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		n, err := ParseNumber(typed)
		if err != nil {
			wantError(t, err, ErrInvalid, "")
		} else if r, err := Judge(n, n); err != nil || r != (Result{Eat: len(n)}) {
			t.Errorf("ParseNumber(%q) = %q, which judges itself %v, %v", typed, n, r, err)
		}
	})
}
