package meowdoku_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/asobi/asobi/meowdoku"
)

const cleanText = "AABB\nACCB\nDCCB\nDDDB"

// typedBoards all mean cleanText.
var typedBoards = map[string]string{
	"clean":                 cleanText,
	"Windows":               "\ufeffAABB\r\nACCB\r\nDCCB\r\nDDDB\r\n",
	"old Mac":               "AABB\rACCB\rDCCB\rDDDB",
	"blanks, comments":      "# mine\n\n  AABB  \nACCB # hard\n\n\tDCCB\nDDDB\n\n#",
	"either case":           "aAbB\naccb\nDCCB\ndddb",
	"other letters":         "PPYY\nPGGY\nRGGY\nRRRY",
	"full width":            "ＡＡＢＢ\nａ　ｃ　ｃ　ｂ\nＤ，Ｃ，Ｃ，Ｂ\nＤ、Ｄ、Ｄ、Ｂ",
	"digits from 0":         "0011\n0221\n3221\n3331",
	"digits and letters":    "99AA\n9BBA\n0BBA\n000A",
	"numbers, spaces":       " 9  9 10 10\n 9 11 11 10\n12 11 11 10\n12 12 12 10",
	"numbers like rows":     "1000 1000 2000 2000\n1000 3000 3000 2000\n4000 3000 3000 2000\n4000 4000 4000 2000",
	"leading zeros":         "01 1 02 2\n1 3 03 2\n4 3 3 2\n4 4 4 2",
	"commas":                "1, 1, 2, 2,\n1, 3, 3, 2,\n,,,,\n4, 3, 3, 2,\n4, 4, 4, 2,",
	"semicolons, quotes":    `"A";"A";"B";"B"` + "\nA;C;C;B\nD;C;C;B\nD;D;D;B",
	"tabs":                  "A\tA\tB\tB\nA\tC\tC\tB\nD\tC\tC\tB\nD\tD\tD\tB",
	"bars":                  "|A|A|B|B|\n|A|C|C|B|\n|D|C|C|B|\n|D|D|D|B|",
	"chat message":          "```text\n" + cleanText + "\n```",
	"one line":              "AABB/ACCB/DCCB/DDDB",
	"JSON":                  "[[0,0,1,1],[0,2,2,1],[3,2,2,1],[3,3,3,1]]",
	"indented JSON":         strings.NewReplacer(",", ",\n  ", "[", "[\n", "]", "\n]").Replace("[[0,0,1,1],[0,2,2,1],[3,2,2,1],[3,3,3,1]]"),
	"JSON strings":          "[\n\"AABB\",\n\"ACCB\",\n\"DCCB\",\n\"DDDB\"\n]",
	"Python":                "board = [['A', 'A', 'B', 'B'], ['A', 'C', 'C', 'B'],\n ['D', 'C', 'C', 'B'], ['D', 'D', 'D', 'B']]",
	"Python tuples":         "((0, 0, 1, 1), (0, 2, 2, 1), (3, 2, 2, 1), (3, 3, 3, 1))",
	"NumPy":                 "array([[0., 0., 1., 1.],\n [0., 2., 2., 1.],\n [3., 2., 2., 1.],\n [3., 3., 3., 1.]])",
	"NumPy with a type":     "array([['A', 'A', 'B', 'B'],\n ['A', 'C', 'C', 'B'],\n ['D', 'C', 'C', 'B'],\n ['D', 'D', 'D', 'B']], dtype='<U1')",
	"NumPy savetxt":         "0.0e+00 0.0e+00 1.0e+01 10\n0 2 2 10\n3 2 2 10\n3 3 3 10",
	"size":                  "4\n" + cleanText,
	"size twice":            "4 4\n0 0 1 1\n0 2 2 1\n3 2 2 1\n3 3 3 1",
	"size by size":          "４×４\n" + cleanText,
	"size in a sheet":       "4,,,\n1,1,2,2\n1,3,3,2\n4,3,3,2\n4,4,4,2",
	"title and size":        "Level 12 (hard)\nSize: 4x4\n" + cleanText,
	"title of row width":    "Easy\n" + cleanText,
	"title in capitals":     "MEOWDOKU\n" + cleanText,
	"title in Japanese":     "ねこの庭\n" + cleanText,
	"title in brackets":     "[Level 3]\n" + cleanText,
	"title of new letters":  "QUIZ\n" + cleanText,
	"title, then number":    "Level [12]\n" + cleanText,
	"number, then title":    "1) Easy\n0011\n0221\n3221\n3331",
	"three titles":          "Daily\nQueens\nPuzzle\n" + cleanText,
	"column names":          "c1,c2,c3,c4\nA,A,B,B\nA,C,C,B\nD,C,C,B\nD,D,D,B",
	"more titles than rows": "Daily puzzle\nDecember 26\nMedium grade\nNo hints\nGood luck\n" + cleanText,
	"title with a label":    "HARD\n" + cleanText,
	"short title":           "Dec\n" + cleanText,
	"title above one line":  "HARD\nAABB ACCB DCCB DDDB",
	"link":                  "https://puzz.link/p?starbattle/4/4/1/aq8d1g",
	"link in a chat":        "Try this!\nhere: <http://pzv.jp/p.html?starbattle_edit/4/4/1/AQ8D1G/> 解いてみて",
	"one run":               "AABBACCBDCCBDDDB",
	"title above a run":     "Level 3\n0011022132213331",
	"emoji":                 "Cats\n🟥🟥🟦🟦\n🟥⬜\ufe0f⬜🟦\n❤\ufe0f⬜⬜🟦\n❤❤❤🟦",
	"emoji, spaced":         "🟥 🟥 🟦 🟦\n🟥 🟢 🟢 🟦\n🟨 🟢 🟢 🟦\n🟨 🟨 🟨 🟦",
	"one star":              "Stars: 1\n" + cleanText,
	"a rating":              "難易度★3\n" + cleanText,
	"its source":            "https://puzz.link/p?starbattle/4/4/2/000000\n" + cleanText,
	"column numbers":        "1 2 3 4\nA A B B\nA C C B\nD C C B\nD D D B",
}

