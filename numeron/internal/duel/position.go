package duel

import (
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

type code = codespace.Code

// Items is a set of items.
type Items uint8

// The items.
const (
	Double Items = 1 << iota
	Target
	HighLow
	Slash
	Shuffle
	Change

	defences = Shuffle | Change
	itemSets = 1 << 6
)

// Stage is the part of a turn that is to be played.
type Stage uint8

// The stages.
const (
	Defend    Stage = iota // the defender may shuffle or change
	Attack                 // the attacker may use an item, or call
	Show                   // the defender picks the card that the attacker shows for a Double
	CallTwice              // the attacker has two calls to make
	Call                   // the attacker has one
)

// Side is one player.
type Side struct {
	Items Items  // unused
	Faces Belief // about the other's secret
}

// Position is all that both players know.
type Position struct {
	Space              codespace.Space
	Stage              Stage
	Attacker, Defender Side
}

// Move is the use of an item or, when Item is 0, a call or a defender's pass.
// At Show its Item is Double.
type Move struct {
	Item   Items
	Detail int  // Target's digit, or the position to change or show
	Code   code // the call, or the new secret
}

// Choose returns the best move that it finds for the player to move, who holds secret.
// The random source varies the choice among moves that look as good.
func (p Position) Choose(ctx context.Context, secret code, opponent Habits, rng *rand.Rand) (Move, error) {
	r := newRace(ctx, p, rng)
	move := r.choose(secret, opponent)
	return move, r.err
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
