package coach

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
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
	twoStars  = "stars 2\nAABBBBCCC AAABBBBCC AAABBBBCC DDDBEFFCF DDDDEFFFF DDGEEEFHF GGGIEEHHH GGGIIEHHH GGGGIIHHH"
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
				p.do(Action{Do: []string{"press", "drag"}[min(i, 1)], Cell: cellAt(word)})
			}
			if words[0] != "hold" {
				p.do(Action{Do: "release"})
			}
		case words[0] == "sweep":
			for i := 2; i < len(words); i++ {
				p.do(Action{Do: "sweep", From: cellAt(words[i-1]), Cell: cellAt(words[i])})
			}
		case words[0] == "crosses" || words[0] == "spread":
			p.do(Action{Do: "brush", Brush: Brush{Tool: tool(words[0])}})
		case words[0] == "paint":
			p.do(Action{Do: "brush", Brush: Brush{paint, int(words[1][0] - 'A')}})
		case words[0] == "paste":
			p.do(Action{Do: "paste", Text: strings.Join(words[1:], " ")})
		case words[0] == "stars":
			p.do(Action{Do: "stars", Number: int(words[1][0] - '0')})
		case words[0] == "reload":
			p.reload()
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

func cellAt(text string) (c meowdoku.Cell) {
	fmt.Sscanf(text, "%d,%d", &c.Row, &c.Col)
	return c
}

func (p *player) saved() string {
	p.Helper()
	saved, err := p.Save()
	if err != nil {
		p.Fatal(err)
	}
	return saved
}

func (p *player) reload() {
	saved := p.saved()
	p.Coach = Coach{}
	p.do(Action{Do: "start", Text: saved})
}

