package queens

const (
	// calm is the growth of the product in one round below which the weights have
	// settled. A grid that is one line short keeps it growing several times as fast.
	calm = 1.02

	// maxRounds ends a weighing that neither settles nor proves anything.
	maxRounds = 400

	// slack is far more than all rounding errors together, so none can rule out a true cell.
	slack = 0.999

	// cellsPerStep is how many cells a round handles in the time that placing a cat takes.
	cellsPerStep = 24
)

// scales gives each open cell a weight, and scales rows, columns and regions in
// turn so that the weights in each add up to 1 (Sinkhorn's method). A weight
// then estimates the chance that its cell has a cat.
//
// The weights also prove things. A solution has one cell in every unit, so
// scaling a unit by f multiplies the product of any solution's weights by f:
// all solutions share one product, and we know it. If the heaviest cells of the
// regions cannot reach that product, there is no solution. This one test stands
// for every counting argument, such as nine regions within eight rows, or eleven
// within five rows and five columns, on which backtracking takes for ever.
//
// No sum here has a product as an operand, so no compiler can fuse the two, and
// the result is the same on every machine.
type scales struct {
	open    []uint16
	weight  [MaxSize * MaxSize]float64
	product float64
}

// weigh rules out cells of p that are too light to be in a solution. It returns
// the heaviest cell, or -1 if p has no solution, and the steps that it took.
func weigh(g *Grid, p *Position) (heaviest, steps int) {
	s := scales{open: make([]uint16, 0, p.Open.Count()), product: 1}
	for cell := range p.Open.All() {
		s.open = append(s.open, uint16(cell))
		s.weight[cell] = 1
	}
	for round := range maxRounds {
		steps += 1 + len(s.open)/cellsPerStep
		product, open := s.product, len(s.open)
		possible := s.balance(g.row, p.Free[Row]) &&
			s.balance(g.col, p.Free[Column]) &&
			s.balance(g.regionOf[:], p.Free[Region]) &&
			s.dropLight(g, p)
		if !possible {
			return -1, steps
		}
		if round > 0 && len(s.open) == open && s.product < product*calm {
			break
		}
	}
	heaviest = int(s.open[0])
	for _, cell := range s.open {
		if s.weight[cell] > s.weight[heaviest] {
			heaviest = int(cell)
		}
	}
	return heaviest, steps
}

// balance makes the weights add up to 1 in each free unit of one kind, unless one of them is empty.
func (s *scales) balance(unitOf []uint8, free Indexes) bool {
	var sum, factor [MaxSize]float64
	for _, cell := range s.open {
		sum[unitOf[cell]] += s.weight[cell]
	}
	for unit := range free.All() {
		if sum[unit] == 0 {
			return false
		}
		factor[unit] = 1 / sum[unit]
		s.product *= factor[unit]
	}
	for _, cell := range s.open {
		s.weight[cell] = float64(s.weight[cell] * factor[unitOf[cell]])
	}
	return true
}

// dropLight rules out each cell that falls short of the product even with the
// heaviest cell of every other region. It reports whether any cell is left.
func (s *scales) dropLight(g *Grid, p *Position) bool {
	var heaviest [MaxSize]float64
	for _, cell := range s.open {
		if region := g.regionOf[cell]; s.weight[cell] > heaviest[region] {
			heaviest[region] = s.weight[cell]
		}
	}
	share := s.product * slack // of its region's heaviest weight, that a cell needs
	for region := range p.Free[Region].All() {
		share /= heaviest[region]
	}
	kept := s.open[:0]
	for _, cell := range s.open {
		if s.weight[cell] >= share*heaviest[g.regionOf[cell]] {
			kept = append(kept, cell)
		} else {
			p.Open.Remove(int(cell))
		}
	}
	s.open = kept
	return len(kept) > 0
}
