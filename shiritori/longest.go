package shiritori

import (
	"cmp"
	"context"

	"github.com/asobi/asobi/internal/interrupt"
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
// If ctx ends first, it returns the best chain so far, or at least its first 16,384 words, with ctx.Err().
// That chain can be played, and its Bound is true. A game that is over has an empty chain.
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
	words, cut := g.wordsAlong(ctx, vertices)
	return Chain{Words: words, Bound: bound}, cmp.Or(err, cut)
}

// afterTheEnd is how many words are spelt out even if the context has ended.
const afterTheEnd = 4 * wordsPerLook

// wordsAlong returns a different unused reading for each step of a trail through g's graph, or for its first steps
// with the error of ctx.
func (g Game) wordsAlong(ctx context.Context, vertices []int) ([]Word, error) {
	if len(vertices) > afterTheEnd+1 && ctx.Err() != nil { // even to make room for them all takes a while
		words, _ := g.wordsAlong(ctx, vertices[:afterTheEnd+1])
		return words, ctx.Err()
	}
	words := make([]Word, 0, len(vertices)-1)
	// The places that take one edge form a list, which is made when the trail first leaves its head.
	first, next := make([][]int32, len(g.list.kanas)), make([]int32, len(g.list.openings))
	for step, to := range vertices[1:] {
		if step >= afterTheEnd && step%wordsPerLook == 0 && interrupt.Check(ctx) != nil {
			return words, ctx.Err()
		}
		from := vertices[step]
		if first[from] == nil {
			first[from] = g.linkByTail(from, next)
		}
		place := first[from][to]
		words, first[from][to] = append(words, g.list.entries[place].Word), next[place]
	}
	return words, nil
}

// linkByTail returns, by the vertex that it leads to, the first place of an unused reading with that head.
// It notes the later ones in next.
func (g Game) linkByTail(head int, next []int32) (first []int32) {
	first = make([]int32, g.list.losingVertex()+1)
	ends := make([]*int32, len(first))
	for to := range ends {
		ends[to] = &first[to]
	}
	for place := range g.usedPlaces.Missing(g.list.starts[head], g.list.starts[head+1]) {
		if to := g.list.edge(place).To; !g.list.entries[place].repeat {
			*ends[to], ends[to] = int32(place), &next[place]
		}
	}
	return first
}
