// Package generator makes puzzles with connected regions and one solution, for a
// given span of the ladder. It uses the words of packages queens and ladder, and these:
//
//   - A draft is a puzzle in the making.
//   - A stem is a region's cats, and the cells that first joined them.
//   - A move gives cells to another region. An arm is a straight run of such cells.
//   - To climb is to play the draft by the ladder. The ladder is stuck where it finds no step.
//   - The floor and the ceiling are the least and the most that the hardest technique may be.
//
// It plants the cats and sketches a region around each stem. The sketch has many
// solutions, so it repairs it: wherever the ladder is stuck, an open cell goes to
// another region. That leaves a puzzle with many small regions, so it loosens it:
// regions grow back for as long as the ladder still gets through.
package generator

import (
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// MaxSize is the largest grid. Its cells still fit in a byte.
const MaxSize = 16

// Generate returns a region number for each cell of a puzzle whose hardest
// technique is from floor to ceiling, which must be below Reveal. If there is no
// such puzzle, it runs until ctx ends.
func Generate(ctx context.Context, size, stars int, floor, ceiling ladder.Technique, rng *rand.Rand) ([]uint8, error) {
	sides := sidesOf(size)
	for interrupt.Check(ctx) == nil {
		if d := newDraft(size, stars, sides, rng); d != nil && d.finish(ctx, floor, ceiling) {
			return d.grid.Regions(), nil
		}
	}
	return nil, ctx.Err()
}

// A draft is a puzzle in the making. Its regions are always connected, and
// no cat ever changes its region, so the planted solution always stands.
type draft struct {
	size, stars int
	sides       [][4]int // by cell: its neighbours, clockwise from above, or offGrid
	rng         *rand.Rand
	cats        queens.Set
	roots       [MaxSize]int // by region: one of its cats
	grid        *queens.Grid
	player      *ladder.Player
	undo        []repaint // of the last move
}

// newDraft returns a sketch, or nil if its cats could not be joined.
func newDraft(size, stars int, sides [][4]int, rng *rand.Rand) *draft {
	const tries = 20 // joining is much cheaper than planting
	cats := plant(size, stars, rng)
	d := &draft{size: size, stars: stars, sides: sides, rng: rng, cats: cats.Cells(size)}
	for range tries {
		if stems := d.stems(); stems != nil {
			d.grid = queens.NewGrid(size, stars, d.sketch(stems))
			d.player = ladder.NewPlayer(d.grid, cats)
			return d
		}
	}
	return nil
}

// finish reports whether a sketch could be made into a good puzzle.
func (d *draft) finish(ctx context.Context, floor, ceiling ladder.Technique) bool {
	// The higher rungs are slow, and repair climbs often.
	return d.repair(min(ceiling, ladder.Blocking)) && d.loosen(ctx, floor, ceiling)
}

const offGrid = -1

func sidesOf(size int) [][4]int {
	sides := make([][4]int, size*size)
	for cell := range sides {
		row, col := cell/size, cell%size
		sides[cell] = [4]int{cell - size, cell + 1, cell + size, cell - 1}
		for side, off := range [4]bool{row == 0, col == size-1, row == size-1, col == 0} {
			if off {
				sides[cell][side] = offGrid
			}
		}
	}
	return sides
}

func (d *draft) cells(region int) *queens.Set {
	return d.grid.Cells(queens.Unit{Kind: queens.Region, Index: region})
}

func (d *draft) area(region int) int { return d.cells(region).Count() }

// leastArea is that of a region whose cats can be seen at a glance: they stand in a line, a cell apart.
func (d *draft) leastArea() int { return 2*d.stars - 1 }

// climb plays the draft from the start, and returns the hardest technique used.
func (d *draft) climb(ceiling ladder.Technique) ladder.Technique {
	d.player.Restart()
	return d.player.Climb(ceiling)
}
