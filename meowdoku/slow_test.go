package meowdoku_test

import (
	"math"
	"math/bits"
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A slowGame says what each technique means, by trying everything. It is the oracle for the ladder.
type slowGame struct {
	board meowdoku.Board
	marks meowdoku.Marks
}

func (g slowGame) cells(keep func(meowdoku.Cell) bool) (cells []meowdoku.Cell) {
	for row := range g.board.Size() {
		for col := range g.board.Size() {
			if keep(cellOf(row, col)) {
				cells = append(cells, cellOf(row, col))
			}
		}
	}
	return cells
}

func (g slowGame) within(c meowdoku.Cell, units ...meowdoku.Unit) bool {
	index := [...]int{meowdoku.Row: c.Row, meowdoku.Column: c.Col, meowdoku.Region: g.board.Region(c)}
	return slices.ContainsFunc(units, func(u meowdoku.Unit) bool { return index[u.Kind] == u.Index })
}

func (g slowGame) openWhere(keep func(meowdoku.Cell) bool) []meowdoku.Cell {
	return g.cells(func(c meowdoku.Cell) bool { return g.marks[c] == meowdoku.Empty && keep(c) })
}

func (g slowGame) open(units ...meowdoku.Unit) []meowdoku.Cell {
	return g.cells(func(c meowdoku.Cell) bool { return g.within(c, units...) && g.marks[c] == meowdoku.Empty })
}

// free returns the units of the given kinds that still need a cat.
func (g slowGame) free(kinds ...meowdoku.UnitKind) (units []meowdoku.Unit) {
	for _, kind := range kinds {
		for index := range meowdoku.MaxSize {
			u := meowdoku.Unit{Kind: kind, Index: index}
			cells := g.cells(func(c meowdoku.Cell) bool { return g.within(c, u) })
			if len(cells) > 0 && g.need(u) > 0 {
				units = append(units, u)
			}
		}
	}
	return units
}

func (g slowGame) attacks(a, b meowdoku.Cell) bool {
	return a != b && (touch(a, b) || a.Row == b.Row || a.Col == b.Col || g.board.Region(a) == g.board.Region(b))
}

// ruledOutByAll returns the open cells that every way to fill u and v attacks. With u == v those are its blockers.
func (g slowGame) ruledOutByAll(u, v meowdoku.Unit) []meowdoku.Cell {
	inU, inV := g.open(u), g.open(v)
	return g.openWhere(func(c meowdoku.Cell) bool {
		for _, a := range inU {
			for _, b := range inV {
				if !g.attacks(a, b) && !g.attacks(a, c) && !g.attacks(b, c) {
					return false
				}
			}
		}
		return true
	})
}

// usedUp returns the other open cells of the outer units, if those hold all the open cells of as many inner ones.
func (g slowGame) usedUp(inner, outer []meowdoku.Unit) []meowdoku.Cell {
	if len(inner) != len(outer) || slices.ContainsFunc(g.open(inner...), func(c meowdoku.Cell) bool { return !g.within(c, outer...) }) {
		return nil
	}
	return slices.DeleteFunc(g.open(outer...), func(c meowdoku.Cell) bool { return g.within(c, inner...) })
}

// smallestGroup tries every set of regions and of lines, and returns the size of the least group that rules out a cell, or 0.
func (g slowGame) smallestGroup() (k int) {
	for _, kinds := range [][2]meowdoku.UnitKind{
		{meowdoku.Region, meowdoku.Row}, {meowdoku.Region, meowdoku.Column}, {meowdoku.Row, meowdoku.Region}, {meowdoku.Column, meowdoku.Region},
	} {
		inners, outers := g.free(kinds[0]), g.free(kinds[1])
		innerNeeds, outerNeeds := g.needs(inners), g.needs(outers)
		reach := make([]uint, len(inners))
		for i, inner := range inners {
			for _, c := range g.open(inner) {
				reach[i] |= 1 << slices.IndexFunc(outers, func(u meowdoku.Unit) bool { return g.within(c, u) })
			}
		}
		for set := uint(1); set < 1<<len(inners); set++ {
			var reached [2]uint // by the others, and by the set
			for i := range inners {
				reached[set>>i&1] |= reach[i]
			}
			n := max(bits.OnesCount(set), bits.OnesCount(reached[1]))
			if reached[0]&reached[1] != 0 && (k == 0 || n < k) && sumOver(innerNeeds, set) == sumOver(outerNeeds, reached[1]) {
				k = n
			}
		}
	}
	return k
}

func (g slowGame) needs(units []meowdoku.Unit) (needs []int) {
	for _, u := range units {
		needs = append(needs, g.need(u))
	}
	return needs
}

func sumOver(values []int, set uint) (sum int) {
	for i, v := range values {
		sum += v * int(set>>i&1)
	}
	return sum
}

// fewestWays returns the least product of open cells among the pairs of units that rule out a cell.
func (g slowGame) fewestWays(sameUnit bool) int {
	fewest, units := math.MaxInt, g.free(meowdoku.Row, meowdoku.Column, meowdoku.Region)
	for i, u := range units {
		for _, v := range units[:i+1] {
			if (u == v) == sameUnit && len(g.ruledOutByAll(u, v)) > 0 {
				fewest = min(fewest, len(g.open(u))*len(g.open(v)))
			}
		}
	}
	return fewest
}

// simplest returns the first of the techniques on the lowest rung that applies,
// or Contradiction for anything beyond TwoUnits.
func (g slowGame) simplest() meowdoku.Technique {
	units := g.free(meowdoku.Row, meowdoku.Column, meowdoku.Region)
	if slices.ContainsFunc(units, func(u meowdoku.Unit) bool { return len(g.open(u)) == 1 }) {
		return meowdoku.LastCell
	}
	for c, mark := range g.marks {
		if mark == meowdoku.Cat && len(g.attacked(c)) > 0 {
			return meowdoku.CatRulesOut
		}
	}
	k := g.smallestGroup()
	switch {
	case k == 1:
		return meowdoku.RegionInLine
	case slices.ContainsFunc(units, func(u meowdoku.Unit) bool { return len(g.ruledOutByAll(u, u)) > 0 }):
		return meowdoku.Blocking
	case k > 1:
		return meowdoku.RegionsInLines
	}
	for i, u := range units {
		if slices.ContainsFunc(units[:i], func(v meowdoku.Unit) bool { return len(g.ruledOutByAll(u, v)) > 0 }) {
			return meowdoku.TwoUnits
		}
	}
	return meowdoku.Contradiction
}

func (g slowGame) withCat(c meowdoku.Cell) slowGame {
	g.marks = g.marks.After(meowdoku.Step{Cats: []meowdoku.Cell{c}})
	return slowGame{g.board, g.marks.After(meowdoku.Step{Crosses: g.attacked(c)})}
}

// settled returns the game as NextCat sees it, with a cross on all that its cats rule out.
func (g slowGame) settled() slowGame {
	for c, mark := range g.marks {
		if mark == meowdoku.Cat {
			g = g.withCat(c)
		}
	}
	return g
}

// follow takes steps by NextCat's conventions, and reports whether each follows from its technique and units.
func (g slowGame) follow(steps []meowdoku.Step) (_ slowGame, ok bool) {
	for _, s := range steps {
		want := g.justify(s)
		for _, c := range s.Crosses {
			if !slices.Contains(want.Crosses, c) {
				return g, false
			}
		}
		if !slices.Equal(want.Cats, s.Cats) || len(s.Cats)+len(s.Crosses) == 0 || s.Technique == meowdoku.Reveal || s.Technique == meowdoku.CatRulesOut {
			return g, false
		}
		g = slowGame{g.board, g.marks.After(s)}.settled()
	}
	return g, true
}

// contradicts reports whether a chain leads from a Contradiction's supposed cat to its empty unit.
func (g slowGame) contradicts(s meowdoku.Step, chain []meowdoku.Step) bool {
	end, ok := g.withCat(s.Because[0]).follow(chain)
	last := s.Units[len(s.Units)-1]
	return ok && len(end.open(last)) == 0 && slices.Contains(end.free(last.Kind), last)
}

// justify returns the step that follows from s's technique and units.
func (g slowGame) justify(s meowdoku.Step) meowdoku.Step {
	want := meowdoku.Step{Technique: s.Technique, Units: s.Units, Supposed: s.Supposed}
	inner, outer := s.Units[:len(s.Units)/2], s.Units[len(s.Units)/2:]
	hasCat := func(u meowdoku.Unit) bool {
		return len(g.cells(func(c meowdoku.Cell) bool { return g.within(c, u) && g.marks[c] == meowdoku.Cat })) > 0
	}
	if s.Technique != meowdoku.CatRulesOut && slices.ContainsFunc(s.Units, hasCat) {
		return want
	}
	switch s.Technique {
	case meowdoku.LastCell:
		want.Cats, want.Because = g.open(s.Units...), g.cells(func(c meowdoku.Cell) bool { return g.within(c, s.Units...) })
	case meowdoku.CatRulesOut:
		if cat := cellOf(s.Units[0].Index, s.Units[1].Index); g.marks[cat] == meowdoku.Cat && g.within(cat, s.Units[2]) {
			want.Crosses, want.Because = g.attacked(cat), []meowdoku.Cell{cat}
		}
	case meowdoku.RegionInLine, meowdoku.RegionsInLines, meowdoku.LineInRegion, meowdoku.LinesInRegions:
		regionsFirst := s.Technique == meowdoku.RegionInLine || s.Technique == meowdoku.RegionsInLines
		single := s.Technique == meowdoku.RegionInLine || s.Technique == meowdoku.LineInRegion
		if regionsFirst == (inner[0].Kind == meowdoku.Region) && regionsFirst != (outer[0].Kind == meowdoku.Region) && single == (len(inner) == 1) {
			want.Crosses, want.Because = g.usedUp(inner, outer), g.open(inner...)
		}
	case meowdoku.Blocking, meowdoku.TwoUnits:
		want.Crosses, want.Because = g.ruledOutByAll(s.Units[0], outer[0]), g.open(s.Units...)
	case meowdoku.Contradiction:
		if g.marks[s.Because[0]] == meowdoku.Empty && g.contradicts(s, s.Chain) {
			want.Crosses, want.Chain = s.Because[:1], s.Chain
			want.Units, want.Because = s.Units[:1], s.Because[:1]
		}
	case meowdoku.Reveal:
		want.Cats, want.Units = s.Cats[:1], nil
	}
	return want
}
