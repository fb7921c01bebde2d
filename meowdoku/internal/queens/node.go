package queens

// A mask is some cells of one line. Lines, and the cells along them, are numbered from 1
// here. That leaves an empty line on each side of the grid, and no rule needs a case for the edge.
type mask = Indexes

// lanes is the length of an array that any bit of a mask can index.
const lanes = 32

// A chart is what the nodes of one search share: the grid's regions as masks, and where it has proved hard.
type chart struct {
	size, stars int
	numbers     Indexes                     // of the regions
	regionAt    [Region][lanes][lanes]uint8 // by kind of line, line, and place along it
	regions     [MaxSize][lanes]mask        // by region and row
	top, bottom [MaxSize]uint8              // each region's first and last row
	failures    [Kinds][lanes]int32         // 2 for each time that a unit has run out of room, and 1 with its neighbour
	choices     int                         // that backtracking has made
}

func (c *chart) fill(g *Grid) {
	c.size, c.stars, c.numbers = g.size, g.stars, g.numbers
	for cell, region := range g.regionOf[:g.size*g.size] {
		row, col := g.row[cell]+1, g.col[cell]+1
		c.regionAt[Row][row][col], c.regionAt[Column][col][row] = region, region
		c.regions[region][row] |= 1 << col
		if c.bottom[region] = row; c.top[region] == 0 {
			c.top[region] = row
		}
	}
}

// A node is a position as backtracking holds it. It has the open cells twice, by
// row and by column, so that a rule about a line takes a few operations on one word.
type node struct {
	*chart
	open    [Region][lanes]mask
	cats    [lanes]mask // by row
	need    [Kinds][lanes]int8
	left    int            // cats to place
	changed [Kinds]Indexes // the units that have lost a cell since the rules last saw them
}

func (c *chart) nodeOf(g *Grid, p *Position) node {
	n := node{chart: c, left: g.size*g.stars - p.Cats.Count()}
	for cell := range p.Open.All() {
		row, col := g.row[cell]+1, g.col[cell]+1
		n.open[Row][row] |= 1 << col
		n.open[Column][col] |= 1 << row
	}
	for cell := range p.Cats.All() {
		n.cats[g.row[cell]+1] |= 2 << g.col[cell]
	}
	for u := range p.FreeUnits() {
		need := int8(g.Need(p, u))
		if u.Kind != Region {
			u.Index++
		}
		n.need[u.Kind][u.Index] = need
		n.changed[u.Kind] |= 1 << u.Index
	}
	return n
}

func (n *node) placement() (cats Placement) {
	for row := range n.size {
		cats[row] = n.cats[row+1] >> 1
	}
	return cats
}

// openIn returns the open cells that a region has in a row.
func (n *node) openIn(region, row int) mask { return n.open[Row][row] & n.regions[region][row] }

// cross rules out some cells of a line. Here and in close, masking an index spares a bounds check.
func (n *node) cross(kind Kind, line int, cells mask) {
	if cells &= n.open[kind&1][line&(lanes-1)]; cells != 0 {
		n.close(kind&1, line&(lanes-1), cells)
	}
}

// close is the rest of cross, kept apart so that a cross that changes nothing is not even a call.
func (n *node) close(kind Kind, line int, cells mask) {
	kind, line = kind&1, line&(lanes-1)
	across := Column - kind
	n.open[kind][line] &^= cells
	n.changed[kind] |= 1 << line
	n.changed[across] |= cells
	for ; cells != 0; cells &= cells - 1 {
		at := cells.First() & (lanes - 1)
		n.open[across][at] &^= 1 << line
		n.changed[Region] |= 1 << (n.regionAt[kind][line][at] & (lanes - 1))
	}
}

// place places a cat on an open cell, and rules out the cells that it attacks.
func (n *node) place(row, col int) {
	n.cats[row] |= 1 << col
	n.left--
	for r := row - 1; r <= row+1; r++ {
		n.cross(Row, r, 0b111<<(col-1))
	}
	for kind, line := range [...]int{Row: row, Column: col} {
		if n.need[kind][line]--; n.need[kind][line] == 0 {
			n.cross(Kind(kind), line, ^mask(0))
		}
	}
	region := n.regionAt[Row][row][col]
	if n.need[Region][region]--; n.need[Region][region] == 0 {
		for r := n.top[region]; r <= n.bottom[region]; r++ {
			n.cross(Row, int(r), n.regions[region][r])
		}
	}
}
