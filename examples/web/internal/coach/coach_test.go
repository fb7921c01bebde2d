package coach

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
)

const (
	easy      = "AAAAB AAABB ACABB CCDEE CCDDD" // its cats are in columns 0, 3, 1, 4 and 2
	ambiguous = "AAAA BBBB CCCC DDDD"
	supposing = "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD" // it needs a Contradiction
)

// A player drives a Coach with a script such as "tap 0,0; drag 0,0 0,3; next".
type player struct {
	*testing.T
	Coach
}

func playing(t *testing.T, board string) *player {
	p := &player{T: t}
	p.do(Action{Do: "paste", Text: board})
	return p
}

func (p *player) do(actions ...Action) {
	p.Helper()
	for _, a := range actions {
		if err := p.Do(a); err != nil {
			p.Fatal(err)
		}
	}
}

func (p *player) play(script string) View {
	p.Helper()
	for line := range strings.SplitSeq(script, ";") {
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case slices.Contains([]string{"tap", "drag", "hold"}, words[0]):
			for i, word := range words[1:] {
				a := Action{Do: []string{"press", "drag"}[min(i, 1)]}
				fmt.Sscanf(word, "%d,%d", &a.Cell.Row, &a.Cell.Col)
				p.do(a)
			}
			if words[0] != "hold" {
				p.do(Action{Do: "release"})
			}
		case words[0] == "crosses":
			p.do(Action{Do: "brush", Brush: Brush{Crosses: true}})
		case words[0] == "paint":
			p.do(Action{Do: "brush", Brush: Brush{Paints: true, Region: int(words[1][0] - 'A')}})
		default:
			p.do(Action{Do: words[0]})
		}
	}
	view, _, err := p.View()
	if err != nil {
		p.Fatal(err)
	}
	return view
}

// sketch writes the game as its rows, with x for a cross and @ for a cat.
func (p *player) sketch() string {
	rows := bytes.Fields([]byte(p.game.board.String()))
	for c, mark := range p.game.marks {
		rows[c.Row][c.Col] = " x@"[mark]
	}
	return string(bytes.Join(rows, []byte(" ")))
}

