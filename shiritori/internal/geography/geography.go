// Package geography solves directed edge geography, the game behind shiritori: two players in turn
// move one token along an unused edge, and the first who cannot move loses.
//
// # Words
//
//   - The mover is the player whose turn it is. A vertex is won or lost for the mover who stands on it,
//     and open while that is not known. A dead end is a vertex with no way out.
//   - An exit is an edge that leaves a vertex. A line is the moves from the present position, the root.
//   - A position's proof numbers guess the work left to show that it is won, and that it is lost.
//   - A lemma is a finished proof, stated as bounds on how many of a few edges are left. A vertex keeps
//     its latest lemmas on a shelf, and the table keeps what is known of single positions.
//   - A step is the unit of work, about one bound checked. A budget is a number of steps.
//
// # Method
//
// A graph is first reduced by rules that need no search (reduce.go). Depth-first proof-number search settles
// the rest (search.go): it goes down the line that looks cheapest to prove, until another looks cheaper. Each proof
// becomes a lemma that serves many other positions (lemma.go). each.go asks the same of every move in turn.
//
// The search is Nagai's df-pn ("Df-pn algorithm for searching AND/OR trees and its applications", 2002), with
// the wider limits of Pawlewicz and Lew ("Improving depth-first PN-search: 1 + ε trick", 2006). Schaefer showed
// the game PSPACE-complete ("On the complexity of some two-person perfect-information games", 1978).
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

// nearlyAsHard is how hard to answer a move must seem, beside the hardest, to count as its equal.
// Proof numbers are too rough to tell moves this close apart.
const nearlyAsHard = 0.8

// A Result is what a search found out.
type Result struct {
	Outcome Outcome
	Moves   []multigraph.Edge // equally good ones: some that win, or with Unknown those that seem hardest to answer
	Steps   int64             // spent
}

// Solve searches the game in which the mover may leave from any of starts, for about budget steps at most.
// Its only error is that of ctx.
func Solve(ctx context.Context, g multigraph.Graph, starts []int, budget int64) (Result, error) {
	r := reduce(g)
	setup := int64(setupSteps * len(g) * len(g))
	if wins := r.quickestWins(starts); len(wins) > 0 {
		return Result{Win, wins, setup}, nil
	}
	s := newSearch(newPosition(r, starts))
	s.steps = setup + lookSteps*int64(len(s.edges))
	moves, err := s.run(ctx, budget)
	if err != nil {
		return Result{}, err
	}
	hardest := 0.0
	for _, m := range moves {
		if m.toLose == 0 {
			return Result{Win, []multigraph.Edge{s.edges[m.edge]}, s.steps}, nil
		}
		hardest = max(hardest, m.hardness())
	}
	if hardest == 0 {
		return Result{Outcome: Loss, Steps: s.steps}, nil
	}
	result := Result{Outcome: Unknown, Steps: s.steps}
	for _, m := range moves {
		if m.hardness() >= nearlyAsHard*hardest {
			result.Moves = append(result.Moves, s.edges[m.edge])
		}
	}
	return result, nil
}

// hardness is higher the harder the opponent's win is to show after m, and the easier their loss. It is 0 if m loses.
func (m move) hardness() float64 { return float64(m.toWin) / float64(m.toLose) }

// SolveAfter is [Solve] for the position after a line of moves, of which there is at least one.
func SolveAfter(ctx context.Context, g multigraph.Graph, budget int64, line ...multigraph.Edge) (Result, error) {
	left := g.Clone()
	for _, e := range line {
		left[e.From][e.To]--
	}
	return Solve(ctx, left, []int{line[len(line)-1].To}, budget)
}
