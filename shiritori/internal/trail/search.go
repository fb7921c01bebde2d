package trail

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
)

// A search is a branch and bound for the longest leg in one part.
type search struct {
	*model
	best *leg
}

func (s *search) length() int {
	if s.best == nil {
		return noWay
	}
	return s.best.length
}

// explore finds the longest leg within n's bounds, if it beats the best so far. It changes n.
func (s *search) explore(ctx context.Context, n *network) error {
	if !s.closeUnreachable(n) {
		return nil
	}
	if err := cmp.Or(interrupt.Check(ctx), n.Balance(ctx)); err != nil {
		if errors.Is(err, errInfeasible) {
			return nil
		}
		return err
	}
	bound := n.Gain()
	piece, islands := s.pieces(n)
	if s.mainlandGain(n, piece) > s.length() {
		s.best = s.mainland(n, piece)
	}
	if bound <= s.length() {
		return nil
	}

	// The island with the fewest bridges makes the fewest branches.
	var island int
	var bridges []int
	for i, label := range islands {
		if b := s.bridges(n, piece, label); i == 0 || len(b) < len(bridges) {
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
	// What is left is the legs that keep off the island.
	for arc, e := range s.edges {
		if piece[e.To] == island && piece[e.From] != island {
			n.Close(arc)
		}
	}
	return s.explore(ctx, n)
}

// bridges returns the open edges into an island, cheapest first.
func (s *search) bridges(n *network, piece []int, island int) (arcs []int) {
	for arc, e := range s.edges {
		if piece[e.To] == island && piece[e.From] != island && n.IsOpen(arc) {
			arcs = append(arcs, arc)
		}
	}
	slices.SortStableFunc(arcs, func(a, b int) int { return cmp.Compare(n.Margin(b), n.Margin(a)) })
	return arcs
}

// closeUnreachable closes the edges that no trail from the depot can get to.
// It reports false if one of them is required.
func (s *search) closeUnreachable(n *network) bool {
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