func boardOf(t *testing.T, rows string) meowdoku.Board {
	t.Helper()
	b, err := meowdoku.ParseBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestGestures(t *testing.T) {
	for script, want := range map[string]string{
		"tap 0,0":                                 "xAAAB AAABB ACABB CCDEE CCDDD",
		"tap 0,0; tap 0,0":                        "@AAAB AAABB ACABB CCDEE CCDDD",
		"tap 0,0; tap 0,0; tap 0,0":               easy,
		"tap 5,0; drag -1,0 0,0":                  easy,
		"drag 0,4 0,1":                            "ABBBB AAABB ACABB CCDEE CCDDD",
		"drag 0,4 0,3 -1,3 2,1":                   "AAABB AABBB ABABB CCDEE CCDDD",
		"drag 0,4 0,1; undo":                      easy,
		"hold 0,4 0,1; cancel":                    easy,
		"tap 0,0; hold 0,4 0,1; undo":             easy,
		"tap 0,0; drag 0,1 0,2; undo":             easy, // the drag changed nothing, so it is no step
		"paint E; tap 0,0; drag 4,0 4,1":          "EAAAB AAABB ACABB CCDEE EEDDD",
		"paint E; paint E; tap 0,0":               "xAAAB AAABB ACABB CCDEE CCDDD",
		"paint F; tap 0,0":                        "xAAAB AAABB ACABB CCDEE CCDDD",
		"crosses; drag 0,0 0,4":                   "xxxxx AAABB ACABB CCDEE CCDDD",
		"crosses; drag 0,0 0,4; drag 0,1 0,3":     "xAAAx AAABB ACABB CCDEE CCDDD",
		"solution; tap 0,0":                       easy,
		"tap 0,1; tap 0,1; crosses; drag 0,0 0,2": "x@xAB AAABB ACABB CCDEE CCDDD",
		"tap 0,1; tap 0,1; tap 4,4; next; erase":  "AAAAB AAABB ACABB CCDEE CCDDx",
		"tap 0,0; sample; undo":                   "xAAAB AAABB ACABB CCDEE CCDDD",
	} {
		p := playing(t, easy)
		p.play(script)
		if diff := cmp.Diff(want, p.sketch()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", script, diff)
		}
	}
}

func TestNotes(t *testing.T) {
	for _, test := range []struct{ board, script, tone, says string }{
		{easy, "", "plain", english.ready},
		{easy, "tap 0,0; tap 0,0; tap 1,1; tap 1,1", "warning", english.conflicts},
		{easy, "tap 0,0; next", "warning", "row 1 column 1 is wrong"},
		{easy, "hold 3,2 3,4", "plain", english.repainting},
		{easy, "drag 3,2 3,4", "warning", "has 4 regions"},
		{easy, "drag 3,2 3,4; solution", "warning", "has 4 regions"},
		{easy, "drag 0,4 0,3", "plain", english.repainting},
		{easy, "drag 0,4 0,3; tap 4,4", "plain", english.ready},
		{easy, "crosses", "plain", english.sweep + english.putDown},
		{easy, "crosses; brush", "plain", english.ready},
		{easy, "solution", "plain", english.solution},
		{easy, "solution; solution", "plain", english.ready},
		{easy, "original", "plain", english.ready},
		{easy, "sample; original", "plain", english.original},
		{easy, "open", "warning", "This file is empty"},
		{ambiguous, "", "plain", "more than one solution"},
		{ambiguous, "solution", "plain", english.oneSolution},
		{ambiguous, "tap 0,1; tap 0,1; solution", "plain", english.solution},
		{ambiguous, "tap 0,1; tap 0,1; next", "hint", "Step 1 of"},
		{"<b>", "", "warning", "<b>"},
	} {
		n := playing(t, test.board).play(test.script).Note
		if n.Tone != test.tone || !strings.Contains(n.Heading+n.Text+n.Offer.Label, test.says) {
			t.Errorf("%s, then %q: got %+v, want a %s note with %q", test.board, test.script, n, test.tone, test.says)
		}
	}
}

func wrongCells(v View) (indexes []int) {
	for i, c := range v.Cells {
		if c.Wrong {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func TestAMistakeShowsOnlyWhenItConflictsOrAHintIsAskedFor(t *testing.T) {
	for script, want := range map[string][]int{
		"tap 0,1; tap 0,1": nil,
		"sample; tap 0,0; tap 0,0; tap 1,1; tap 1,1; original": nil,
		"tap 0,1; tap 0,1; next":                               {1},
		"tap 0,1; tap 0,1; tap 4,1; tap 4,1":                   {1, 21},
	} {
		if diff := cmp.Diff(want, wrongCells(playing(t, easy).play(script))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", script, diff)
		}
	}
}

func TestHintsLeadToTheSolution(t *testing.T) {
	for rows, supposes := range map[string]bool{easy: false, supposing: true} {
		p, supposed := playing(t, rows), false
		for v, presses := p.play("next"), 0; v.Note.Tone != "success"; v = p.play("next") {
			if presses++; presses > 200 || v.Note.Tone == "warning" {
				t.Fatalf("%s: after %d presses the note is %+v", rows, presses, v.Note)
			}
			supposed = supposed || v.Note.Tone == "supposing"
			if v.CanGoBack {
				if before, again := p.play("back"), p.play("next"); before.Note == v.Note || again.Note != v.Note {
					t.Errorf("%s: from %+v, back gives %+v and then next %+v", rows, v.Note, before.Note, again.Note)
				}
			}
			// A hint that is closed here must leave nothing that it only supposed.
			closed := Coach{game: p.game, overlay: p.overlay}
			closed.closeOverlay()
			if _, err := meowdoku.NextCat(closed.game.board, closed.game.marks); err != nil && !errors.Is(err, meowdoku.ErrSolved) {
				t.Errorf("%s: closed at %+v: %v", rows, v.Note, err)
			}
		}
		if supposed != supposes {
			t.Errorf("%s: a cat was supposed: %v", rows, supposed)
		}
	}
}

func TestAChainWithinAChainIsWalkedInOrder(t *testing.T) {
	at := func(col int) []meowdoku.Cell { return []meowdoku.Cell{{Col: col}} }
	suppose := func(col int, chain ...meowdoku.Step) meowdoku.Step {
		return meowdoku.Step{Technique: meowdoku.Contradiction, Because: at(col), Crosses: at(col), Units: []meowdoku.Unit{{}}, Chain: chain}
	}
	forced := func(col int) meowdoku.Step { return meowdoku.Step{Technique: meowdoku.LastCell, Cats: at(col)} }
	var got []string
	for _, f := range walkThrough([]meowdoku.Step{suppose(0, suppose(1, forced(2)), forced(3)), forced(4)}, nil) {
		cats := slices.Clone(f.drawn.Because[:min(1, len(f.drawn.Because))])
		for _, s := range f.drawn.Chain {
			cats = append(cats, s.Cats...)
		}
		got = append(got, fmt.Sprint([]string{"deduces", "supposes", "refutes"}[f.part], " ", cats, " ", len(f.proved())))
	}
	want := []string{ // the part, the supposed cats, and how many marks are certain
		"supposes [0,0] 0",
		"supposes [0,0 0,1] 0",
		"deduces [0,0 0,1 0,2] 0",
		"refutes [0,0 0,1 0,2] 0",
		"deduces [0,0 0,3] 0",
		"refutes [0,0 0,3] 1",
		"deduces [] 2",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAPictureKeepsItsColorsAndMarks(t *testing.T) {
	colors := []color.RGBA{{230, 80, 70, 255}, {80, 130, 230, 255}, {250, 220, 80, 255}, {90, 190, 110, 255}, {170, 120, 220, 255}}
	img, err := meowdoku.Render(boardOf(t, easy), meowdoku.RenderOptions{Colors: colors, Marks: meowdoku.Marks{{Row: 1, Col: 3}: meowdoku.Cat}})
	var file bytes.Buffer
	if err != nil || png.Encode(&file, img) != nil {
		t.Fatal(err)
	}
	p := &player{T: t}
	p.do(Action{Do: "set", Settings: Settings{Language: "ja-JP"}}, Action{Do: "open", File: file.Bytes()})
	v := p.play("")
	got := []string{p.sketch(), v.Regions, v.Chips[0].Color, v.Cells[8].Label}
	if diff := cmp.Diff([]string{"AAAAB AAA@B ACABB CCDEE CCDDD", "エリア 5 / 5", "#e65046", "2行4列、青、ネコ"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func reading(t *testing.T, r meowdoku.Reading) *player {
	p := &player{T: t}
	p.start(gameAsRead(r, image.NewGray(image.Rect(0, 0, 1, 1))), nil)
	return p
}

func TestDoubtsAreRingedUntilSettled(t *testing.T) {
	unsureColor, unsureMark := meowdoku.Cell{Row: 0, Col: 0}, meowdoku.Cell{Row: 4, Col: 4}
	for script, want := range map[string][]meowdoku.Cell{
		"":             {unsureColor, unsureMark},
		"tap 4,4":      {unsureColor},
		"drag 0,1 0,0": {unsureMark},
		"drag 3,2 3,4": {unsureColor, unsureMark},
		"trust":        nil,
		"trust; undo":  {unsureColor, unsureMark},
	} {
		p := reading(t, meowdoku.Reading{Board: boardOf(t, easy), Colors: meowdoku.Palette(5), Doubtful: []meowdoku.Cell{unsureColor}, DoubtfulMarks: []meowdoku.Cell{unsureMark}})
		v := p.play(script)
		if diff := cmp.Diff(want, p.renderOptions(nil).Highlight); diff != "" || (v.Note.Text == english.doubts) != (want != nil) {
			t.Errorf("%q: the note is %+v (-want +got):\n%s", script, v.Note, diff)
		}
	}
}

func TestAMissedRegionCanBePainted(t *testing.T) {
	p := reading(t, meowdoku.Reading{Board: boardOf(t, "AAAAB AAABB ACABB CCDDD CCDDD"), Colors: meowdoku.Palette(5)[1:]})
	if v := p.play(""); v.Proper || !cmp.Equal(v.Chips[4:], []Chip{{"pink", "#fcbad1", true}}) {
		t.Errorf("%s, with chips %v", v.Regions, v.Chips)
	}
	if v := p.play("paint E; drag 3,3 3,4; brush"); !v.Proper || v.Note.Text != english.ready {
		t.Errorf("%s, with the note %+v", v.Regions, v.Note)
	}
}

func TestRegionsAreLetteredWhenTheirNamesAre(t *testing.T) {
	p := reading(t, meowdoku.Reading{Board: boardOf(t, ambiguous), Colors: slices.Repeat([]color.RGBA{{255, 255, 255, 255}}, 4)})
	for settings, want := range map[Settings]bool{{}: true, {Language: "ja"}: true, {Recolor: true}: false, {Recolor: true, Letters: true}: true} {
		p.do(Action{Do: "set", Settings: settings})
		if got := p.renderOptions(settings.Language.ColorNames(p.colors())).Letters; got != want {
			t.Errorf("%+v: Letters is %v", settings, got)
		}
		if n := p.play("").Note; !strings.HasSuffix(n.Text, wordsIn(settings.Language).twoStars) {
			t.Errorf("%+v: the note is %+v", settings, n)
		}
	}
}

func TestEachLanguageHasEveryWord(t *testing.T) {
	var check func(name string, v reflect.Value)
	check = func(name string, v reflect.Value) {
		if v.IsZero() {
			t.Errorf("%s is missing", name)
		} else if v.Kind() == reflect.Struct {
			for field, value := range v.Fields() {
				check(name+"."+field.Name, value)
			}
		}
	}
	check("english", reflect.ValueOf(english))
	check("japanese", reflect.ValueOf(japanese))
}

func TestAnyActionsInAnyOrderLeaveAView(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	names := strings.Fields("set open paste generate brush press press drag drag release release cancel undo next next next back close solution original trust erase")
	p := &player{T: t}
	for range 1500 {
		p.do(Action{
			Do:       names[rng.IntN(len(names))],
			Settings: Settings{Width: rng.IntN(100) - 10, Recolor: rng.IntN(2) == 0},
			Text:     []string{easy, ambiguous, supposing, "AAAA AAAA AAAA AAAZ", "ABCD EFGH AAAA AAAA", ""}[rng.IntN(6)],
			Puzzle:   meowdoku.GenerateOptions{Size: 3 + rng.IntN(4), Seed: rng.Uint64()},
			Brush:    Brush{Crosses: rng.IntN(3) == 0, Paints: rng.IntN(2) == 0, Region: rng.IntN(9) - 1},
			Cell:     meowdoku.Cell{Row: rng.IntN(8) - 1, Col: rng.IntN(8) - 1},
		})
		if v := p.play(""); v.Note.Text == "" || len(v.Cells) != v.Size*v.Size {
			t.Fatalf("the view is %+v", v)
		}
	}
	if err := p.Do(Action{Do: "dance"}); err == nil {
		t.Error("an unknown action gave no error")
	}
}
