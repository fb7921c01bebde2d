package shiritori

import (
	"context"

	"github.com/asobi/asobi/internal/geography"
)

var MasterBudget int64 = 4_000_000

func (g Game) masterMove(ctx context.Context) (int, error) {
	graph := g.safeGraph()
	result, err := geography.Solve(ctx, graph, g.starts(), MasterBudget)
	if err != nil {
		return 0, err
	}
	if result.Outcome != geography.Loss {
		return g.candidateFor(result.Move), nil
	}
	best, most := g.classicMove(), int64(0)
	exits := graph.Exits(g.starts()...)
	for _, e := range exits {
		graph[e.From][e.To]--
		r, err := geography.Solve(ctx, graph, []int{e.To}, MasterBudget/int64(len(exits)))
		graph[e.From][e.To]++
		if err != nil {
			return 0, err
		}
		if r.Steps > most {
			best, most = g.candidateFor(e), r.Steps
		}
	}
	return best, nil
}
