package shiritori

import (
	"context"

	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// masterBudget is the steps that Master spends on a proof, and at most as many again on a lost position.
// It is a few hundredths of a second, which a chat bot can afford for every message.
const masterBudget = 8_000_000

func (g Game) masterMove(ctx context.Context) (int, error) {
	graph := g.safeGraph()
	result, err := geography.Solve(ctx, graph, g.starts(), masterBudget)
	switch {
	case err != nil:
		return 0, err
	case result.Outcome == geography.Loss:
		return g.bestTrap(ctx, graph)
	}
	return g.candidateFor(result.Move), nil
}

// bestTrap returns the candidate that is hardest to answer in a lost position: one to which the obvious
// reply, Classic's, is a mistake, or else the one whose refutation takes the most steps to find.
func (g Game) bestTrap(ctx context.Context, graph multigraph.Graph) (int, error) {
	moves := g.distinctSafeCandidates()
	share := masterBudget / int64(2*len(moves)+1)
	var spent int64
	after := func(line ...multigraph.Edge) (geography.Result, error) {
		left := graph.Clone()
		for _, e := range line {
			left[e.From][e.To]--
		}
		result, err := geography.Solve(ctx, left, []int{line[len(line)-1].To}, share)
		spent += result.Steps
		return result, err
	}
	best, mostSteps := g.classicMove(), int64(0)
	for _, place := range moves {
		if spent >= masterBudget {
			break
		}
		move, reply := g.list.edge(place), g.list.edge(g.playPlace(place).classicMove())
		refutation, err := after(move)
		if err != nil {
			return 0, err
		}
		trap, err := after(move, reply)
		if err != nil || trap.Outcome == geography.Win {
			return place, err
		}
		if steps := refutation.Steps + trap.Steps; steps > mostSteps {
			best, mostSteps = place, steps
		}
	}
	return best, nil
}

// distinctSafeCandidates returns the first candidate for each pair of head and tail, other than ン.
func (g Game) distinctSafeCandidates() (places []int) {
	seen := multigraph.New(g.list.losingVertex() + 1)
	for place := range g.candidates() {
		e := g.list.edge(place)
		if seen[e.From][e.To]++; seen[e.From][e.To] == 1 && e.To != g.list.losingVertex() {
			places = append(places, place)
		}
	}
	return places
}
