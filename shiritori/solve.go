package shiritori

import (
	"cmp"
	"context"

	"github.com/asobi/asobi/shiritori/internal/geography"
)

// A Verdict says who wins with best play on both sides. It is proven, never a guess.
type Verdict struct {
	MoverWins bool // whether the player who is to move wins
	Move      Word // a word that wins, when MoverWins and the game is not over
}

// Solve proves who wins g.
//
// It runs until it has a proof or ctx ends, and what it remembers stays within about 100 MB.
// A list of 300 words mostly takes less than a millisecond. But the problem is PSPACE-complete, and on
// a longer list a position with no quick win may outlast any wait, so give ctx a deadline.
//
// In a game that is over, the mover has won if the last word ended in ン, and has lost otherwise.
// A game that is open, has a dictionary or is Lenient gives an error that wraps [errors.ErrUnsupported], and with no list [ErrNoWordList] too.
func Solve(ctx context.Context, g Game) (Verdict, error) {
	if err := g.checkProof(ctx); err != nil {
		return Verdict{}, err
	}
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	if status := g.Status(); status != Playing {
		return Verdict{MoverWins: status == EndedOnN}, nil
	}
	p := player{Game: g, ctx: ctx}
	result, err := geography.Solve(ctx, p.safeGraph(), g.starts(), geography.Unlimited)
	var verdict Verdict
	if result.Outcome == geography.Win {
		verdict = Verdict{MoverWins: true, Move: p.wordFor(result.Moves[0])}
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Verdict{}, err
	}
	return verdict, nil
}
