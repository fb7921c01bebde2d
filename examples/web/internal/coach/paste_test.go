package coach

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPastedPuzzlesOpen(t *testing.T) {
	const split = "ABCDEEF GABCDEE BBABCDE CGGABCD DCBBABC FDCGGAB FFDCBGA"
	link := boardOf(t, twoStars).Link()
	regions := strings.TrimPrefix(twoStars, "stars 2\n")
	for text, want := range map[string]string{
		regions:                    twoStars,
		boardOf(t, regions).Link(): regions,
		split:                      split,
		"ABBB BBBC DBBB BBBB":      "ABBB BBBC DBBB BBBB",
		"AAAA BBBB CCCC CCCC":      "AAAA BBBB CCCC CCCC", // a slip, which the player can repaint
		"🟥🟥🟥🟥\r\n🟦🟦🟦🟦\r\n🟩🟩🟩🟩\r\n🟨🟨🟨🟨\r\n": ambiguous,
		link: twoStars,
		"Today's:\r\n" + link + "\r\nIt is hard!":                                  twoStars,
		link + "\nthis that with from":                                             twoStars,
		"From puzz.link/p\n" + easy:                                                easy,
		strings.Replace(link, "https://puzz.link/p", "http://pzv.jp/p.html", 1):    twoStars,
		"https://example.com/coach/" + playing(t, twoStars).play("").Share:         twoStars,
		"Try this: https://example.com/" + playing(t, split).play("").Share + " !": split,
	} {
		if got := playing(t, text).game().board; !got.Equal(boardOf(t, want)) {
			t.Errorf("%q (-want +got):\n%s", text, cmp.Diff(want, got.String()))
		}
	}
}

func TestOtherTextLeavesTheGame(t *testing.T) {
	for text, says := range map[string]string{
		"":                                notAPuzzle.en,
		"hello":                           notAPuzzle.en,
		"this that with from":             notAPuzzle.en,
		"0000 0000 0000 0000":             notAPuzzle.en,
		"https://example.com/level12.png": notAPuzzle.en,
		"1234 3412 2143 4321":             notAPuzzle.en,
		"100000200\n003000040\n500600000\n070008000\n000010000\n000200030\n000004005\n060000700\n008000009": notAPuzzle.en,
		"100000200003000040500600000070008000000010000000200030000004005060000700008000001":                 notAPuzzle.en,
		"#board=1-AAAA-BBBB":                      brokenLink.en,
		"#board=1":                                brokenLink.en,
		"#board=9-AAAA-BBBB-CCCC-DDDD":            "1 to 6 stars",
		"https://puzz.link/p?starbattle/9/9/2/00": "link",
	} {
		p := playing(t, easy)
		p.do(Action{Do: "paste", Text: text})
		if n := p.play("").Note; !strings.Contains(n.Text, says) || p.sketch() != easy {
			t.Errorf("%q: the note is %+v, and the game %s", text, n, p.sketch())
		}
	}
}

func FuzzPaste(f *testing.F) {
	f.Add(easy)
	f.Add("#board=2-AAAA-BBBB-CCCC-DDDZ")
	f.Fuzz(func(t *testing.T, text string) {
		if v := playing(t, text).play(""); v.Failed == (v.Size > 0) {
			t.Errorf("the view is %+v", v)
		}
	})
}
