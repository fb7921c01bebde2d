package duel

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// node is a belief, with the options that have been worked out for it.
type node struct {
	Belief
	index int  // among the graph's nodes
	exact bool // in the present turn, so it stands for its own belief and not for a kind

	options [optionGroups][]option
	built   [optionGroups]bool
}

// group names the options that one item gives, or the calls.
type group int

const (
	stay group = iota // leaves the belief as it is
	targets
	highLows
	slashes
	shuffles
	changes
	cardsShown
	calls
	optionGroups
)

// move is the use of an item or, with none, a call or a pass.
type move struct {
	item   codespace.Items
	detail int  // Target's digit, or the position to change or show
	number code // the call, or the new secret
}

// option is a move and what may come of it.
type option struct {
	move
	won   float64 // the chance that it ends the hunt
	parts []part  // the other outcomes
}

type part struct {
	answer int
	chance float64
	to     *node
}

// graph makes the nodes of both hunts.
type graph struct {
	codespace.Rules
	ctx context.Context
	err error // the context's, once seen; nodes then have no options, which ends every search
	rng *rand.Rand

	items  codespace.Items // that either player has
	kinds  map[kind]*node
	orders *[codespace.Hands][]code // the legal orders of each hand
	nodes  int
	steps  int // secrets judged, asked or moved, and options weighed
}

func (g *graph) newNode(b Belief, exact bool) *node {
	g.nodes++
	return &node{Belief: b, index: g.nodes - 1, exact: exact}
}

// nodeFor returns a node for b itself if exact is set, and otherwise the node of its kind.
func (g *graph) nodeFor(b Belief, exact bool) *node {
	g.steps += len(b.Set)
	if exact {
		return g.newNode(b, true)
	}
	k := kindOf(b.Set, g.items)
	if g.kinds[k] == nil {
		g.kinds[k] = g.newNode(Belief{Set: b.Set}, false)
	}
	return g.kinds[k]
}

func (g *graph) optionsOf(n *node, which group) []option {
	if !n.built[which] && g.err == nil {
		n.options[which], n.built[which] = g.build(n, which), true
		g.err = interrupt.Check(g.ctx)
	}
	return n.options[which]
}

func (g *graph) build(n *node, which group) (options []option) {
	switch which {
	case stay:
		return []option{{parts: []part{{chance: 1, to: n}}}}
	case targets:
		for _, digit := range g.tellingDigits(n) {
			options = append(options, g.ask(n, move{item: codespace.Target, detail: digit}, placeOf(digit)))
		}
	case highLows:
		options = append(options, g.ask(n, move{item: codespace.HighLow}, halves))
	case slashes:
		options = append(options, g.ask(n, move{item: codespace.Slash}, spread))
	case cardsShown:
		for position := range g.Length {
			options = append(options, g.ask(n, move{item: codespace.Double, detail: position}, cardAt(position)))
		}
	case shuffles:
		after, _ := n.byHand().moved(g.shuffled)
		options = append(options, option{move: move{item: codespace.Shuffle}, parts: []part{{chance: 1, to: g.nodeFor(after, n.exact)}}})
	case changes:
		for _, position := range g.changeablePositions(n) {
			if o := g.change(n, position); o.parts != nil {
				options = append(options, o)
			}
		}
	case calls:
		for _, call := range g.fewCalls(n.Belief) {
			options = append(options, g.call(n, call))
		}
	}
	if which == targets || which == highLows || which == slashes { // a question with one answer is no use
		return slices.DeleteFunc(options, func(o option) bool { return len(o.parts) == 1 })
	}
	return options
}

// changeablePositions returns each position in the present turn, and later just the one that is best known.
func (g *graph) changeablePositions(n *node) []int {
	positions := g.rng.Perm(g.Length)
	if n.exact {
		return positions
	}
	var digits [codespace.MaxLen]uint16
	for _, secret := range n.Set {
		for position := range g.Length {
			digits[position] |= 1 << secret.Digit(position)
		}
	}
	return []int{slices.MinFunc(positions, func(a, b int) int { return bits.OnesCount16(digits[a]) - bits.OnesCount16(digits[b]) })}
}

func (g *graph) ask(n *node, m move, q question) option {
	o := option{move: m}
	for _, s := range n.divide(q) {
		o.parts = append(o.parts, part{s.answer, s.chance, g.nodeFor(s.Belief, n.exact)})
	}
	return o
}

func (g *graph) call(n *node, call code) option {
	o := option{move: move{number: call}}
	for _, s := range n.divide(callOf(call)) {
		if s.Set[0] == call {
			o.won = s.chance
		} else {
			o.parts = append(o.parts, part{s.answer, s.chance, g.nodeFor(s.Belief, false)})
		}
	}
	return o
}

// change has a part for each half that the hider may announce. It has none if no secret has a spare card.
func (g *graph) change(n *node, position int) option {
	o, total := option{move: move{item: codespace.Change, detail: position}}, 0.0
	for _, s := range n.divide(halfAt(position)) {
		if after, kept := s.moved(func(secret code) []code { return g.changed(secret, position) }); kept > 0 {
			o.parts = append(o.parts, part{s.answer, times(s.chance, kept), g.nodeFor(after, n.exact)})
			total += times(s.chance, kept)
		}
	}
	for i := range o.parts {
		o.parts[i].chance /= total
	}
	return o
}

func (g *graph) shuffled(secret code) []code {
	if g.orders == nil {
		g.orders = new([codespace.Hands][]code)
		for _, c := range g.All() {
			g.orders[c.Hand()] = append(g.orders[c.Hand()], c)
		}
	}
	g.steps += len(g.orders[secret.Hand()])
	return g.orders[secret.Hand()]
}

func (g *graph) changed(secret code, position int) []code {
	outcomes := make([]code, 0, 4)
	for spares := g.Spares(secret, position); spares != 0; spares &= spares - 1 {
		outcomes = append(outcomes, secret.With(position, uint8(bits.TrailingZeros16(spares))))
	}
	return outcomes
}

// weighedTargets is how many digits are weighed for a Target in the present turn.
const weighedTargets = 3

// tellingDigits returns the digits most worth a Target: several in the present turn, and later just one.
func (g *graph) tellingDigits(n *node) []int {
	var sizes [10][codespace.MaxLen]int
	for _, secret := range n.Set {
		for position := range g.Length {
			sizes[secret.Digit(position)][position]++
		}
	}
	var digits []int
	var left [10]float64
	for _, digit := range g.rng.Perm(10) {
		absent := len(n.Set)
		for _, size := range sizes[digit] {
			left[digit] += work(size)
			absent -= size
		}
		if left[digit] += work(absent); absent < len(n.Set) {
			digits = append(digits, digit)
		}
	}
	slices.SortStableFunc(digits, func(a, b int) int { return cmp.Compare(left[a], left[b]) })
	if n.exact {
		return digits[:min(weighedTargets, len(digits))]
	}
	return digits[:1]
}
