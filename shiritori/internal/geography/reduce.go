package geography

import (
	"math"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A reduction is what remains of a graph once everything that needs no search is settled.
type reduction struct {
	graph   multigraph.Graph        // without cancelled edges
	winning map[int]multigraph.Edge // the vertices from which the mover wins, and how
	lost    []bool                  // the vertices from which the mover loses
	depth   []int                   // by settled vertex, how many edges away its dead end is
}

// reduce cancels edges and settles dead ends, neither of which changes who wins from any vertex.
func reduce(g multigraph.Graph) reduction {
	r := reduction{graph: cancelled(g), winning: map[int]multigraph.Edge{}, lost: make([]bool, len(g)), depth: make([]int, len(g))}
	r.settleDeadEnds()
	return r
}

// cancelled returns g without pairs of opposite edges, and so with at most one loop at a vertex.
// Whoever wins without such a pair wins with it, by answering one edge with the other.
func cancelled(g multigraph.Graph) multigraph.Graph {
	left := multigraph.New(len(g))
	for from, row := range g {
		for to, count := range row {
			left[from][to] = max(0, count-g[to][from])
		}
		left[from][from] = row[from] % 2
	}
	return left
}

// settleDeadEnds works back from the vertices with no way out. An edge to a lost vertex wins, and an
// edge to a won vertex is no way out. The nearest dead ends go first, so a win comes by a short way.
func (r reduction) settleDeadEnds() {
	var settled []int
	exits := make([]int, len(r.graph))
	noWayOut := func(v int) {
		if r.graph[v][v] > 0 {
			r.winning[v] = multigraph.Edge{From: v, To: v} // the loop hands the dead end over
		} else {
			r.lost[v] = true
		}
		settled = append(settled, v)
	}
	for from, row := range r.graph {
		for to, count := range row {
			if count > 0 && to != from {
				exits[from]++
			}
		}
		if exits[from] == 0 {
			noWayOut(from)
		}
	}
	for i := 0; i < len(settled); i++ {
		to := settled[i]
		for from, row := range r.graph {
			if row[to] == 0 || !r.isOpen(from) {
				continue
			}
			r.depth[from] = r.depth[to] + 1
			if r.lost[to] {
				r.winning[from], settled = multigraph.Edge{From: from, To: to}, append(settled, from)
			} else if exits[from]--; exits[from] == 0 {
				noWayOut(from)
			}
		}
	}
}

// quickestWins returns the edges from starts that win without a search, and in the fewest moves.
func (r reduction) quickestWins(starts []int) (wins []multigraph.Edge) {
	least := math.MaxInt
	for _, e := range r.graph.Exits(starts...) {
		depth := r.depth[e.To]
		if !r.wins(e) || depth > least {
			continue
		}
		if depth < least {
			wins, least = nil, depth
		}
		wins = append(wins, e)
	}
	return wins
}

// wins reports whether taking e is known to win. An edge that was cancelled may not be.
func (r reduction) wins(e multigraph.Edge) bool {
	winning, ok := r.winning[e.From]
	return ok && (e == winning || r.graph[e.From][e.To] > 0 && r.lost[e.To])
}

// isOpen reports whether it takes a search to say who wins from v.
func (r reduction) isOpen(v int) bool {
	_, won := r.winning[v]
	return !won && !r.lost[v]
}
