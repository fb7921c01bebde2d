package geography

import (
	"math/rand/v2"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A position is the open part of a reduced graph, whose edges a search takes and puts back.
//
// It has one vertex more than the graph: the root, where the game stands now. The root's exits are
// those of all the starting vertices, so a free opening is searched like any other turn.
type position struct {
	edges  []multigraph.Edge
	left   []int32   // by edge, how many parallel ones are unused
	exits  [][]int32 // by vertex, its edges
	degree []int     // by vertex, how many of its edges have any left

	hash       uint64 // of left
	edgeKeys   []uint64
	vertexKeys []uint64
}

func newPosition(r reduction, starts []int) *position {
	n := len(r.graph)
	p := &position{exits: make([][]int32, n+1), degree: make([]int, n+1), vertexKeys: make([]uint64, n+1)}
	keys := rand.NewPCG(1, 2) // any fixed keys do
	var open []int
	for v := range n {
		if r.isOpen(v) {
			open = append(open, v)
		}
	}
	for _, e := range r.graph.Exits(open...) {
		if r.isOpen(e.To) {
			p.exits[e.From] = append(p.exits[e.From], int32(len(p.edges)))
			p.degree[e.From]++
			p.edges = append(p.edges, e)
			p.left = append(p.left, int32(r.graph[e.From][e.To]))
			p.edgeKeys = append(p.edgeKeys, keys.Uint64())
		}
	}
	for _, v := range starts {
		p.exits[n] = append(p.exits[n], p.exits[v]...)
	}
	for v := range p.vertexKeys {
		p.vertexKeys[v] = keys.Uint64()
	}
	return p
}

func (p *position) root() int { return len(p.exits) - 1 }

// key identifies the position with the mover at v.
func (p *position) key(v int) uint64 { return p.hash + p.vertexKeys[v] }

func (p *position) take(edge int32) {
	p.hash -= p.edgeKeys[edge]
	if p.left[edge]--; p.left[edge] == 0 {
		p.degree[p.edges[edge].From]--
	}
}

func (p *position) putBack(edge int32) {
	p.hash += p.edgeKeys[edge]
	if p.left[edge]++; p.left[edge] == 1 {
		p.degree[p.edges[edge].From]++
	}
}
