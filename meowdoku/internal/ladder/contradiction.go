package ladder

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A chain is the units to look at, in turn, after supposing a cat. Each forces
// a cat or rules out its blockers, which covers every Easy and Medium step.
// The last has no cell left.
type chain []queens.Unit

// shortestChain is the least length worth looking for: the rungs below find any that are shorter.
const shortestChain = 3

// contradiction finds the supposed cat with the shortest chain.
func (p *Player) contradiction() bool {
	var best, room chain
	var supposed int
	for cell := range p.at.Open.All() {
		if cell == p.catOf(p.grid.UnitOf(queens.Row, cell).Index) {
			continue
		}
		from := p.at
		p.grid.Place(&from, cell)
		c, ends := p.follow(from, room[:0])
		if room = c; !ends {
			continue
		}
		if c = p.trim(from, c); best == nil || len(c) < len(best) {
			best, supposed = slices.Clone(c), cell
		}
		if len(best) <= shortestChain {
			break
		}
	}
	if best == nil {
		return false
	}

	p.step.Crosses.Add(supposed)
	p.step.Because = []int{supposed}
	p.name(best...)
	at := p.at
	p.grid.Place(&at, supposed)
	latest := supposed
	for _, u := range best[:len(best)-1] {
		if cat, _ := p.grid.Narrow(&at, u); cat != NoCat {
			latest = cat
		}
		p.step.Because = append(p.step.Because, latest)
	}
	return true
}

// follow appends to c the units that offer a step, forced cats before blockers,
// and reports whether that ends with an empty one.
func (p *Player) follow(at queens.Position, c chain) (_ chain, ends bool) {
	for length := -1; len(c) > length; {
		length = len(c)
		var forced []queens.Unit
		for u := range at.FreeUnits() {
			switch at.Open.Shared(p.grid.Cells(u)) {
			case 0:
				return append(c, u), true
			case 1:
				forced = append(forced, u)
			}
		}
		for u := range at.FreeUnits() {
			if len(forced) > 0 && !slices.Contains(forced, u) {
				continue
			}
			if _, progress := p.grid.Narrow(&at, u); progress {
				c = append(c, u)
			}
		}
	}
	return c, false
}

// trim drops from c every unit that the contradiction can do without.
func (p *Player) trim(from queens.Position, c chain) chain {
	before := make([]queens.Position, len(c))
	before[0] = from
	for i, u := range c[:len(c)-1] {
		before[i+1] = before[i]
		p.grid.Narrow(&before[i+1], u)
	}
	for i := len(c) - 2; i >= 0; i-- {
		if p.stillEnds(before[i], c[i+1:]) {
			c = slices.Delete(c, i, i+1)
		}
	}
	return c
}

func (p *Player) stillEnds(at queens.Position, c chain) bool {
	for _, u := range c[:len(c)-1] {
		p.grid.Narrow(&at, u)
	}
	last := c[len(c)-1]
	return at.Free[last.Kind].Has(last.Index) && !at.Open.Meets(p.grid.Cells(last))
}
