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

// A spot is an open cell: its three units, and its index among the weights.
type spot struct {
	unit [Kinds]uint8
	at   uint16
}

func (c spot) row() int { return int(c.unit[Row]) }
func (c spot) col() int { return int(c.unit[Column]) }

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
	weight  [lanes * lanes]float64
	product float64
}

// weigh rules out cells of n that are too light to be in a solution.
// It returns the heaviest cell, unless it finds that n has no solution.
func (s *search) weigh(n *node) (heaviest spot, possible bool) {
	w := scales{product: 1}
	open, squares := make([]spot, 0, MaxSize*MaxSize), make([]uint16, 0, (MaxSize+1)*MaxSize)
	for row := 1; row <= n.size; row++ {
		for col := range n.open[Row][row].All() {
			open = append(open, spot{[Kinds]uint8{uint8(row), uint8(col), n.regionAt[Row][row][col]}, uint16(row*lanes + col)})
			w.weight[row*lanes+col] = 1
		}
		if s.grid.stars > 1 { // with one star, a square is seldom too heavy
			cols := n.open[Row][row] | n.open[Row][row+1]
			for col := range (cols | cols>>1).All() {
				squares = append(squares, uint16(row*lanes+col))
			}
		}
	}
	for round := range maxRounds {
		s.budget -= 1 + (len(open)+len(squares))/cellsPerStep
		product, cells := w.product, len(open)
		if round > 0 {
			w.lighten(squares)
		}
		if !w.balance(n, open, Row) || !w.balance(n, open, Column) || !w.balance(n, open, Region) {
			return heaviest, false
		}
		if open = w.dropLight(n, open); len(open) == 0 {
			return heaviest, false
		}
		if round > 0 && len(open) == cells && w.product < product*calm {
			break
		}
	}
	for _, cell := range open {
		if w.weight[cell.at] > w.weight[heaviest.at] {
			heaviest = cell
		}
	}
	return heaviest, true
}

// lighten scales down each 2×2 square, given by its first cell, whose weights add up to more than 1.
func (w *scales) lighten(squares []uint16) {
	for _, at := range squares {
		cell := w.weight[at:][:lanes+2]
		if sum := cell[0] + cell[1] + cell[lanes] + cell[lanes+1]; sum > 1 {
			factor := 1 / sum
			for _, i := range [...]int{0, 1, lanes, lanes + 1} {
				cell[i] = float64(cell[i] * factor)
			}
			w.product *= factor
		}
	}
}

// balance makes the weights in each unit of one kind add up to its need, unless a free one is empty.
func (w *scales) balance(n *node, open []spot, kind Kind) bool {
	var sum, factor [lanes]float64
	for i := range open {
		sum[open[i].unit[kind]%lanes] += w.weight[open[i].at%(lanes*lanes)]
	}
	for unit, need := range &n.need[kind] {
		if need == 0 {
			continue
		}
		if sum[unit] == 0 {
			return false
		}
		factor[unit] = float64(need) / sum[unit]
		for range need {
			w.product *= factor[unit]
		}
	}
	for i := range open {
		weight := &w.weight[open[i].at%(lanes*lanes)]
		*weight = float64(*weight * factor[open[i].unit[kind]%lanes])
	}
	return true
}

// dropLight rules out each cell that falls short of the product even with
// the heaviest cells for all the other cats. It returns the cells that are left.
func (w *scales) dropLight(n *node, open []spot) []spot {
	var heaviest [lanes][MaxStars]float64 // as many as each region needs, the lightest first
	for i := range open {
		weight, region := w.weight[open[i].at], open[i].unit[Region]%lanes
		if top := &heaviest[region]; weight > top[0] {
			rank := 0
			for ; rank+1 < int(n.need[Region][region]) && top[rank+1] < weight; rank++ {
				top[rank] = top[rank+1]
			}
			top[rank] = weight
		}
	}
	share := w.product * slack // of the lightest of those in its region, that a cell needs
	for region, need := range &n.need[Region] {
		for _, weight := range heaviest[region][:need] {
			share /= weight
		}
	}
	if share > 1 {
		return nil
	}
	kept := open[:0]
	for _, cell := range open {
		if w.weight[cell.at] >= share*heaviest[cell.unit[Region]%lanes][0] {
			kept = append(kept, cell)
		} else {
			w.weight[cell.at] = 0
			n.cross(Row, cell.row(), 1<<cell.col())
		}
	}
	return kept
}
