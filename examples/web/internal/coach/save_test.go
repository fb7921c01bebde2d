package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// firstSaved is a visit as the page first stored one. Later pages must open it.
const firstSaved = `{"Settings":{"Language":"ja","Letters":true,"Recolor":false,"Kind":210,"Grade":"Hard"},` +
	`"Sources":[{"Colors":[{"R":255,"A":255},{"G":255,"A":255},{"B":255,"A":255},{"A":255}],"Picture":null}],` +
	`"Games":[{"Source":0,"Board":"AAAA\nBBBB\nCCCC\nDDDD","Marks":"x@..............","DoubtfulMarks":["3,3"]}],"At":0,"Frame":0}`

func TestAReloadKeepsTheView(t *testing.T) {
	for _, script := range []string{"", "language; letters; recolor", "tap 0,0; tap 1,1; undo", "next; next", "sample; tap 0,0; undo; undo", "stars 3"} {
		p := playing(t, supposing)
		if diff := cmp.Diff(p.play(script), p.play("reload")); diff != "" {
			t.Errorf("%q (-before +after):\n%s", script, diff)
		}
	}
}

func TestOnlyAWholeVisitIsTakenUp(t *testing.T) {
	for _, test := range []struct{ old, damaged, want string }{
		{"", "", "ja x@AA BBBB CCCC DDDD"},
		{`"Frame":0`, `"Frame":99`, "ja x@AA BBBB CCCC DDDD"},
		{`"Frame":0}`, `"Fra`, "fr "},
		{`"At":0`, `"At":1`, "fr "},
		{`"Source":0`, `"Source":1`, "fr "},
		{`DDDD`, `DDDE`, "fr "},
		{`x@.`, `x@`, "fr "},
		{`x@.`, `x?.`, "fr "},
		{`"Hard"`, `"Brutal"`, "fr "},
		{`"Kind":210`, `"Kind":999,"Later":1`, "ja x@AA BBBB CCCC DDDD"},
		{`3,3`, `3,4`, "fr "},
	} {
		p := &player{T: t}
		p.do(Action{Do: "start", Text: strings.Replace(firstSaved, test.old, test.damaged, 1), Language: "fr"})
		v := p.play("")
		if (v.Note.Text == lostVisit.en) == p.hasBoard() || !slices.Contains(kinds(), kind(v.Menus["kind"].Chosen)) {
			t.Errorf("with %s, the note is %+v and the size menu is at %d", test.damaged, v.Note, v.Menus["kind"].Chosen)
		}
		if diff := cmp.Diff(test.want, string(p.settings.Language)+" "+p.sketch()); diff != "" {
			t.Errorf("with %s (-want +got):\n%s", test.damaged, diff)
		}
	}
}

func TestTheNewestPicturesAndThePresentOneAreSaved(t *testing.T) {
	p := &player{T: t}
	for range mostPictures + 2 {
		g, err := gameInText(easy)
		g.source.Picture = []byte{1}
		p.open(g, err)
	}
	p.play(strings.Repeat("undo;", mostPictures+1) + "reload")
	var kept []bool
	for _, g := range p.history.games {
		kept = append(kept, g.source.Picture != nil)
	}
	if diff := cmp.Diff([]bool{true, false, true, true, true, true}, kept); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func FuzzStart(f *testing.F) {
	f.Add(firstSaved)
	f.Fuzz(func(t *testing.T, saved string) {
		p := &player{T: t}
		p.do(Action{Do: "start", Text: saved})
		if v := p.play("original; undo; tap 0,0; next; reload"); v.Note.Text == "" {
			t.Errorf("the view is %+v", v)
		}
	})
}
