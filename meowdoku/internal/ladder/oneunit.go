package ladder

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// lastCell finds a unit with as many open cells as it needs cats. When there is none, it has
// counted every unit's choices, for the rungs above.
func (p *Player) lastCell() bool {
	for _, kind := range [...]queens.Kind{queens.Region, queens.Row, queens.Column} {
		if p.grid.CountOpen(&p.at, kind, &p.choices[kind]) > p.grid.Stars() {
			continue
		}
		for index := range p.at.Free[kind].All() {
			if u := (queens.Unit{Kind: kind, Index: index}); p.choicesIn(u) == p.need(&p.at, u) {
				p.move.first, p.move.marks, p.move.places = only(u), p.grid.OpenIn(&p.at, u), true
				return true
			}
		}
	}
	return false
}

// catRulesOut finds a cat that attacks open cells. Above this rung, no open cell is attacked.
func (p *Player) catRulesOut() bool {
	for cat := range p.uncrossed.All() {
		p.uncrossed.Remove(cat)
		if p.move.marks = p.grid.Attacked(&p.at, cat); !p.move.marks.Empty() {
			p.move.cell = cat
			return true
		}
	}
	return false
}

func (p *Player) regionInLine() bool {
	return p.confined(queens.Region, queens.Row) || p.confined(queens.Region, queens.Column)
}

func (p *Player) lineInRegion() bool {
	return p.confined(queens.Row, queens.Region) || p.confined(queens.Column, queens.Region)
}

// confined finds an inner unit whose open cells all lie in an outer unit that has more, and needs as many cats.
func (p *Player) confined(innerKind, outerKind queens.Kind) bool {
	for index := range p.at.Free[innerKind].All() {
		inner := queens.Unit{Kind: innerKind, Index: index}
		cells := p.grid.Cells(inner)
		outer := p.grid.UnitOf(outerKind, p.at.Open.FirstShared(cells))
		if p.choicesIn(outer) <= p.choicesIn(inner) || !p.at.Open.SharedWithin(cells, p.grid.Cells(outer)) || p.need(&p.at, inner) != p.need(&p.at, outer) {
			continue
		}
		p.move.first, p.move.second, p.move.marks = only(inner), only(outer), p.grid.OpenIn(&p.at, outer)
		p.move.marks.RemoveAll(cells)
		return true
	}
	return false
}

// blocking finds marks that every fit of one unit agrees on. The fewer cells the
// unit has, the easier they are to see.
func (p *Player) blocking() bool {
	fewest := math.MaxInt
	for u := range p.at.FreeUnits() {
		if p.choicesIn(u) >= fewest {
			continue
		}
		var marks queens.Set
		if areCats := p.agreedIn(&p.at, u, &marks); !marks.Empty() {
			p.move.marks, p.move.places, p.move.first, fewest = marks, areCats, only(u), p.choicesIn(u)
			if !p.explains {
				break
			}
		}
	}
	return fewest < math.MaxInt
}

// agreedIn is agreed for one free unit. It is called too often to copy a set out.
func (r *reasoner) agreedIn(at *queens.Position, u queens.Unit, marks *queens.Set) (areCats bool) {
	if r.grid.Stars() == 1 {
		*marks = r.grid.Blockers(at, u)
		return false
	}
	*marks, areCats = r.agreed(at, r.quotaOf(at, u), quota{})
	return areCats
}
