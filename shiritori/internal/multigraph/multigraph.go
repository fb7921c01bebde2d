// Package multigraph holds the directed multigraph that the word-chain engines work on.
package multigraph

// A Graph counts its edges: g[from][to] of them lead from one vertex to another, or to itself.
type Graph [][]int

// An Edge stands for any one of the parallel edges between two vertices.
type Edge struct{ From, To int }

// New returns a graph with n vertices and no edges.
func New(n int) Graph { return Between(n, n) }

// Between returns a graph whose edges will lead from the first so many vertices to the first so many.
func Between(sources, targets int) Graph {
	g, counts := make(Graph, sources), make([]int, sources*targets)
	for from := range g {
		g[from] = counts[from*targets:][:targets:targets]
	}
	return g
}

// Clone returns a copy of g.
func (g Graph) Clone() Graph {
	clone := New(len(g))
	for from, row := range g {
		copy(clone[from], row)
	}
	return clone
}

// Exits returns the edges that leave the given vertices, in order, with parallel ones listed once.
func (g Graph) Exits(vertices ...int) []Edge {
	var exits []Edge
	for _, from := range vertices {
		for to, count := range g[from] {
			if count > 0 {
				exits = append(exits, Edge{from, to})
			}
		}
	}
	return exits
}
