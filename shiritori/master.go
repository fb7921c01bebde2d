package shiritori

import (
	"math/rand/v2"

	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/lookahead"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// masterBudget is the steps that Master spends on a proof, and at most as many again on a lost position.
// It is a few hundredths of a second, which a chat bot can afford for every message.
const masterBudget = 6_400_000

// lenientBudget takes about as long as masterBudget, since its steps are dearer.
const lenientBudget = masterBudget / 6

// masterMove searches the words that p knows. The seed has no part in the search, and only picks
// among the moves that it finds equal, so every seed is as strong.
func (p player) masterMove(random *rand.Rand) (place int, ok bool) {
	graph, starts := p.safeGraph(), p.starts()
	if len(graph.Exits(starts...)) == 0 { // all that is left ends in ン
		return p.classicMove()
	}
	moves, err := p.bestMoves(graph, starts)
	move, ok := draw(random, moves)
	if err != nil || !ok {
		return 0, false
	}
	return draw(random, p.candidatesFor(move))
}

func (p player) bestMoves(graph multigraph.Graph, starts []int) ([]multigraph.Edge, error) {
	if p.rules.Lenient {
		return lookahead.Best(p.ctx, lookahead.Game{Words: graph, Heads: p.list.lenient.heads}, starts, lenientBudget)
	}
	result, err := geography.Solve(p.ctx, graph, starts, masterBudget)
	if err == nil && result.Outcome == geography.Loss {
		return p.traps(graph, graph.Exits(starts...))
	}
	return result.Moves, err
}

// traps returns the moves that are hardest to answer in a lost position: those to which the obvious
// reply, Classic's, is a mistake, or else the one whose refutation takes the most steps to find.
func (p player) traps(graph multigraph.Graph, moves []multigraph.Edge) (traps []multigraph.Edge, err error) {
	share := masterBudget / int64(2*len(moves))
	var hardest multigraph.Edge
	var spent, mostSteps int64
	for _, move := range moves {
		if spent >= masterBudget { // setting a search up may cost more than its share
			break
		}
		after := player{p.playListed(p.wordFor(move)), p.cpu, p.ctx}
		obvious, _ := after.classicMove() // there is a reply, or the move would win
		if err := p.ctx.Err(); err != nil {
			return nil, err
		}
		refutation, err := geography.SolveAfter(p.ctx, graph, share, move)
		if err != nil {
			return nil, err
		}
		trap, err := geography.SolveAfter(p.ctx, graph, share, move, p.list.edge(obvious))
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