func TestParseBoardAsTyped(t *testing.T) {
	for name, text := range typedBoards {
		if b, err := meowdoku.ParseBoard(text); err != nil || b.String() != cleanText {
			t.Errorf("%s: got %q, %v", name, b, err)
		}
	}
}

var badBoards = []struct{ text, cause string }{
	{"", "no board"},
	{"# nothing\n,,,\n", "no board"},
	{"AAB\nACB\nCCB", "4 to 26 rows, not 3"},
	{strings.Repeat(strings.Repeat("A", 27)+"\n", 27), "4 to 26 rows, not 27"},
	{"AABB\nACCB\nDCCB", "line 1 is 4 wide and 3 high"},
	{"Level 1\nAABB\nACCB\nDCCB", `line 1, "Level 1"`},
	{"AABB\n\nACB\nDCCB\nDDDB", `line 3, "ACB": it is 3 wide, and the last row, "DDDB", is 4`},
	{"AABB\nACCB\nDCCB\nDDD", `the last row, "DDD", is 3`},
	{"🟥🟥🟦🟦\n🟥👑🟩🟦\n🟨🟩🟩🟦\n🟨🟨🟨🟦", `"👑" is not one letter`},
	{"AABBACCBDCCBDDD", "15 wide and 1 high"},
	{strings.Repeat("ABCDEFGHIJKLMNOPQ\n", 16) + "ABCDEFGHIJKLMNOP", "a board starts here"},
	{"stars 0\n" + cleanText, `line 1, "stars 0": a board has one star at least`},
	{"stars 7\n" + cleanText, "1 to 6 stars, not 7"},
	{"stars 2\n3 stars\n" + cleanText, `line 2, "3 stars": another line gives the number of stars as 2`},
	{"AABBB\nACCB\nDCCB\nDDDB", `line 1, "AABBB": it is 5 wide`},
	{`["AABB", "ACB", "DCCB", "DDDB"]`, `"ACB": it is 3 wide`},
	{"A,A,B,B\nA,,C,B\nD,C,C,B\nD,D,D,B", "line 2"},
	{"AA?B\nACCB\nDCCB\nDDDB", `line 1, "AA?B": "?" is not one letter`},
	{"AA??\nACCB\nDCCB\nDDDB", `line 1, "AA??": "?" is not one letter`},
	{"N/A,1,2,2\n1,3,3,2\n4,3,3,2\n4,4,4,2", `line 1, "N/A,1,2,2": it is 5 wide`},
	{"0 0 1 1\n0 2 2 1\n3 -1 2 1\n3 3 3 1", `line 3, "3 -1 2 1": "-1"`},
	{"0 0 1 1\n0 2 2 1\n3 2.5 2 1\n3 3 3 1", `"2.5"`},
	{"0 0 1 1\n0 2 2 1\n3 NaN 2 1\n3 3 3 1", `"NaN"`},
	{"5\n" + cleanText, `line 1, "5": it gives the size as 5, and the rows are 4 wide`},
	{cleanText + "\nGood luck", `line 5, "Good luck"`},
	{"AABB\nACCB\nPart two\nDCCB\nDDDB", "line 3"},
	{"AABB\nAC\x82\xa0\nDCCB\nDDDB", "line 2 is not UTF-8"},
	{"\xff\xfeA\x00A\x00", "UTF-16"},
	{"1 2 3 4 5 6\n7 8 9 10 11 12\nA B C D E F\nG H I J K L\nM N O P Q R\nS S S S S S", "31 regions"},

	// A line above a whole board is not a title if it may be a row.
	{"AABB\n" + cleanText, `line 1, "AABB": it may be a row`},
	{"aabb\n" + cleanText, "start a title, or a note under the board, with #"},
	{"DEFF\nAABB\nACCB\nCCCB\nCCCB", `line 1, "DEFF": it may be a row`},
	{"1 1122\n2 1332\n3 4332\n4 4442", "line 1"},
	{"\n12\n" + cleanText, "if it is a title, start it with #"},

	// Nothing may follow a board.
	{cleanText + "\n2 0 3 1", "a note under the board"},
	{"0 0 1 1\n0 2 2 1\n3 2 2 1\n3 3 3 1\n2 0 3 1", "a note under the board"},
	{cleanText + "\nAnswer: 2 0 3 1", `line 5, "Answer: 2 0 3 1"`},
	{cleanText + "\n..Q.\nQ...\n...Q\n.Q..", `line 8, ".Q.."`},
	{cleanText + "\n0,2\n1,0\n2,3\n3,1", `line 1, "AABB": a board starts here, and other rows follow it`},
	{cleanText + "\n0010\n1000\n0001\n0100", "a note under the board"},
	{"0011\n0221\n3221\n3331\n\n" + cleanText, "give one board"},
	{"WWXX\nWYYX\nZYYX\nZZZX\n\nABBBB\nACCBB\nAACBD\nAAADD\nEAADD", "give one board"},

	// Links.
	{"https://puzz.link/p?nurikabe/4/4/i2i3n", "not a link to a Star Battle"},
	{"https://puzz.link/p?starbattle/4/4/1/am4d1", "cut short"},
	{"https://puzz.link/p?starbattle/4/4/1/aq8d1g0", "holds more"},
	{"https://puzz.link/p?starbattle/4/4/1/am4z1g", "holds more"},
	{"https://puzz.link/p?starbattle/5/4/1/aq8d1g", "5 wide and 4 high"},
	{"https://puzz.link/p?starbattle/0/0/1/", "4 to 26 rows, not 0"},
	{"https://puzz.link/p?starbattle/6/6/1/vvvvvvvvvvvv", "36 regions"},
	{"https://puzz.link/p?starbattle/4/4/1/000000\nhttps://puzz.link/p?starbattle/4/4/1/g00g00", "give one board"},

	{"\n[[0,0,10,10],\n[0,2,2,10],\n[3,2,2,10],\n[3,3,3,1", "line 2 has a [ that is never closed"},
}

