// Package trail finds the longest trail in a directed multigraph: a walk that takes no edge twice.
//
// # Words
//
//   - A part is a strongly connected component: its vertices all reach each other, and a trail that leaves
//     it never comes back. A leg is the stretch of a trail within one part, and an entry is where a leg may start.
//   - An approach is a trail that passes only through parts of one vertex.
//   - A circulation is a flow that leaves each node as fast as it enters. The depot is an added vertex that joins
//     a leg's end to its start, so that the leg is a circulation too.
//   - The mainland is the piece of a circulation that touches the depot, and an island is any other piece.
//     A bridge is an edge that leads onto an island.
//
// # Method
//
// The parts lead one way, so the longest trail is put together from the longest legs, as the longest path is
// in a graph with no cycle (parts.go and this file). Within a part, the best circulation is an upper bound (model.go,
// flow.go). With no island it is itself the longest leg. Otherwise the search branches on an island: the leg either
// keeps off it, or comes in by one of its bridges (search.go). Hierholzer's method puts the edges in order (walk.go).
//
// The bound and the branching follow Inui, Shinano, Kounoike and Kotani, "Solving the longest word-chain problem" (2004).
package trail

import (
	"context"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// Longest returns the vertices of the longest trail from any of starts, of which there is at least one,
// and a bound on the number of its edges that it meets. If ctx ends first, it returns the best trail
// found, with a true bound and the error of ctx.
func Longest(ctx context.Context, g multigraph.Graph, starts []int) (vertices []int, bound int, err error) {
	p := newPlanner(g, starts)
	err = interrupt.Check(ctx)
	// Every trail is an approach, and then a leg that ends it or lies in its first part of several vertices.
	var best *leg
	for _, part := range p.parts {
		found, most := p.afterApproach(part)
		if found == nil && most >= 0 && err == nil {
			found, most, err = p.searchAfterApproach(ctx, part, most)
		}
		if bound = max(bound, most); found != nil && (best == nil || found.length > best.length) {
			best = found
		}
	}
	if best != nil {
		vertices = best.walk(p.approachTo(best.start))
	}
	if err != nil {
		if greedy := anyTrail(g.Clone(), starts); len(greedy) > len(vertices) {
			vertices = greedy
		}
	}
	return vertices, bound, err
}

// A planner joins the legs of a trail.
type planner struct {
	graph      multigraph.Graph
	parts      []*part    // each before those that it leads to
	partOf     []*part    // by vertex; nil if it cannot be reached
	approaches []approach // by vertex, the longest that ends on entering it
	onward     []*leg     // by vertex, the longest trail from it, once that is known
}

type approach struct {
	length int // or noWay
	from   int // the vertex before, or noWay at a start
}

const noWay = -1

func newPlanner(g multigraph.Graph, starts []int) *planner {
	p := &planner{graph: g, onward: make([]*leg, len(g)), approaches: slices.Repeat([]approach{{noWay, noWay}}, len(g))}
	p.parts, p.partOf = findParts(g, starts)
	for _, v := range starts {
		p.approaches[v].length = 0
	}
	for _, part := range p.parts {
		v := part.vertices[0]
		if len(part.vertices) > 1 || p.approaches[v].length == noWay {
			continue
		}
		length := p.approaches[v].length + g[v][v] + 1
		for to, count := range g[v] {
			if count > 0 && to != v && length > p.approaches[to].length {
				p.approaches[to] = approach{length, v}
			}
		}
	}
	return p
}

// approachTo returns the vertices of the longest approach to v, without v itself.
func (p *planner) approachTo(v int) (vertices []int) {
	for v = p.approaches[v].from; v != noWay; v = p.approaches[v].from {
		vertices = append(vertices, slices.Repeat([]int{v}, 1+p.graph[v][v])...)
	}
	slices.Reverse(vertices)
	return vertices
}

// afterApproach bounds the trails whose approach ends in part, or gives noWay if there are none. In a part
// of one vertex it also returns the longest that ends there: those that go on are approaches to later parts.
func (p *planner) afterApproach(part *part) (found *leg, most int) {
	most = noWay
	for _, v := range part.vertices {
		most = max(most, p.approaches[v].length)
	}
	switch v := part.vertices[0]; {
	case most == noWay:
		return nil, noWay
	case len(part.vertices) == 1:
		loops := p.graph[v][v]
		return &leg{part: part, start: v, batches: []batch{{count: loops}}, length: most + loops}, most + loops
	}
	return nil, most + part.ceiling
}

// searchAfterApproach returns the longest trail whose approach ends in part, and a bound that is at most the one given.
func (p *planner) searchAfterApproach(ctx context.Context, part *part, bound int) (*leg, int, error) {
	if err := p.prepare(ctx, part); err != nil {
		return nil, bound, err
	}
	s, n := search{model: part.model}, part.balanced.Clone()
	for arc, entry := range part.model.entries {
		if p.approaches[part.vertices[entry.vertex]].length == noWay {
			n.Close(arc)
		}
	}
	if err := s.explore(ctx, n); err != nil {
		return s.best, min(bound, part.balanced.Gain()), err
	}
	return s.best, s.best.length, nil
}

// longestFrom returns the longest trail from a vertex at which an earlier part leads into its own.
func (p *planner) longestFrom(ctx context.Context, v int) (*leg, error) {
	if p.onward[v] != nil {
		return p.onward[v], nil
	}
	part := p.partOf[v]
	if err := p.prepare(ctx, part); err != nil {
		return nil, err
	}
	s, n := search{model: part.model}, part.balanced.Clone()
	arc := slices.IndexFunc(s.entries, func(e entry) bool { return part.vertices[e.vertex] == v })
	n.Require(arc)
	if err := s.explore(ctx, n); err != nil {
		return nil, err
	}
	s.best.length -= s.entries[arc].approach
	p.onward[v] = s.best
	return s.best, nil
}

// prepare models a part, once the trails that go on from it are known, and finds its best circulation.
// Each search in the part starts from that, and has little left to move.
func (p *planner) prepare(ctx context.Context, part *part) error {
	if part.balanced != nil {
		return nil
	}
	var entries []entry
	sequels := make([]*leg, len(part.vertices))
	for i, v := range part.vertices {
		if length := p.approaches[v].length; length != noWay || part.isEntered[i] {
			entries = append(entries, entry{i, max(0, length)})
		}
		for to, count := range p.graph[v] {
			if count == 0 || p.partOf[to] == part {
				continue
			}
			next, err := p.longestFrom(ctx, to)
			if err != nil {
				return err
			}
			if sequels[i] == nil || next.length > sequels[i].length {
				sequels[i] = next
			}
		}
	}
	part.model = newModel(p.graph, part, entries, sequels)
	n := part.model.network()
	if err := n.Balance(ctx); err != nil {
		return err
	}
	part.balanced = n
	return nil
}
