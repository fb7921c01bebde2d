package ladder

import (
	"math"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// twoUnits finds cells that every way to fill two units rules out. Of the pairs
// that have some, it takes the one with the fewest combinations to look through.
func (p *Player) twoUnits() bool {
	units := make([]queens.Unit, 0, int(queens.Kinds)*queens.MaxSize)
	for u := range p.at.FreeUnits() {
		units = append(units, u)
	}
	var first, second queens.Unit
	fewest := math.MaxInt
	for i, u := range units {
		for _, v := range units[i+1:] {
			ways := p.choicesIn(u) * p.choicesIn(v)
			if ways >= fewest {
				continue
			}
			if crosses := p.attackedByEveryWay(u, v); !crosses.Empty() {
				p.step.Crosses, first, second, fewest = crosses, u, v, ways
				if !p.explains {
					return true
				}
			}
		}
	}
	if fewest == math.MaxInt {
		return false
	}
	p.cite(first, second)
	return true
}

// attackedByEveryWay returns the open cells that are attacked however u and v get their cats.
func (p *Player) attackedByEveryWay(u, v queens.Unit) queens.Set {
	always, inU, inV := p.at.Open, p.grid.Cells(u), p.grid.Cells(v)
	always.RemoveAll(inU) // a cell of either that is in no way at all is a blocker of the other
	always.RemoveAll(inV)
	for first := range p.at.Open.AllShared(inU) {
		left := p.at.Open
		p.grid.RemoveAttacked(&left, first)

		// A cell is safe from this way unless the first cat attacks it, or every second cat does.
		safe := always
		safe.Keep(&left)
		if !inV.Has(first) {
			bySecond := safe
			for second := range left.AllShared(inV) {
				if !p.grid.KeepAttacked(&bySecond, second) {
					break
				}
			}
			safe.RemoveAll(&bySecond)
		}
		if always.RemoveAll(&safe); always.Empty() {
			break
		}
	}
	return always
}