func TestParseBoardErrors(t *testing.T) {
	for _, test := range badBoards {
		wantError(t, test.text, errorOf(meowdoku.ParseBoard(test.text)), test.cause)
	}
	wantError(t, "a long text", errorOf(meowdoku.ParseBoard(cleanText+strings.Repeat("\n", 1<<20))), "may have 1048576")
	for _, text := range hugeTexts() {
		wantError(t, text[:8], errorOf(meowdoku.ParseBoard(text)), "over 20000 cells")
	}
}

// Whatever board a text holds, a title changes nothing, and neither does any way to lay it out.
func TestATitleChangesNoBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		size := meowdoku.MinSize + rng.IntN(meowdoku.MaxSize-meowdoku.MinSize)
		want := newBoardOf(t, size, func(row, col int) int {
			if row == col {
				return row
			}
			return rng.IntN(size)
		})
		word := []byte{'Z'} // the one letter that no board here has
		for range rng.IntN(size + 1) {
			word = append(word, byte('A'+rng.IntN(26)))
		}
		for _, lineEnd := range []string{"\n", " ", ""} {
			rows := strings.ReplaceAll(want.String(), "\n", lineEnd)
			for _, title := range []string{"", string(word), "No. 12 of 30", "今日の問題"} {
				if got, err := meowdoku.ParseBoard(title + "\n" + rows); err != nil || got != want {
					t.Fatalf("%q above %q: got %q, %v", title, rows, got, err)
				}
			}
		}
	}
}

