package generator

import (
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// plant returns a placement of cats that do not touch, each as likely as any other.
func plant(size int, rng *rand.Rand) (cats queens.Placement) {
	for row := range size {
		cats[row] = uint8(row)
	}
	for row := 0; row < size; row++ {
		other := row + rng.IntN(size-row)
		cats[row], cats[other] = cats[other], cats[row]
		if row > 0 && (cats[row] == cats[row-1]+1 || cats[row]+1 == cats[row-1]) {
			row = -1 // shuffle again
		}
	}
	return cats
}

// A sprout is a region that is still growing.
type sprout struct {
	vigour int   // its share of the turns; very uneven, since regions of one size leave too many solutions
	stride int   // its longest straight run: 1 makes a blob, and more make arms
	area   int   // so far
	buds   []bud // where it may grow next
}

// A bud is a cell beside a region, and the side that leads there.
type bud struct{ cell, side uint8 }

// bare marks a cell that has no region yet.
const bare = 255

// sketch grows a region from each cat until the grid is full.
func (d *draft) sketch() []uint8 {
	regions := slices.Repeat([]uint8{bare}, d.size*d.size)
	sprouts := make([]sprout, d.size)
	for rank, region := range d.rng.Perm(d.size) {
		strength := rank + 1 + d.size/3
		sprouts[region] = sprout{
			vigour: strength * strength * strength,
			stride: 1 + d.rng.IntN(d.size*3/4),
			buds:   make([]bud, 0, 4*d.size),
		}
		d.claim(regions, &sprouts[region], region, d.cat(region))
	}

	total := 0
	for region := range sprouts { // one turn each, so that few stay a single cell
		d.grow(regions, &sprouts[region], region)
		total += sprouts[region].vigour
	}
	for total > 0 {
		region := 0
		for ticket := d.rng.IntN(total); ticket >= sprouts[region].vigour; region++ {
			ticket -= sprouts[region].vigour
		}
		total -= sprouts[region].vigour
		d.grow(regions, &sprouts[region], region)
		total += sprouts[region].vigour
	}
	return regions
}

// grow gives a region one straight run of bare cells, or ends its growth if it has no room.
func (d *draft) grow(regions []uint8, s *sprout, region int) {
	for area := s.area; s.area == area; {
		if len(s.buds) == 0 {
			s.vigour = 0
			return
		}
		i, last := d.rng.IntN(len(s.buds)), len(s.buds)-1
		cell, side := int(s.buds[i].cell), s.buds[i].side
		s.buds[i], s.buds = s.buds[last], s.buds[:last]
		for run := 1 + d.rng.IntN(s.stride); run > 0 && cell != offGrid && regions[cell] == bare; run-- {
			d.claim(regions, s, region, cell)
			cell = d.sides[cell][side]
		}
	}
	if s.area > d.usualLimits().largest*3/5 { // repair needs room to add to it
		s.vigour = 1
	}
}

func (d *draft) claim(regions []uint8, s *sprout, region, cell int) {
	regions[cell] = uint8(region)
	s.area++
	for side, next := range d.sides[cell] {
		if next != offGrid && regions[next] == bare {
			s.buds = append(s.buds, bud{uint8(next), uint8(side)})
		}
	}
}
