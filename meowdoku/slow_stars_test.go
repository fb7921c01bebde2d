package meowdoku_test

import (
	"fmt"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/meowdoku"
)

// This file reads a step with several stars as a player would: from its own fields and the marks, never the solution.

func touch(a, b meowdoku.Cell) bool {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) == 1
}

func (g slowGame) need(units ...meowdoku.Unit) int {
	need := g.board.Stars() * len(units)
	for c, mark := range g.marks {
		if mark == meowdoku.Cat && g.within(c, units...) {
			need--
		}
	}
	return need
}

func (g slowGame) unitsOf(c meowdoku.Cell) []meowdoku.Unit {
	return []meowdoku.Unit{{Kind: meowdoku.Row, Index: c.Row}, {Kind: meowdoku.Column, Index: c.Col}, {Kind: meowdoku.Region, Index: g.board.Region(c)}}
}

// attacked returns the open cells that touch a cat on the board, or share a full unit with it.
func (g slowGame) attacked(cat meowdoku.Cell) []meowdoku.Cell {
	full := slices.DeleteFunc(g.unitsOf(cat), func(u meowdoku.Unit) bool { return g.need(u) > 0 })
	return g.openWhere(func(c meowdoku.Cell) bool { return touch(cat, c) || g.within(c, full...) })
}

// A slowQuota is open cells that must get so many cats.
type slowQuota struct {
	cells []meowdoku.Cell
	cats  int
}

// A slowFit is cats being tried, with what the units that a step names still take.
type slowFit struct {
	slowGame
	takes map[meowdoku.Unit]int
	cats  []meowdoku.Cell
}

func (f slowFit) allows(c meowdoku.Cell) bool {
	for _, u := range f.unitsOf(c) {
		if takes, named := f.takes[u]; named && countOf(f.cats, func(cat meowdoku.Cell) bool { return f.within(cat, u) }) >= takes {
			return false
		}
	}
	return !slices.ContainsFunc(f.cats, func(cat meowdoku.Cell) bool { return cat == c || touch(cat, c) })
}

func (f slowFit) with(c meowdoku.Cell) slowFit {
	f.cats = append(slices.Clip(f.cats), c)
	return f
}

func (f slowFit) meets(quotas ...slowQuota) bool {
	for _, q := range quotas {
		if countOf(f.cats, func(c meowdoku.Cell) bool { return slices.Contains(q.cells, c) }) < q.cats {
			return slices.ContainsFunc(q.cells, func(c meowdoku.Cell) bool { return f.allows(c) && f.with(c).meets(quotas...) })
		}
	}
	return true
}

func (f slowFit) room(cells []meowdoku.Cell) (n int) {
	for f.meets(slowQuota{cells, n + 1}) {
		n++
	}
	return n
}

// forces reports whether every way to meet the quotas has a mark on a cell.
func (f slowFit) forces(c meowdoku.Cell, mark meowdoku.Mark, quotas ...slowQuota) bool {
	if mark == meowdoku.Cross {
		return !f.with(c).meets(quotas...)
	}
	quotas = slices.Clone(quotas)
	for i, q := range quotas {
		quotas[i].cells = slices.DeleteFunc(slices.Clone(q.cells), func(other meowdoku.Cell) bool { return other == c })
	}
	return !f.meets(quotas...)
}

func countOf(cells []meowdoku.Cell, counts func(meowdoku.Cell) bool) (n int) {
	for _, c := range cells {
		if counts(c) {
			n++
		}
	}
	return n
}

func ofKind(units []meowdoku.Unit, regions bool) []meowdoku.Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u meowdoku.Unit) bool { return (u.Kind == meowdoku.Region) != regions })
}

// openIn returns the open cells of some units that are, or are not, in others.
func (g slowGame) openIn(units []meowdoku.Unit, inside bool, others []meowdoku.Unit) []meowdoku.Cell {
	return g.openWhere(func(c meowdoku.Cell) bool { return g.within(c, units...) && g.within(c, others...) == inside })
}

// readWay reads steps by NextCat's conventions, and returns the game that they lead to.
func (g slowGame) readWay(steps []meowdoku.Step, supposed bool) (slowGame, error) {
	for _, s := range steps {
		if err := g.read(s); err != nil || s.Supposed != supposed {
			return g, fmt.Errorf("%v, %+v: %w", s, []meowdoku.Step{s}, err)
		}
		g = slowGame{g.board, g.marks.After(s)}.settled()
	}
	return g, nil
}

