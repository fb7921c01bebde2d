package generator

import "slices"

// A sprout is a region that is still growing.
type sprout struct {
	region     int
	longestArm int   // 1 makes a blob; arms leave the ladder more to go on, so less repair
	buds       []bud // where it may grow next
}

// A bud is a cell beside a region, and the side that leads there.
type bud struct{ cell, side uint8 }

// bare marks a cell that has no region yet.
const bare = 255

// sketch grows a region from each stem until the grid is full. They take turns, so that few are walled in while tiny.
func (d *draft) sketch(stems [][]uint8) []uint8 {
	regions := slices.Repeat([]uint8{bare}, d.size*d.size)
	sprouts := make([]sprout, d.size)
	for i, region := range d.rng.Perm(d.size) {
		sprouts[i] = sprout{region, 1 + d.rng.IntN(d.size*3/4), make([]bud, 0, 4*d.size)}
		d.roots[region] = int(stems[region][0])
		for _, cell := range stems[region] {
			d.claim(regions, &sprouts[i], int(cell))
		}
	}
	for len(sprouts) > 0 {
		for i := range sprouts {
			d.grow(regions, &sprouts[i])
		}
		sprouts = slices.DeleteFunc(sprouts, func(s sprout) bool { return len(s.buds) == 0 })
	}
	return regions
}

// grow gives a region one arm of bare cells, if it has room.
func (d *draft) grow(regions []uint8, s *sprout) {
	for grown := false; !grown && len(s.buds) > 0; {
		i, last := d.rng.IntN(len(s.buds)), len(s.buds)-1
		cell, side := int(s.buds[i].cell), s.buds[i].side
		s.buds[i], s.buds = s.buds[last], s.buds[:last]
		for run := 1 + d.rng.IntN(s.longestArm); run > 0 && cell != offGrid && regions[cell] == bare; run-- {
			d.claim(regions, s, cell)
			cell, grown = d.sides[cell][side], true
		}
	}
}

func (d *draft) claim(regions []uint8, s *sprout, cell int) {
	regions[cell] = uint8(s.region)
	for side, next := range d.sides[cell] {
		if next != offGrid && regions[next] == bare {
			s.buds = append(s.buds, bud{uint8(next), uint8(side)})
		}
	}
}
