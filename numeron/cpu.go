package numeron

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/numeron/internal/codespace"
	"github.com/asobi/asobi/numeron/internal/duel"
)

// Level is how well a [CPU] plays. It marshals as its name.
type Level int

// The levels.
const (
	// Expert weighs each move by its chance to win the match.
	Expert Level = iota

	// Casual uses its items by rules of thumb, and now and then overlooks an old answer.
	// It is nearly an even match for a careful person.
	Casual

	// Beginner often overlooks answers, forgets its items, and defends too late.
	// A careful person beats it most of the time.
	Beginner
)

var levelNames = enum.Names[Level]{Package: pkg, Kind: ErrInvalid, Type: "Level", Values: []string{"Expert", "Casual", "Beginner"}}

// String returns the level's name, such as "Casual".
func (l Level) String() string { return levelNames.String(l) }

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads a level's name, in either letter case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(l, text) }

// UnmarshalJSON reads a string of the name.
func (l *Level) UnmarshalJSON(data []byte) error { return openText(data, l) }

// CPU is an opponent for a [Match], under any [Rules]. It keeps no state, and sees nothing but its [View].
// The same Seed gives the same secret and the same moves, so draw a new one for each match, and keep it from the players.
type CPU struct {
	Level Level
	Seed  uint64 `json:",string"` // in JSON a string, since JavaScript would round a number
}

// Secret returns the CPU's secret, drawn evenly from the legal numbers. It refuses a Seed of 0, which was never drawn.
func (c CPU) Secret(r Rules) (Number, error) {
	if err := levelNames.Check(c.Level); err != nil {
		return "", err
	}
	s, err := r.space()
	if err != nil {
		return "", err
	}
	if c.Seed == 0 {
		return "", invalid(zeroSeed)
	}
	return numberOf(pick(c.random("secret"), s.All())), nil
}

// Choose returns a legal move for the viewer, whose move it must be. It goes through the clues once,
// and then takes a bounded number of steps. If ctx ends first, the error is ctx.Err().
func (c CPU) Choose(ctx context.Context, v View) (Move, error) {
	if err := c.check(ctx, v); err != nil {
		return Move{}, err
	}
	rng := c.random(fmt.Sprint(v.Stage, v.Known, v.Exposed))
	switch c.Level {
	case Casual:
		return casual.move(ctx, v, rng)
	case Beginner:
		return beginner.move(ctx, v, rng)
	}
	known, err := v.Known.belief(ctx)
	if err != nil {
		return Move{}, err
	}
	exposed, err := v.Exposed.belief(ctx)
	if err != nil {
		return Move{}, err
	}
	secret, _ := v.Known.space().code(v.Secret) // it was checked
	item, detail, number, err := v.position(known, exposed).Choose(ctx, secret, v.theirHabits(), rng)
	if err != nil || item == 0 && v.Stage == Defend {
		return Move{}, err
	}
	return moveOf(item, detail, numberOf(number)), nil
}

func (c CPU) check(ctx context.Context, v View) error {
	if err := checkContext(ctx); err != nil {
		return err
	}
	if err := levelNames.Check(c.Level); err != nil {
		return err
	}
	if v.Secret == "" {
		return invalid(viewNoSecret)
	}
	if err := v.check(); err != nil {
		return err
	}
	return v.checkMyMove()
}

// random returns the CPU's source of chance for one occasion.
func (c CPU) random(occasion string) *rand.Rand {
	h := fnv.New64a()
	fmt.Fprint(h, c.Seed, " ", occasion)
	return rand.New(rand.NewPCG(c.Seed, h.Sum64()))
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// theirHabits takes the opponent to use items as most people do, until their moves show otherwise.
func (v View) theirHabits() duel.Habits {
	habits := duel.Habits{LateHider: true}
	bareCalls := 0 // that followed no item
	for t := v.Known.last; t != nil; t = t.previous {
		if itemOf(t.clue) == codespace.Double {
			bareCalls -= 2
		} else if movesCards(t.clue) && !duel.Late(t.before) {
			habits.LateHider = false
		}
	}
	for _, clue := range v.Exposed.History() {
		switch itemOf(clue) {
		case 0:
			bareCalls++
		case codespace.Target, codespace.HighLow, codespace.Slash:
			bareCalls--
		}
	}
	habits.EagerHunter = bareCalls <= 0
	return habits
}

// belief returns the possibilities with their chances.
func (c Calculator) belief(ctx context.Context) (duel.Belief, error) {
	chances, err := c.unevenChances(ctx)
	return duel.Belief{Set: c.set(), Chances: chances}, err
}
