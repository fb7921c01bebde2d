package generator

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A move gives a straight run of cells to the region at its far end, which so
// grows an arm. An arm can reach a cell that lies deep inside another region.
type move struct {
	cell, side, length int // the run starts at cell, and goes toward side
	to                 int
}

// A repaint remembers where a cell was.
type repaint struct{ cell, from int }

// limits bounds the areas that a move may leave.
type limits struct{ smallest, largest int }

// usualLimits keeps to the look of real levels, whose largest region takes about
// a third of a 10×10 board, more of a smaller one and less of a larger one.
// With more stars every region needs room, and the largest is about twice the mean.
func (d *draft) usualLimits() limits {
	n := d.size
	if d.stars > 1 {
		return limits{smallest: d.leastArea() + 1, largest: n * 22 / 10}
	}
	return limits{smallest: 2, largest: max(2*n+1, min(n*n*35/100, 4*n-7))}
}

// widestLimits is for a repair that the usual limits have brought to a halt.
func (d *draft) widestLimits() limits {
	return limits{smallest: d.leastArea(), largest: d.usualLimits().largest + d.size/2}
}

// aim returns a random move that takes cell from its region, by a run of at most reach cells with no cat.
func (d *draft) aim(cell, reach int) (m move, ok bool) {
	m = move{cell: cell, side: d.rng.IntN(4)}
	from := d.grid.RegionOf(cell)
	for at, region := cell, from; m.length < reach && !d.cats.Has(at); region = m.to {
		if at = d.sides[at][m.side]; at == offGrid {
			break
		}
		m.length++
		m.to = d.grid.RegionOf(at)
		if m.to != from && m.to != region && (m.length == reach || d.rng.IntN(2) == 0) {
			return m, true
		}
	}
	return m, false
}

// bestOf draws moves until it has n, or has drawn for long enough, and returns the one that costs least.
func bestOf(n int, draw func() (move, bool), cost func(move) int) (best move, found bool) {
	const drawsPerMove = 8 // most draws aim at no other region
	least := 0
	for draws := n * drawsPerMove; n > 0 && draws > 0; draws-- {
		if m, ok := draw(); ok {
			n--
			if c := cost(m); !found || c < least {
				best, least, found = m, c, true
			}
		}
	}
	return best, found
}

// roughness estimates how much border a move adds.
func (d *draft) roughness(m move) int {
	added := m.length
	for _, next := range d.sides[m.cell] {
		switch {
		case next == offGrid:
		case d.grid.RegionOf(next) == m.to:
			added--
		case d.grid.RegionOf(next) == d.grid.RegionOf(m.cell):
			added++
		}
	}
	return added
}

// apply makes a move unless it breaks the limits or parts a region's cats. Cells that the arm cuts off from their cats go with it.
func (d *draft) apply(m move, within limits) bool {
	d.undo = d.undo[:0]
	var losers queens.Indexes
	for i, cell := 0, m.cell; i < m.length; i, cell = i+1, d.sides[cell][m.side] {
		if from := d.grid.RegionOf(cell); from != m.to {
			losers |= 1 << from
			d.paint(cell, m.to)
		}
	}
	ok := true
	for region := range losers.All() {
		cutOff := d.cutOff(region)
		for cell := range cutOff.All() {
			d.paint(cell, m.to)
		}
		ok = ok && !cutOff.Meets(&d.cats) && d.area(region) >= within.smallest
	}
	if ok = ok && d.area(m.to) <= within.largest; !ok {
		d.revert()
	}
	return ok
}

func (d *draft) paint(cell, to int) {
	d.undo = append(d.undo, repaint{cell, d.grid.RegionOf(cell)})
	d.grid.Paint(cell, to)
}

// revert takes back the last move.
func (d *draft) revert() {
	for _, r := range d.undo {
		d.grid.Paint(r.cell, r.from)
	}
}

// cutOff returns the cells of a region that have no path to its root.
func (d *draft) cutOff(region int) queens.Set {
	unreached := *d.cells(region)
	unreached.Remove(d.roots[region])
	stack := append(make([]uint8, 0, MaxSize*MaxSize), uint8(d.roots[region]))
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range d.sides[cell] {
			if next != offGrid && unreached.Has(next) {
				unreached.Remove(next)
				stack = append(stack, uint8(next))
			}
		}
	}
	return unreached
}
