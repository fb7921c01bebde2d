// Package queens holds the rules of the game, and an exact solver: on an N×N grid of regions,
// place k cats in each row, column and region, no two touching. k is the number of stars.
//
// The words used here, and by the packages built on this one:
//
//   - A cell is a number, row*N + column.
//   - A unit is a row, a column or a region. A line is a row or a column.
//   - A unit is free until it has its k cats. Its need is how many it lacks.
//   - A cell is open while it has no cat and is not ruled out.
//   - A cat attacks the cells that touch it, and the rest of each unit that it fills.
//   - With one star, a blocker of a unit is a cell outside it whose cat would attack all of its open cells.
//   - A position is a game in progress, and a placement is every row's cats.
//   - A rival is another solution than the known one.
//   - A step is about the time that it takes to look at two units. Budgets are in steps, so that they are the same on every machine.
//
// The solver (search.go) backtracks over lines held as bits (backtrack.go, node.go). After each
// choice it asks whether every unit, and every two neighbouring lines, still have room for
// their cats (room.go). One star has a faster way to backtrack (onestar.go). Where either runs
// long, it weighs the cells (weigh.go), by the method of Sinkhorn and Knopp, "Concerning
// nonnegative matrices and doubly stochastic matrices" (1967).
package queens

import "sync"

// MaxSize is the largest grid, and the bound on region numbers.
const MaxSize = 26

// MaxStars is the most cats that a unit may have to hold.
const MaxStars = 6

// A Kind is a kind of unit.
type Kind uint8

// The kinds of unit, and how many there are.
const (
	Row Kind = iota
	Column
	Region
	Kinds
)

// A Unit is a row, a column or a region.
type Unit struct {
	Kind  Kind
	Index int
}

// geometry is what all grids of one size share. It never changes once built.
type geometry struct {
	size      int
	none, all Set
	lines     [Region][MaxSize]Set
	row, col  []uint8 // by cell
	touching  []Set   // by cell: the cells around it
	reach     []Set   // by cell: itself, its row, its column and the cells that touch it
}

var geometries [MaxSize + 1]struct {
	once sync.Once
	*geometry
}

func geometryOf(size int) *geometry {
	cached := &geometries[size]
	cached.once.Do(func() { cached.geometry = newGeometry(size) })
	return cached.geometry
}

func newGeometry(size int) *geometry {
	none := Set{used: (size*size + 63) / 64}
	g := &geometry{size: size, none: none, all: none}
	for i := range size {
		g.lines[Row][i], g.lines[Column][i] = none, none
	}
	for cell := range size * size {
		row, col := cell/size, cell%size
		g.row, g.col = append(g.row, uint8(row)), append(g.col, uint8(col))
		g.all.Add(cell)
		g.lines[Row][row].Add(cell)
		g.lines[Column][col].Add(cell)
	}
	for cell := range size * size {
		row, col := cell/size, cell%size
		touching := none
		for r := max(row-1, 0); r <= min(row+1, size-1); r++ {
			for c := max(col-1, 0); c <= min(col+1, size-1); c++ {
				touching.Add(r*size + c)
			}
		}
		touching.Remove(cell)
		reach := touching
		reach.AddAll(&g.lines[Row][row])
		reach.AddAll(&g.lines[Column][col])
		g.touching, g.reach = append(g.touching, touching), append(g.reach, reach)
	}
	return g
}

// A Grid is a square of cells, divided into regions. A copy is independent of the original.
type Grid struct {
	*geometry
	stars    int
	regions  [MaxSize]Set
	regionOf [MaxSize * MaxSize]uint8
	numbers  Indexes // of the regions that the grid was made with
}

// NewGrid returns a grid of up to MaxSize rows and MaxStars stars, given a region
// number below MaxSize for each cell in reading order. The numbers may have gaps.
func NewGrid(size, stars int, regions []uint8) *Grid {
	g := &Grid{stars: stars} // in a function small enough to inline, so that it can stay on the stack
	g.fill(size, regions)
	return g
}

func (g *Grid) fill(size int, regions []uint8) {
	g.geometry = geometryOf(size)
	copy(g.regionOf[:], regions)
	var numbers Indexes
	for cell, region := range regions {
		g.regions[region].Add(cell)
		numbers |= 1 << (region & 31)
	}
	for region := range numbers.All() {
		g.regions[region].used = g.none.used
	}
	g.numbers = numbers
}

// Size returns the number of rows.
func (g *Grid) Size() int { return g.size }

// Stars returns the number of cats that each unit holds in a solution.
func (g *Grid) Stars() int { return g.stars }

// Touching returns the cells around cell. The caller must not change them.
func (g *Grid) Touching(cell int) *Set { return &g.touching[cell] }

// Regions returns a copy of each cell's region number.
func (g *Grid) Regions() []uint8 { return append([]uint8(nil), g.regionOf[:g.size*g.size]...) }

// NoCells returns an empty set that has room for the grid's cells.
func (g *Grid) NoCells() Set { return g.none }

// Cells returns the cells of u. The caller must not change them.
func (g *Grid) Cells(u Unit) *Set { return &g.units(u.Kind)[u.Index] }

func (g *Grid) units(kind Kind) *[MaxSize]Set {
	if kind == Region {
		return &g.regions
	}
	return &g.lines[kind]
}

// UnitOf returns cell's row, column or region.
func (g *Grid) UnitOf(kind Kind, cell int) Unit {
	switch kind {
	case Row:
		return Unit{Row, int(g.row[cell])}
	case Column:
		return Unit{Column, int(g.col[cell])}
	}
	return Unit{Region, int(g.regionOf[cell])}
}

// RegionOf returns the number of cell's region.
func (g *Grid) RegionOf(cell int) int { return int(g.regionOf[cell]) }

// Paint moves cell to one of the grid's regions.
func (g *Grid) Paint(cell, region int) {
	g.regions[g.regionOf[cell]].Remove(cell)
	g.regions[region].Add(cell)
	g.regionOf[cell] = uint8(region)
}

// KeepAttacked leaves in s only the cells that a cat on cell attacks with one star, and reports whether there are any.
func (g *Grid) KeepAttacked(s *Set, cell int) bool {
	s.Remove(cell)
	reach, region := &g.reach[cell], &g.regions[g.regionOf[cell]]
	var left uint64
	for i := range s.words[:s.used] {
		s.words[i] &= reach.words[i] | region.words[i]
		left |= s.words[i]
	}
	return left != 0
}

// RemoveAttacked takes cell out of s, along with all that a cat there attacks with one star.
func (g *Grid) RemoveAttacked(s *Set, cell int) {
	reach, region := &g.reach[cell], &g.regions[g.regionOf[cell]]
	for i := range s.words[:s.used] {
		s.words[i] &^= reach.words[i] | region.words[i]
	}
}
