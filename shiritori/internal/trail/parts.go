package trail

import (
	"slices"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A part is a strongly connected component. Within it, a vertex goes by its index in vertices.
type part struct {
	vertices  []int  // ascending
	isEntered []bool // by index, whether an earlier part leads there
	ceiling   int    // no trail from it is longer: all its edges, and the highest ceiling that it leads to

	model    *model
	balanced *network
}

// findParts returns the parts that can be reached from starts, each before those that it leads to, by Kosaraju's method:
// of the vertices left, the one that a depth-first search finishes last is in a first part, with all that reach it.
func findParts(g multigraph.Graph, starts []int) (parts, partOf []*part) {
	var finished []int
	seen := make([]bool, len(g))
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		for to, count := range g[v] {
			if count > 0 {
				visit(to)
			}
		}
		finished = append(finished, v)
	}
	for _, v := range starts {
		visit(v)
	}

	partOf = make([]*part, len(g))
	for _, last := range slices.Backward(finished) {
		if partOf[last] != nil {
			continue
		}
		p := &part{vertices: []int{last}}
		partOf[last], parts = p, append(parts, p)
		for i := 0; i < len(p.vertices); i++ {
			for from, row := range g {
				if row[p.vertices[i]] > 0 && seen[from] && partOf[from] == nil {
					partOf[from], p.vertices = p, append(p.vertices, from)
				}
			}
		}
		slices.Sort(p.vertices)
		p.isEntered = make([]bool, len(p.vertices))
	}
	for _, p := range slices.Backward(parts) {
		p.link(g, partOf)
	}
	return parts, partOf
}

// link marks where p leads into later parts, and sets its ceiling from theirs.
func (p *part) link(g multigraph.Graph, partOf []*part) {
	inside, beyond := 0, 0
	for _, e := range g.Exits(p.vertices...) {
		if next := partOf[e.To]; next == p {
			inside += g[e.From][e.To]
		} else {
			i, _ := slices.BinarySearch(next.vertices, e.To)
			next.isEntered[i], beyond = true, max(beyond, 1+next.ceiling)
		}
	}
	p.ceiling = inside + beyond
}
