package wordfile

import (
	"encoding/csv"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func scanAll(text string) (rows []Row, err error) {
	for s := NewScanner(text); ; {
		row, err := s.Next()
		if err == io.EOF {
			return rows, nil
		}
		if rows = append(rows, row); err != nil {
			return rows, err
		}
	}
}

func row(line int, cells ...string) Row { return Row{line, cells} }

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
		{"the last separator comes first", "a,b\nc;d,e", []Row{row(1, "a", "b"), row(2, "c;d", "e")}},
		{"a Japanese comma in a name", "a、b,c", []Row{row(1, "a、b", "c")}},
		{"tabs for looks", "\ta,\tb\t", []Row{row(1, "a", "b")}},
		{"empty cells", "\ta\t\tb", []Row{row(1, "", "a", "", "b")}},
		{"quotes", ` "a,""b""" , "c	d"　,5"`, []Row{row(1, `a,"b"`, "c\td", `5"`)}},
		{"quotes and tabs", "\"a,b\"\t\"c\"", []Row{row(1, "a,b", "c")}},
		{"a cell of several lines", "\"a\r\n#b\",c\nd", []Row{row(1, "a\n#b", "c"), row(3, "d")}},
		{"comments", "# \"a\n　＃b\nc # d,e\nf,# g\n\"h\" #i\nあ#い", []Row{row(3, "c"), row(4, "f"), row(5, "h"), row(6, "あ")}},
		{"a # that is text", "#,a\nC#,#N/A\n\"#b\"", []Row{row(1, "#", "a"), row(2, "C#", "#N/A"), row(3, "#b")}},
		{"joined files", "a\n\ufeff\"b\"", []Row{row(1, "a"), row(2, "b")}},
	} {
		got, err := scanAll(tc.text)
		if diff := cmp.Diff(tc.want, got); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", tc.name, err, diff)
		}
	}
}

func TestScannerErrors(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb,\"c\nd": "never closed",
		"a\n\"b\"c,d": `"c" follows a closing quote`,
		"a\n" + strings.Repeat("b", maxLineBytes+1): "more than 1 MB",
		"a\nb" + strings.Repeat(",", maxColumns):    "more than 16384 columns",
	} {
		rows, err := scanAll(text)
		if err == nil || !strings.Contains(err.Error(), want) || rows[len(rows)-1].Line != 2 {
			t.Errorf("%.20q: rows %v, error %v; want %q on line 2", text, rows, err, want)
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
		rows, err := scanAll(text.String())
		var got [][]string
		for _, row := range rows {
			got = append(got, row.Cells)
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Fatalf("%q: error %v (-want +got):\n%s", text.String(), err, diff)
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add("a,\"b\"\"\n\",c # d\r\n\te;f")
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := scanAll(text)
		line := 0
		for _, row := range rows {
			if row.Line <= line || row.Line > len(text) || err == nil && row.Cells[len(row.Cells)-1] == "" {
				t.Fatalf("row %+v after line %d", row, line)
			}
			line = row.Line
		}
	})
}
