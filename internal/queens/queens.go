// Package queens places N cats on an N×N grid of regions: one in each row,
// column and region, no two touching.
package queens

import "math/bits"

// MaxSize is the largest grid, and the bound on region numbers.
const MaxSize = 26

// StepsPerSecond is about how many steps one core takes in a second.
// An ordinary puzzle up to 16×16 takes well under a thousandth of it.
const StepsPerSecond = 4_000_000

// A Placement gives the column of each row's cat.
type Placement [MaxSize]uint8

// Solve returns up to limit solutions of a size×size grid, given as a region
// number below MaxSize for each cell in reading order. A grid without exactly
// size regions has none. If the search needs more than budget steps, it returns
// what it has found, and settled is false.
func Solve(size int, regions []uint8, limit, budget int) (found []Placement, settled bool) {
	s := search{size: size, cells: regions, limit: limit, budget: budget}
	var at position
	for i, region := range regions {
		s.regions[region][i/size] |= 1 << (i % size)
		at.regions |= 1 << region
		at.open[i/size] |= 1 << (i % size)
	}
	if bits.OnesCount32(at.regions) != size {
		return nil, true
	}
	s.descend(at)
	return s.found, s.budget >= 0
}

type position struct {
	open    [MaxSize]uint32
	regions uint32
}

type search struct {
	size, limit, budget int
	cells               []uint8
	regions             [MaxSize][MaxSize]uint32
	cats                Placement
	found               []Placement
}

func (s *search) descend(at position) {
	if at.regions == 0 {
		s.found = append(s.found, s.cats)
		return
	}
	if s.budget--; s.budget < 0 {
		return
	}
	best, fewest := 0, 1<<30
	var cols uint32
	rows := 0
	for _, open := range at.open[:s.size] {
		cols |= open
		if open != 0 {
			rows++
		}
	}
	if left := bits.OnesCount32(at.regions); rows < left || bits.OnesCount32(cols) < left {
		return
	}
	for rest := at.regions; rest != 0; rest &= rest - 1 {
		region, n := bits.TrailingZeros32(rest), 0
		for row := range s.size {
			n += bits.OnesCount32(at.open[row] & s.regions[region][row])
		}
		if n < fewest {
			best, fewest = region, n
		}
	}
	for row := range s.size {
		for rest := at.open[row] & s.regions[best][row]; rest != 0 && len(s.found) < s.limit; rest &= rest - 1 {
			next, bit := at, rest&-rest
			next.regions &^= 1 << best
			for r := range s.size {
				next.open[r] &^= bit | s.regions[best][r]
				if r == row-1 || r == row+1 {
					next.open[r] &^= bit<<1 | bit>>1
				}
			}
			next.open[row] = 0
			s.cats[row] = uint8(bits.TrailingZeros32(bit))
			s.descend(next)
		}
	}
}
