package trail

import (
	"slices"

	"github.com/asobi/asobi/internal/multigraph"
)

// eulerTrail returns the vertices of a trail from start over every edge of g, which must have one.
// It walks until it is stuck, and splices in the circuits that it passed by as it backs up. It empties g.
func eulerTrail(g multigraph.Graph, start int) []int {
	var trail []int
	next := make([]int, len(g)) // by vertex, the first neighbour that may have an edge left
	for walk := []int{start}; len(walk) > 0; {
		v := walk[len(walk)-1]
		for next[v] < len(g) && g[v][next[v]] == 0 {
			next[v]++
		}
		if next[v] == len(g) {
			trail, walk = append(trail, v), walk[:len(walk)-1]
		} else {
			g[v][next[v]]--
			walk = append(walk, next[v])
		}
	}
	slices.Reverse(trail)
	return trail
}
