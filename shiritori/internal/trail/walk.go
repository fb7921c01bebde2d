package trail

import (
	"slices"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A leg is the stretch of a trail within one part. Its edges are put in order only if it is in the answer.
type leg struct {
	part    *part
	start   int // in the whole graph
	batches []batch
	next    *leg // one edge beyond its end, or nil
	length  int  // with the legs after it, and for a first leg the approach
}

// A batch is a number of parallel edges within a part.
type batch struct {
	multigraph.Edge
	count int
}

// walk appends the vertices of l and of the legs after it.
func (l *leg) walk(vertices []int) []int {
	vertices = slices.Grow(vertices, l.length+1)
	for ; l != nil; l = l.next {
		used, edges := multigraph.New(len(l.part.vertices)), 0
		for _, b := range l.batches {
			used[b.From][b.To], edges = b.count, edges+b.count
		}
		from := len(vertices)
		vertices = appendEulerTrail(vertices, used, slices.Index(l.part.vertices, l.start), edges)
		for i, v := range vertices[from:] {
			vertices[from+i] = l.part.vertices[v]
		}
	}
	return vertices
}

// A walker uses up the edges of a graph.
type walker struct {
	graph multigraph.Graph
	next  []int // by vertex, the first neighbour that may have an edge left
}

func newWalker(g multigraph.Graph) walker { return walker{g, make([]int, len(g))} }

// extend walks on from the end of walk until it is stuck.
func (w walker) extend(walk []int) []int {
	for v := walk[len(walk)-1]; w.next[v] < len(w.graph); {
		if to := w.next[v]; w.graph[v][to] == 0 {
			w.next[v]++
		} else {
			w.graph[v][to]--
			walk, v = append(walk, to), to
		}
	}
	return walk
}

// anyTrail returns the vertices of some trail from the first of starts that has an edge. It uses up g.
func anyTrail(g multigraph.Graph, starts []int) (trail []int) {
	w := newWalker(g)
	for _, start := range starts {
		if trail = w.extend([]int{start}); len(trail) > 1 {
			break
		}
	}
	return trail
}

// appendEulerTrail appends the vertices of a trail from start over every edge of g, which must have one.
// It walks until it is stuck, and splices in the circuits that it passed by as it backs up. It uses up g.
func appendEulerTrail(trail []int, g multigraph.Graph, start, edges int) []int {
	w, from := newWalker(g), len(trail)
	for walk := append(make([]int, 0, edges+1), start); len(walk) > 0; walk = walk[:len(walk)-1] {
		walk = w.extend(walk)
		trail = append(trail, walk[len(walk)-1])
	}
	slices.Reverse(trail[from:])
	return trail
}
