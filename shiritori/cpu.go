package shiritori

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/enum"
)

// A Level is how a [CPU] chooses its words. It prints and marshals as its name.
type Level int

const (
	// Classic looks one word ahead. It keeps the candidates that do not end in ン, or all of them if
	// there are none. Among the first 60 it picks the first that leaves the opponent the fewest
	// candidates, counted before the word is removed.
	Classic Level = iota

	// Master searches for a fixed number of steps. It plays a proven win if it finds one,
	// and otherwise the word that is hardest to answer.
	Master
)

var levelNames = enum.Names[Level]{Package: "shiritori", Type: "Level", Values: []string{"Classic", "Master"}}

// String returns the name of the constant.
func (l Level) String() string { return levelNames.String(l) }

// MarshalText returns the name of the constant.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads a name in either letter case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(l, text) }

// ClassicRandomness is the Randomness that makes [Classic] an opponent whom a person can beat.
const ClassicRandomness = 0.34

// A CPU is a computer player. The zero CPU plays at level [Classic], and never strays.
type CPU struct {
	Level Level

	// Randomness is the chance, from 0 to 1, that the CPU strays from its level's choice and picks any
	// candidate. Even then it avoids words that end in ン while it can.
	Randomness float64

	// Seed and the words played decide the draws, so the same CPU in the same game makes the same choice.
	// Give each match a seed of its own.
	Seed uint64
}

// Choose returns the word that c would play in g, to pass to [Game.PlayWord].
// It answers within a fraction of a second on any list.
// An open game gives [ErrNoWordList], and one that is over [ErrGameOver].
func (c CPU) Choose(ctx context.Context, g Game) (Word, error) {
	if err := c.check(ctx, g); err != nil {
		return Word{}, err
	}
	var place int
	switch random := rand.New(rand.NewPCG(c.Seed, g.digest())); {
	case random.Float64() < c.Randomness:
		place = g.randomMove(random)
	case c.Level == Classic:
		place = g.classicMove()
	default:
		var err error
		if place, err = g.masterMove(ctx); err != nil {
			return Word{}, err
		}
	}
	return g.list.entries[place].Word, nil
}

func (c CPU) check(ctx context.Context, g Game) error {
	if err := levelNames.Check(c.Level); err != nil {
		return err
	}
	if !(0 <= c.Randomness && c.Randomness <= 1) {
		return fmt.Errorf("%sRandomness is %v, and must be from 0 to 1", prefix, c.Randomness)
	}
	if err := g.checkSearch(ctx); err != nil {
		return err
	}
	if g.Status() != Playing {
		return ErrGameOver
	}
	return ctx.Err()
}
