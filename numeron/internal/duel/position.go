package duel

import (
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

type code = codespace.Code

// The parts of a turn. The public package's Stage is these numbers.
const (
	Defend  = iota // the defender may shuffle or change
	Attack         // the attacker may use an item, or call
	Show           // the defender picks the card that the attacker shows for a Double
	Calling        // the attacker must call
)

// Side is one player.
type Side struct {
	Items codespace.Items // unused
	Faces Belief          // about the other's secret
}

// Position is all that both players know.
type Position struct {
	Rules              codespace.Rules
	Stage              int
	Calls              int // left in this turn, at Calling
	Attacker, Defender Side
}

// step returns where the attacker's hunt stands.
func (p Position) step() step {
	if p.Stage == Calling && p.Calls == 2 {
		return callTwice
	}
	return step(p.Stage)
}

// Choose returns the best move that it finds for the player to move, who holds secret: an item with the digit or
// position that it names, and the call or the new secret. With no item it is a call or a pass, and at Show the item is Double.
// The random source varies the choice among moves that look as good.
func (p Position) Choose(ctx context.Context, secret code, opponent Habits, rng *rand.Rand) (item codespace.Items, detail int, number code, err error) {
	r := newRace(ctx, p, rng)
	best := r.choose(secret, opponent)
	return best.item, best.detail, best.number, r.err
}

// AttackerChance returns the attacker's chance to win.
// It is exact in an ending, where no item is left and neither belief has more than 8 secrets.
func (p Position) AttackerChance(ctx context.Context) (float64, error) {
	if p.isEnding() {
		return newEnding(p, rand.New(new(rand.PCG))).attackerChance(p), nil
	}
	r := newRace(ctx, p, rand.New(new(rand.PCG)))
	chance := r.attackerChance()
	return chance, r.err
}

// times multiplies, and rounds the product. Without the conversion some processors would fuse it
// with a following addition, round differently, and so now and then choose another move.
func times(a, b float64) float64 { return float64(a * b) }
