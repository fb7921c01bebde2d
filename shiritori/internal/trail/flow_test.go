package trail

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// bestByTrial tries every load on every arc. It reports false if none is a circulation.
func bestByTrial(arcs []Arc, least, surplus []int) (best int, ok bool) {
	if len(arcs) == 0 {
		return 0, !slices.ContainsFunc(surplus, func(s int) bool { return s != 0 })
	}
	a := arcs[0]
	for units := least[0]; units <= a.Capacity; units++ {
		surplus[a.From] -= units
		surplus[a.To] += units
		if gain, found := bestByTrial(arcs[1:], least[1:], surplus); found && (!ok || gain+units*a.Gain > best) {
			best, ok = gain+units*a.Gain, true
		}
		surplus[a.From] += units
		surplus[a.To] -= units
	}
	return best, ok
}

func TestBalanceAgreesWithTrial(t *testing.T) {
	const nodes, changes = 4, 4
	random := rand.New(rand.NewPCG(2, 1))
	for range 300 {
		arcs, least := make([]Arc, 8), make([]int, 8)
		for i := range arcs {
			arcs[i] = Arc{random.IntN(nodes), random.IntN(nodes), 1 + random.IntN(2), random.IntN(5) - 1}
		}
		n := newNetwork(nodes, slices.Clone(arcs))
		for changed := range changes {
			want, feasible := bestByTrial(arcs, least, make([]int, nodes))
			err := n.Balance(t.Context())
			if !feasible && errors.Is(err, errInfeasible) {
				break
			}
			if !feasible || err != nil || n.Gain() != want {
				t.Fatalf("%v, at least %v: gain %d, error %v; want gain %d, feasible %v", arcs, least, n.Gain(), err, want, feasible)
			}
			before := n
			if n = n.Clone(); random.IntN(2) == 0 {
				n.Close(changed)
				arcs[changed].Capacity = 0
			} else {
				n.Require(changed)
				least[changed] = 1
			}
			if before.Gain() != want {
				t.Fatal("a change to a clone changed the original")
			}
		}
	}
}

func TestBalanceStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := newNetwork(2, []Arc{{0, 1, 1, 1}}).Balance(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
}
