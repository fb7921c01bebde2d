package shiritori

import (
	"context"
	"fmt"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// The engines see a game as a graph. Each kana is a vertex, numbered as in the list, and each unused
// reading is an edge from its head to its tail. One more vertex, with no way out, is the tail ン:
// the kana ン itself is only ever a head, of an opening word.

// checkSearch returns why no engine can run on g, if there is a reason.
func (g Game) checkSearch(ctx context.Context) error {
	switch {
	case ctx == nil:
		return errNilContext
	case g.list == nil:
		return fmt.Errorf("%w: an open game cannot be searched, so use NewGame", ErrNoWordList)
	}
	return nil
}

func (l *wordList) losingVertex() int { return len(l.kanas) }

func (l *wordList) edge(place int) multigraph.Edge {
	e := &l.entries[place]
	if l.tail(place) == losingKana {
		return multigraph.Edge{From: int(e.head), To: l.losingVertex()}
	}
	return multigraph.Edge{From: int(e.head), To: int(e.tail)}
}

// graph returns the unused words of a game with a list.
func (g Game) graph() multigraph.Graph {
	graph := multigraph.New(g.list.losingVertex() + 1)
	for place := range g.usedPlaces.Missing(0, len(g.list.entries)) {
		if !g.list.entries[place].repeat {
			e := g.list.edge(place)
			graph[e.From][e.To]++
		}
	}
	return graph
}

// safeGraph is graph without the words that end in ン, since to play one is no better than to have none.
func (g Game) safeGraph() multigraph.Graph {
	graph := g.graph()
	for _, row := range graph {
		row[g.list.losingVertex()] = 0
	}
	return graph
}

// starts returns the vertices that the next word of an unfinished game may leave from.
func (g Game) starts() []int {
	if g.Next() != "" {
		return []int{g.list.numbers[g.Next()]}
	}
	all := make([]int, len(g.list.kanas))
	for v := range all {
		all[v] = v
	}
	return all
}

// candidateFor returns the place of the first candidate that is the given edge. There must be one.
func (g Game) candidateFor(e multigraph.Edge) (place int) {
	for place = range g.candidates() {
		if g.list.edge(place) == e {
			break
		}
	}
	return place
}
