package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A group is some units of one kind whose open cells lie within units of another that need as many cats.
// The inner units use up the outer ones, which have no cat to spare.
type group struct{ inner, outer units }

func (g group) size() int { return max(g.inner.indexes.Count(), g.outer.indexes.Count()) }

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
	p.move.first, p.move.second, p.move.marks = g.inner, g.outer, p.usedUp(&p.at, g)
	return g.inner.kind == queens.Region
}

func (p *Player) linesInRegions() bool { return p.move.first != units{} }

// usedUp returns the other open cells of g's outer units, or none if g is no group in this position.
func (r *reasoner) usedUp(at *queens.Position, g group) queens.Set {
	r.work += g.size()
	inner, outer := r.cells(g.inner), r.cells(g.outer)
	spare := r.grid.Stars() * (g.outer.indexes.Count() - g.inner.indexes.Count())
	if !at.Open.SharedWithin(&inner, &outer) || spare != at.Cats.Shared(&outer)-at.Cats.Shared(&inner) {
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
	return group{only(inner), only(outer)}, at.Open.SharedWithin(cells, r.grid.Cells(outer)) && r.need(at, inner) == r.need(at, outer)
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
		r.addGroups(at, units{queens.Region, at.Free[queens.Region]}, kind, &linesOf[kind], &regionsOf[kind])
	}
	for kind := range queens.Region {
		r.addGroups(at, units{kind, at.Free[kind]}, queens.Region, &regionsOf[kind], &linesOf[kind])
	}
	return r.found
}

// addGroups needs to try no subsets. Pair as many of the outer units' cats as can be with inner
// units that reach them: a group holds both halves of a pair or neither (Hall's theorem).
// So the least group around a unit is the outer units that it reaches, their partners,
// the outer units that those reach, and so on. Around a unit that got too few partners, which
// happens under a wrong supposition, that is a group that leaves it no room.
func (r *reasoner) addGroups(at *queens.Position, free units, outerKind queens.Kind, reaches, reachedBy *reach) {
	pairs := pairing{reaches: reaches}
	for outer := range at.Free[outerKind].All() {
		pairs.needs[outer] = uint8(r.need(at, queens.Unit{Kind: outerKind, Index: outer}))
	}
	for inner := range free.indexes.All() {
		for range r.need(at, queens.Unit{Kind: free.kind, Index: inner}) {
			var tried queens.Indexes
			pairs.add(inner, &tried)
		}
	}
	var sprawling queens.Indexes // units whose least group is all of them, and so is that of any unit that leads to one
	for first := range free.indexes.All() {
		g := group{units{kind: free.kind}, units{kind: outerKind}}
		var visitors queens.Indexes // inner units with an open cell in g.outer
		waiting := reaches[first]
		for ; waiting != 0 && waiting&^pairs.taken == 0 && g.inner.indexes&sprawling == 0; waiting &^= g.outer.indexes {
			outer := waiting.First()
			g.outer.indexes |= 1 << outer
			visitors |= reachedBy[outer]
			for _, partner := range pairs.partnersOf(outer) {
				g.inner.indexes |= 1 << partner
				waiting |= reaches[partner]
			}
		}
		if g.inner.indexes == free.indexes || g.inner.indexes&sprawling != 0 {
			sprawling |= 1 << first
		} else if waiting == 0 && visitors != g.inner.indexes && !slices.Contains(r.found, g) {
			r.found = append(r.found, g)
		}
	}
}

// A pairing gives outer units an inner partner for each cat that they need, by Kuhn's augmenting paths.
type pairing struct {
	reaches       *reach
	taken         queens.Indexes // the outer units that have all their partners
	needs, paired [queens.MaxSize]uint8
	partners      [queens.MaxSize][queens.MaxStars]uint8
}

func (p *pairing) partnersOf(outer int) []uint8 { return p.partners[outer][:p.paired[outer]] }

// add finds an outer unit for one cat of inner, moving earlier partners on if need be.
func (p *pairing) add(inner int, tried *queens.Indexes) bool {
	if spare := p.reaches[inner] &^ p.taken; spare != 0 {
		outer := spare.First()
		p.partners[outer][p.paired[outer]] = uint8(inner)
		if p.paired[outer]++; p.paired[outer] == p.needs[outer] {
			p.taken |= 1 << outer
		}
		return true
	}
	for p.reaches[inner]&^*tried != 0 {
		outer := (p.reaches[inner] &^ *tried).First()
		*tried |= 1 << outer
		for i, partner := range p.partnersOf(outer) {
			if p.add(int(partner), tried) {
				p.partners[outer][i] = uint8(inner)
				return true
			}
		}
	}
	return false
}
