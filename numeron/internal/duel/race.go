package duel

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// race is the two hunts of one position.
type race struct {
	*graph
	position Position
	leading  runner // the attacker's hunt
	trailing runner // the defender's
}

// runner is a hunt as it starts.
type runner struct {
	start   state
	hurried *hunt
	waits   int // the other hunt's turns that come before this one's first
}

func newRace(ctx context.Context, p Position, rng *rand.Rand) *race {
	g := &graph{Space: p.Space, ctx: ctx, rng: rng, items: p.Attacker.Items | p.Defender.Items, kinds: map[kind]*node{}, fine: int(knob("fine", 16)),
		defendUpTo: int(knob("defend", 48)), doubleUpTo: int(knob("double", 32)), price: int(knob("price", 1)), negligible: knob("negl", 1e-5)}
	start := func(hunter, hider Side, stage Stage) state {
		return state{at: g.newNode(hunter.Faces, true), items: hunter.Items&^defences | hider.Items&defences, stage: stage}
	}
	ours, theirs := newHurried(g, int(knob("alarm", 48))), newHurried(g, g.defendUpTo)
	if p.Stage == Defend || p.Stage == Show {
		ours, theirs = theirs, ours
	}
	r := &race{g, p, runner{start(p.Attacker, p.Defender, p.Stage), ours, 0}, runner{start(p.Defender, p.Attacker, Defend), theirs, 1}}
	if p.Stage == Show {
		r.leading.start.stage, r.trailing.start.stage = CallTwice, Show
	}
	return r
}

// survival returns the chance that a hunt with this finish is not over at each turn of another, which waits for some of its turns.
func survival(finish curve, waits int) (alive curve) {
	for turn := range alive {
		alive[turn] = 1
		for _, chance := range finish[:min(turn+waits, horizon)] {
			alive[turn] = max(alive[turn]-chance, 0)
		}
	}
	return alive
}

// against returns who's hunt, played against a rival with this finish.
func (r *race) against(who runner, rivalFinish curve) *hunt {
	payoff, stumble := survival(rivalFinish, who.waits), knob("stumble", 0.02)
	for turn, worth := range who.hurried.payoff {
		payoff[turn] = times(1-stumble, payoff[turn]) + times(stumble, worth)
	}
	return &hunt{graph: r.graph, payoff: payoff, near: int(knob("near", 3)), hurried: who.hurried, alarm: who.hurried.alarm}
}

// rivalFinish returns the finish of the rival's hunt, played against who's.
func (r *race) rivalFinish(who, rival runner) curve {
	if knob("rounds", 2) == 1 {
		return rival.hurried.finish(rival.start)
	}
	own := who.hurried.finish(who.start)
	return r.against(rival, own).finish(rival.start)
}

func (r *race) attackerChance() (chance float64) {
	rival := r.rivalFinish(r.leading, r.trailing)
	alive := survival(rival, 0)
	for turn, ends := range r.against(r.leading, rival).finish(r.leading.start) {
		chance += times(ends, alive[turn])
	}
	return min(chance, 1)
}

func (r *race) show() Move {
	best, _, _ := r.against(r.trailing, r.rivalFinish(r.trailing, r.leading)).best(r.trailing.start)
	return best.Move
}

func (r *race) call() Move {
	if r.position.isEnding() {
		return Move{Code: newEnding(r.position, r.rng).bestCall(r.position)}
	}
	return r.bestCall(r.against(r.leading, r.rivalFinish(r.leading, r.trailing)), r.leading.start)
}

// bestCall weighs more calls than the search of a hunt does.
func (r *race) bestCall(h *hunt, s state) Move {
	wide := r.newNode(s.at.Belief, true)
	for _, call := range r.manyCalls(wide.Belief) {
		if o := r.graph.call(wide, call); o.won > 0 || len(o.parts) > 1 {
			wide.options[calls] = append(wide.options[calls], o)
		}
	}
	wide.built[calls] = true
	best, _, _ := h.best(s.in(wide))
	return best.Move
}

func (r *race) attack(secret code) Move {
	if r.position.isEnding() {
		return r.call()
	}
	start := r.leading.start
	h := r.against(r.leading, r.rivalFinish(r.leading, r.trailing))
	move, value := Move{}, -1.0
	for _, c := range h.choices(start, nil) {
		for i := range c.options {
			o, next := &c.options[i], c.next
			m, worth := o.Move, 0.0
			if next.stage == firstOfDouble {
				m, worth = Move{Item: Double}, r.doubleWorth(secret)
			} else {
				worth = h.worth(start, o, next)
			}
			if worth > value*(1+tie) {
				move, value = m, worth
			}
		}
	}
	if move.Item != 0 {
		return move
	}
	start.stage = Call
	return r.bestCall(h, start)
}

// doubleWorth returns the value of a Double now. The attacker knows what each card would show,
// and expects to be asked for the one that serves the defender best.
func (r *race) doubleWorth(secret code) float64 {
	mine, theirs := r.leading, r.trailing
	mine.start.stage, mine.start.items = CallTwice, mine.start.items&^Double
	theirs.start.stage = Show
	h := r.against(theirs, mine.hurried.finish(mine.start))
	asked, next, _ := h.best(theirs.start)
	for _, p := range asked.parts {
		if p.answer == cardAt(asked.Detail)(secret) {
			return r.against(mine, h.finish(next.in(p.to))).value(mine.start)
		}
	}
	return 0 // the search was stopped
}

func (r *race) defend(secret code) Move {
	start := r.leading.start
	if len(start.at.Set) > int(knob("defend", 48)) {
		return Move{}
	}
	h := r.against(r.leading, r.rivalFinish(r.leading, r.trailing))
	move, least := Move{}, math.Inf(1)
	for _, c := range h.choices(start, nil) {
		for _, o := range c.options {
			next := c.next
			outcomes := []code{secret}
			switch o.Item {
			case Shuffle:
				outcomes = r.shuffled(secret)
			case Change:
				outcomes = r.changed(secret, o.Detail)
			}
			for _, p := range o.parts {
				if len(outcomes) == 0 || o.Item == Change && p.answer != halfAt(o.Detail)(secret) {
					continue
				}
				if hidden, danger := r.hide(h, next.in(p.to), outcomes); danger < least*(1-tie) {
					move, least = Move{o.Item, o.Detail, hidden}, danger
				}
			}
		}
	}
	return move
}

// hide picks the outcome that is safest in s, and returns the hunter's value against it.
func (r *race) hide(h *hunt, s state, outcomes []code) (safest code, danger float64) {
	mode := knob("hide", 1)
	if mode == 0 {
		return outcomes[r.rng.IntN(len(outcomes))], h.value(s)
	}
	asked, next, value := h.best(s)
	danger = math.Inf(1)
	for _, i := range r.rng.Perm(len(outcomes)) {
		secret, at, worth := outcomes[i], s.at, value
		for _, p := range asked.parts {
			if slices.Contains(p.to.Set, secret) {
				at, worth = p.to, h.value(next.in(p.to))
			}
		}
		if k := slices.Index(at.Set, secret); mode >= 2 && k >= 0 {
			worth *= 1 + 0.05*(at.chance(k)*float64(len(at.Set))-1)
		}
		if worth < danger*(1-tie) {
			safest, danger = secret, worth
		}
	}
	if mode == 3 {
		danger = value
	}
	return safest, danger
}