// read returns an error unless all that a step says is true, and its marks follow from that.
func (g slowGame) read(s meowdoku.Step) error {
	marks := meowdoku.Marks{}.After(s)
	if (len(s.Cats) > 0) == (len(s.Crosses) > 0) || len(g.openWhere(func(c meowdoku.Cell) bool { return marks[c] != meowdoku.Empty })) != len(marks) {
		return fmt.Errorf("the marks are not new, or not of one kind")
	}
	if s.Technique == meowdoku.Contradiction {
		var err error
		if g, err = g.withCat(s.Because[0]).readWay(s.Chain, true); err != nil {
			return err
		}
	}
	fit, want := slowFit{slowGame: g, takes: map[meowdoku.Unit]int{}}, s
	want.Counts, want.Limits = nil, nil
	var quotas []slowQuota
	for _, u := range s.Units {
		fit.takes[u], want.Counts = g.need(u), append(want.Counts, g.need(u))
		quotas = append(quotas, slowQuota{g.open(u), g.need(u)})
	}
	for _, l := range s.Limits {
		fit.takes[l.Unit], want.Limits = g.need(l.Unit), append(want.Limits, meowdoku.Limit{Unit: l.Unit, Cats: g.need(l.Unit)})
	}
	follows := func(c meowdoku.Cell) bool { return fit.forces(c, marks[c], quotas...) }
	switch s.Technique {
	case meowdoku.LastCell, meowdoku.Blocking, meowdoku.TwoUnits:
	case meowdoku.CatRulesOut:
		want.Crosses = g.attacked(s.Because[0])
		follows = func(c meowdoku.Cell) bool { return touch(c, s.Because[0]) || g.within(c, s.Units...) }
	case meowdoku.Squeeze:
		follows = func(c meowdoku.Cell) bool {
			return squeezes(s.Blocks, g.open(s.Units...), g.need(s.Units...)) && slices.ContainsFunc(s.Blocks, func(block []meowdoku.Cell) bool {
				return slices.Contains(s.Because, block[0]) && fit.forces(c, marks[c], slowQuota{block, 1})
			})
		}
	case meowdoku.Counting:
		if quotas = fit.count(&want); quotas == nil {
			follows = func(meowdoku.Cell) bool { return true }
		}
	case meowdoku.Contradiction:
		want.Crosses, follows = s.Because, func(meowdoku.Cell) bool { return len(quotas) == 1 && !fit.meets(quotas...) }
	case meowdoku.Reveal:
		return fmt.Errorf("it gives no reason")
	default:
		regionsFirst := s.Technique == meowdoku.RegionInLine || s.Technique == meowdoku.RegionsInLines
		inner, outer := ofKind(s.Units, regionsFirst), ofKind(s.Units, !regionsFirst)
		want.Units, want.Crosses, want.Because = slices.Concat(inner, outer), g.openIn(outer, false, inner), g.open(inner...)
		follows = func(meowdoku.Cell) bool {
			return g.need(inner...) == g.need(outer...) && g.openIn(inner, false, outer) == nil
		}
	}
	if diff := cmp.Diff(want, s); diff != "" {
		return fmt.Errorf("(-want +got):\n%s", diff)
	}
	for c := range marks {
		if !follows(c) {
			return fmt.Errorf("the mark on %v does not follow", c)
		}
	}
	return nil
}

// squeezes reports whether some blocks cover the cells, hold one cat each at most, and are all needed.
func squeezes(blocks [][]meowdoku.Cell, cells []meowdoku.Cell, need int) bool {
	for _, block := range blocks {
		for _, c := range block {
			if countOf(block, func(other meowdoku.Cell) bool { return touch(c, other) }) != len(block)-1 {
				return false
			}
		}
	}
	covered := slices.Concat(blocks...)
	return len(blocks) == need && countOf(cells, func(c meowdoku.Cell) bool { return slices.Contains(covered, c) }) == len(cells)
}

// count works out a Counting step's shares and ringed cells, and returns the quota that they prove.
// Where they fill the lines instead, it works out the crosses.
func (f slowFit) count(s *meowdoku.Step) []slowQuota {
	lines, regions := ofKind(s.Units, false), ofKind(s.Units, true)
	fromAbove, last := s.Units[0].Kind == meowdoku.Region, s.Units[len(s.Units)-1:]
	left := f.need(lines...)
	for i, u := range s.Units[:len(s.Units)-1] {
		if u.Kind == meowdoku.Region {
			if s.Counts[i] = f.room(f.openIn(s.Units[i:i+1], !fromAbove, lines)); fromAbove {
				s.Counts[i] = f.need(u) - s.Counts[i]
			}
			left -= s.Counts[i]
		}
	}
	switch {
	case last[0].Kind != meowdoku.Region:
		if s.Crosses = nil; left == 0 {
			s.Crosses = f.openIn(lines, false, regions)
		}
		return nil
	case fromAbove:
		left = f.need(last...) - left
	case f.openIn(lines, false, regions) != nil:
		left = 0 // a region was forgotten
	}
	s.Because = f.openIn(last, !fromAbove, lines)
	return []slowQuota{{s.Because, left}}
}
