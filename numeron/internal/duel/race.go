package duel

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/asobi/asobi/numeron/internal/codespace"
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
	hurried *hunt
	start   state
	waits   int // the other hunt's turns that come before this one's first
}

// newRace expects the best play of both players.
func newRace(ctx context.Context, p Position, rng *rand.Rand) *race {
	g := &graph{Rules: p.Rules, ctx: ctx, rng: rng, items: p.Attacker.Items | p.Defender.Items, kinds: map[kind]*node{}}
	start := func(hunter, hider Side, at step) state {
		return state{at: g.newNode(hunter.Faces, true), items: hunter.Items&^codespace.Defences | hider.Items&codespace.Defences, step: at}
	}
	hurried := newHurried(g, Habits{})
	r := &race{g, p, runner{hurried, start(p.Attacker, p.Defender, p.step()), 0}, runner{hurried, start(p.Defender, p.Attacker, Defend), 1}}
	if p.Stage == Show {
		r.leading.start.step, r.trailing.start.step = callTwice, Show
	}
	return r
}

// choose returns the move of the player who holds secret.
func (r *race) choose(secret code, other Habits) move {
	mine, theirs := &r.leading, &r.trailing
	if r.position.Stage == Defend || r.position.Stage == Show {
		mine, theirs = theirs, mine
	}
	mine.hurried, theirs.hurried = newHurried(r.graph, Habits{LateHider: other.LateHider}), newHurried(r.graph, Habits{EagerHunter: other.EagerHunter})
	switch {
	case r.position.Stage == Defend:
		return r.defend(secret)
	case r.position.Stage == Show:
		best, _, _ := mine.against(theirs.finish()).best(mine.start)
		return best.move
	case r.position.isEnding():
		return move{number: newEnding(r.position, r.rng).bestCall(r.position)}
	case r.position.Stage == Attack:
		return r.attack(secret)
	}
	return r.bestCall(mine.against(theirs.finish()), mine.start)
}

// finish returns the finish of a hunt that pays no heed to the other.
// Letting it answer the other's finish in turn wins no more matches.
func (who runner) finish() curve { return who.hurried.finish(who.start) }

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
func (who runner) against(rivalFinish curve) *hunt {
	payoff := survival(rivalFinish, who.waits)
	return &hunt{graph: who.hurried.graph, Habits: who.hurried.Habits, payoff: payoff, near: nearTurns, hurried: who.hurried}
}

func (r *race) attackerChance() (chance float64) {
	rival := r.trailing.finish()
	alive := survival(rival, 0)
	for turn, ends := range r.leading.against(rival).finish(r.leading.start) {
		chance += times(ends, alive[turn])
	}
	return min(chance, 1)
}

// bestCall weighs more calls than the search of a hunt does.
func (r *race) bestCall(h *hunt, s state) move {
	if r.err != nil {
		return move{}
	}
	wide := r.newNode(s.at.Belief, true)
	for _, call := range r.manyCalls(wide.Belief) {
		if o := r.graph.call(wide, call); o.won > 0 || len(o.parts) > 1 {
			wide.options[calls] = append(wide.options[calls], o)
		}
	}
	wide.built[calls] = true
	best, _, _ := h.best(s.in(wide))
	return best.move
}

// attack weighs each item against calling at once.
func (r *race) attack(secret code) move {
	start := r.leading.start
	h := r.leading.against(r.trailing.finish())
	chosen, value := move{}, -1.0
	for _, c := range h.choices(start, nil) {
		for i := range c.options {
			o, next := &c.options[i], c.next
			m, worth := o.move, 0.0
			if next.step == firstOfDouble {
				m, worth = move{item: codespace.Double}, r.doubleWorth(secret)
			} else {
				worth = h.worth(start, o, next)
			}
			if worth > value*(1+tie) {
				chosen, value = m, worth
			}
		}
	}
	if chosen.item != 0 {
		return chosen
	}
	start.step = Calling
	return r.bestCall(h, start)
}

// doubleWorth returns the value of a Double now. The attacker knows what each card would show,
// and expects to be asked for the one that serves the defender best.
func (r *race) doubleWorth(secret code) float64 {
	mine, theirs := r.leading, r.trailing
	mine.start.step, mine.start.items = callTwice, mine.start.items&^codespace.Double
	theirs.start.step = Show
	h := theirs.against(mine.finish())
	asked, next, _ := h.best(theirs.start)
	for _, p := range asked.parts {
		if p.answer == cardAt(asked.detail)(secret) {
			return mine.against(h.finish(next.in(p.to))).value(mine.start)
		}
	}
	return 0 // the search was stopped
}

// defend weighs each defence, with the new secret that would serve it best, against a pass.
func (r *race) defend(secret code) move {
	start := r.leading.start
	if len(start.at.Set) > defendUpTo {
		return move{}
	}
	h := r.leading.against(r.trailing.finish())
	chosen, least := move{}, math.Inf(1)
	for _, c := range h.choices(start, nil) {
		for _, o := range c.options {
			next := c.next
			outcomes := []code{secret}
			switch o.item {
			case codespace.Shuffle:
				outcomes = r.shuffled(secret)
			case codespace.Change:
				outcomes = r.changed(secret, o.detail)
			}
			for _, p := range o.parts {
				if len(outcomes) == 0 || o.item == codespace.Change && p.answer != halfAt(o.detail)(secret) {
					continue
				}
				if hidden, danger := r.hide(h, next.in(p.to), outcomes); danger < least*(1-tie) {
					chosen, least = move{o.item, o.detail, hidden}, danger
				}
			}
		}
	}
	return chosen
}

// hide picks the outcome that gives least away to the item that the hunter will use in s,
// and returns the hunter's value against it.
func (r *race) hide(h *hunt, s state, outcomes []code) (safest code, danger float64) {
	asked, next, _ := h.best(s)
	danger = math.Inf(1)
	for _, i := range r.rng.Perm(len(outcomes)) {
		for _, p := range asked.parts {
			if worth := h.value(next.in(p.to)); worth < danger*(1-tie) && codespace.Contains(p.to.Set, outcomes[i]) {
				safest, danger = outcomes[i], worth
			}
		}
	}
	return safest, danger
}
