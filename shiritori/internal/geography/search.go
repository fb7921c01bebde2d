package geography

import (
	"context"
	"math"

	"github.com/asobi/asobi/internal/interrupt"
)

// An estimate holds a position's proof numbers: how much work seems to be left to show that the
// mover wins, and that the mover loses. One of them is 0 exactly when there is a lemma.
type estimate struct {
	toWin, toLose uint64
	lemma         *lemma
}

const (
	infinite = 1 << 60
	// oneLeaf is the proof number of a single unexplored move, large enough to have fractions.
	oneLeaf = 16
	// lookSteps is what a look at a position costs, in steps, beside the bounds that it checks at one step each.
	lookSteps = 32
)

// patience is how many times harder than the next best a move may come to look before the search
// turns away from it. Turning at once would spend the time walking up and down the tree.
const patience = 2

func settledBy(l *lemma) estimate {
	if l.moverWins {
		return estimate{0, infinite, l}
	}
	return estimate{infinite, 0, l}
}

// A move is an edge, with the estimate of the position after it, in which the opponent is the mover.
type move struct {
	edge int32
	estimate
}

// A frame is a position on the line being searched.
type frame struct {
	vertex              int
	firstMove           int // its moves are those from here on in search.moves
	via                 int // the move that led here, in search.moves
	winLimit, loseLimit uint64
}

// A search is a depth-first proof-number search. It stays below a position until the position is
// settled, or one of its numbers reaches the limit at which some other line looks cheaper.
// It keeps its own stack, since a line can be as long as the word list.
type search struct {
	*position
	line    []frame
	moves   []move
	table   table
	shelves []shelf // by vertex
	draft   draft
	steps   int64
}

func newSearch(p *position) *search {
	return &search{
		position: p,
		table:    newTable(),
		shelves:  make([]shelf, len(p.exits)),
		draft:    draft{index: make([]int32, len(p.edges))},
	}
}

// run searches until the root is settled or the steps pass budget, and returns the root's moves.
func (s *search) run(ctx context.Context, budget int64) ([]move, error) {
	const stepsBetweenPolls = 1 << 16 // well under a millisecond
	s.enter(frame{vertex: s.root(), winLimit: infinite, loseLimit: infinite})
	for nextPoll := int64(0); ; {
		if s.steps >= nextPoll {
			if err := interrupt.Check(ctx); err != nil {
				return nil, err
			}
			nextPoll = s.steps + stepsBetweenPolls
		}
		f := s.line[len(s.line)-1]
		e, best, secondBest := s.assess(f)
		switch {
		case e.toWin < f.winLimit && e.toLose < f.loseLimit && s.steps < budget:
			s.try(best, frame{
				winLimit:  f.loseLimit - e.toLose + s.moves[best].toWin,
				loseLimit: min(f.winLimit, secondBest*patience),
			})
		case len(s.line) == 1:
			return s.moves, nil
		default:
			s.leave(e, best)
		}
	}
}

// assess returns f's numbers, its most promising move, and the number that the next best has.
// To win, the mover needs one move that leaves the opponent lost. To lose, all must leave them won.
func (s *search) assess(f frame) (e estimate, best int, secondBest uint64) {
	e.toWin, secondBest = infinite, infinite
	for i := f.firstMove; i < len(s.moves); i++ {
		m := &s.moves[i]
		if m.toLose < e.toWin {
			best, e.toWin, secondBest = i, m.toLose, e.toWin
		} else {
			secondBest = min(secondBest, m.toLose)
		}
		e.toLose = min(e.toLose+m.toWin, infinite-1)
	}
	if e.toWin == 0 {
		e.toLose = infinite
	}
	s.steps += int64(len(s.moves) - f.firstMove)
	return e, best, secondBest
}

// try plays a move and goes on below it within f's limits.
func (s *search) try(i int, f frame) {
	m := &s.moves[i]
	s.take(m.edge)
	f.vertex, f.via = s.edges[m.edge].To, i
	s.enter(f)
}

// enter puts f on the line, and lists its moves.
func (s *search) enter(f frame) {
	f.firstMove = len(s.moves)
	s.line = append(s.line, f)
	for _, edge := range s.exits[f.vertex] {
		if s.left[edge] == 0 {
			continue
		}
		s.take(edge)
		e := s.look(s.edges[edge].To)
		s.putBack(edge)
		s.moves = append(s.moves, move{edge, e})
	}
}

// leave takes the last frame off the line, and hands what was learnt of it to the move that led there.
func (s *search) leave(e estimate, best int) {
	f := s.line[len(s.line)-1]
	switch {
	case e.toWin == 0:
		e.lemma = s.proveWin(s.moves[best])
	case e.toLose == 0:
		e.lemma = s.proveLoss(f)
	}
	if e.lemma != nil {
		s.shelves[f.vertex].add(e.lemma)
	}
	s.table.put(s.key(f.vertex), e)
	s.line, s.moves = s.line[:len(s.line)-1], s.moves[:f.firstMove]
	s.moves[f.via].estimate = e
	s.putBack(s.moves[f.via].edge)
}

// look returns what is known of the position with the mover at v, or else a first guess.
func (s *search) look(v int) estimate {
	l, looks := s.shelves[v].find(s.left)
	if s.steps += lookSteps + int64(looks); l != nil {
		return settledBy(l)
	}
	if e, ok := s.table.get(s.key(v)); ok && (e.lemma == nil || e.lemma.broken(s.left) == len(e.lemma.bounds)) {
		return e
	}
	// More ways out are more work to refute, but less than in proportion: they share their lemmas.
	return estimate{toWin: oneLeaf, toLose: 1 + uint64(oneLeaf*math.Sqrt(float64(s.degree[v])))}
}

// proveWin returns the lemma that m is there to take, and leaves the opponent lost.
func (s *search) proveWin(m move) *lemma {
	s.draft.require(bound{m.edge, 1, unlimited})
	s.draft.requireAfter(m.edge, m.lemma)
	s.steps += int64(len(m.lemma.bounds))
	return s.draft.finish(true)
}

// proveLoss returns the lemma that each exit of f is gone, or leaves the opponent a win.
func (s *search) proveLoss(f frame) *lemma {
	for _, edge := range s.exits[f.vertex] {
		if s.left[edge] == 0 {
			s.draft.require(bound{edge, 0, 0})
		}
	}
	for _, m := range s.moves[f.firstMove:] {
		s.draft.requireAfter(m.edge, m.lemma)
		s.steps += int64(len(m.lemma.bounds))
	}
	return s.draft.finish(false)
}
