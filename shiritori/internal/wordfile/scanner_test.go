package wordfile

import (
	"encoding/csv"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/internal/phrase"
)

// scanAll returns the line and cells of each row, and the faults.
func scanAll(text string) (rows []Row, faults []*Fault) {
	s := NewScanner(text)
	for r, err := range s.All() {
		if err != nil {
			faults = append(faults, err)
		} else {
			rows = append(rows, row(r.Line, r.Cells...))
		}
	}
	return rows, faults
}

func row(line int, cells ...string) Row { return Row{Line: line, Cells: cells} }

func TestScanner(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		want       []Row
	}{
		{"line ends", "a\r\nb\rc\n\nd", []Row{row(1, "a"), row(2, "b"), row(3, "c"), row(5, "d")}},
		{"blank rows", ",,\n \t\n\"\";\"\"\na,,", []Row{row(4, "a")}},
		{"a separator for each row", "a,b\nc\td\ne;f\ng，h\ni、j\nk|l",
			[]Row{row(1, "a", "b"), row(2, "c", "d"), row(3, "e", "f"), row(4, "g", "h"), row(5, "i", "j"), row(6, "k", "l")}},
		{"commas in a tab-separated row", "a,b\tc", []Row{row(1, "a,b", "c")}},
		{"decimal commas", "a;b;1,5", []Row{row(1, "a", "b", "1,5")}},
		{"the file's separator comes first", "c;d,e\na,b\nf,g", []Row{row(1, "c;d", "e"), row(2, "a", "b"), row(3, "f", "g")}},
		{"stray quotes between tabs", "a\t\"b\" c\nd\t\"e", []Row{row(1, "a", `"b" c`), row(2, "d", `"e`)}},
		{"a Japanese comma in a name", "a、b,c", []Row{row(1, "a、b", "c")}},
		{"tabs for looks", "\ta,\tb\t", []Row{row(1, "a", "b")}},
		{"empty cells", "\ta\t\tb", []Row{row(1, "", "a", "", "b")}},
		{"quotes", ` "a,""b""" , "c	d"　,5"`, []Row{row(1, `a,"b"`, "c\td", `5"`)}},
		{"quotes and tabs", "\"a,b\"\t\"c\"", []Row{row(1, "a,b", "c")}},
		{"a cell of several lines", "\"a\r\n#b\",c\nd", []Row{row(1, "a\n#b", "c"), row(3, "d")}},
		{"comments", "# \"a\n　＃ b\nc # d,e\nf,# g\n\"h\" # i\n\"# j\",", []Row{row(3, "c"), row(4, "f"), row(5, "h")}},
		{"a quote in what may be a comment", "#a,\"b\nc\"", []Row{row(2, `c"`)}},
		{"a # that is text", "#,a\nあ#,#N/A\n\"#b\"", []Row{row(1, "#", "a"), row(2, "あ#", "#N/A"), row(3, "#b")}},
		{"joined files", "a\n\ufeff\"b\"", []Row{row(1, "a"), row(2, "b")}},
	} {
		got, err := scanAll(tc.text)
		if diff := cmp.Diff(tc.want, got); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", tc.name, err, diff)
		}
	}
}

func TestScannerGoesOnAfterAFault(t *testing.T) {
	for line, want := range map[string]phrase.Text{
		`b,"c`:                                UnclosedQuote,
		`"b"c,d`:                              AfterQuote,
		strings.Repeat("b", maxLineBytes+1):   LongLine,
		"b" + strings.Repeat(",", maxColumns): ManyCells,
	} {
		rows, faults := scanAll("a\n" + line + "\nx\n\"y\"")
		diff := cmp.Diff([]Row{row(1, "a"), row(3, "x"), row(4, "y")}, rows)
		if diff != "" || len(faults) != 1 || faults[0].Kind != want || faults[0].Line != 2 {
			t.Errorf("%.20q: faults %v, want %v on line 2; rows (-want +got):\n%s", line, faults, want, diff)
		}
	}
}

func TestScannerReadsWhatEncodingCSVWrites(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(5, 1)), []string{"a", "あ", ",", ";", `"`, "\n", " ", "、"}
	for range 500 {
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rune(",;\t"[random.IntN(3)]), random.IntN(2) == 0
		want := [][]string{{"name", "reading"}, nil, nil}
		for i := range 6 {
			want[1+i%2] = append(want[1+i%2], "x"+pieces[random.IntN(len(pieces))]+pieces[random.IntN(len(pieces))]+"y")
		}
		if err := w.WriteAll(want); err != nil {
			t.Fatal(err)
		}
		top := findTop(NewScanner(text.String()))
		got := [][]string{top.header.Cells}
		for row := range top.rest.All() {
			got = append(got, row.Cells)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%q (-want +got):\n%s", text.String(), diff)
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add("a,\"b\"\"\n\",c # d\r\n\te;f")
	f.Fuzz(func(t *testing.T, text string) {
		rows, _ := scanAll(text)
		line := 0
		for _, row := range rows {
			if row.Line <= line || row.Line > len(text) || row.Cells[len(row.Cells)-1] == "" {
				t.Fatalf("row %+v after line %d", row, line)
			}
			line = row.Line
		}
	})
}
