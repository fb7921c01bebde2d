package queens

import "iter"

// A Placement gives the columns of each row's cats.
type Placement [MaxSize]Indexes

// Cells returns the cells of a placement's cats on a grid of the given size.
func (placement *Placement) Cells(size int) Set {
	cats := geometryOf(size).none
	for row, cols := range placement[:size] {
		for col := range cols.All() {
			cats.Add(row*size + col)
		}
	}
	return cats
}

// CatsOf is [Placement.Cells] for g.
func (g *Grid) CatsOf(placement Placement) Set { return placement.Cells(g.size) }

func (g *Grid) placementOf(cats *Set) (placement Placement) {
	for cell := range cats.All() {
		placement[g.row[cell]] |= 1 << g.col[cell]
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

// FreeCount returns three for each free row. With one star that is the number of free units, and with more it is near.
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
		g.fillUnits(&p.Free, cell)
		return
	}
	for kind := range Kinds {
		if u := g.UnitOf(kind, cell); g.Need(p, u) <= 0 {
			p.Free[kind] &^= 1 << u.Index
		}
	}
}

// fillUnits takes all three of cell's units out of free.
func (g *Grid) fillUnits(free *[Kinds]Indexes, cell int) {
	free[Row] &^= 1 << (g.row[cell] & 31)
	free[Column] &^= 1 << (g.col[cell] & 31)
	free[Region] &^= 1 << (g.regionOf[cell] & 31)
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

// Blockers returns the open cells where a cat would leave the free unit u of a one-star grid with no open cell.
func (g *Grid) Blockers(p *Position, u Unit) Set {
	blockers, cells := p.Open, g.Cells(u)
	blockers.RemoveAll(cells)
	if w := &blockers.words; blockers.used <= 4 { // up to 16×16 they stay in registers, and the generator spends its time here
		w0, w1, w2, w3 := w[0], w[1], w[2], w[3]
		for cell := range p.Open.AllShared(cells) {
			reach, region := &g.reach[cell].words, &g.regions[g.regionOf[cell]].words
			w0, w1, w2, w3 = w0&(reach[0]|region[0]), w1&(reach[1]|region[1]), w2&(reach[2]|region[2]), w3&(reach[3]|region[3])
			if w0|w1|w2|w3 == 0 {
				break
			}
		}
		w[0], w[1], w[2], w[3] = w0, w1, w2, w3
		return blockers
	}
	for cell := range p.Open.AllShared(cells) {
		if !g.KeepAttacked(&blockers, cell) {
			break
		}
	}
	return blockers
}

// NoCat stands for no cell, where a cat's is expected.
const NoCat = -1