// sketch writes the game as its rows, with x for a cross and @ for a cat.
func (p *player) sketch() string {
	g := p.game()
	rows := bytes.Fields([]byte(g.board.String()))
	for c, mark := range g.marks {
		rows[len(rows)-g.board.Size()+c.Row][c.Col] = markSigns[mark]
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
	const rest = " AAABB ACABB CCDEE CCDDD" // of easy, below its first row
	for script, want := range map[string]string{
		"tap 0,0":                   "xAAAB" + rest,
		"tap 0,0; tap 0,0":          "@AAAB" + rest,
		"tap 0,0; tap 0,0; tap 0,0": easy,
		"tap 5,0; drag -1,0 0,0":    easy,
		"drag 0,4 0,1":              "Axxxx" + rest,
		"hold 0,4 0,1; cancel":      easy,
		"tap 0,0; cancel":           "xAAAB" + rest,

		"spread; drag 0,4 0,1":                "ABBBB" + rest,
		"spread; drag 0,4 0,3 -1,3 2,1":       "AAABB AABBB ABABB CCDEE CCDDD",
		"spread; drag 0,4 0,1; undo":          easy,
		"tap 0,0; spread; drag 0,1 0,2; undo": easy, // the drag changed nothing, so it is no move
		"paint E; tap 0,0; drag 4,0 4,1":      "EAAAB AAABB ACABB CCDEE EEDDD",
		"paint E; paint E; tap 0,0":           "xAAAB" + rest,
		"paint E; close; tap 0,0":             "xAAAB" + rest,
		"paint E; solution; close; tap 0,0":   "EAAAB" + rest,
		"paint F; tap 0,0":                    "xAAAB" + rest,
		"paint E; sample; undo; tap 0,0":      "xAAAB" + rest,
		"sample; paint H; undo; tap 0,0":      "xAAAB" + rest,

		"crosses; drag 0,0 0,4; drag 0,1 0,3":     "xAAAx" + rest,
		"tap 0,1; tap 0,1; crosses; drag 0,0 0,2": "x@xAB" + rest,
		"crosses; sweep 0,0 0,1 0,2 0,3 0,4":      "xxxxx" + rest,
		"sweep 0,0 0,1 0,2 0,3 0,4; undo":         easy,
		"sweep 0,0 0,1 0,2; sweep 0,0 0,1":        "AAxAB" + rest,
		"spread; sweep 0,4 0,3 0,2":               "AABBB" + rest,

		"solution; tap 0,0":                      easy,
		"solution; drag 0,0 0,4":                 easy,
		"tap 0,1; tap 0,1; tap 4,4; next; erase": "AAAAB AAABB ACABB CCDEE CCDDx",

		"tap 0,0; undo; redo":                                               "xAAAB" + rest,
		"tap 0,0; undo; tap 0,1; redo":                                      "AxAAB" + rest,
		"tap 0,0; undo; tap 0,1; undo; undo":                                easy,
		"tap 0,0; hold 0,4 0,1; undo":                                       "xAAAB" + rest,
		"tap 0,1; solution; undo":                                           "AxAAB" + rest,
		"tap 0,1; open; undo":                                               "AxAAB" + rest,
		"tap 0,1; next; undo":                                               "AxAAB" + rest,
		"tap 0,0; next; undo":                                               "xAAAB" + rest,
		"tap 0,0; sample; undo":                                             "xAAAB" + rest,
		"tap 0,0; paste " + easy:                                            "xAAAB" + rest,
		"tap 0,0; stars 2":                                                  "stars 2 xAAAB" + rest,
		"stars 2; stars 7; undo":                                            easy,
		"tap 0,0; tap 0,1; undo; reload; redo":                              "xxAAB" + rest,
		"tap 0,0; stars 2; sample; reload; undo":                            "stars 2 xAAAB" + rest,
		"paste " + ambiguous + "; tap 0,0; undo; undo; redo; redo":          "xAAA BBBB CCCC DDDD",
		"paste " + ambiguous + "; tap 0,0; undo; undo; tap 0,1; undo; undo": "xAAA BBBB CCCC DDDD",
	} {
		p := playing(t, easy)
		p.play(script)
		if diff := cmp.Diff(want, p.sketch()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", script, diff)
		}
	}
}

func TestNotes(t *testing.T) {
	const ruleBroken = "break a rule: each row, column and region has one cat"
	ready := gestures[hand].en
	for _, test := range []struct{ board, script, tone, says, caveat string }{
		{easy, "", "plain", ready, ""},
		{easy, "tap 0,0; tap 0,0; tap 1,1; tap 1,1", "warning", ruleBroken, ""},
		{easy, "tap 0,0; next", "warning", "row 1 column 1 is wrong", ""},
		{easy, "next; hold 2,2; cancel", "hint", "Step 1 of", ""},
		{easy, "spread; hold 3,2 3,4", "plain", gestures[spread].en, ""},
		{easy, "spread; drag 3,2 3,4", "warning", "has 4 regions", ""},
		{easy, "spread; drag 3,2 3,4; solution", "warning", "has 4 regions", ""},
		{easy, "tap 0,0; tap 0,0; tap 1,1; tap 1,1; spread; drag 3,2 3,4", "warning", ruleBroken, noSolution.en},
		{easy, "spread; drag 0,4 0,3", "plain", proper.en, ""},
		{easy, "spread; drag 0,4 0,3; brush; tap 4,4", "plain", ready, ""},
		{easy, "tap 4,4; spread; drag 2,1 2,0", "warning", "more than one solution", ""},
		{easy, "crosses", "plain", gestures[crosses].en + putDown.en, ""},
		{easy, "solution", "plain", showsSolution.en, ""},
		{easy, "solution; solution", "plain", ready, ""},
		{easy, "original", "plain", ready, ""},
		{easy, "sample; reload; original", "plain", showsOriginal.en, ""},
		{easy, "sample; undo", "plain", earlierPuzzle.en, ""},
		{easy, "open", "warning", "file is empty", ""},
		{ambiguous, "", "warning", "more than one solution", ""},
		{ambiguous, "solution", "plain", showsSolution.en, severalSolutions.en},
		{ambiguous, "tap 0,1; tap 0,1; next", "hint", "Step 1 of", severalSolutions.en},
		{ambiguous, "tap 0,1; tap 0,1; tap 1,1; tap 1,1", "warning", ruleBroken, severalSolutions.en},
		{twoStars, "stars 1", "warning", "Set it to ★2", ""},
		{twoStars, "stars 1; next", "warning", "Set it to ★2", ""},
		{twoStars, "stars 1; solution", "warning", "Set it to ★2", ""},
		{twoStars, "stars 3; fit", "plain", proper.en, ""},
		{twoStars, "", "plain", "2 cats in each row", ""},
		{twoStars, "tap 0,0; tap 0,0; tap 0,5; tap 0,5", "plain", ready, ""},
		{twoStars, "tap 0,0; tap 0,0; tap 0,1; tap 0,1", "warning", "has 2 cats, and no two touch", ""},
	} {
		n := playing(t, test.board).play(test.script).Note
		if n.Tone != test.tone || !strings.Contains(n.Heading+n.Text+n.Offer.Label, test.says) || n.Caveat != test.caveat {
			t.Errorf("%s, then %q: got %+v, want a %s note with %q and the caveat %q", test.board, test.script, n, test.tone, test.says, test.caveat)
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
		"tap 0,0; tap 0,0; tap 1,1; tap 1,1; next":             {1*5 + 1},
	} {
		if diff := cmp.Diff(want, wrongCells(playing(t, easy).play(script))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", script, diff)
		}
	}
}

func TestHintsLeadToTheSolution(t *testing.T) {
	for rows, supposes := range map[string]bool{easy: false, supposing: true, twoStars: true} {
		p, supposed := playing(t, rows), false
		for v, presses := p.play("next"), 0; v.Note.Tone != "success"; v = p.play("next") {
			if presses++; presses > 500 || v.Note.Tone == "warning" {
				t.Fatalf("%s: after %d presses the note is %+v", rows, presses, v.Note)
			}
			supposed = supposed || v.Note.Tone == "supposing"
			if v.Enabled["back"] {
				if before, again := p.play("back"), p.play("next"); cmp.Equal(before.Note, v.Note) || !cmp.Equal(again.Note, v.Note) {
					t.Errorf("%s: from %+v, back gives %+v and then next %+v", rows, v.Note, before.Note, again.Note)
				}
			}
			// A hint that is closed here must leave nothing that it only supposed.
			closed := p.Coach
			closed.closeOverlay()
			if _, err := meowdoku.SolveFrom(closed.game().board, closed.game().marks); err != nil {
				t.Errorf("%s: closed at %+v: %v", rows, v.Note, err)
			}
		}
		if supposed != supposes {
			t.Errorf("%s: a cat was supposed: %v", rows, supposed)
		}
	}
}

func TestLeavingAHintKeepsWhatItProved(t *testing.T) {
	closed := playing(t, easy)
	if closed.play("sample; next; close"); len(closed.game().marks) == 0 {
		t.Fatal("the first step proved nothing")
	}
	for _, leave := range []string{"solution", "original", "crosses", "tap 0,0", "open"} {
		p := playing(t, easy)
		p.play("sample; next; " + leave)
		if diff := cmp.Diff(closed.sketch(), p.sketch()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", leave, diff)
		}
	}
}

func TestTheLastButtonCountsItsCats(t *testing.T) {
	for cats, want := range map[int]text{1: placeCat, 2: placeAll} {
		o := overlay{walk: []frame{{told: meowdoku.Step{Cats: make([]meowdoku.Cell, cats)}}}}
		if got := o.nextWord(); got != want {
			t.Errorf("for %d cats it says %q", cats, got.en)
		}
	}
}

func TestAChainWithinAChainIsWalkedInOrder(t *testing.T) {
	at := func(col int) []meowdoku.Cell { return []meowdoku.Cell{{Col: col}} }
	suppose := func(col int, chain ...meowdoku.Step) meowdoku.Step {
		for i := range chain {
			chain[i].Supposed = true
		}
		return meowdoku.Step{Technique: meowdoku.Contradiction, Because: at(col), Crosses: at(col), Units: []meowdoku.Unit{{}}, Chain: chain}
	}
	forced := func(col int) meowdoku.Step { return meowdoku.Step{Technique: meowdoku.LastCell, Cats: at(col)} }
	var got []string
	walk := walkThrough([]meowdoku.Step{suppose(0, suppose(1, forced(2)), forced(3)), forced(4)}, nil)
	for i, f := range walk {
		drawn := f.drawn()
		cats := slices.Clone(drawn.Because)
		for _, s := range drawn.Chain {
			cats = append(cats, s.Cats...)
		}
		got = append(got, fmt.Sprint([]string{"deduces", "supposes", "refutes"}[f.part], " ", cats, " ", len(f.proved()), " ", skipFrom(walk, i)))
	}
	want := []string{ // the part, the supposed cats, how many marks are certain, and where Skip goes
		"supposes [0,0] 0 5",
		"supposes [0,0 0,1] 0 5",
		"deduces [0,0 0,1 0,2] 0 5",
		"refutes [0,0 0,1 0,2] 0 5",
		"deduces [0,0 0,3] 0 5",
		"refutes [0,0 0,3] 1 6",
		"deduces [] 2 6",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAScreenReaderHearsWhatIsOnlySupposed(t *testing.T) {
	b := boardOf(t, easy)
	link := meowdoku.Step{Technique: meowdoku.Blocking, Supposed: true, Crosses: []meowdoku.Cell{{Row: 1, Col: 1}}, Because: []meowdoku.Cell{{Row: 2, Col: 1}}}
	link.Blocks = [][]meowdoku.Cell{link.Because}
	cat := []meowdoku.Cell{{Row: 4, Col: 4}}
	walk := walkThrough([]meowdoku.Step{{Technique: meowdoku.Contradiction, Because: cat, Crosses: cat, Chain: []meowdoku.Step{link}}}, nil)
	for _, test := range []struct {
		frame int
		cell  string
		want  []sign
	}{
		{0, "4,4", []sign{blueCat, ring}},
		{0, "0,4", []sign{blueCross}},
		{0, "1,1", nil},
		{1, "1,1", []sign{blueCross}},
		{1, "2,1", []sign{block, ring}},
		{2, "4,4", []sign{blueCat, redCross, ring}},
		{2, "0,4", []sign{blueCross}},
	} {
		if diff := cmp.Diff(test.want, signsOf(b, walk[test.frame])[cellAt(test.cell)]); diff != "" {
			t.Errorf("frame %d, cell %s (-want +got):\n%s", test.frame, test.cell, diff)
		}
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
	p.do(Action{Do: "start", Language: "ja-JP"}, Action{Do: "open", File: file.Bytes()})
	v := p.play("reload")
	got := []string{p.sketch(), v.Words["Regions"], v.Chips[0].Color, v.Cells[8].Label}
	if diff := cmp.Diff([]string{"AAAAB AAA@B ACABB CCDEE CCDDD", "エリア 5 / 5", "#e65046", "2行4列、青、ネコ"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func reading(t *testing.T, r meowdoku.Reading) *player {
	p := &player{T: t}
	p.open(gameAsRead(r, image.NewGray(image.Rect(0, 0, 1, 1))))
	return p
}

func TestDoubtsAreRingedUntilSettled(t *testing.T) {
	unsureColor, unsureMark := meowdoku.Cell{Row: 0, Col: 0}, meowdoku.Cell{Row: 4, Col: 4}
	for script, want := range map[string][]meowdoku.Cell{
		"":                             {unsureColor, unsureMark},
		"tap 4,4":                      {unsureColor},
		"paint A; tap 0,0":             {unsureMark},
		"spread; drag 3,2 3,4; reload": {unsureColor, unsureMark},
		"trust":                        nil,
		"trust; undo":                  {unsureColor, unsureMark},
	} {
		p := reading(t, meowdoku.Reading{Board: boardOf(t, easy), Colors: meowdoku.Palette(5), Doubtful: []meowdoku.Cell{unsureColor}, DoubtfulMarks: []meowdoku.Cell{unsureMark}})
		v := p.play(script)
		if diff := cmp.Diff(want, p.renderOptions().Highlight); diff != "" || (v.Note.Text == doubts.en) != (want != nil) {
			t.Errorf("%q: the note is %+v (-want +got):\n%s", script, v.Note, diff)
		}
	}
}

func TestABlurredPictureIsDoubtedOnce(t *testing.T) {
	b := boardOf(t, easy)
	p := reading(t, meowdoku.Reading{Board: b, Colors: meowdoku.Palette(5), DoubtfulMarks: cellsOf(b)})
	if n := p.play("tap 0,1").Note; n.Text != blurred.en || p.renderOptions().Highlight != nil {
		t.Errorf("the note is %+v, and %v are framed", n, p.renderOptions().Highlight)
	}
}

func TestTheMenuOffersWhatGenerateMakes(t *testing.T) {
	p := &player{T: t}
	menu := p.play("").Menus["kind"]
	for _, want := range []Choice{{"108", "8×8"}, {"210", "10×10 ★2"}, {"314", "14×14 ★3"}} {
		if !slices.Contains(menu.Choices, want) {
			t.Errorf("%v lacks %v", menu.Choices, want)
		}
	}
	p.do(Action{Do: "kind", Number: 209}, Action{Do: "generate"})
	if b := p.game().board; b.Size() != 9 || b.Stars() != 2 || slices.Contains(kinds(), 205) {
		t.Errorf("the kinds are %v, and the board is\n%v", kinds(), b)
	}
}

func TestAMissedRegionCanBePainted(t *testing.T) {
	p := reading(t, meowdoku.Reading{Board: boardOf(t, "AAAAB AAABB ACABB CCDDD CCDDD"), Colors: meowdoku.Palette(5)[1:]})
	if v := p.play(""); v.Proper || !cmp.Equal(v.Chips[4:], []Chip{{"pink", "#fcbad1", true}}) {
		t.Errorf("%s, with chips %v", v.Words["Regions"], v.Chips)
	}
	if v := p.play("paint E; drag 3,3 3,4; brush"); !v.Proper || v.Note.Heading != proper.en {
		t.Errorf("%s, with the note %+v", v.Words["Regions"], v.Note)
	}
}

func TestAnyActionsInAnyOrderLeaveAViewThatAReloadKeeps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	names := strings.Fields(`resize language recolor open paste generate stars brush press press drag drag release release cancel sweep
		undo redo next next next back skip close solution original trust erase fit`)
	cell := func() meowdoku.Cell { return meowdoku.Cell{Row: rng.IntN(8) - 1, Col: rng.IntN(8) - 1} }
	p := &player{T: t, Coach: Coach{settings: Settings{Kind: 105}}}
	for i := range 1500 {
		p.do(Action{
			Do:     names[rng.IntN(len(names))],
			Text:   []string{easy, ambiguous, supposing, "#board=1-AAAA-AAAA-AAAA-AAAZ", "#board=2-ABCD-EFGH-AAAA-AAAA", ""}[rng.IntN(6)],
			Number: rng.IntN(4) - 1,
			Brush:  Brush{[]tool{hand, crosses, spread, paint}[rng.IntN(4)], rng.IntN(9) - 1},
			Cell:   cell(),
			From:   cell(),
		})
		if v := p.play(""); v.Note.Text == "" || len(v.Cells) != v.Size*v.Size {
			t.Fatalf("the view is %+v", v)
		}
		if i%50 == 0 {
			before := p.saved()
			if p.reload(); p.saved() != before {
				t.Fatalf("a reload changed the visit (-before +after):\n%s", cmp.Diff(before, p.saved()))
			}
		}
	}
	if len(p.history.games) > mostGames {
		t.Errorf("the history has %d games", len(p.history.games))
	}
	if err := p.Do(Action{Do: "dance"}); err == nil {
		t.Error("an unknown action gave no error")
	}
}
