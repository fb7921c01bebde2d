// Package lookahead searches a word chain in which an ending may be followed by several heads.
//
// A word can then be reached from several endings, so it is no edge of a graph, and the reductions of
// package geography do not hold. This is a plain search of the game's tree in rounds. Each round has more effort
// to hand down, and a position gives the most of it to the moves that leave the fewest replies.
package lookahead

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// A Game is lost by the first player who has no word.
type Game struct {
	Words multigraph.Graph // how many lead from each head to each ending
	Heads [][]int          // by ending, the heads that may follow it
}

// mostEffort is far more than any budget can spend, and leaves room to multiply.
const mostEffort = 1 << 60

// Best returns equally good words that start with one of heads: some that win, or else those not known to lose
// that leave the fewest replies, or else those whose loss was the last to be seen. It takes about budget steps
// at most, and its only error is that of ctx.
func Best(ctx context.Context, g Game, heads []int, budget int64) ([]multigraph.Edge, error) {
	s := newSearch(ctx, g, budget)
	open := slices.Clone(s.pushMoves(heads))
	for effort := int64(1); len(open) > 1 && effort <= mostEffort && s.steps > 0; effort *= 2 {
		var wins, unknown []move
		for i, m := range open {
			switch s.after(m, effort/int64(i+1)) {
			case geography.Loss:
				wins = append(wins, m)
			case geography.Unknown:
				unknown = append(unknown, m)
			}
		}
		if len(wins) > 0 {
			open = wins
		}
		if len(wins) > 0 || len(unknown) == 0 {
			break
		}
		open = unknown
	}
	var best []multigraph.Edge
	for _, m := range open {
		if m.replies == open[0].replies {
			best = append(best, m.Edge)
		}
	}
	return best, s.err
}

// A kind is the words with one head and one ending.
type kind struct {
	multigraph.Edge
	left int
	key  uint64
}

type move struct {
	*kind
	replies int
}

type search struct {
	ctx   context.Context
	err   error
	steps int64 // still to spend
	nodes int

	heads      [][]int
	kinds      [][]kind // by head
	left       []int    // by head, its words
	moves      []move   // of each position along the line
	hash       uint64   // of the words taken
	endingKeys []uint64
	proven     map[uint64]geography.Outcome
}

func newSearch(ctx context.Context, g Game, budget int64) *search {
	n, keys := len(g.Words), rand.NewPCG(1, 2) // any fixed keys do
	s := &search{ctx: ctx, steps: budget, heads: g.Heads, kinds: make([][]kind, n), left: make([]int, n), proven: map[uint64]geography.Outcome{}}
	for head := range n {
		for _, e := range g.Words.Exits(head) {
			s.kinds[head] = append(s.kinds[head], kind{e, g.Words[head][e.To], keys.Uint64()})
			s.left[head] += g.Words[head][e.To]
		}
	}
	for range g.Heads {
		s.endingKeys = append(s.endingKeys, keys.Uint64())
	}
	return s
}

// pushMoves adds the moves from heads to s.moves and returns them, those that leave the fewest replies first.
func (s *search) pushMoves(heads []int) []move {
	from := len(s.moves)
	for _, head := range heads {
		s.left[head]--
		for i := range s.kinds[head] {
			if k := &s.kinds[head][i]; k.left > 0 {
				m := move{kind: k}
				for _, next := range s.heads[k.To] {
					m.replies += s.left[next]
				}
				s.moves = append(s.moves, m)
			}
		}
		s.left[head]++
		s.steps -= int64(len(s.kinds[head]))
	}
	slices.SortStableFunc(s.moves[from:], func(a, b move) int { return cmp.Compare(a.replies, b.replies) })
	return s.moves[from:]
}

// after returns the outcome for the player who must answer m.
func (s *search) after(m move, effort int64) geography.Outcome {
	if m.replies == 0 {
		return geography.Loss
	}
	key := s.hash + m.key + s.endingKeys[m.To]
	s.steps--
	if outcome, ok := s.proven[key]; ok || effort == 0 || s.isSpent() {
		return outcome
	}
	s.take(m, 1)
	from, outcome := len(s.moves), geography.Loss
	for i, reply := range s.pushMoves(s.heads[m.To]) {
		theirs := s.after(reply, effort*7/8/int64(i+1))
		if theirs == geography.Loss {
			outcome = geography.Win
			break
		}
		if theirs == geography.Unknown {
			outcome = geography.Unknown
		}
	}
	s.moves = s.moves[:from]
	s.take(m, -1)
	if outcome != geography.Unknown {
		s.proven[key] = outcome
	}
	return outcome
}

func (s *search) take(m move, words int) {
	m.left -= words
	s.left[m.From] -= words
	s.hash += uint64(words) * m.key
}

func (s *search) isSpent() bool {
	const nodesPerLook = 256
	if s.nodes++; s.nodes%nodesPerLook == 0 && s.err == nil {
		if s.err = interrupt.Check(s.ctx); s.err != nil {
			s.steps = 0
		}
	}
	return s.steps <= 0
}
