package numeron

import (
	"context"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
	"github.com/asobi/asobi/numeron/internal/duel"
)

// View is all that one player of a [Match] may know. Someone at a real table can fill one in.
type View struct {
	Stage             Stage
	MyMove            bool // when the stage is Over, whether I won
	Calls             int  // left in this turn: 2 after Double until the first is made, otherwise 1; only Calling needs it
	Secret            Number
	Items, TheirItems Items      // unused
	Known, Exposed    Calculator // what I know of their secret, and they of mine; both have the match's rules
	Resigned          bool       `json:",omitzero"` // the match is Over because the loser gave up
}

// check returns an error if no match could give the view. A spectator's has no secret.
func (v View) check() error {
	if err := stageNames.Check(v.Stage); err != nil {
		return err
	}
	s := v.Known.space()
	if v.Exposed.space() != s {
		return invalid(viewRulesDiffer)
	}
	for _, items := range []Items{v.Items, v.TheirItems} {
		if err := s.checkItems(items); err != nil {
			return err
		}
	}
	if v.Secret != "" {
		secret, err := s.secret(v.Secret)
		if err != nil {
			return err
		}
		if !codespace.Contains(v.Exposed.set(), secret) {
			return invalid(viewRuledOut)
		}
	}
	attacker, defender := v.Items, v.TheirItems
	if !v.attacks() {
		attacker, defender = defender, attacker
	}
	switch {
	case !v.callsFit():
		return refuse(ErrInvalid, viewCalls, facts{"calls": phrase.Int(v.Calls)})
	case v.Stage == Defend && !defender.canDefend():
		return invalid(viewNoDefence)
	case (v.Stage == Show || v.Calls == 2) && (attacker.Double || s.Repeats):
		return invalid(viewDouble)
	}
	return nil
}

func (v View) checkMyMove() error {
	if err := stageNames.Check(v.Stage); err != nil {
		return err
	}
	switch {
	case v.Stage == Over:
		return refuse(ErrNotNow, matchOver, nil)
	case !v.MyMove:
		return refuse(ErrNotNow, notMyMove, nil)
	}
	return nil
}

// callsFit allows 0 where the stage leaves no doubt.
func (v View) callsFit() bool {
	switch v.Stage {
	case Calling:
		return v.Calls == 1 || v.Calls == 2
	case Show:
		return v.Calls == 0 || v.Calls == 2
	}
	return v.Calls == 0 || v.Calls == 1
}

// attacks reports whether it is the viewer's turn to attack.
func (v View) attacks() bool { return v.MyMove != v.Stage.isDefenders() }

// position returns a checked view of a match that is not over, in the form that the engine uses.
func (v View) position(known, exposed duel.Belief) duel.Position {
	p := duel.Position{
		Rules:    v.Known.packed(),
		Stage:    int(v.Stage),
		Calls:    v.Calls,
		Attacker: duel.Side{Items: v.Items.packed(), Faces: known},
		Defender: duel.Side{Items: v.TheirItems.packed(), Faces: exposed},
	}
	if !v.attacks() {
		p.Attacker, p.Defender = p.Defender, p.Attacker
	}
	return p
}

// WinChance returns the viewer's chance to win, from 0 to 1, as judged by a spectator who sees neither secret
// and takes all possibilities as equally likely. So the two players' chances sum to 1, and v.Secret may be empty.
//
// It is exact, for best play, when no item is left and neither side has more than 8 possibilities.
// Otherwise it is an estimate, made in a bounded number of steps. If ctx ends first, the error is ctx.Err().
func WinChance(ctx context.Context, v View) (float64, error) {
	if err := checkContext(ctx); err != nil {
		return 0, err
	}
	if err := v.check(); err != nil {
		return 0, err
	}
	chance := 1.0 // for the attacker, who made the last move of a match that is over
	if v.Stage != Over {
		var err error
		evenly := v.position(duel.Belief{Set: v.Known.set()}, duel.Belief{Set: v.Exposed.set()})
		if chance, err = evenly.AttackerChance(ctx); err != nil {
			return 0, err
		}
	}
	if v.attacks() {
		return chance, nil
	}
	return 1 - chance, nil
}
