package queens

const (
	// calm is the growth of the product in one round below which the weights have
	// settled. A grid that is one line short keeps it growing several times as fast.
	calm = 1.02

	// maxRounds ends a weighing that neither settles nor proves anything.
	maxRounds = 400

	// slack is far more than all rounding errors together, so none can rule out a true cell.
	slack = 0.999

	// cellsPerStep is how many cells a round handles in the time of a step.
	cellsPerStep = 24
)

// scales gives each open cell a weight, and scales rows, columns and regions in
// turn so that the weights in each add up to the cats that it needs (Sinkhorn's
// method). A weight then estimates the chance that its cell has a cat.
//
// The weights also prove things. A solution has k cells in a unit that needs k, so
// scaling the unit by f multiplies the product of any solution's weights by f to the k.
// It has one cell at most in a 2×2 square, so scaling a square down by f leaves at
// least f of the product. So we know a product that every solution reaches. If the heaviest
// cells of the regions cannot reach it, there is no solution. This one test stands
// for every counting argument, such as nine regions within eight rows, or eleven
// within five rows and five columns, on which backtracking takes for ever.
//
// No sum here has an unrounded product as an operand, so no compiler can fuse
// the two, and the result is the same on every machine.
type scales struct {
	open    []uint16
	weight  [MaxSize * MaxSize]float64
	need    [Kinds][MaxSize]int
	product float64
}

// weigh rules out cells of p that are too light to be in a solution. It returns
// the heaviest cell, or NoCat if p has no solution, and the steps that it took.
func weigh(g *Grid, p *Position) (heaviest, steps int) {
	s := scales{open: make([]uint16, 0, p.Open.Count()), product: 1}
	for cell := range p.Open.All() {
		s.open = append(s.open, uint16(cell))
		s.weight[cell] = 1
	}
	for u := range p.FreeUnits() {
		s.need[u.Kind][u.Index] = g.Need(p, u)
	}
	for round := range maxRounds {
		steps += 1 + len(s.open)/cellsPerStep
		product, open := s.product, len(s.open)
		if round > 0 && g.stars > 1 { // with one star, a square is seldom too heavy
			steps += g.size * g.size / cellsPerStep
			s.lightenSquares(g.size)
		}
		possible := s.balance(g.row, p, Row) &&
			s.balance(g.col, p, Column) &&
			s.balance(g.regionOf[:], p, Region) &&
			s.dropLight(g, p)
		if !possible {
			return NoCat, steps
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

// lightenSquares scales down each 2×2 square whose weights add up to more than 1.
func (s *scales) lightenSquares(size int) {
	for row := range size - 1 {
		upper, lower := s.weight[row*size:][:size], s.weight[(row+1)*size:][:size]
		for col := range size - 1 {
			if sum := upper[col] + upper[col+1] + lower[col] + lower[col+1]; sum > 1 {
				factor := 1 / sum
				for c := col; c <= col+1; c++ {
					upper[c], lower[c] = float64(upper[c]*factor), float64(lower[c]*factor)
				}
				s.product *= factor
			}
		}
	}
}

// balance makes the weights in each free unit of one kind add up to its need, unless one of them is empty.
func (s *scales) balance(unitOf []uint8, p *Position, kind Kind) bool {
	var sum, factor [MaxSize]float64
	for _, cell := range s.open {
		sum[unitOf[cell]] += s.weight[cell]
	}
	for unit := range p.Free[kind].All() {
		if sum[unit] == 0 {
			return false
		}
		factor[unit] = float64(s.need[kind][unit]) / sum[unit]
		for range s.need[kind][unit] {
			s.product *= factor[unit]
		}
	}
	for _, cell := range s.open {
		s.weight[cell] = float64(s.weight[cell] * factor[unitOf[cell]])
	}
	return true
}

// dropLight rules out each cell that falls short of the product even with the
// heaviest cells for all the other cats. It reports whether the heaviest reach it themselves.
func (s *scales) dropLight(g *Grid, p *Position) bool {
	var heaviest [MaxStars][MaxSize]float64 // as many as each region needs, the lightest first
	for _, cell := range s.open {
		if region, weight := g.regionOf[cell], s.weight[cell]; weight > heaviest[0][region] {
			rank := 0
			for ; rank+1 < s.need[Region][region] && heaviest[rank+1][region] < weight; rank++ {
				heaviest[rank][region] = heaviest[rank+1][region]
			}
			heaviest[rank][region] = weight
		}
	}
	share := s.product * slack // of the lightest of those in its region, that a cell needs
	for region := range p.Free[Region].All() {
		for rank := range s.need[Region][region] {
			share /= heaviest[rank][region]
		}
	}
	if share > 1 {
		return false
	}
	kept := s.open[:0]
	for _, cell := range s.open {
		if s.weight[cell] >= share*heaviest[0][g.regionOf[cell]] {
			kept = append(kept, cell)
		} else {
			s.weight[cell] = 0
			p.Open.Remove(int(cell))
		}
	}
	s.open = kept
	return true
}
