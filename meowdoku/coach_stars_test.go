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

// Generated puzzles with two stars. The last two were repainted until they needed a Contradiction.
const (
	countingStarRows  = "AABBBBCCC AABBBBCCC AADDEEFFC AADDEEFFC GADDEEFFH GDDDDEEEH GGGGHHHHH GGIIIIHHH GGIIIIIIH"
	supposingStarRows = "AAAABCCDD AAAABBCDD ABABBBCDD EBBBBFCFD EEBBGFFFD EEBBGFFHH IEGGGFFHH IIGGFFFHH IIIGGFFHH"
	stuckStarRows     = "AAAABCCCC DAABBCCCE DDDBBCCEE DDDBBEEEE FDBBBBBGG FFHHHBHGG FFHHHHHGG FFHHHHIIG FFIIIIIIG"
)

// starPuzzles returns boards that together need every technique.
func starPuzzles(t *testing.T) []meowdoku.Board {
	var boards []meowdoku.Board
	for _, rows := range []string{countingStarRows, supposingStarRows, stuckStarRows} {
		boards = append(boards, withStars(t, boardOf(t, rows), 2))
	}
	for seed := range 9 {
		boards = append(boards, generatedWithStars(t, 9+seed%2, 2, meowdoku.Medium+meowdoku.Difficulty(seed%3), seed))
	}
	return append(boards, generatedWithStars(t, 14, 3, meowdoku.Any, 1))
}

func TestExplainWithStarsCanBeReadByAPlayer(t *testing.T) {
	used := map[string]bool{}
	for _, b := range starPuzzles(t) {
		checkExplain(t, b, used)
	}
	for _, want := range []string{
		"LastCell cats", "CatRulesOut", "RegionInLine", "LineInRegion", "Blocking", "Blocking cats", "RegionsInLines",
		"LinesInRegions", "Squeeze", "Squeeze cats", "Counting", "Counting cats", "TwoUnits", "Contradiction",
	} {
		if !used[want] {
			t.Errorf("no board needed %s", want)
		}
	}
}

func TestNextCatWithStarsCanBeReadByAPlayer(t *testing.T) {
	for _, b := range starPuzzles(t)[:seeds(13)] {
		checkCoaching(t, b)
		steps, err := meowdoku.NextCat(b, nil)
		length, grade := measure(steps)
		if longest, hardest := measure(hintsToCat(t, slowGame{board: b})); err != nil || length > longest || grade > hardest {
			t.Errorf("%q: %d steps up to %v, %v, and Hint takes %d up to %v", b, length, grade, err, longest, hardest)
		}
	}
}

func TestHintWithStarsPointsOutMistakes(t *testing.T) {
	b := withStars(t, boardOf(t, stuckStarRows), 2)
	cats := solutionOf(t, b)
	beside := cellOf(0, cats[0].Col^1)
	_, err := meowdoku.Hint(b, meowdoku.Marks{cats[1]: meowdoku.Cat, beside: meowdoku.Cat, cats[2]: meowdoku.Cat, cats[3]: meowdoku.Cross})
	if want := error(&meowdoku.MistakeError{Cells: []meowdoku.Cell{beside, cats[3]}}); !cmp.Equal(want, err) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func TestMarksThatDoNotSuitOtherStarsAreGivens(t *testing.T) {
	b := boardOf(t, stuckStarRows)
	found, _ := meowdoku.Solutions(b, 1)
	steps, err := meowdoku.NextCat(b, found[0][1:].Marks())
	if err != nil || !cmp.Equal(steps[len(steps)-1].Cats, []meowdoku.Cell(found[0][:1])) {
		t.Errorf("got %v, %v, want the cat at %v", steps, err, found[0][0])
	}
}

func TestNextCatSaysWhichNumberOfStarsFits(t *testing.T) {
	b := boardOf(t, stuckStarRows)
	for _, cat := range solutionOf(t, withStars(t, b, 2)) {
		for _, marks := range []meowdoku.Marks{nil, {cat: meowdoku.Cat}, {cellOf(cat.Row, cat.Col^1): meowdoku.Cross}} {
			_, err := meowdoku.NextCat(b, marks)
			if stars, ok := errors.AsType[*meowdoku.StarsError](err); !ok || stars.Want != 2 {
				t.Errorf("%v: got %v, want a StarsError for 2", marks, err)
			}
		}
	}
}

func TestNextCatWithStarsTakesMarksAsGivens(t *testing.T) {
	b := withStars(t, newBoardOf(t, 9, func(row, _ int) int { return row }), 2)
	some, err := meowdoku.Solutions(b, 1)
	if err != nil {
		t.Fatal(err)
	}
	forced := 0
	for given := range some[0] {
		marks := some[0][:given].Marks()
		steps, err := meowdoku.NextCat(b, marks)
		if _, several := errors.AsType[*meowdoku.AmbiguousError](err); several {
			continue
		}
		if _, unread := (slowGame{b, marks}).settled().readWay(steps, false); err != nil || unread != nil || given == 0 {
			t.Fatalf("with %v: got %q, %v, %v", marks, steps, err, unread)
		}
		forced++
	}
	if forced == 0 {
		t.Error("no cat was ever forced")
	}
}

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
		if b.Size() <= 10 && s.Technique >= meowdoku.RegionsInLines {
			want := 0
			if s.Technique <= meowdoku.LinesInRegions {
				want = max(len(ofKind(s.Units, true)), len(ofKind(s.Units, false)))
			}
			if got := g.smallestGroup(); got != want {
				t.Fatalf("%q with %v: %v, and the smallest group has %d", b, g.marks, s, got)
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