func TestStarsInText(t *testing.T) {
	for _, heading := range []string{"stars 2", "Stars: 2", "ＳＴＡＲＳ＝２", "2 stars", "2-star", "2★", "星の数：2", "星2", "星２つ", "2つ星", "stars,2,,", "Puzzle 7\n4x4\nstars 2"} {
		var stored meowdoku.Board
		parsed, err := meowdoku.ParseBoard(heading + "\n" + cleanText)
		err = errors.Join(err, stored.UnmarshalText([]byte(parsed.String())))
		if err != nil || parsed.String() != "stars 2\n"+cleanText || stored != parsed {
			t.Errorf("%q: got %q, stored as %q, %v", heading, parsed, stored, err)
		}
	}
}

// The addresses are as pzpr 0.10.1 writes them.
func TestLink(t *testing.T) {
	for text, want := range map[string]string{
		cleanText:                                "https://puzz.link/p?starbattle/4/4/1/aq8d1g",
		"stars 3\nAAAAB AAABB ACABB CCDEE CCDDD": "https://puzz.link/p?starbattle/5/5/3/2bj428n3",
		"AABB\nACCB\nDCCB\nDDDA":                 "",
		"ABAB\nCCCC\nDDDD\nDDDD":                 "",
	} {
		if b, err := meowdoku.ParseBoard(text); err != nil || b.Link() != want {
			t.Errorf("%q: got %q, %v, want %q", text, b.Link(), err, want)
		}
	}
	if got := (meowdoku.Board{}).Link(); got != "" {
		t.Errorf("the zero Board has the link %q", got)
	}
}

// hugeTexts are within the limit in bytes, and as many cells or rows as that allows.
func hugeTexts() (texts []string) {
	for _, piece := range []string{"A", "A ", "A\n", "[A]", "AB\n"} {
		texts = append(texts, strings.Repeat(piece, 1<<20/len(piece)))
	}
	return texts
}

func BenchmarkParseBoardRefusal(b *testing.B) {
	texts := hugeTexts()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := meowdoku.ParseBoard(texts[i%len(texts)]); err == nil {
			b.Fatal("a huge text was read")
		}
	}
}

func TestParseBoardEverySize(t *testing.T) {
	for size := meowdoku.MinSize; size <= meowdoku.MaxSize; size++ {
		want := newBoardOf(t, size, func(row, col int) int { return (row*row + col) % size })
		array, err := json.MarshalIndent(want.Regions(), "", "\t")
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{want.String(), string(array)} {
			if got, err := meowdoku.ParseBoard(text); err != nil || got != want {
				t.Errorf("%q: got %q, %v", text, got, err)
			}
		}
	}
}

func TestUnmarshalTextKeepsLetters(t *testing.T) {
	const before = "ZZZZ\nZZZZ\nZZZZ\nZZZZ"
	for text, want := range map[string]string{
		"ddzz\ndccz\naccz\naaaz": "DDZZ\nDCCZ\nACCZ\nAAAZ",
		"7711\n7221\n3221\n3331": cleanText,
		"":                       "",
		"not a board":            before,
	} {
		b := boardOf(t, before)
		if err := b.UnmarshalText([]byte(text)); b.String() != want || (err != nil) != (want == before) {
			t.Errorf("%q: got %q, %v, want %q", text, b, err, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, text := range typedBoards {
		f.Add(text)
	}
	for _, bad := range badBoards {
		f.Add(bad.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := meowdoku.ParseBoard(text)
		if err != nil {
			wantError(t, text, err, "")
			return
		}
		var kept meowdoku.Board
		if err := kept.UnmarshalText([]byte(text)); err != nil || !kept.Equal(b) {
			t.Errorf("UnmarshalText gives %q, %v, and ParseBoard %q", kept, err, b)
		}
		if again, err := meowdoku.ParseBoard(b.String()); err != nil || again != b {
			t.Errorf("%q reads back as %q, %v", b, again, err)
		}
		if link := b.Link(); link != "" && !boardOf(t, link).Equal(b) {
			t.Errorf("%q has the link %s", b, link)
		}
	})
}

func FuzzCellText(f *testing.F) {
	for _, text := range []string{"1,2", " １，２ ", "-3,+4", "1", "1,2,3", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		before := cellOf(7, 7)
		c, again := before, before
		if err := c.UnmarshalText([]byte(text)); err != nil {
			if wantError(t, text, err, "not a cell"); c != before {
				t.Errorf("%q changed the cell to %v", text, c)
			}
		} else if err := again.UnmarshalText([]byte(c.String())); err != nil || again != c {
			t.Errorf("%v reads back as %v, %v", c, again, err)
		}
	})
}
