package queens

import (
	"iter"
	"math"
	"math/bits"
)

// A Placement gives the column of each row's cat.
type Placement [MaxSize]uint8

// A Position is a game in progress. Searches copy it, and never undo.
type Position struct {
	Open Set
	Free [Kinds]Indexes
	Cats Placement // only the rows that are not free have meaning
}

// Start returns the position in which every cell is open.
func (g *Grid) Start() Position {
	lines := Indexes(1)<<g.size - 1
	return Position{Open: g.all, Free: [Kinds]Indexes{Row: lines, Column: lines, Region: g.numbers}}
}

// Solved reports whether every cat is placed.
func (p *Position) Solved() bool { return p.Free[Row] == 0 }

// FreeCount returns the number of units that have no cat.
func (p *Position) FreeCount() int { return int(Kinds) * p.Free[Row].Count() }

// FreeUnits yields the units that have no cat: regions, which the eye finds first, then rows, then columns.
func (p *Position) FreeUnits() iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for _, kind := range [...]Kind{Region, Row, Column} {
			for rest := p.Free[kind]; rest != 0; rest &= rest - 1 {
				if !yield(Unit{kind, rest.First()}) {
					return
				}
			}
		}
	}
}

// Put places a cat on cell, and leaves open the cells that it attacks.
func (g *Grid) Put(p *Position, cell int) {
	row, col := g.row[cell], g.col[cell]
	p.Cats[row] = col
	p.Free[Row] &^= 1 << (row & 31)
	p.Free[Column] &^= 1 << (col & 31)
	p.Free[Region] &^= 1 << (g.regionOf[cell] & 31)
	p.Open.Remove(cell)
}

// Place places a cat on cell, and rules out the cells that it attacks.
func (g *Grid) Place(p *Position, cell int) {
	g.Put(p, cell)
	g.RemoveAttacked(&p.Open, cell)
}

// OpenIn returns the open cells of u.
func (g *Grid) OpenIn(p *Position, u Unit) Set {
	open := p.Open
	open.Keep(g.Cells(u))
	return open
}

// Blockers returns the open cells where a cat would leave the free unit u with no open cell.
func (g *Grid) Blockers(p *Position, u Unit) Set {
	blockers, cells := p.Open, g.Cells(u)
	blockers.RemoveAll(cells)
	for cell := range p.Open.AllShared(cells) {
		if !g.KeepAttacked(&blockers, cell) {
			break
		}
	}
	return blockers
}

// NoCat stands for no cell, where a cat's is expected.
const NoCat = -1

// Narrow takes the step that a free unit offers: it places the cat if one cell is left, and otherwise rules out
// the unit's blockers. It returns that cat or NoCat, and whether p changed. An empty unit offers nothing.
func (g *Grid) Narrow(p *Position, u Unit) (cat int, progress bool) {
	switch cells := g.Cells(u); p.Open.Shared(cells) {
	case 0:
		return NoCat, false
	case 1:
		cat = p.Open.FirstShared(cells)
		g.Place(p, cat)
		return cat, true
	}
	blockers := g.Blockers(p, u)
	p.Open.RemoveAll(&blockers)
	return NoCat, !blockers.Empty()
}

// scarcest returns a free unit with few open cells, and how many. It looks at
// lines only while that leaves more than two choices, since they seldom do better.
func (g *Grid) scarcest(p *Position) (unit *Set, fewest int) {
	unit, fewest = scarcestOf(&g.regions, p.Free[Region], &p.Open)
	for kind := Row; kind <= Column && fewest > 2; kind++ {
		if line, n := scarcestOf(&g.lines[kind], p.Free[kind], &p.Open); n < fewest {
			unit, fewest = line, n
		}
	}
	return unit, fewest
}

// scarcestOf is where the solver spends its time. It packs each count with its
// index, so that one min finds both without a branch to mispredict.
func scarcestOf(units *[MaxSize]Set, free Indexes, open *Set) (unit *Set, fewest int) {
	const indexBits = 5
	best := math.MaxInt
	if open.used <= 2 { // up to 11×11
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
