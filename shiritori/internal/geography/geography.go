// Package geography solves directed edge geography, the game behind shiritori: two players in turn
// move one token along an unused edge, and the first who cannot move loses.
//
// A graph is first reduced by rules that need no search (reduce.go). Proof-number search settles the
// rest (search.go), and turns each proof into a lemma that serves many other positions (lemma.go).
package geography

import (
	"context"
	"math"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// An Outcome is how a game ends for the player to move, with best play on both sides.
type Outcome int

const (
	Unknown Outcome = iota // the budget ran out
	Win
	Loss
)

// Unlimited is a budget that never runs out.
const Unlimited = math.MaxInt64

// setupSteps is what reducing a graph costs for each pair of vertices.
const setupSteps = 2

// A Result is what a search found out.
type Result struct {
	Outcome Outcome
	Move    multigraph.Edge // one that wins, or with Unknown the one that seems hardest to answer
	Steps   int64           // spent
}

// Solve searches the game in which the mover may leave from any of starts, for about budget steps at most.
// Its only error is that of ctx.
func Solve(ctx context.Context, g multigraph.Graph, starts []int, budget int64) (Result, error) {
	r := reduce(g)
	setup := int64(setupSteps * len(g) * len(g))
	for _, v := range starts {
		if edge, ok := r.winning[v]; ok {
			return Result{Win, edge, setup}, nil
		}
	}
	s := newSearch(newPosition(r, starts))
	s.steps = setup + lookSteps*int64(len(s.edges))
	moves, err := s.run(ctx, budget)
	if err != nil {
		return Result{}, err
	}
	result := Result{Outcome: Loss, Steps: s.steps}
	hardest := 0.0
	for _, m := range moves {
		if m.toLose == 0 {
			return Result{Win, s.edges[m.edge], s.steps}, nil
		}
		// The harder the opponent's win is to show and the easier their loss, the better the move.
		if hardness := float64(m.toWin) / float64(m.toLose); hardness > hardest {
			hardest, result.Outcome, result.Move = hardness, Unknown, s.edges[m.edge]
		}
	}
	return result, nil
}
