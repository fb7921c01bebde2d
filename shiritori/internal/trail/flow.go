package trail

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
)

// errInfeasible reports bounds that no circulation meets.
var errInfeasible = errors.New("trail: no circulation meets the bounds")

// An Arc carries up to Capacity units, each of which earns Gain.
type Arc struct{ From, To, Capacity, Gain int }

// A network holds a flow that Balance turns into the best circulation.
//
// Each node has a price, and an arc's margin is its gain plus the rise in price along it. An arc with
// a positive margin is always full, and one with a negative margin carries its least, which proves that
// no other flow with the same surpluses gains more. So a surplus moves only along arcs of no margin, and
// the prices shift until there is such a way to a deficit.
type network struct {
	arcs  []Arc    // shared by clones
	links [][]link // by node; shared by clones

	loads   []load // by arc
	surplus []int  // by node: inflow less outflow
	price   []int  // by node
}

type load struct{ least, units, most int32 }

// A link is a way to send units to a node: along an arc (direction 1), or by taking them off it (-1).
type link struct{ arc, direction, to, gain int32 }

// newNetwork returns a network of the given arcs, between nodes numbered from 0. It is not yet balanced.
func newNetwork(nodes int, arcs []Arc) *network {
	n := &network{
		arcs: arcs, links: make([][]link, nodes),
		loads: make([]load, len(arcs)), surplus: make([]int, nodes), price: make([]int, nodes),
	}
	for i, a := range arcs {
		n.links[a.From] = append(n.links[a.From], link{int32(i), 1, int32(a.To), int32(a.Gain)})
		n.links[a.To] = append(n.links[a.To], link{int32(i), -1, int32(a.From), int32(-a.Gain)})
		n.loads[i].most = int32(a.Capacity)
		if a.Gain > 0 {
			n.add(i, a.Capacity)
		}
	}
	return n
}

// Clone returns a network that can be changed without changing n.
func (n *network) Clone() *network {
	return &network{n.arcs, n.links, slices.Clone(n.loads), slices.Clone(n.surplus), slices.Clone(n.price)}
}

// Units returns how much an arc carries.
func (n *network) Units(arc int) int { return int(n.loads[arc].units) }

// Gain returns what the flow earns.
func (n *network) Gain() (gain int) {
	for i, a := range n.arcs {
		gain += a.Gain * n.Units(i)
	}
	return gain
}

// Margin returns an arc's margin. In a balanced network an empty arc's is not positive,
// and requiring that arc lowers the best gain by at least as much.
func (n *network) Margin(arc int) int {
	a := n.arcs[arc]
	return a.Gain + n.price[a.To] - n.price[a.From]
}

// IsOpen reports whether an arc may carry anything.
func (n *network) IsOpen(arc int) bool { return n.loads[arc].most > 0 }

// IsRequired reports whether an arc must carry something.
func (n *network) IsRequired(arc int) bool { return n.loads[arc].least > 0 }

// Close lets an arc that is not required carry nothing.
func (n *network) Close(arc int) {
	n.add(arc, -n.Units(arc))
	n.loads[arc].most = 0
}

// Require makes an open arc carry at least one unit.
func (n *network) Require(arc int) {
	n.add(arc, max(0, 1-n.Units(arc)))
	n.loads[arc].least = 1
}

func (n *network) add(arc, units int) {
	n.loads[arc].units += int32(units)
	n.surplus[n.arcs[arc].From] -= units
	n.surplus[n.arcs[arc].To] += units
}

// Balance makes the flow the best circulation. It gives errInfeasible or the error of ctx if it cannot.
func (n *network) Balance(ctx context.Context) error {
	visited := make([]bool, len(n.links))
	for slices.ContainsFunc(n.surplus, func(s int) bool { return s > 0 }) {
		if !n.reprice() {
			return errInfeasible
		}
		for moved := true; moved; {
			if err := interrupt.Check(ctx); err != nil {
				return err
			}
			moved = false
			clear(visited)
			for node, surplus := range n.surplus {
				if surplus > 0 && !visited[node] && n.send(node, surplus, visited) > 0 {
					moved = true
				}
			}
		}
	}
	return nil
}

func (n *network) room(l link) int {
	load := n.loads[l.arc]
	if l.direction > 0 {
		return int(load.most - load.units)
	}
	return int(load.units - load.least)
}

// loss returns the margin that a unit gives up on l. It is never negative where there is room.
func (n *network) loss(from int, l link) int { return n.price[from] - n.price[l.to] - int(l.gain) }

// reprice opens a way without loss from a surplus to the nearest deficit, if there is any way, by Dijkstra's method.
func (n *network) reprice() bool {
	const far = math.MaxInt
	distance, done := make([]int, len(n.links)), make([]bool, len(n.links))
	for node, surplus := range n.surplus {
		if surplus <= 0 {
			distance[node] = far
		}
	}
	for {
		nearest, reach := 0, far
		for node, d := range distance {
			if d < reach && !done[node] {
				nearest, reach = node, d
			}
		}
		if reach == far {
			return false
		}
		if n.surplus[nearest] < 0 {
			for node, d := range distance {
				n.price[node] += min(d, reach)
			}
			return true
		}
		done[nearest] = true
		for _, l := range n.links[nearest] {
			if n.room(l) > 0 {
				distance[l.to] = min(distance[l.to], reach+n.loss(nearest, l))
			}
		}
	}
}

// send moves up to limit units from node to deficits, without loss and through nodes not yet visited.
// It returns how many it moved.
func (n *network) send(node, limit int, visited []bool) (sent int) {
	visited[node] = true
	for _, l := range n.links[node] {
		if visited[l.to] || n.loss(node, l) != 0 {
			continue
		}
		offer := min(limit-sent, n.room(l))
		taken := min(offer, max(0, -n.surplus[l.to]))
		if taken < offer {
			taken += n.send(int(l.to), offer-taken, visited)
		}
		n.add(int(l.arc), taken*int(l.direction))
		if sent += taken; sent == limit {
			break
		}
	}
	return sent
}
