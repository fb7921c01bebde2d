package codebreak

import (
	"math/rand/v2"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

func TestMirroredCallsHaveEqualParts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	s, mirrored := new(symmetry), 0
	for i := range trials(480) {
		p := searchTrials{length: 3 + i%3, least: 2, most: 400, mostCards: i % 2 * 9}.draw(rng)
		all, set := p.Rules.All(), p.Set
		if i%8 < 6 {
			s.find(set, p.Rules, weights{})
		} else {
			s.findAbsent(set, p.Rules)
		}
		for range 40 {
			call := all[rng.IntN(len(all))]
			lower := s.lower(call)
			if lower == call && !s.keepsHand(call.Hand()) {
				t.Fatalf("%v: the hand of %v is dropped, though it mirrors no lower call", set, call)
			}
			if lower != call {
				mirrored++
			}
			if !p.Rules.Allows(lower) || slowSizes(set, call) != slowSizes(set, lower) {
				t.Fatalf("%v: %v does not mirror %v", set, call, lower)
			}
		}
	}
	if mirrored == 0 {
		t.Error("no call mirrored another")
	}
}

func TestSymmetryLeavesFewCalls(t *testing.T) {
	noLeadingZero := codespace.Rules{Length: 4, NoLeadingZero: true}
	for _, tt := range []struct {
		name    string
		problem Problem
		want    int
	}{
		{"a new game", after(standard(4), ""), 1},
		{"one call", after(standard(4), "0123 0E1B"), 20}, // the ways that a second call can overlap the first, itself included
		{"one call, no digit shared", after(standard(4), "0123 0E0B"), 5},
		{"Mastermind", after(mastermind, ""), 5},         // 1111, 1112, 1122, 1123 and 1234
		{"no leading zero", after(noLeadingZero, ""), 2}, // with a 0 and without
	} {
		s := new(symmetry)
		s.find(tt.problem.Set, tt.problem.Rules, weights{})
		if got := s.appendLowest(nil, tt.problem.Rules.All()); len(got) != tt.want {
			t.Errorf("%s: %d calls are left, want %d: %v", tt.name, len(got), tt.want, got)
		}
	}
}
