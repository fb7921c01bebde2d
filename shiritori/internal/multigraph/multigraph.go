// Package multigraph holds the directed multigraph that the word-chain engines work on.
package multigraph

import "slices"

// A Graph counts its edges: g[from][to] of them lead from one vertex to another, or to itself.
type Graph [][]int

// An Edge stands for any one of the parallel edges between two vertices.
type Edge struct{ From, To int }

// New returns a graph with n vertices and no edges.
func New(n int) Graph {
	g, counts := make(Graph, n), make([]int, n*n)
	for from := range g {
		g[from] = counts[from*n:][:n:n]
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

// Reach returns, ascending, the vertices that can be reached from starts without touching one that is not allowed.
func (g Graph) Reach(starts []int, allowed func(vertex int) bool) []int {
	var reached []int
	seen := make([]bool, len(g))
	visit := func(v int) {
		if !seen[v] && allowed(v) {
			seen[v], reached = true, append(reached, v)
		}
	}
	for _, v := range starts {
		visit(v)
	}
	for i := 0; i < len(reached); i++ {
		for to, count := range g[reached[i]] {
			if count > 0 {
				visit(to)
			}
		}
	}
	slices.Sort(reached)
	return reached
}
