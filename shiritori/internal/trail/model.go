package trail

import (
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A model is a graph as a flow network, in which a trail is a circulation that gains its length.
//
// Each vertex is two nodes, a way in and a way out, and the first unit to pass between them earns the
// vertex's loops. One more vertex, the depot, closes the trail into a circuit: a single unit leaves it
// for a start, and comes back from anywhere.
type model struct {
	graph multigraph.Graph
	depot int
	arcs  []Arc
	// The first len(edges) arcs stand for these edges, which include the depot's and no loops.
	edges []multigraph.Edge
	// The arc through the depot.
	departure int
}

func wayIn(vertex int) int  { return 2 * vertex }
func wayOut(vertex int) int { return 2*vertex + 1 }

func newModel(g multigraph.Graph, starts []int) *model {
	m := &model{graph: g, depot: len(g)}
	vertices := g.Reach(starts, func(int) bool { return true })
	for _, v := range starts {
		m.addEdge(m.depot, v, 1, 0)
	}
	inflow := make([]int, len(g))
	for _, e := range g.Exits(vertices...) {
		if e.From != e.To {
			m.addEdge(e.From, e.To, g[e.From][e.To], 1)
			inflow[e.To] += g[e.From][e.To]
		}
	}
	for _, v := range vertices {
		m.addEdge(v, m.depot, 1, 0)
	}
	for _, v := range vertices {
		m.addPassage(v, inflow[v]+1, 0)
		if loops := g[v][v]; loops > 0 {
			m.addPassage(v, 1, loops)
		}
	}
	m.departure = len(m.arcs)
	m.addPassage(m.depot, 1, 0)
	return m
}

func (m *model) addEdge(from, to, capacity, gain int) {
	m.edges = append(m.edges, multigraph.Edge{From: from, To: to})
	m.arcs = append(m.arcs, Arc{From: wayOut(from), To: wayIn(to), Capacity: capacity, Gain: gain})
}

func (m *model) addPassage(vertex, capacity, gain int) {
	m.arcs = append(m.arcs, Arc{From: wayIn(vertex), To: wayOut(vertex), Capacity: capacity, Gain: gain})
}

func (m *model) network() *Network {
	n := New(wayOut(m.depot)+1, m.arcs)
	n.Require(m.departure)
	return n
}

// pieces labels each vertex with the connected piece of a circulation that it lies in,
// and returns the labels of the islands: the pieces with edges that the trail from the depot does not touch.
func (m *model) pieces(n *Network) (piece, islands []int) {
	piece = make([]int, m.depot+1)
	for v := range piece {
		piece[v] = v
	}
	find := func(v int) int {
		for piece[v] != v {
			piece[v], v = piece[piece[v]], piece[piece[v]]
		}
		return v
	}
	busy := make([]bool, len(piece))
	for arc, e := range m.edges {
		if n.Units(arc) > 0 {
			piece[find(e.From)], busy[e.From] = find(e.To), true
		}
	}
	for v := range piece {
		piece[v] = find(v)
	}
	for v, label := range piece {
		if label == v && busy[v] && label != piece[m.depot] {
			islands = append(islands, label)
		}
	}
	return piece, islands
}

// mainland returns the edges of the trail from the depot, and the vertex that it starts at.
func (m *model) mainland(n *Network, piece []int) (used multigraph.Graph, start int) {
	used = multigraph.New(len(m.graph))
	for arc, e := range m.edges {
		if n.Units(arc) == 0 || piece[e.From] != piece[m.depot] || e.To == m.depot {
			continue
		}
		used[e.To][e.To] = m.graph[e.To][e.To]
		if e.From == m.depot {
			start = e.To
		} else {
			used[e.From][e.To] = n.Units(arc)
		}
	}
	return used, start
}

// mainlandGain returns the length of the trail from the depot.
func (m *model) mainlandGain(n *Network, piece []int) (gain int) {
	for arc, a := range m.arcs {
		if piece[a.From/2] == piece[m.depot] {
			gain += a.Gain * n.Units(arc)
		}
	}
	return gain
}
