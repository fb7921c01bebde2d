package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A group is k units of one kind whose open cells lie within k units of another.
// The inner units use up the outer ones, which have no cat to spare.
type group struct{ inner, outer units }

func (g group) size() int { return g.inner.indexes.Count() }

func (g group) technique() Technique {
	switch regionsInside := g.inner.kind == queens.Region; {
	case regionsInside && g.size() == 1:
		return RegionInLine
	case g.size() == 1:
		return LineInRegion
	case regionsInside:
		return RegionsInLines
	}
	return LinesInRegions
}

// regionsInLines finds the smallest group of either kind, and leaves one of lines to the next
// rung: nobody counts seven regions in seven rows when two rows in two regions say the same.
func (p *Player) regionsInLines() bool {
	p.move.first = units{}
	groups := p.groups(&p.at)
	if len(groups) == 0 {
		return false
	}
	g := slices.MinFunc(groups, func(a, b group) int { return cmp.Compare(a.size(), b.size()) })
	p.move.first, p.move.second, p.move.crosses = g.inner, g.outer, p.usedUp(&p.at, g)
	return g.inner.kind == queens.Region
}

func (p *Player) linesInRegions() bool { return p.move.first != units{} }

// usedUp returns the other open cells of g's outer units, or none if g is no group in this position.
func (r *reasoner) usedUp(at *queens.Position, g group) queens.Set {
	r.work += g.size()
	inner, outer := r.cells(g.inner), r.cells(g.outer)
	if !at.Open.SharedWithin(&inner, &outer) {
		return r.grid.NoCells()
	}
	outer.RemoveAll(&inner)
	outer.Keep(&at.Open)
	return outer
}

// confinement returns the group of one that an inner unit makes with a unit of another kind, if there is one.
func (r *reasoner) confinement(at *queens.Position, inner queens.Unit, outerKind queens.Kind) (group, bool) {
	if (inner.Kind == queens.Region) == (outerKind == queens.Region) {
		return group{}, false
	}
	cells := r.grid.Cells(inner)
	outer := r.grid.UnitOf(outerKind, at.Open.FirstShared(cells))
	return group{only(inner), only(outer)}, at.Open.SharedWithin(cells, r.grid.Cells(outer))
}

// reach gives each unit of one kind the units of another in which it has an open cell.
type reach [queens.MaxSize]queens.Indexes

// groups returns the least group around each free unit, if that rules out a cell.
// Groups of regions come first. The result holds until the next call.
func (r *reasoner) groups(at *queens.Position) []group {
	var linesOf, regionsOf [queens.Region]reach // by kind of line
	for cell := range at.Open.All() {
		region := r.grid.RegionOf(cell)
		for kind := range queens.Region {
			line := r.grid.UnitOf(kind, cell).Index
			linesOf[kind][region] |= 1 << line
			regionsOf[kind][line] |= 1 << region
		}
	}
	r.work += at.Open.Count()/2 + at.FreeCount()*moveWork
	r.found = r.found[:0]
	for kind := range queens.Region {
		r.addGroups(units{queens.Region, at.Free[queens.Region]}, kind, &linesOf[kind], &regionsOf[kind])
	}
	for kind := range queens.Region {
		r.addGroups(units{kind, at.Free[kind]}, queens.Region, &regionsOf[kind], &linesOf[kind])
	}
	return r.found
}

// addGroups needs to try no subsets. Pair as many outer units as can be with inner ones
// that reach them: a group holds both halves of a pair or neither (Hall's theorem).
// So the least group around a unit is the outer units that it reaches, their partners,
// the outer units that those reach, and so on. Around a unit that got no partner, which
// happens under a wrong supposition, that is a group that leaves it no cell.
func (r *reasoner) addGroups(free units, outerKind queens.Kind, reaches, reachedBy *reach) {
	pairs := pairing{reaches: reaches}
	for inner := range free.indexes.All() {
		var tried queens.Indexes
		pairs.add(inner, &tried)
	}
	for first := range free.indexes.All() {
		g := group{units{kind: free.kind}, units{kind: outerKind}}
		var visitors queens.Indexes // inner units with an open cell in g.outer
		waiting := reaches[first]
		for ; waiting != 0 && waiting&^pairs.taken == 0; waiting &^= g.outer.indexes {
			outer := waiting.First()
			partner := pairs.partner[outer]
			g.outer.indexes |= 1 << outer
			g.inner.indexes |= 1 << partner
			visitors |= reachedBy[outer]
			waiting |= reaches[partner]
		}
		if waiting == 0 && visitors != g.inner.indexes && !slices.Contains(r.found, g) {
			r.found = append(r.found, g)
		}
	}
}

// A pairing gives outer units an inner partner each, by Kuhn's augmenting paths.
type pairing struct {
	reaches *reach
	taken   queens.Indexes
	partner [queens.MaxSize]uint8 // by outer unit
}

// add finds inner an outer unit, moving earlier partners on if need be.
func (p *pairing) add(inner int, tried *queens.Indexes) bool {
	if spare := p.reaches[inner] &^ p.taken; spare != 0 {
		p.taken |= 1 << spare.First()
		p.partner[spare.First()] = uint8(inner)
		return true
	}
	for p.reaches[inner]&^*tried != 0 {
		outer := (p.reaches[inner] &^ *tried).First()
		*tried |= 1 << outer
		if p.add(int(p.partner[outer]), tried) {
			p.partner[outer] = uint8(inner)
			return true
		}
	}
	return false
}
