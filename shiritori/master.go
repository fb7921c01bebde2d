package shiritori

import (
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// masterBudget is the steps that Master spends on a proof, and at most as many again on a lost position.
// It is a few hundredths of a second, which a chat bot can afford for every message.
const masterBudget = 6_400_000

// masterMove searches the words that p knows. The seed has no part in the search, and only picks
// among the moves that it finds equal, so every seed is as strong.
func (p player) masterMove(ctx context.Context, random *rand.Rand) (int, error) {
	graph, starts := p.safeGraph(), p.starts()
	moves := graph.Exits(starts...)
	if len(moves) == 0 { // all that is left ends in ン, or follows only by leniency
		return p.classicMove(), nil
	}
	result, err := geography.Solve(ctx, graph, starts, masterBudget)
	if err == nil && result.Outcome == geography.Loss {
		result.Moves, err = p.traps(ctx, graph, moves)
	}
	if err != nil {
		return 0, err
	}
	return pick(random, p.candidatesFor(pick(random, result.Moves))), nil
}

// traps returns the moves that are hardest to answer in a lost position: those to which the obvious
// reply, Classic's, is a mistake, or else the one whose refutation takes the most steps to find.
func (p player) traps(ctx context.Context, graph multigraph.Graph, moves []multigraph.Edge) (traps []multigraph.Edge, err error) {
	share := masterBudget / int64(2*len(moves))
	var hardest multigraph.Edge
	var spent, mostSteps int64
	for _, move := range moves {
		if spent >= masterBudget { // setting a search up may cost more than its share
			break
		}
		after := player{p.playListed(p.list.entries[p.candidatesFor(move)[0]].Word), p.cpu}
		refutation, err := geography.SolveAfter(ctx, graph, share, move)
		if err != nil {
			return nil, err
		}
		trap, err := geography.SolveAfter(ctx, graph, share, move, p.list.edge(after.classicMove()))
		if err != nil {
			return nil, err
		}
		steps := refutation.Steps + trap.Steps
		if spent += steps; steps > mostSteps {
			hardest, mostSteps = move, steps
		}
		if trap.Outcome == geography.Win {
			traps = append(traps, move)
		}
	}
	if len(traps) == 0 {
		return []multigraph.Edge{hardest}, nil
	}
	return traps, nil
}
