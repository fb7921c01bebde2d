package shiritori

import (
	"context"

	"github.com/asobi/asobi/shiritori/internal/multigraph"
	"github.com/asobi/asobi/shiritori/internal/trail"
)

// A Chain is a way to go on with a game. It is proven to be the longest when len(Words) == Bound.
type Chain struct {
	Words []Word // still to play with Game.PlayWord, in order; the last may end in ン
	Bound int    // no chain has more words than this
}

// Longest returns the longest chain of words that can still be played in g, as if both players
// wanted the game to last. It runs until it has a proof. That takes a few hundredths of a second
// on a whole dictionary, though a list built to be hard could take far longer.
//
// If ctx ends first, it returns the best chain so far, with ctx.Err(). That chain can be played,
// and its Bound is true. A game that is over has an empty chain.
// One that is open, has a dictionary or is Lenient gives an error that wraps [errors.ErrUnsupported], and with no list [ErrNoWordList] too.
func Longest(ctx context.Context, g Game) (Chain, error) {
	if err := g.checkProof(ctx); err != nil {
		return Chain{}, err
	}
	if g.Status() != Playing {
		return Chain{}, nil
	}
	graph := player{Game: g, ctx: ctx}.graph()
	if len(g.list.openings) >= wordsPerLook && ctx.Err() != nil { // the graph may lack words
		return Chain{Bound: len(g.list.openings)}, ctx.Err()
	}
	vertices, bound, err := trail.Longest(ctx, graph, g.starts())
	return Chain{Words: g.wordsAlong(vertices), Bound: bound}, err
}

// wordsAlong returns a different unused reading for each step of a trail through g's graph.
func (g Game) wordsAlong(vertices []int) []Word {
	words := make([]Word, len(vertices)-1)
	// The steps that take one edge form a list, counted from 1 so that 0 ends it.
	firstStep, nextStep := multigraph.New(g.list.losingVertex()+1), make([]int, len(vertices))
	for step := len(words); step > 0; step-- {
		first := &firstStep[vertices[step-1]][vertices[step]]
		*first, nextStep[step] = step, *first
	}
	for place := range g.unused() {
		e := g.list.edge(place)
		if step := firstStep[e.From][e.To]; step != 0 && !g.list.entries[place].repeat {
			words[step-1], firstStep[e.From][e.To] = g.list.entries[place].Word, nextStep[step]
		}
	}
	return words
}
