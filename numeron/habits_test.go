package numeron

import (
	"strings"
	"testing"

	"github.com/asobi/asobi/numeron/internal/duel"
)

func TestExpertCountsOnHabitsUntilTheyAreBroken(t *testing.T) {
	for _, tt := range []struct {
		known, exposed string
		want           duel.Habits
	}{
		{"", "", duel.Habits{EagerHunter: true, LateHider: true}},
		{"123 1E2B\nshuffle", "slash 4\n012 0E1B\nshuffle\ntarget 9 no\n345 1E1B", duel.Habits{EagerHunter: true, LateHider: true}},
		{"double 0 1", "012 0E1B\n345 1E1B", duel.Habits{EagerHunter: true, LateHider: true}},
		{"", "slash 4\n012 0E1B\n345 1E1B", duel.Habits{LateHider: true}},
		{"123 0E2B\nchange 0 low\n456 0E0B", "", duel.Habits{EagerHunter: true}},
		{"123 1E2B\n" + strings.Repeat("shuffle\n", 3*keepEvery), "", duel.Habits{EagerHunter: true, LateHider: true}},
		{strings.Repeat("123 0E1B\n", keepEvery+2) + "shuffle\n456 0E0B\n456 0E0B", "", duel.Habits{EagerHunter: true}},
	} {
		var v View
		if v.Known.UnmarshalText([]byte(tt.known)) != nil || v.Exposed.UnmarshalText([]byte(tt.exposed)) != nil {
			t.Fatalf("%+v does not read", tt)
		}
		if got := v.theirHabits(); got != tt.want {
			t.Errorf("after %q and %q: got %+v, want %+v", tt.known, tt.exposed, got, tt.want)
		}
	}
}
