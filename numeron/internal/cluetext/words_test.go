package cluetext

import (
	"strings"
	"testing"
)

// The grammar is tested through package numeron.
func TestEachWordIsReadAsItsKind(t *testing.T) {
	listed := 0
	for line := range strings.Lines(vocabulary) {
		if words := strings.Fields(line); len(words) > 1 && words[0] != "//" {
			listed += len(words) - 1
		}
	}
	if listed != len(kindOf) {
		t.Errorf("%d words are listed, and only %d differ", listed, len(kindOf))
	}
	for word, kind := range kindOf {
		if got, want := split(word).shape(), strings.Trim(string(kind), string(small)); got != want {
			t.Errorf("%q has the shape %q, want %q", word, got, want)
		}
	}
}
