package duel

import "github.com/asobi/asobi/numeron/internal/codespace"

// horizon is the most turns that a hunt is followed for. Five digits, with a Shuffle and a Change, take about nine.
const horizon = 12

// curve has a number for each of the hunter's turns, from the next one on.
type curve [horizon]float64

// A step is where a hunt stands within a turn: at one of the turn's stages, or in the midst of a Double.
type step uint8

// A Double shows a card to the other hunt, which this one cannot see. So the calls of a Double that is only foreseen
// have steps of their own, and the second costs the hunter an extra turn, which is about what the card is worth.
const (
	callTwice step = Calling + 1 + iota
	firstOfDouble
	secondOfDouble
	stepsInTurn
)

// state is a moment in a hunt.
type state struct {
	at    *node
	items codespace.Items // the hunter's for attack, and the hider's for defence
	step  step
	turn  int
}

func (s state) in(n *node) state { s.at = n; return s }

// undefended returns the state after the hider's pass.
func (s state) undefended() state { s.step = Attack; return s }

// hunt finds the play of both sides in a hunt, for one payoff.
//
// Only the near turns have a payoff of their own. From there on each turn is taken to be worth a fixed share of
// the one before. Best play is then the same on every turn, and one hunt, hurried, knows it for all the others.
type hunt struct {
	*graph
	Habits
	payoff  curve
	near    int
	hurried *hunt
	values  [][nearTurns]*table // by node and turn
}

const (
	nearTurns = 3
	hurry     = 0.5 // what a turn is worth beside the one before: in a close race, each costs about half of the chance
)

// table holds the values of one node on one turn.
type table struct {
	known  [stepsInTurn]uint64 // a bit for each set of items
	values [stepsInTurn][codespace.ItemSets]float32
}

// newHurried returns the hunt of a hunter who knows nothing of the other hunt.
func newHurried(g *graph, expected Habits) *hunt {
	h := &hunt{graph: g, Habits: expected, near: 1}
	h.hurried, h.payoff[0] = h, 1
	for turn := 1; turn < horizon; turn++ {
		h.payoff[turn] = h.payoff[turn-1] * hurry
	}
	return h
}

// With more secrets than these, a defence can wait and a Double seldom wins, so neither is weighed.
const (
	defendUpTo = 48
	doubleUpTo = 32
)

// choice is a group of options, and the state that follows them but for the node.
type choice struct {
	options []option
	next    state
}

// choices appends to all, which is empty, what the player to move in s may do. Spending no item comes first.
func (h *hunt) choices(s state, all []choice) []choice {
	add := func(which group, spent codespace.Items, then step, turns int) {
		if s.items&spent == spent {
			all = append(all, choice{h.optionsOf(s.at, which), state{nil, s.items &^ spent, then, s.turn + turns}})
		}
	}
	switch size := len(s.at.Set); s.step {
	case Defend:
		add(stay, 0, Attack, 0)
		if size <= defendUpTo {
			add(shuffles, codespace.Shuffle, Attack, 0)
			add(changes, codespace.Change, Attack, 0)
		}
	case Attack:
		add(stay, 0, Calling, 0)
		add(targets, codespace.Target, Calling, 0)
		add(highLows, codespace.HighLow, Calling, 0)
		add(slashes, codespace.Slash, Calling, 0)
		if size > 1 && size <= doubleUpTo {
			add(stay, codespace.Double, firstOfDouble, 0)
		}
		if h.EagerHunter {
			return eagerly(s, all)
		}
	case Show:
		add(cardsShown, 0, Defend, 0)
	case callTwice:
		add(calls, 0, Calling, 0)
	case Calling:
		add(calls, 0, Defend, 1)
	case firstOfDouble:
		add(calls, 0, secondOfDouble, 0)
	case secondOfDouble:
		add(calls, 0, Defend, 2)
	}
	return all
}

// value returns the payoff that the hunter can expect in s.
func (h *hunt) value(s state) float64 {
	if s.turn >= h.near {
		worth := h.payoff[min(s.turn, horizon-1)]
		s.turn = 0
		return times(worth, h.hurried.value(s))
	}
	for len(h.values) <= s.at.index {
		h.values = append(h.values, [nearTurns]*table{})
	}
	t := h.values[s.at.index][s.turn]
	if t == nil {
		t = new(table)
		h.values[s.at.index][s.turn] = t
	}
	if t.known[s.step]>>s.items&1 == 0 {
		t.known[s.step] |= 1 << s.items // first, since a poor call can lead from a kind to itself, and is then worth nothing
		notices, value := h.notices(s), 0.0
		if notices > 0 {
			_, _, best := h.best(s)
			value = times(notices, best)
		}
		if notices < 1 {
			value += times(1-notices, h.value(s.undefended()))
		}
		t.values[s.step][s.items] = float32(value)
	}
	return float64(t.values[s.step][s.items])
}

// worth returns the value of taking an option in s.
func (h *hunt) worth(s state, o *option, next state) float64 {
	h.steps += len(o.parts)
	sum := times(o.won, h.payoff[s.turn])
	for _, p := range o.parts {
		sum += times(p.chance, h.value(next.in(p.to)))
	}
	return sum
}

// tie is the share by which equal values may differ through rounding.
const tie = 1e-5

// best returns the option that the player to move in s takes. Of equals it is the first.
func (h *hunt) best(s state) (best *option, then state, value float64) {
	for _, c := range h.choices(s, make([]choice, 0, 5)) {
		for i := range c.options {
			worth := h.worth(s, &c.options[i], c.next)
			if best == nil || s.step == Defend && worth < value*(1-tie) || s.step != Defend && worth > value*(1+tie) {
				best, then, value = &c.options[i], c.next, worth
			}
		}
	}
	if best == nil {
		best = new(option) // the search was stopped
	}
	return best, then, value
}

// finish returns the chance that the hunt ends on each turn, when it is played from start.
func (h *hunt) finish(start state) (ends curve) {
	// Carry the chances forward. Each move leads to a later turn, or to a later step in this order.
	order := [stepsInTurn]int{Show: 0, Defend: 1, Attack: 2, callTwice: 3, firstOfDouble: 3, Calling: 4, secondOfDouble: 4}
	var waiting [horizon][5][]state
	chances := map[state]float64{}
	reach := func(s state, chance float64) {
		if s.turn >= horizon {
			return
		}
		before, met := chances[s]
		if chances[s] = before + chance; !met {
			waiting[s.turn][order[s.step]] = append(waiting[s.turn][order[s.step]], s)
		}
	}
	reach(start, 1)
	for turn := range waiting {
		for rank := range waiting[turn] {
			for _, s := range waiting[turn][rank] {
				chance := times(chances[s], h.notices(s))
				if chance < chances[s] {
					reach(s.undefended(), chances[s]-chance)
				}
				if chance == 0 {
					continue
				}
				o, next := h.play(s)
				ends[turn] += times(chance, o.won)
				for _, p := range o.parts {
					reach(next.in(p.to), times(chance, p.chance))
				}
			}
		}
	}
	return ends
}

// play returns the option that is taken in s, on any turn.
func (h *hunt) play(s state) (o *option, next state) {
	player, since := h, 0
	if s.turn >= h.near {
		player, since, s.turn = h.hurried, s.turn, 0
	}
	o, next, _ = player.best(s)
	next.turn += since
	return o, next
}
