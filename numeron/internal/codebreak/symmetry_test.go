package codebreak

import (
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

func TestMirroredCallsHaveEqualParts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	s, mirrored := new(symmetry), 0
	for i := range trials(240) {
		all := codespace.All(3 + i%3)
		set := randomSet(rng, standard(all[0].Len()), 2, 400)
		s.find(set, codespace.Variant{})
		for range 40 {
			call := all[rng.IntN(len(all))]
			lower := s.lower(call)
			if lower == call && !s.keepsHand(call.Hand()) {
				t.Fatalf("%v: the hand of %v is dropped, though it mirrors no lower call", set, call)
			}
			if lower != call {
				mirrored++
			}
			if slowSizes(set, call) != slowSizes(set, lower) {
				t.Fatalf("%v: %v does not mirror %v", set, call, lower)
			}
		}
	}
	if mirrored == 0 {
		t.Error("no call mirrored another")
	}
}

func TestSymmetryLeavesFewCalls(t *testing.T) {
	all := codespace.All(4)
	after := func(eat, bite int) []code {
		return codespace.Filter(all, func(c code) bool { return codespace.Judge(c, all[0]) == codespace.NewAnswer(eat, bite) })
	}
	for _, tt := range []struct {
		name string
		set  []code
		want int
	}{
		{"a new game", all, 1},
		{"one call", after(0, 1), 20}, // the ways that a second call can overlap the first, itself included
		{"one call, no digit shared", after(0, 0), 5},
	} {
		s := new(symmetry)
		s.find(tt.set, codespace.Variant{})
		if got := s.appendLowest(nil, all); len(got) != tt.want {
			t.Errorf("%s: %d calls are left, want %d: %v", tt.name, len(got), tt.want, got)
		}
	}
}
