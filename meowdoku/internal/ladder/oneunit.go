package ladder

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// lastCell finds a unit with one open cell. When there is none, it has counted
// every unit's choices, for the rungs above.
func (p *Player) lastCell() bool {
	for u := range p.at.FreeUnits() {
		cells := p.grid.Cells(u)
		n := p.at.Open.Shared(cells)
		if n == 1 {
			p.move.cell, p.move.first = p.at.Open.FirstShared(cells), only(u)
			return true
		}
		p.choices[u.Kind][u.Index] = n
	}
	return false
}

// catRulesOut finds a cat that attacks open cells. Above this rung, no open cell is attacked.
func (p *Player) catRulesOut() bool {
	for cat := range p.uncrossed.All() {
		p.uncrossed.Remove(cat)
		if p.move.crosses = p.at.Open; p.grid.KeepAttacked(&p.move.crosses, cat) {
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

// confined finds an inner unit whose open cells all lie in an outer unit that has more.
func (p *Player) confined(innerKind, outerKind queens.Kind) bool {
	for index := range p.at.Free[innerKind].All() {
		inner := queens.Unit{Kind: innerKind, Index: index}
		cells := p.grid.Cells(inner)
		outer := p.grid.UnitOf(outerKind, p.at.Open.FirstShared(cells))
		if p.choicesIn(outer) <= p.choicesIn(inner) || !p.at.Open.SharedWithin(cells, p.grid.Cells(outer)) {
			continue
		}
		p.move.first, p.move.second, p.move.crosses = only(inner), only(outer), p.grid.OpenIn(&p.at, outer)
		p.move.crosses.RemoveAll(cells)
		return true
	}
	return false
}

// blocking finds cells whose cat would leave a unit empty. The fewer cells the
// unit has, the easier that is to see.
func (p *Player) blocking() bool {
	fewest := math.MaxInt
	for u := range p.at.FreeUnits() {
		if p.choicesIn(u) >= fewest {
			continue
		}
		if blockers := p.grid.Blockers(&p.at, u); !blockers.Empty() {
			p.move.crosses, p.move.first, fewest = blockers, only(u), p.choicesIn(u)
			if !p.explains {
				break
			}
		}
	}
	return fewest < math.MaxInt
}
