package geography

import (
	"context"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// SolveEach returns what each exit of starts brings the player who takes it. It spends about wholeBudget steps
// at most on the position as a whole, which finds a deep win soonest, and then eachBudget on the moves one by one.
func SolveEach(ctx context.Context, g multigraph.Graph, starts []int, wholeBudget, eachBudget int64) (map[multigraph.Edge]Outcome, error) {
	whole, err := Solve(ctx, g, starts, wholeBudget)
	if err != nil {
		return nil, err
	}
	r, outcomes := reduce(g), map[multigraph.Edge]Outcome{}
	var open []multigraph.Edge
	for _, e := range g.Exits(starts...) {
		reply, opponentWins := r.winning[e.To]
		switch {
		case r.wins(e), whole.Outcome == Win && slices.Contains(whole.Moves, e):
			outcomes[e] = Win
		case whole.Outcome == Loss:
			outcomes[e] = Loss
		case opponentWins && reply.To != e.To:
			// Their win never needed e. A win by a loop may: e can be all that cancels a way out of that dead end.
			outcomes[e] = Loss
		default:
			open = append(open, e)
		}
	}

	// Most moves need far less than their share, so each round shares what is left among the hard ones.
	for share := int64(0); len(open) > 0 && eachBudget/int64(len(open)) > share; {
		share = eachBudget / int64(len(open))
		var hard []multigraph.Edge
		for _, e := range open {
			if err := interrupt.Check(ctx); err != nil {
				return nil, err
			}
			if eachBudget <= 0 { // setting a search up may cost more than its share
				return outcomes, nil
			}
			reply, err := SolveAfter(ctx, g, share, e)
			if err != nil {
				return nil, err
			}
			switch eachBudget -= reply.Steps; reply.Outcome {
			case Win:
				outcomes[e] = Loss
			case Loss:
				outcomes[e] = Win
			default:
				hard = append(hard, e)
			}
		}
		open = hard
	}
	return outcomes, nil
}
