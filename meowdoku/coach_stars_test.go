package meowdoku_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// checkExplain reads each step, and notes its technique and whether it placed cats.
func checkExplain(t *testing.T, b meowdoku.Board, used map[string]bool) {
	t.Helper()
	steps, err := meowdoku.Explain(b)
	if err != nil {
		t.Fatal(err)
	}
	g, hardest := slowGame{board: b}, meowdoku.LastCell
	for i, s := range steps {
		if err := g.read(s); err != nil {
			t.Fatalf("%q with %v: %v: %v", b, g.marks, s, err)
		}
		if i%7 == 0 {
			if hint, err := meowdoku.Hint(b, g.marks); err != nil || !cmp.Equal(s, hint) {
				t.Fatalf("%q: Explain says %q, and Hint %q, %v", b, s, hint, err)
			}
		}
		checkWording(t, s)
		g.marks, hardest = g.marks.After(s), max(hardest, s.Technique)
		used[s.Technique.String()+map[bool]string{true: " cats"}[placesCat(s)]] = true
	}
	if _, err := meowdoku.Hint(b, g.marks); !errors.Is(err, meowdoku.ErrSolved) {
		t.Errorf("%q: after the last step Hint gives %v, want ErrSolved", b, err)
	}
	if got, err := meowdoku.Grade(b); err != nil || got != hardest.Difficulty() {
		t.Errorf("%q: Grade gives %v, %v, and the hardest technique is %v", b, got, err, hardest)
	}
}

// checkWording wants a reason that is short, and has all its facts.
func checkWording(t *testing.T, s meowdoku.Step) {
	t.Helper()
	colors := meowdoku.Palette(14)
	english, japanese := meowdoku.English.Sentence(s, meowdoku.English.ColorNames(colors)), meowdoku.Japanese.Sentence(s, meowdoku.Japanese.ColorNames(colors))
	if len(strings.Fields(english)) > 45 || utf8.RuneCountInString(japanese) > 110 || strings.Contains(english+japanese, "{") || !strings.Contains(english, ", so ") {
		t.Errorf("%v is worded %q and %q", s.Technique, english, japanese)
	}
	for _, link := range s.Chain {
		checkWording(t, link)
	}
}

// checkCoaching follows NextCat to the end, as a player who places only the cats.
func checkCoaching(t *testing.T, b meowdoku.Board) {
	t.Helper()
	for marks := (meowdoku.Marks{}); len(marks) < b.Size()*b.Stars(); {
		steps, err := meowdoku.NextCat(b, marks)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := (slowGame{b, marks}).settled().readWay(steps, false); err != nil || slices.IndexFunc(steps, placesCat) != len(steps)-1 {
			t.Fatalf("%q with %v: %q: %v", b, marks, steps, err)
		}
		for _, s := range steps {
			checkWording(t, s)
		}
		marks = marks.After(steps[len(steps)-1])
	}
}
