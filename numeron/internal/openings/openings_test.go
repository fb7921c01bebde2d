package openings

import (
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codebreak"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// play returns the calls needed for all of set: from the book while it should last, and then by proof.
func play(t *testing.T, set []codespace.Code, played []Turn, call codespace.Code) int {
	var parts codespace.Parts
	parts.Split(set, call, make([]codespace.Code, len(set)))
	total := len(set)
	for answer := range codespace.Answer(codespace.Answers) {
		part := parts.Of(answer)
		if len(part) == 0 || part[0] == call {
			continue
		}
		line := append(played, Turn{call, answer})
		entry, ok := Next(call.Len(), line)
		if ok != (len(part) >= FewestSecrets) {
			t.Fatalf("after %v, with %d secrets left: in the book is %v", line, len(part), ok)
		}
		if !ok {
			var err error
			if entry.Call, err = (codebreak.Problem{Rules: codespace.Rules{Length: call.Len()}, Set: part}).Optimal(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		calls := play(t, part, line, entry.Call)
		if ok && calls != entry.Total {
			t.Fatalf("after %v: play takes %d calls, and the book says %d", line, calls, entry.Total)
		}
		total += calls
	}
	return total
}

func TestBooksFromAnyOpening(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, tt := range []struct{ length, openings, want int }{{4, 5, 26274}, {5, 1, 171711}} {
		if tt.length == 5 && testing.Short() {
			continue
		}
		all := codespace.All(tt.length)
		if got, _ := Next(tt.length, nil); got != (Entry{all[0], tt.want, tt.length == 4}) {
			t.Errorf("the opening is %+v", got)
		}
		for range tt.openings {
			opening := all[rng.IntN(len(all))]
			if got := play(t, all, nil, opening); got != tt.want {
				t.Errorf("opening with %v: %d calls, want %d", opening, got, tt.want)
			}
		}
	}
}

func TestNext(t *testing.T) {
	turn := func(call string, eat, bite int) Turn {
		c, _ := codespace.Parse(call)
		return Turn{c, codespace.NewAnswer(eat, bite)}
	}
	for _, tt := range []struct {
		name   string
		played []Turn
		want   string
	}{
		{"the opening", nil, "0123"},
		{"the book's line", []Turn{turn("0123", 0, 1)}, "1456"},
		{"the lowest of its like", []Turn{turn("9876", 0, 1)}, "0127"},
		{"no digit shared", []Turn{turn("0246", 0, 0)}, "1357"},
		{"another second call", []Turn{turn("0123", 0, 1), turn("4567", 0, 1)}, ""},
		{"too few secrets", []Turn{turn("0123", 0, 4)}, ""},
	} {
		got := ""
		if entry, ok := Next(4, tt.played); ok {
			got = entry.Call.String()
		}
		if got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
	if call, ok := Next(3, nil); ok {
		t.Errorf("3 digits: got %v, though there is no such book", call)
	}
	if _, ok := Next(4, []Turn{turn("0123", 0, 1), turn("9807", 0, 1)}); !ok {
		t.Error("a second call that mirrors the book's is not in the book")
	}
}

func TestBooksAreSmall(t *testing.T) {
	if size := len(book4) + len(book5); size > 100_000 {
		t.Errorf("the books take %d bytes", size)
	}
}
