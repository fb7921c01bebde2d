package ladder

import (
	"iter"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// widestBand is the most free lines that Counting adds up. Wider bands finish under 1% more real puzzles.
const widestBand = 4

// A share is the least and the most cats that a region can still put in a band.
type share struct{ least, most int }

// A tally is what the regions can put in a band of lines.
type tally struct {
	band    queens.Set
	need    int
	regions queens.Indexes // that have an open cell in the band
	shares  [queens.MaxSize]share
	total   share
}

// A count is the argument of a Counting move, about one region or else about none.
//
// From below: the other regions can put only so many cats in the band, so this one must put the rest there.
// From above: the others must put so many there, so this one must put its cats elsewhere.
// About none: some regions must put so many there that the band is full.
type count struct {
	fromAbove bool
	region    int8
}

const noRegion = -1

func (r *reasoner) tallyOf(at *queens.Position, lines units) tally {
	t := tally{band: r.cells(lines), need: r.needOf(at, lines)}
	r.work += at.Free[queens.Region].Count()
	for index := range at.Free[queens.Region].All() {
		region := queens.Unit{Kind: queens.Region, Index: index}
		inside := r.grid.OpenIn(at, region)
		if !inside.Meets(&t.band) {
			continue
		}
		r.work += moveWork
		outside, need := inside, r.need(at, region)
		inside.Keep(&t.band)
		outside.RemoveAll(&t.band)
		s := share{least: need - r.room(at, &outside, need), most: r.room(at, &inside, need)}
		t.regions |= 1 << index
		t.shares[index], t.total = s, share{t.total.least + s.least, t.total.most + s.most}
	}
	return t
}

// others returns the regions that a count adds up.
func (t *tally) others(c count) units {
	others := units{kind: queens.Region}
	for index := range t.regions.All() {
		if index != int(c.region) && (!c.fromAbove || t.shares[index].least > 0) {
			others.indexes |= 1 << index
		}
	}
	return others
}

// quotaFrom returns the cells of the count's region that must get so many cats, if that is more than the region alone shows.
func (r *reasoner) quotaFrom(at *queens.Position, t *tally, c count) (cells queens.Set, cats int) {
	region, own := queens.Unit{Kind: queens.Region, Index: int(c.region)}, t.shares[c.region]
	cells = r.grid.OpenIn(at, region)
	if c.fromAbove {
		cells.RemoveAll(&t.band)
		if most := t.need - (t.total.least - own.least); 0 < most && most < own.most { // 0 is for the count about no region
			cats = r.need(at, region) - most
		}
	} else {
		cells.Keep(&t.band)
		if least := t.need - (t.total.most - own.most); least > own.least {
			cats = least
		}
	}
	return cells, cats
}

// tryCount is try, given the tally of m's lines. It also sets m.second to the regions that it adds up.
func (r *reasoner) tryCount(at *queens.Position, t *tally, m *move) {
	if m.second = t.others(m.count); m.second.indexes == 0 {
		return // nothing to add up
	}
	if m.count.region == noRegion {
		if t.total.least == t.need {
			counted := r.cells(m.second)
			m.marks = t.band
			m.marks.Keep(&at.Open)
			m.marks.RemoveAll(&counted)
		}
	} else if cells, cats := r.quotaFrom(at, t, m.count); cats > 0 {
		m.marks, m.places = r.agreed(at, quota{&cells, cats}, quota{})
	}
}

// counts yields the Counting moves that mark a cell, narrow bands first. With one star they are all groups.
func (r *reasoner) counts(at *queens.Position) iter.Seq[move] {
	return func(yield func(move) bool) {
		for width := 1; width <= widestBand && r.grid.Stars() > 1; width++ {
			for lines := range bands(at, width) {
				t := r.tallyOf(at, lines)
				try := func(c count) bool {
					m := move{technique: Counting, first: lines, count: c, marks: r.grid.NoCells()}
					r.tryCount(at, &t, &m)
					return m.marks.Empty() || yield(m)
				}
				if !try(count{true, noRegion}) {
					return
				}
				for region := range t.regions.All() {
					if !try(count{false, int8(region)}) || !try(count{true, int8(region)}) {
						return
					}
				}
			}
		}
	}
}

// bands yields each run of so many free rows or columns. Full lines may lie between them.
func bands(at *queens.Position, width int) iter.Seq[units] {
	return func(yield func(units) bool) {
		for kind := range queens.Region {
			band := units{kind: kind}
			for index := range at.Free[kind].All() {
				if band.indexes |= 1 << index; band.indexes.Count() < width {
					continue
				}
				if !yield(band) {
					return
				}
				band.indexes &= band.indexes - 1
			}
		}
	}
}

// counting finds the count that names the fewest units.
func (p *Player) counting() (found bool) {
	for m := range p.counts(&p.at) {
		if found && m.first.indexes.Count() >= p.move.size() {
			break
		}
		if !found || m.size() < p.move.size() {
			p.move, found = m, true
		}
		if !p.explains {
			break
		}
	}
	return found
}
