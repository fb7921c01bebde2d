// Package trail finds the longest trail in a directed multigraph: a walk that takes no edge twice.
//
// A trail leaves each vertex as often as it enters, its ends aside, so the best flow of that shape is
// an upper bound (model.go). That flow is one trail, and perhaps some islands: circuits that the trail
// does not touch. With no island the trail is the longest. Otherwise the search branches on one:
// either the trail keeps off it altogether, or it comes in by one of the edges that lead there.
package trail

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// Longest returns the vertices of the longest trail from any of starts, of which there is at least one,
// and a bound on the number of its edges that it meets. If ctx ends first, it returns the best trail
// found, with a true bound and the error of ctx.
func Longest(ctx context.Context, g multigraph.Graph, starts []int) (vertices []int, bound int, err error) {
	s := search{model: newModel(g, starts), best: anyTrail(g.Clone(), starts)}
	n := s.network()
	bound = n.Gain() // of every edge within reach
	if err := n.Balance(ctx); err != nil {
		return s.best, bound, err
	}
	bound = n.Gain()
	if err := s.explore(ctx, n); err != nil {
		return s.best, bound, err
	}
	return s.best, s.length(), nil
}

type search struct {
	*model
	best []int
}

func (s *search) length() int { return len(s.best) - 1 }

// explore finds the longest trail within n's bounds, if it beats the best so far. It changes n.
func (s *search) explore(ctx context.Context, n *Network) error {
	if !s.closeUnreachable(n) {
		return nil
	}
	if err := cmp.Or(interrupt.Check(ctx), n.Balance(ctx)); err != nil {
		if errors.Is(err, ErrInfeasible) {
			return nil
		}
		return err
	}
	bound := n.Gain()
	piece, islands := s.pieces(n)
	if s.mainlandGain(n, piece) > s.length() {
		s.best = eulerTrail(s.mainland(n, piece))
	}
	if bound <= s.length() {
		return nil
	}

	var island int
	var bridges []int
	for i, label := range islands {
		if b := s.bridges(n, piece, label, bound-s.length()); i == 0 || len(b) < len(bridges) {
			island, bridges = label, b
		}
	}
	for _, bridge := range bridges {
		if bound+n.Margin(bridge) > s.length() {
			joined := n.Clone()
			joined.Require(bridge)
			if err := s.explore(ctx, joined); err != nil {
				return err
			}
		}
		n.Close(bridge) // every trail that takes it has been seen
	}
	if bound <= s.length() {
		return nil
	}
	for arc, e := range s.edges {
		if piece[e.To] == island && piece[e.From] != island {
			n.Close(arc)
		}
	}
	return s.explore(ctx, n)
}

// bridges returns the edges into an island that may cost less than slack, cheapest first.
func (s *search) bridges(n *Network, piece []int, island, slack int) (arcs []int) {
	for arc, e := range s.edges {
		if piece[e.To] == island && piece[e.From] != island && n.IsOpen(arc) && -n.Margin(arc) < slack {
			arcs = append(arcs, arc)
		}
	}
	slices.SortStableFunc(arcs, func(a, b int) int { return cmp.Compare(n.Margin(b), n.Margin(a)) })
	return arcs
}

// closeUnreachable closes the edges that no trail from the depot can get to.
// It reports false if one of them is required.
func (s *search) closeUnreachable(n *Network) bool {
	reached := make([]bool, s.depot+1)
	reached[s.depot] = true
	for grew := true; grew; {
		grew = false
		for arc, e := range s.edges {
			if reached[e.From] && !reached[e.To] && n.IsOpen(arc) {
				reached[e.To], grew = true, true
			}
		}
	}
	for arc, e := range s.edges {
		if !reached[e.From] {
			if n.IsRequired(arc) {
				return false
			}
			n.Close(arc)
		}
	}
	return true
}
