package ladder

import (
	"iter"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// twoUnits finds cells that every way to fill two units rules out. Of the pairs
// that have some, it takes the one with the fewest combinations to look through.
func (p *Player) twoUnits() bool {
	fewest := math.MaxInt
	for u, v := range freePairs(&p.at) {
		combinations := p.choicesIn(u) * p.choicesIn(v)
		if combinations >= fewest {
			continue
		}
		if marks, areCats := p.agreedInBoth(&p.at, u, v); !marks.Empty() {
			p.move.marks, p.move.places, p.move.first, p.move.second, fewest = marks, areCats, only(u), only(v), combinations
			if !p.explains {
				break
			}
		}
	}
	return fewest < math.MaxInt
}

// freePairs yields every two free units, once.
func freePairs(at *queens.Position) iter.Seq2[queens.Unit, queens.Unit] {
	return func(yield func(u, v queens.Unit) bool) {
		free := make([]queens.Unit, 0, int(queens.Kinds)*queens.MaxSize)
		for u := range at.FreeUnits() {
			free = append(free, u)
		}
		for i, u := range free {
			for _, v := range free[i+1:] {
				if !yield(u, v) {
					return
				}
			}
		}
	}
}

// With several stars, two units that have more open cells than this have too many fits for a person to go through.
const mostPairCells = 12

// agreedInBoth is agreed for two free units.
func (r *reasoner) agreedInBoth(at *queens.Position, u, v queens.Unit) (marks queens.Set, areCats bool) {
	if r.grid.Stars() == 1 {
		return r.attackedByEveryWay(at, u, v), false
	}
	r.work += 2
	if at.Open.Shared(r.grid.Cells(u))+at.Open.Shared(r.grid.Cells(v)) > mostPairCells {
		return r.grid.NoCells(), false
	}
	return r.agreed(at, r.quotaOf(at, u), r.quotaOf(at, v))
}
