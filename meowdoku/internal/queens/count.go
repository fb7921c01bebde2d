package queens

import "math/bits"

// CountOpen sets the number of open cells in each free unit of one kind, and returns the least.
func (g *Grid) CountOpen(p *Position, kind Kind, counts *[MaxSize]int) (fewest int) {
	units, free := g.units(kind), p.Free[kind]
	fewest = MaxSize * MaxSize
	if p.Open.narrow() { // up to 11×11
		low, high := p.Open.words[0], p.Open.words[1]
		for ; free != 0; free &= free - 1 {
			i := free.First()
			counts[i] = bits.OnesCount64(low&units[i].words[0]) + bits.OnesCount64(high&units[i].words[1])
			fewest = min(fewest, counts[i])
		}
	}
	for ; free != 0; free &= free - 1 {
		i := free.First()
		counts[i] = p.Open.Shared(&units[i])
		fewest = min(fewest, counts[i])
	}
	return fewest
}
