package ladder

import (
	"iter"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// squeezes yields each two neighbouring free lines. With one star, TwoUnits sees all that a Squeeze would.
func (r *reasoner) squeezes(at *queens.Position) iter.Seq[move] {
	return func(yield func(move) bool) {
		for kind := queens.Row; kind < queens.Region && r.grid.Stars() > 1; kind++ {
			for first := range (at.Free[kind] & (at.Free[kind] >> 1)).All() {
				if !yield(move{technique: Squeeze, first: units{kind, 3 << first}}) {
					return
				}
			}
		}
	}
}

// squeeze finds the two lines with the fewest open cells.
func (p *Player) squeeze() bool {
	fewest := math.MaxInt
	for m := range p.squeezes(&p.at) {
		cells := p.cells(m.first)
		if n := p.at.Open.Shared(&cells); n < fewest && p.try(&p.at, &m) {
			if p.move, fewest = m, n; !p.explains {
				break
			}
		}
	}
	return fewest < math.MaxInt
}

// blocks covers the open cells of two neighbouring lines with as few 2×2 squares as can be.
// The result holds until the next call.
func (r *reasoner) blocks(at *queens.Position, lines units) []queens.Set {
	r.work += r.grid.Size()
	open, across := r.cells(lines), queens.Row+queens.Column-lines.kind
	open.Keep(&at.Open)
	r.covered = r.covered[:0]
	for index := 0; index < r.grid.Size(); index++ {
		if open.Meets(r.grid.Cells(queens.Unit{Kind: across, Index: index})) {
			block := r.cells(units{across, (3 << index) & (1<<r.grid.Size() - 1)})
			block.Keep(&open)
			r.covered = append(r.covered, block)
			index++
		}
	}
	return r.covered
}

// trySqueeze applies where the lines need a cat in each of their blocks.
func (r *reasoner) trySqueeze(at *queens.Position, m *move) {
	blocks := r.blocks(at, m.first)
	if len(blocks) != r.needOf(at, m.first) {
		return
	}
	for i := range blocks {
		marks, areCats := r.agreed(at, quota{&blocks[i], 1}, quota{})
		if areCats {
			m.marks, m.places = marks, true
			return
		}
		m.marks.AddAll(&marks)
	}
}
