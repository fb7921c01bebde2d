package trail

import "github.com/asobi/asobi/shiritori/internal/multigraph"

// A model is a part as a flow network, in which a leg is a circulation that gains the length of its whole trail.
//
// Each vertex is two nodes, a way in and a way out, and the first unit to pass between them earns the
// vertex's loops. A single unit leaves the depot for an entry, which earns the approach to it, and comes
// back from anywhere, which earns the longest trail that goes on from there.
type model struct {
	part    *part
	entries []entry // the first arcs lead to these
	sequels []*leg  // by vertex, the longest trail from one edge beyond it in a later part, or nil
	loops   []int   // by vertex
	depot   int
	arcs    []Arc
	// The first len(edges) arcs stand for these edges, which include the depot's and no loops.
	edges []multigraph.Edge
	// The arc through the depot.
	departure int
}

type entry struct{ vertex, approach int }

func wayIn(vertex int) int  { return 2 * vertex }
func wayOut(vertex int) int { return 2*vertex + 1 }

func newModel(g multigraph.Graph, p *part, entries []entry, sequels []*leg) *model {
	m := &model{part: p, entries: entries, sequels: sequels, depot: len(p.vertices)}
	for _, e := range entries {
		m.addEdge(m.depot, e.vertex, 1, e.approach)
	}
	inflow := make([]int, m.depot)
	for from, v := range p.vertices {
		m.loops = append(m.loops, g[v][v])
		for to, w := range p.vertices {
			if count := g[v][w]; count > 0 && from != to {
				m.addEdge(from, to, count, 1)
				inflow[to] += count
			}
		}
	}
	for v, next := range sequels {
		if next == nil {
			m.addEdge(v, m.depot, 1, 0)
		} else {
			m.addEdge(v, m.depot, 1, 1+next.length)
		}
	}
	for v, loops := range m.loops {
		m.addPassage(v, inflow[v]+1, 0)
		if loops > 0 {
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

func (m *model) network() *network {
	n := newNetwork(wayOut(m.depot)+1, m.arcs)
	n.Require(m.departure)
	return n
}

// pieces labels each vertex with the connected piece of a circulation that it lies in, and returns the islands' labels.
func (m *model) pieces(n *network) (piece, islands []int) {
	const unlabelled = -1
	piece = make([]int, m.depot+1)
	for v := range piece {
		piece[v] = unlabelled
	}
	// What flows out of a vertex comes back to it, so to follow the flow is to find the whole piece.
	var spread func(v, label int) (size int)
	spread = func(v, label int) (size int) {
		piece[v] = label
		for _, l := range n.links[wayOut(v)] {
			if to := int(l.to) / 2; piece[to] == unlabelled && n.Units(int(l.arc)) > 0 {
				size += spread(to, label)
			}
		}
		return size + 1
	}
	for v := m.depot; v >= 0; v-- {
		if piece[v] == unlabelled && spread(v, v) > 1 && v != m.depot {
			islands = append(islands, v)
		}
	}
	return piece, islands
}

// mainland returns the leg that passes through the depot.
func (m *model) mainland(n *network, piece []int) *leg {
	l := &leg{part: m.part, length: m.mainlandGain(n, piece)}
	for v, loops := range m.loops {
		if piece[v] == m.depot {
			l.batches = append(l.batches, batch{multigraph.Edge{From: v, To: v}, loops})
		}
	}
	for arc, e := range m.edges {
		switch {
		case n.Units(arc) == 0 || piece[e.From] != m.depot:
		case e.From == m.depot:
			l.start = m.part.vertices[e.To]
		case e.To == m.depot:
			l.next = m.sequels[e.From]
		default:
			l.batches = append(l.batches, batch{e, n.Units(arc)})
		}
	}
	return l
}

// mainlandGain returns the length of the trail through the depot.
func (m *model) mainlandGain(n *network, piece []int) (gain int) {
	for arc, a := range m.arcs {
		if piece[a.From/2] == m.depot {
			gain += a.Gain * n.Units(arc)
		}
	}
	return gain
}
