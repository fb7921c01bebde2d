package queens

import (
	"math"
	"math/bits"
)

// This file is the fast path for one star. There a cat rules out so much that plain
// backtracking, which looks at little, is several times faster than the rule of room.

const (
	// sprintPatience is enough for nearly all real puzzles, and about what one weighing costs.
	sprintPatience = 250

	// sweepSteps is the cost of finding every unit's blockers.
	sweepSteps = 8
)

// A stand is the part of a position that a sprint copies.
type stand struct {
	open Set
	free [Kinds]Indexes
}

// sprint tries each cell of the scarcest unit, and so on down. It reports whether it saw
// everything. It uses at up, and writes its cats over the free rows of cats.
func (s *search) sprint(g *Grid, at *stand, cats *Placement) (finished bool) {
	var with stand // out of the loop, where it would move to the heap
	for at.free[Row] != 0 {
		if s.budget--; s.tired() {
			return false
		}
		unit, choices := g.scarcest(at)
		if choices == 0 {
			return true
		}
		for ; choices > 1; choices-- {
			with = *at
			cell := with.place(g, unit, cats)
			if !s.sprint(g, &with, cats) || s.over() {
				return false
			}
			at.open.Remove(cell)
		}
		at.place(g, unit, cats)
	}
	s.add(*cats, g.size)
	return true
}

// place places a cat on the first open cell of a unit, and returns that cell.
func (at *stand) place(g *Grid, unit *Set, cats *Placement) (cell int) {
	if open := &at.open.words; at.open.narrow() {
		cell = bits.TrailingZeros64(open[0] & unit.words[0])
		cell += cell >> 6 * bits.TrailingZeros64(open[1]&unit.words[1]) // no branch to mispredict
		reach, region := &g.reach[cell].words, &g.regions[g.regionOf[cell]].words
		open[0], open[1] = open[0]&^(reach[0]|region[0]), open[1]&^(reach[1]|region[1])
	} else {
		cell = at.open.FirstShared(unit)
		g.RemoveAttacked(&at.open, cell)
	}
	cats[g.row[cell]] = 1 << (g.col[cell] & 31)
	g.fillUnits(&at.free, cell)
	return cell
}

// sweep places forced cats and rules out blockers until there are none.
// It reports whether every free unit still has an open cell.
func (s *search) sweep(g *Grid, p *Position) bool {
	for {
		before := p.Open
		s.budget -= sweepSteps
		for u := range p.FreeUnits() {
			switch cells := g.Cells(u); p.Open.Shared(cells) {
			case 0:
				if p.Free[u.Kind].Has(u.Index) { // or else it was filled during this sweep
					return false
				}
			case 1:
				g.Place(p, p.Open.FirstShared(cells))
			default:
				blockers := g.Blockers(p, u)
				p.Open.RemoveAll(&blockers)
			}
		}
		if p.Open == before {
			return true
		}
	}
}

// scarcest returns a free unit with few open cells, and how many. It looks at
// lines only while that leaves more than two choices, since they seldom do better.
func (g *Grid) scarcest(at *stand) (unit *Set, fewest int) {
	unit, fewest = scarcestOf(&g.regions, at.free[Region], &at.open)
	for kind := Row; kind <= Column && fewest > 2; kind++ {
		if line, n := scarcestOf(&g.lines[kind], at.free[kind], &at.open); n < fewest {
			unit, fewest = line, n
		}
	}
	return unit, fewest
}

// scarcestOf is where a sprint spends its time. It packs each count with its
// index, so that one min finds both without a branch to mispredict.
func scarcestOf(units *[MaxSize]Set, free Indexes, open *Set) (unit *Set, fewest int) {
	const indexBits = 5
	best := math.MaxInt
	if open.narrow() {
		low, high := open.words[0], open.words[1]
		for ; free != 0; free &= free - 1 {
			i := free.First()
			n := bits.OnesCount64(low&units[i].words[0]) + bits.OnesCount64(high&units[i].words[1])
			best = min(best, n<<indexBits|i)
		}
	}
	for ; free != 0; free &= free - 1 {
		i := free.First()
		best = min(best, open.Shared(&units[i])<<indexBits|i)
	}
	return &units[best&(1<<indexBits-1)], best >> indexBits
}
