package queens

// tighten applies the rules of room and of confinement until they find nothing more, and
// reports whether a solution may be left. Backtracking is faster with the first alone.
//
// The rule of confinement: if one unit's open cells all lie in another, which
// needs no more cats than it does, the rest of the other has none.
func (s *search) tighten(n *node) bool {
	for s.settle(n) {
		s.budget -= n.size / 2
		for region := range s.grid.numbers.All() {
			n.confineRegion(region)
		}
		for line := 1; line <= n.size; line++ {
			n.confineLine(Row, line)
			n.confineLine(Column, line)
		}
		if n.changed == [Kinds]Indexes{} {
			return true
		}
	}
	return false
}

func (n *node) confineRegion(region int) {
	var lines [Region]Indexes // that the region has open cells in
	for row := int(n.top[region]); row <= int(n.bottom[region]); row++ {
		if cells := n.openIn(region, row); cells != 0 {
			lines[Row] |= 1 << row
			lines[Column] |= cells
		}
	}
	for kind := Row; kind <= Column; kind++ {
		if line := lines[kind].First(); lines[kind].Count() == 1 && n.need[kind][line] == n.need[Region][region] {
			n.cross(kind, line, ^lines[Column-kind])
		}
	}
}

func (n *node) confineLine(kind Kind, line int) {
	var regions Indexes // that the line has open cells in
	for at := range n.open[kind][line].All() {
		regions |= 1 << n.regionAt[kind][line][at]
	}
	region := regions.First()
	if regions.Count() != 1 || n.need[kind][line] != n.need[Region][region] {
		return
	}
	for row := int(n.top[region]); row <= int(n.bottom[region]); row++ {
		if kind == Column {
			n.cross(Row, row, n.regions[region][row]&^(1<<line))
		} else if row != line {
			n.cross(Row, row, n.regions[region][row])
		}
	}
}
