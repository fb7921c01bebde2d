package queens

import (
	"iter"
	"math"
	"math/bits"
)

// A Placement gives the column of each row's cat.
type Placement [MaxSize]uint8

// CatsOf returns the cells of a placement's cats.
func (g *Grid) CatsOf(placement Placement) Set {
	cats := g.none
	for row, col := range placement[:g.size] {
		cats.Add(row*g.size + int(col))
	}
	return cats
}

func (g *Grid) placementOf(cats *Set) (placement Placement) {
	for cell := range cats.All() {
		placement[g.row[cell]] = g.col[cell]
	}
	return placement
}

// A Position is a game in progress. Searches copy it, and never undo.
type Position struct {
	Open Set
	Free [Kinds]Indexes
	Cats Set
}

// Start returns the position in which every cell is open.
func (g *Grid) Start() Position {
	lines := Indexes(1)<<g.size - 1
	return Position{Open: g.all, Cats: g.none, Free: [Kinds]Indexes{Row: lines, Column: lines, Region: g.numbers}}
}

// Solved reports whether every cat is placed.
func (p *Position) Solved() bool { return p.Free[Row] == 0 }

// FreeCount returns the number of free units.
func (p *Position) FreeCount() int { return int(Kinds) * p.Free[Row].Count() }

// FreeUnits yields the free units: regions, which the eye finds first, then rows, then columns.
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

// Need returns how many more cats u must get.
func (g *Grid) Need(p *Position, u Unit) int { return g.stars - p.Cats.Shared(g.Cells(u)) }

// Attacked returns the open cells that a cat on cell rules out: those that touch it, and
// the rest of each unit that it fills. It is the same whether or not p has that cat yet.
func (g *Grid) Attacked(p *Position, cell int) Set {
	attacked, others := g.touching[cell], p.Cats
	others.Remove(cell)
	for kind := range Kinds {
		if cells := g.Cells(g.UnitOf(kind, cell)); others.Shared(cells)+1 >= g.stars {
			attacked.AddAll(cells)
		}
	}
	attacked.Remove(cell)
	attacked.Keep(&p.Open)
	return attacked
}

// Put places a cat on cell, and leaves open the cells that it attacks.
func (g *Grid) Put(p *Position, cell int) {
	p.Cats.Add(cell)
	p.Open.Remove(cell)
	if g.stars == 1 { // no need to count
		p.Free[Row] &^= 1 << (g.row[cell] & 31)
		p.Free[Column] &^= 1 << (g.col[cell] & 31)
		p.Free[Region] &^= 1 << (g.regionOf[cell] & 31)
		return
	}
	for kind := range Kinds {
		if u := g.UnitOf(kind, cell); g.Need(p, u) <= 0 {
			p.Free[kind] &^= 1 << u.Index
		}
	}
}

// Place places a cat on cell, and rules out the cells that it attacks.
func (g *Grid) Place(p *Position, cell int) {
	g.Put(p, cell)
	if g.stars == 1 {
		g.RemoveAttacked(&p.Open, cell)
		return
	}
	p.Open.RemoveAll(&g.touching[cell])
	for kind := range Kinds {
		if u := g.UnitOf(kind, cell); !p.Free[kind].Has(u.Index) {
			p.Open.RemoveAll(g.Cells(u))
		}
	}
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
