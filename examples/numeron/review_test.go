package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const notes = "1. 123 0E1B|2. 456 0E1B|target 7 no|3. 124 0E0B|4. 368 2E0B|5. 369 3E0B"

func TestReviewOfNotes(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		want, err := os.ReadFile("testdata/review-" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), output(t, "-review - -lang "+language, notes)); diff != "" {
			t.Errorf("%s: %s", language, diff)
		}
	}
}

func TestReviewOfOtherGames(t *testing.T) {
	for _, tt := range []struct {
		args, input string
		want        []string
	}{
		{"", "", []string{"There is no call to review."}},
		{"", "1234 1H2B", []string{"5040 > 216", "every call was as good as any"}},
		{"", "12345 1H2B", []string{"~0.00", "~ marks an estimate.", "Some of this is estimated."}},
		{"-repeats -cards 123456", "1122 1H0B", []string{"1296 > 256"}},
		{"-digits 4 -cards 123456", "1234 1H2B", []string{"360 > 72"}},
	} {
		wantInOrder(t, output(t, "-review - "+tt.args, tt.input), tt.want)
	}
}

func TestReviewOfAFileSavedAsUnicode(t *testing.T) {
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(notes, "|", "\r\n"))
	name := filepath.Join(t.TempDir(), "notes.txt")
	if err != nil || os.WriteFile(name, []byte(saved), 0o600) != nil {
		t.Fatal("cannot save the notes")
	}
	var got strings.Builder
	if err := run(t.Context(), []string{"-review", name}, nil, &got, io.Discard); err != nil || got.String() != output(t, "-review -", notes) {
		t.Errorf("got %v and:\n%s", err, &got)
	}
}

func TestReviewRefuses(t *testing.T) {
	for _, tt := range []struct {
		args, input string
		want        []string
	}{
		{"-review -", "123 0E0B\n456 0E1B\n178 1E2B", []string{"Line 3", "check this one"}},
		{"-review - -lang ja", "123 0E0B\n456 0E1B\n145 2E0B", []string{"3行目", "145 2イート0バイト"}},
		{"-review -", "123 0E0B\n456 0E1B\ntarget 1 1", []string{"Line 3", "mistake in 123 0E0B (clue 1)"}},
		{"-review -", "call,bite,eat\n123,1,0\n456,0,0\n124,0,2", []string{"Line 4: 124 2E0B contradicts", "123 0E1B (clue 1)"}},
		{"-review -", "123\r0E0B\r124\r2E0B", []string{"Line 3: 124 2E0B contradicts", "123 0E0B (clue 1)"}},
		{"-review -", "slash 2\n1234 4E0B", []string{"Line 1", "from 3 to 9"}},
		{"-review -", "slash 9\n1234 4E0B", []string{"Line 2", "1234 4E0B contradicts"}},
		{"-review - -digits 3", "1234 1H2B", []string{"Line 1"}},
		{"-review - -repeats", "123 0E0B\n4567 0E1B", []string{"Line 2"}},
		{"-review - -play", "", []string{"does not go with"}},
		{"-review testdata/none.txt", "", []string{"none.txt"}},
	} {
		err := run(t.Context(), strings.Fields(tt.args), strings.NewReader(tt.input), io.Discard, io.Discard)
		if err == nil {
			t.Fatalf("%s: %q is reviewed", tt.args, tt.input)
		}
		wantInOrder(t, err.Error(), tt.want)
	}
}
