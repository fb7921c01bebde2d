package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTourPlaysAllThreeGames(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	var missing []string
	for _, want := range []string{
		"11 are left: [205 240 246 247 248 249 265 275 285 295 345]",
		"which leaves [275]",
		"Your opponent calls ",
		"Your chance to win is about ",
		"A A B B B C C    . . . @ . . .",
		"G G G F F F F    . . @ . . . .",
		"ピンクのエリアで残っているマスは1つだけ",
		"plays 唐揚げ（カラアゲ）",
		"22 names start with ウ",
		"ウールー (replies: 10)",
		"461 of the 1025 names",
	} {
		if !strings.Contains(out.String(), want) {
			missing = append(missing, want)
		}
	}
	if diff := cmp.Diff([]string(nil), missing); diff != "" {
		t.Errorf("missing from the output (-want +got):\n%s\n%s", diff, &out)
	}
}
