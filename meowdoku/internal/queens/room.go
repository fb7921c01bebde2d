package queens

// A block is some open cells that lie within a 2×2 square, so that it holds one cat at most.
type block struct {
	kind          Kind
	line          int
	first, second mask // its cells in that line and the next
}

// settle applies the rule of room until it finds nothing more, and reports whether a solution may be left.
//
// The rule: cover the open cells of a region, a line or two neighbouring lines with
// blocks. With fewer blocks than the cats that it needs, there is no solution.
// With just as many, each block holds a cat.
func (s *search) settle(n *node) bool {
	for n.changed != [Kinds]Indexes{} {
		regions := n.changed[Region]
		n.changed[Region] = 0
		s.budget -= 1 + regions.Count()/2
		for region := range regions.All() {
			if !n.fitRegion(region) {
				n.failures[Region][region] += 2
				return false
			}
		}
		for kind := Row; kind <= Column; kind++ {
			lines, open, need := n.changed[kind], &n.open[kind], &n.need[kind]
			n.changed[kind] = 0
			s.budget -= lines.Count() / 2
			for i := range lines.All() {
				if !n.fitStrip(kind, i, open[i], 0, int(need[i])) {
					n.failures[kind][i] += 2
					return false
				}
			}
			pairs := (lines | lines>>1) & (1<<n.size - 2)
			for i := range pairs.All() {
				if !n.fitStrip(kind, i, open[i], open[i+1], int(need[i]+need[i+1])) {
					n.failures[kind][i]++
					n.failures[kind][i+1]++
					return false
				}
			}
		}
	}
	return true
}

// packed returns the most cells of m that do not touch: the first of each run, the third, and so on.
func packed(m mask) mask {
	const even, odd = 0x55555555, 0xAAAAAAAA
	starts := m &^ (m << 1)
	fromEven := m &^ (m + starts&even) // a carry runs through each run that starts on an even bit
	return fromEven&even | m&^fromEven&odd
}

// fitStrip applies the rule of room to some cells of a line and of the next.
func (n *node) fitStrip(kind Kind, line int, first, second mask, need int) bool {
	both := first | second
	starts := packed(both)
	if room := starts.Count(); room != need {
		return room > need
	}
	for ; starts != 0; starts &= starts - 1 {
		span := starts & -starts
		// An odd run holds its cats in only one way.
		if run := both &^ (both + span); run.Count()%2 == 0 {
			span |= span << 1
		}
		if !n.fill(block{kind, line, first & span, second & span}) {
			return false
		}
	}
	return true
}

// fitRegion applies the rule of room to a region, which it covers from the top down.
func (n *node) fitRegion(region int) bool {
	need := int(n.need[Region][region])
	if need == 0 {
		return true
	}
	var blocks [MaxStars]block
	room := 0
	top, bottom := int(n.top[region]), int(n.bottom[region])
	for row, cells := top, n.openIn(region, top); row <= bottom; row++ {
		below := n.openIn(region, row+1)
		for ; cells != 0; room++ {
			if room == need {
				return true
			}
			cell := cells & -cells
			span := cell | cell<<1
			if (cells|below)&(cell<<1) == 0 { // nothing to cover on the right
				span = cell | cell>>1
			}
			blocks[room] = block{Row, row, cells & span, below & span}
			cells, below = cells&^span, below&^span
		}
		cells = below
	}
	for _, b := range blocks[:room] {
		if room < need || !n.fill(b) {
			return false
		}
	}
	return room == need
}

// fill takes it that b holds a cat. It places the cat if b is one cell, and otherwise rules
// out the cells that touch all of b. It reports whether the cat may still go there.
func (n *node) fill(b block) bool {
	if b.first == 0 {
		b = block{b.kind, b.line + 1, b.second, 0}
	}
	span := b.first | b.second
	narrow := span&(span-1) == 0
	switch {
	case narrow && b.second == 0:
		if n.open[b.kind][b.line]&span == 0 {
			return false
		}
		if b.kind == Row {
			n.place(b.line, span.First())
		} else {
			n.place(span.First(), b.line)
		}
	case b.second == 0:
		n.cross(b.kind, b.line-1, span)
		n.cross(b.kind, b.line+1, span)
	default:
		if narrow {
			span |= span<<1 | span>>1
		}
		n.cross(b.kind, b.line, span&^b.first)
		n.cross(b.kind, b.line+1, span&^b.second)
	}
	return true
}
