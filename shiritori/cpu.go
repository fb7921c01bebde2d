package shiritori

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// ClassicRandomness makes the [Classic] CPU an opponent that a person can beat.
const ClassicRandomness = 0.34

// A CPU is a computer player. The zero CPU plays at level [Classic] and never strays.
type CPU struct {
	Randomness float64
	Seed       uint64
}

// Choose returns the word that c plays in g.
func (c CPU) Choose(ctx context.Context, g Game) (Word, error) {
	if ctx == nil {
		return Word{}, errNilContext
	}
	if ctx.Err() != nil {
		return Word{}, stopped(ctx)
	}
	if g.list == nil {
		return Word{}, ErrNoWordList
	}
	if g.Status() != Playing {
		return Word{}, fmt.Errorf("%w", ErrGameOver)
	}
	random := rand.New(rand.NewPCG(c.Seed, g.digest()))
	if random.Float64() < c.Randomness {
		return g.list.entries[g.randomMove(random)].Word, nil
	}
	return g.list.entries[g.classicMove()].Word, nil
}
