package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A group is k units of one kind whose open cells lie within k units of another.
// The inner units use up the outer ones, which have no cat to spare.
type group struct {
	innerKind, outerKind queens.Kind
	inner, outer         queens.Indexes
}

// regionsInLines yields to the next rung when that has a smaller group: nobody
// counts seven regions in seven rows when two rows in two regions say the same.
func (p *Player) regionsInLines() bool {
	regions := smaller(p.smallestGroup(queens.Region, queens.Row), p.smallestGroup(queens.Region, queens.Column))
	return regions.inner != 0 && smaller(regions, p.smallestLineGroup()) == regions && p.useGroup(regions)
}

func (p *Player) linesInRegions() bool { return p.useGroup(p.smallestLineGroup()) }

func (p *Player) smallestLineGroup() group {
	return smaller(p.smallestGroup(queens.Row, queens.Region), p.smallestGroup(queens.Column, queens.Region))
}

// smaller returns the group with fewer units, or a on a tie. The zero group stands for none.
func smaller(a, b group) group {
	if a.inner == 0 || b.inner != 0 && b.inner.Count() < a.inner.Count() {
		return b
	}
	return a
}

// smallestGroup returns the smallest group that rules out a cell.
//
// There is no need to try subsets. The solution pairs each outer unit with an
// inner one, and a group holds both halves of a pair or neither. So the least
// group around a unit is found by taking the outer units that it reaches, their
// partners, the outer units that those reach, and so on.
func (p *Player) smallestGroup(innerKind, outerKind queens.Kind) (best group) {
	var reaches, reachedBy [queens.MaxSize]queens.Indexes
	for cell := range p.at.Open.All() {
		inner, outer := p.grid.UnitOf(innerKind, cell).Index, p.grid.UnitOf(outerKind, cell).Index
		reaches[inner] |= 1 << outer
		reachedBy[outer] |= 1 << inner
	}
	var partner [queens.MaxSize]int
	for row := range p.at.Free[queens.Row].All() {
		cat := p.catOf(row)
		partner[p.grid.UnitOf(outerKind, cat).Index] = p.grid.UnitOf(innerKind, cat).Index
	}
	for first := range p.at.Free[innerKind].All() {
		g := group{innerKind: innerKind, outerKind: outerKind}
		var visitors queens.Indexes // inner units with an open cell in g.outer
		for waiting := reaches[first]; waiting != 0; waiting &^= g.outer {
			outer := waiting.First()
			g.outer |= 1 << outer
			g.inner |= 1 << partner[outer]
			visitors |= reachedBy[outer]
			waiting |= reaches[partner[outer]]
		}
		if visitors != g.inner {
			best = smaller(best, g)
		}
	}
	return best
}

// useGroup crosses out what else lies in g's outer units.
func (p *Player) useGroup(g group) bool {
	if g.inner == 0 {
		return false
	}
	inner, outer := unitsOf(g.innerKind, g.inner), unitsOf(g.outerKind, g.outer)
	for _, u := range outer {
		p.step.Crosses.AddAll(p.grid.Cells(u))
	}
	for _, u := range inner {
		p.step.Crosses.RemoveAll(p.grid.Cells(u))
	}
	p.step.Crosses.Keep(&p.at.Open)
	p.cite(inner...)
	p.name(outer...)
	return true
}

func unitsOf(kind queens.Kind, indexes queens.Indexes) []queens.Unit {
	units := make([]queens.Unit, 0, queens.MaxSize)
	for index := range indexes.All() {
		units = append(units, queens.Unit{Kind: kind, Index: index})
	}
	return units
}
