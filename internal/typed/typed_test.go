package typed

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLines(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		want       map[int]string
	}{
		{"empty", "", map[int]string{}},
		{"line ends", "a\r\nb\rc\nd", map[int]string{1: "a", 2: "b", 3: "c", 4: "d"}},
		{"byte-order mark", "\ufeffa\n", map[int]string{1: "a"}},
		{"blank lines keep the numbering", "\n \t\na", map[int]string{3: "a"}},
		{"comments", "# title\na # note\n＃ b", map[int]string{2: "a"}},
		{"full width", "　Ａ１，ｚ\u00a0ア", map[int]string{1: "A1,z ア"}},
	} {
		if diff := cmp.Diff(tc.want, maps.Collect(Lines(tc.text))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}

func TestExcerpt(t *testing.T) {
	forty := strings.Repeat("あ", 40)
	for _, tc := range []struct{ text, want string }{
		{"", ""},
		{forty, forty},
		{forty + "い", forty + "…"},
	} {
		if diff := cmp.Diff(tc.want, Excerpt(tc.text)); diff != "" {
			t.Errorf("Excerpt(%q) (-want +got):\n%s", tc.text, diff)
		}
	}
}
